"""Which keys another player holds, judged by where their tiles have been heading."""

from itertools import pairwise, product

import numpy as np

from games.codinca import box
from games.codinca.altar import Element
from games.codinca.computer.arrangements import read
from games.codinca.computer.distances import distances, number
from games.codinca.computer.steps import Floats, Ints
from games.codinca.game import ACTIONS, Board, Hand
from games.codinca.keys import Key, Shape

DETOUR = 0.15  # The odds of an action that brings its player no nearer to a key.
SAMPLE = 48


def likely_hands(board: Board, hand: Hand, rival: Element) -> Ints:
    """[hand, key]: their open keys. The likelier a hand, the more often it appears."""
    hands = _possible_hands(board, hand, rival)
    odds = np.cumsum(_odds(board, rival, hands))
    evenly = (np.arange(SAMPLE) + 0.5) / SAMPLE
    sample: Ints = hands[np.searchsorted(odds, evenly * odds[-1])]
    return sample


def _possible_hands(board: Board, hand: Hand, rival: Element) -> Ints:
    seen = {*hand.keys, *(key for player in board.players.values() for key in player.laid)}
    done = {key.shape for key in board.players[rival].laid}
    piles = [
        [number(key) for faces in box.PATTERNS if (key := Key(shape, faces)) not in seen]
        for shape in Shape
        if shape not in done
    ]
    return np.array(list(product(*piles)))


def _odds(board: Board, rival: Element, hands: Ints) -> Floats:
    laid = [number(key) for key in board.players[rival].laid]
    detours = np.zeros(len(hands))
    for start, end in pairwise(board.history):
        if start.element is not rival:
            continue
        before, after = (
            _nearest(read(sketch, rival), hands, laid[start.laid :])
            for sketch in (start.sketch, end.sketch)
        )
        detours += np.maximum(0, after - np.maximum(0, before - ACTIONS))
    odds: Floats = DETOUR ** (detours - detours.min())
    return odds


def _nearest(arrangement: int, hands: Ints, laid_since: list[int]) -> Ints:
    steps = distances(0)[:, arrangement]
    nearest: Ints = np.minimum(steps[hands].min(axis=1), steps[laid_since].min(initial=127))
    return nearest
