"""Slash commands whose options depend on the games, and so cannot be written as a signature."""

import inspect
from collections.abc import Awaitable, Callable, Coroutine, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice

from cogs.ui.language import T_

_MOST_SUGGESTIONS = 25

_Value = TypeVar("_Value", bound=str)

Given = Mapping[str, str]  # The options that were filled in, as text. A user is their id.
Autocomplete = Callable[[discord.Interaction, str], Coroutine[object, object, list[Choice[str]]]]


def choices(values: Mapping[_Value, str]) -> list[Choice[str]]:
    """Make an option's fixed choices from values and their messages."""
    return [Choice(name=T_(text), value=str(value)) for value, text in values.items()]


def suggestions(labels: Mapping[str, str]) -> list[Choice[str]]:
    """Make autocomplete choices from values and their labels."""
    return [Choice(name=label, value=value) for value, label in labels.items()][:_MOST_SUGGESTIONS]


@dataclass(frozen=True)
class Parameter:
    """An option of a slash command."""

    name: str
    help: app_commands.locale_str
    choices: Sequence[Choice[str]] = field(default_factory=list)
    type: object = str  # Any annotation that discord.py takes.
    required: bool = False
    autocomplete: Autocomplete | None = None


def command(
    name: str,
    description: app_commands.locale_str,
    parameters: Sequence[Parameter],
    run: Callable[[discord.Interaction, Given], Awaitable[None]],
) -> app_commands.Command[app_commands.Group, ..., None]:
    """Build a slash command that calls `run` with the options that were given."""

    async def callback(interaction: discord.Interaction, /, **values: object) -> None:
        given = {k: str(getattr(v, "id", v)) for k, v in values.items() if v is not None}
        await run(interaction, given)

    # discord.py reads a command's options from the signature of its callback.
    first, _values = inspect.signature(callback).parameters.values()
    callback.__signature__ = inspect.Signature([first, *map(_declared, parameters)])  # type: ignore[attr-defined]
    app_commands.describe(**{p.name: p.help for p in parameters})(callback)
    app_commands.choices(**{p.name: list(p.choices) for p in parameters if p.choices})(callback)
    suggesting = {p.name: p.autocomplete for p in parameters if p.autocomplete}
    app_commands.autocomplete(**suggesting)(callback)
    return app_commands.Command(name=name, description=description, callback=callback)


def _declared(parameter: Parameter) -> inspect.Parameter:
    default = inspect.Parameter.empty if parameter.required else None
    return inspect.Parameter(
        parameter.name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=parameter.type
    )
