"""Hard: weigh every plan for the turn, traps included."""

import numpy as np

from games.codinca import box
from games.codinca.computer import traps
from games.codinca.computer.distances import Keys
from games.codinca.computer.evaluation import Evaluator
from games.codinca.computer.plans import Plans, joined, search
from games.codinca.computer.steps import Floats
from games.codinca.game import Board, Hand
from games.codinca.moves import Trap

SHORTLIST = 1500  # The plans, best for itself, whose effect on the others is worked out.
BEFORE_A_TRAP = 8  # The best plans, which are also tried with a trap at their end.
TIE = 1e-6


def best_plans(board: Board, hand: Hand, keys: Keys) -> Plans | Trap:
    """Return the plans that tie for best, or a trap that is to be played at once."""
    evaluator = Evaluator(board, hand, keys)
    found = search(board, keys, board.players[hand.element].ghosts, evaluator.estimate)
    if len(keys) == 1 and found.laid.any():
        return found.where(found.laid)
    plans = found.where(found.complete)
    costs = evaluator.cost(plans)
    if len(costs) > SHORTLIST:
        rows = np.flatnonzero(costs <= np.partition(costs, SHORTLIST)[SHORTLIST])
        plans, costs = plans.only(rows), costs[rows]
    costs -= evaluator.obstruction(plans)

    openings = _openings(found, plans.only(np.argsort(costs, kind="stable")[:BEFORE_A_TRAP]))
    if len(openings.own):
        trap_costs = _trap_costs(evaluator, openings, keys)
        if trap_costs.min() < costs.min() - TIE:
            row, side = divmod(
                int(np.argmax(trap_costs < trap_costs.min() + TIE)), len(traps.SIDES)
            )
            opening = openings.only(np.array([row]))
            if opening.length[0]:  # The trap is one step more, for which the turn is held.
                return opening._replace(length=opening.length + 1)
            return Trap(traps.SIDES[side])
    return plans.where(costs < costs.min() + TIE)


def _openings(found: Plans, best: Plans) -> Plans:
    """Return what might come before a trap: nothing, or one of the best plans."""
    plans = joined([found.where(found.length == 0), best])
    return plans.where(~plans.laid & (plans.ghosts > 0))


def _trap_costs(evaluator: Evaluator, openings: Plans, keys: Keys) -> Floats:
    """[opening, side]: the cost, on average over the patterns."""
    plans = traps.with_trap(openings, keys)
    own = np.where(plans.complete, evaluator.cost(plans), evaluator.estimate(plans))
    costs = own - evaluator.obstruction(plans)
    mean: Floats = costs.reshape(-1, len(traps.SIDES), len(box.TRAPS)).mean(axis=2)
    return mean
