"""Buttons and menus. An id says all there is to know, so a press works after any restart."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from discord import ButtonStyle, SelectOption


class CustomId(NamedTuple):
    """A component's id, such as `codenames:12:3:point:7`. Posted boards hold these for ever."""

    owner: str
    match: int
    turn: int | None  # None: it is good for the whole match.
    action: str
    argument: str = ""

    def __str__(self) -> str:
        owner, match, turn, action, argument = self
        return f"{owner}:{match}:{'' if turn is None else turn}:{action}:{argument}"

    @classmethod
    def parse(cls, text: str) -> "CustomId | None":
        """Read an id, or return None if it is not one of ours."""
        if not (found := re.fullmatch(r"(\w+):(\d+):(\d*):([\w-]+):(.*)", text)):
            return None
        owner, match, turn, action, argument = found.groups()
        return cls(owner, int(match), int(turn) if turn else None, action, argument)


class Button(NamedTuple):
    """A button that the bot answers."""

    label: str | None
    custom_id: CustomId
    style: ButtonStyle = ButtonStyle.secondary
    emoji: str | None = None
    enabled: bool = True


@dataclass(frozen=True)
class Link:
    """A button that opens an address."""

    label: str
    url: str


@dataclass(frozen=True)
class Menu:
    """A menu of fixed options."""

    placeholder: str
    custom_id: CustomId
    options: Sequence[SelectOption]
    several: bool = False  # Any number can be chosen, or none.


@dataclass(frozen=True)
class People:
    """A menu of the server's members."""

    placeholder: str
    custom_id: CustomId


Row = Sequence[Button | Link | Menu | People]


class MatchIds(NamedTuple):
    """Makes the custom ids for one match in its current turn."""

    owner: str
    match: int
    turn: int

    def this_turn(self, action: str, argument: object = "") -> CustomId:
        """Make an id that is refused after this turn, so a late press never hits the next one."""
        return CustomId(self.owner, self.match, self.turn, action, str(argument))

    def any_turn(self, action: str, argument: object = "") -> CustomId:
        """Make an id that is good for the whole match."""
        return CustomId(self.owner, self.match, None, action, str(argument))


def disabled(rows: Sequence[Row]) -> list[Row]:
    """Grey the buttons out rather than remove them, so that the board does not jump about."""
    grey = ButtonStyle.secondary
    return [
        [it._replace(enabled=False, style=grey) for it in row if isinstance(it, Button)]
        for row in rows
    ]
