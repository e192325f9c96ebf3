"""How the rules say no. They name the reason; `cogs` puts it into words."""

from enum import Enum


class Refusal(Exception):
    """A request that changes nothing. Only whoever asked may be shown its details."""

    def __init__(self, reason: Enum, **details: object) -> None:
        # The details stay out of the message: they can be secret, and messages get logged.
        super().__init__(reason.name)
        self.reason = reason
        self.details = details


class Malformed(Refusal):
    """The input is no move at all, such as a tile called Z9."""


class Illegal(Refusal):
    """The input is a move, but not one that this player may make now."""
