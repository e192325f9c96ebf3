"""How the rules say no. They name the reason; `cogs` puts it into words."""

from enum import Enum


class Refusal(Exception):
    """A request that was turned down and changed nothing.

    Only whoever asked may be shown its details.
    """

    def __init__(self, reason: Enum, **details: object) -> None:
        # The details stay out of the message: they can be secret, and messages get logged.
        super().__init__(reason.name)
        self.reason = reason
        self.details = details


class Malformed(Refusal):
    """A refusal of input that is no move at all, such as a tile called Z9."""


class Illegal(Refusal):
    """A refusal of a move that this player may not make now."""
