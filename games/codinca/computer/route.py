"""How many turns a hand still needs, in the best order and with its ghost cards best spent."""

from functools import lru_cache

import numpy as np

from games.codinca.computer.distances import MOST_GHOSTS, Keys, distances, goals
from games.codinca.computer.steps import Floats, Ints
from games.codinca.game import ACTIONS, GHOST_CARDS

_STEPS = np.arange(16)
ODD_STEP = 0.3  # A step to spare saves no turn by itself, but it mends what others disturb.
GHOST_IN_HAND = 0.8  # In turns, beyond its use on the route: it answers obstruction.
KEY_LAID = 0.3  # In turns. Nobody can take it back.
WIN = 4.0  # In turns. Modest, or any faint chance of it would be worth a trap.

# [swaps and flips]: the turns that they take. Even a key that matches already takes one.
TURNS = np.maximum(1, np.ceil(_STEPS / ACTIONS)) - ODD_STEP * (_STEPS % ACTIONS)
TURNS[0] = TURNS[1] - ODD_STEP


def turns_to_win(keys: Keys, own: Ints, ghosts: Ints, actions_left: Ints | None = None) -> Floats:
    """Estimate the turns needed after this one to lay all these keys.

    Given `actions_left`, this turn goes on and is used well.
    """
    best = np.full(len(own), np.inf if keys else 0.0)
    for spent in range(min(ghosts.max(initial=0), MOST_GHOSTS) + 1):
        for key in keys:
            steps = distances(spent)[key].take(own)
            if actions_left is None:
                turns = TURNS.take(steps)
            else:
                later = steps - actions_left
                turns = np.where(later > 0, TURNS.take(later), -reward(keys))
            np.minimum(best, turns + _afterwards(keys, key, spent).take(ghosts), out=best)
    return best


def reward(keys: Keys) -> float:
    """Return what it is worth, in turns, to lay one of these keys in this turn."""
    return KEY_LAID if len(keys) > 1 else WIN


def without(keys: Keys, laid: int) -> Keys:
    return tuple(key for key in keys if key != laid)


@lru_cache(maxsize=4096)
def _afterwards(keys: Keys, laid: int, spent: int) -> Floats:
    """[ghost cards before]: the turns for the other keys, wherever this one is laid."""
    rest, turns = without(keys, laid), np.full(GHOST_CARDS + 1, np.inf)
    if spent:
        turns[spent:] = _afterwards(keys, laid, 0)[:-spent] + GHOST_IN_HAND * spent
        return turns
    own, ghosts = np.meshgrid(goals(laid), range(GHOST_CARDS + 1))
    turns[:] = turns_to_win(rest, own.ravel(), ghosts.ravel()).reshape(own.shape).mean(axis=1)
    return turns
