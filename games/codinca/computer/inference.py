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

DETOUR = 0.05  # The odds of an action that brings its player no nearer to a key.
RULED_OUT = 20  # In detours.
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
        steps = distances(0)[:, [read(start.sketch, rival), read(end.sketch, rival)]]
        held = steps[hands].min(axis=1)
        laid_since = steps[laid[start.laid :]].min(axis=0, initial=held.max())
        before, after = np.minimum(held, laid_since).T
        detours += np.maximum(0, after - np.maximum(0, before - ACTIONS))
        detours += RULED_OUT * (held == 0).any(axis=1)  # That key would have been laid.
    odds: Floats = DETOUR ** (detours - detours.min())
    return odds
