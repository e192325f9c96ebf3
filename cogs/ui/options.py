"""The choices that a host makes for a match, and a server's managers for all of them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from discord import SelectOption, app_commands

from cogs.ui.commands import Parameter, choices
from cogs.ui.components import CustomId, Menu
from cogs.ui.language import LANGUAGES, N_, T_, Language

AUTOMATIC = "auto"


@dataclass(frozen=True)
class Option:
    """One such choice, as a menu and a slash command offer it."""

    name: str
    title: str
    help: app_commands.locale_str
    values: Mapping[str, str]  # With their messages. The first is the default.
    type: object = str  # In a command. Only a `str` is limited to the values.
    other: Callable[[str, Language], str] | None = None  # Words a value that has no message.
    applies: Callable[[Mapping[str, str]], bool] = lambda chosen: True  # Given the other options.

    @property
    def default(self) -> str:
        """The value that holds until another is chosen."""
        return next(iter(self.values))

    @property
    def parameter(self) -> Parameter:
        """The option as a slash command takes it."""
        fixed = choices(self.values) if self.type is str else []
        return Parameter(self.name, self.help, fixed, self.type)

    def label(self, value: str, _: Language) -> str:
        """Put a value into words, such as “Timer: off”."""
        message = self.values.get(value)
        text = self.other(value, _) if self.other and not message else _(message or value)
        return _.labelled(_(self.title), text)

    def menu(self, custom_id: CustomId, chosen: str, _: Language) -> Menu:
        """Build a menu of the values, with the `chosen` one selected."""
        options = [
            SelectOption(label=self.label(value, _), value=value, default=value == chosen)
            for value in dict.fromkeys([*self.values, chosen])
        ]
        return Menu(_(self.title), custom_id, options)


TIMER = Option(
    "timer",
    N_("Timer"),
    T_("Seconds for each turn, 30 to 600, or 0 for no timer"),
    {"0": N_("off")} | dict.fromkeys(["30", "60", "90", "120", "180", "300", "600"], ""),
    type=int,
    other=lambda seconds, _: _("{seconds} seconds", seconds=seconds),
)
LANGUAGE = Option("language", N_("Language"), T_("The language of the board"), LANGUAGES)
SERVER_LANGUAGE = Option(
    "language",
    N_("Language"),
    T_("The language of new games"),
    {AUTOMATIC: N_("the server's"), **LANGUAGES},
)
PINGS = Option(
    "pings",
    N_("Pings"),
    T_("Who is pinged when the turn passes"),
    {"on": N_("whoever must act next"), "off": N_("nobody")},
)
