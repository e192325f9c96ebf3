"""Easy and normal: head for the nearest key, and pay the others no heed."""

import numpy as np

from games.codinca.computer.distances import MOST_GHOSTS, Keys, distances
from games.codinca.computer.plans import Plans, search
from games.codinca.computer.steps import Floats
from games.codinca.game import Board


def ghosts_to_spare(board: Board, keys: Keys) -> int:
    """Return how many ghost cards normal may play: one for a key, and all for the last."""
    ghosts = board.players[board.turn.element].ghosts
    if len(keys) == 1:
        return ghosts
    played = len(board.turn.done) - len(board.turn.basics)
    return 0 if played else min(ghosts, 1)


def best_plans(board: Board, keys: Keys, ghosts: int) -> Plans:
    """Return the plans that lay a key, or else those that end nearest to one.

    A ghost card is played only to lay a key that would otherwise be out of reach.
    """

    def nearest(plans: Plans, ghosts: int) -> Floats:
        steps: Floats = distances(ghosts)[list(keys)].min(axis=0).take(plans.own).astype(float)
        return steps

    def estimate(plans: Plans) -> Floats:
        reach = [nearest(plans, spent) for spent in range(min(ghosts, MOST_GHOSTS) + 1)]
        steps: Floats = np.choose(plans.ghosts, reach, mode="clip") - plans.actions_left
        return steps

    plans = search(board, keys, ghosts, estimate)
    if plans.laid.any():
        plans = plans.where(plans.laid)
        return plans.where(plans.ghosts == plans.ghosts.max())
    plans = plans.where(plans.complete & (plans.ghosts == ghosts))
    steps = nearest(plans, 0)
    return plans.where(steps == steps.min())
