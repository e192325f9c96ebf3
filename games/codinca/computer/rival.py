"""How far another player is from their next key."""

from functools import cache
from typing import NamedTuple

import numpy as np

from games.codinca.computer.arrangements import outcomes
from games.codinca.computer.distances import distances
from games.codinca.computer.route import TURNS
from games.codinca.computer.steps import NO_STEP, STEPS, Floats, Ints, reversal
from games.codinca.game import ACTIONS

GHOST_CARD = 0.8  # In turns: what it costs them to spend one.
LAST_KEY = 2.0  # In turns: what is gained by keeping them from winning on their next.


@cache
def _reversals() -> Ints:
    return np.array([*map(reversal, STEPS), NO_STEP])


class Rival(NamedTuple):
    hands: Ints  # As `likely_hands` gives them.
    ghosts: int
    plays_next: bool  # Only that player is bound by the ban.

    @property
    def keys_left(self) -> int:
        return int(self.hands.shape[1])

    def turns_to_key(self, tiles: Ints, last: Ints) -> Floats:
        """Estimate the turns to their next key, on average over their likely hands.

        For each plan, `tiles` is the rival's arrangement after it and `last` is its last step.
        """
        banned = _reversals()[last] if self.plays_next else NO_STEP
        # Most plans leave a rival's tiles alone, so few of these pairs differ.
        pairs = tiles.astype(np.int64) << 16 | outcomes()[banned, tiles]
        pairs, rows = np.unique(pairs, return_inverse=True)
        turns = self._turns(pairs >> 16, pairs & 0xFFFF, 0)
        if self.ghosts:
            turns = np.minimum(turns, self._turns(pairs >> 16, pairs & 0xFFFF, 1))
        mean: Floats = turns[self.hands].min(axis=1).mean(axis=0)[rows]
        return mean

    def _turns(self, tiles: Ints, if_reversed: Ints, spent: int) -> Floats:
        """[key, arrangement]: the turns to that key, with `spent` ghost cards."""
        steps = distances(spent).take(tiles, axis=1)
        blocked = distances(spent).take(if_reversed, axis=1) < steps
        steps = np.where(blocked, np.maximum(steps, ACTIONS + 1), steps)
        if self.keys_left == 1:
            turns: Floats = TURNS[steps] - LAST_KEY * (steps <= ACTIONS)
        else:
            turns = TURNS[steps]
        return turns + GHOST_CARD * spent
