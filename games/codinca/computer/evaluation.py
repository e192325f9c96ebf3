"""How the hard level rates a plan: its own turns to win, less those that it costs the others."""

import numpy as np

from games.codinca.computer import route
from games.codinca.computer.distances import Keys, matching
from games.codinca.computer.inference import likely_hands
from games.codinca.computer.plans import Plans, seated
from games.codinca.computer.rival import Rival
from games.codinca.computer.steps import Floats
from games.codinca.game import Board, Hand

OBSTRUCTION = 1.0  # What a turn that the others lose is worth, in turns of its own.
OBSTRUCTION_FADES = (40, 100)  # Between these turns obstruction fades, so that every game ends.


class Evaluator:
    """The hard level's measure of plans, in turns. A lower cost or estimate is better."""

    def __init__(self, board: Board, hand: Hand, keys: Keys) -> None:
        self._keys = keys
        self._ghosts = board.players[hand.element].ghosts
        self._rivals = [
            Rival(likely_hands(board, hand, element), board.players[element].ghosts, not seat)
            for seat, element in enumerate(seated(board)[1:])
        ]
        # Holding up one rival helps the rest too, so the effort is shared, most for the leader.
        threats = np.array([0.5**rival.keys_left for rival in self._rivals])
        weight = np.interp(board.turn.number, OBSTRUCTION_FADES, (OBSTRUCTION, 0))
        self._weights = weight * threats / threats.sum()

    def estimate(self, plans: Plans) -> Floats:
        """Estimate the cost of plans that the rest of this turn may still add to."""
        turns = route.turns_to_win(self._keys, plans.own, plans.ghosts, plans.actions_left)
        return turns + self._spent(plans)

    def cost(self, plans: Plans) -> Floats:
        """Return the cost of plans with which the turn ends."""
        turns = route.turns_to_win(self._keys, plans.own, plans.ghosts)
        for key in self._keys:
            if len(rows := np.flatnonzero(plans.laid & matching((key,), plans.own))):
                rest = route.without(self._keys, key)
                turns[rows] = route.turns_to_win(rest, plans.own[rows], plans.ghosts[rows])
                turns[rows] -= route.reward(self._keys)
        return turns + self._spent(plans)

    def obstruction(self, plans: Plans) -> Floats:
        """Return the rivals' weighted turns to their next keys. The higher, the better."""
        turns = [
            rival.turns_to_key(plans.tiles[:, seat], plans.last)
            for seat, rival in enumerate(self._rivals, 1)
        ]
        weighed: Floats = (self._weights[:, None] * turns).sum(axis=0)
        return weighed

    def _spent(self, plans: Plans) -> Floats:
        turns: Floats = (self._ghosts - plans.ghosts) * route.GHOST_IN_HAND
        return turns
