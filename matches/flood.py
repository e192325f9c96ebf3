"""Slows a player who floods the bot."""

import time

from games.refusal import Refusal
from matches.model.refusals import Reason

BURST = 30  # Commands and presses.
GAP = 0.5  # Seconds between them, once the burst is spent.


class FloodLimit:
    """Allows each player a burst of interactions, and then a steady pace."""

    def __init__(self) -> None:
        self._rested_at: dict[int, float] = {}  # By player, the least recently active first.

    def admit(self, player: int) -> None:
        """Count an interaction, or refuse it if the player is too fast."""
        now, rested_at = time.monotonic(), self._rested_at
        while rested_at and rested_at[oldest := next(iter(rested_at))] <= now:
            del rested_at[oldest]
        later = max(now, rested_at.get(player, now)) + GAP
        if later > now + BURST * GAP:
            raise Refusal(Reason.TOO_FAST)
        rested_at.pop(player, None)  # To move it to the end.
        rested_at[player] = later

    def forgive(self, player: int) -> None:
        """Restore the burst of a player who completed a turn or dealt, and so is really playing."""
        self._rested_at.pop(player, None)
