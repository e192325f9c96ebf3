"""One move of a computer player."""

from dataclasses import replace
from random import Random

import numpy as np

from games.codinca import legal
from games.codinca.computer import hard, nearest
from games.codinca.computer.distances import number
from games.codinca.computer.plans import Plans
from games.codinca.computer.steps import IS_GHOST, NO_STEP, STEPS
from games.codinca.game import Board, Hand
from games.codinca.moves import End, Flip, Move, Swap, Trap
from games.rules import Level

REPEATS = 3


def choose(board: Board, hand: Hand, level: Level, rng: Random) -> Move:
    """Choose the next action of the player whose turn it is, or `End`.

    It plans the rest of the turn afresh each time, so it can take over at any point.
    """
    legal.check_turn(board, hand.element)
    keys = tuple(number(key) for key in hand.open)
    if level is Level.HARD:
        best = hard.best_plans(board, hand, keys)
    else:
        ghosts = nearest.ghosts_to_spare(board, keys) if level is Level.NORMAL else 0
        best = nearest.best_plans(board, keys, ghosts)
    if isinstance(best, Trap):
        return best
    if _going_in_circles(board) and not best.laid.any():
        basics = (STEPS[step] for step in np.flatnonzero(~IS_GHOST))
        return rng.choice([step for step in basics if legal.allows(board, step)])
    return _first_move(board, best, rng)


def _going_in_circles(board: Board) -> bool:
    """Say whether this turn starts from a position that keeps coming back.

    Equal players can undo each other's work for ever. One random action ends that.
    """
    if board.turn.done or not board.history:
        return False
    return board.history.count(board.history[-1]) >= REPEATS


def _first_move(board: Board, plans: Plans, rng: Random) -> Move:
    row = rng.choice(np.flatnonzero(plans.length == plans.length.min()).tolist())
    if plans.first[row] == NO_STEP:
        return End()
    step = STEPS[int(plans.first[row])]
    if isinstance(step, Swap | Flip) and board.turn.actions_left == 1 and plans.length[row] > 1:
        return replace(step, hold=True)  # A ghost card is to follow.
    return step
