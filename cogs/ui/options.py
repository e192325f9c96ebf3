"""The choices that a host makes for a match, and a server's managers for all of them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from discord import SelectOption, app_commands

from cogs.ui.components import CustomId, Menu
from cogs.ui.language import LANGUAGES, N_, T_, Language

AUTOMATIC = "auto"


def choices(values: Mapping[Any, str]) -> list[app_commands.Choice[str]]:
    """A command option's choices, from values and their messages."""
    return [app_commands.Choice(name=T_(text), value=str(value)) for value, text in values.items()]


@dataclass(frozen=True)
class Option:
    name: str
    title: str
    values: Mapping[str, str]  # With their messages. The first is the default.
    other: Callable[[str, Language], str] | None = None  # Words a value that has no message.
    applies: Callable[[Mapping[str, str]], bool] = lambda chosen: True  # Given the other options.

    @property
    def default(self) -> str:
        return next(iter(self.values))

    def word(self, value: str, _: Language) -> str:
        message = self.values.get(value)
        text = self.other(value, _) if self.other and not message else _(message or value)
        return f"{_(self.title)}: {text}"

    def menu(self, custom_id: CustomId, chosen: str, _: Language) -> Menu:
        options = [
            SelectOption(label=self.word(value, _), value=value, default=value == chosen)
            for value in dict.fromkeys([*self.values, chosen])
        ]
        return Menu(_(self.title), custom_id, options)


TIMER = Option(
    "timer",
    N_("Timer"),
    {"0": N_("off")} | dict.fromkeys(["30", "60", "90", "120", "180", "300", "600"], ""),
    lambda seconds, _: _("{seconds} seconds", seconds=seconds),
)
LANGUAGE = Option("language", N_("Language"), LANGUAGES)
SERVER_LANGUAGE = Option("language", N_("Language"), {AUTOMATIC: N_("the server's"), **LANGUAGES})
PINGS = Option("pings", N_("Pings"), {"on": N_("whoever must act next"), "off": N_("nobody")})
