"""The ways in which the rest of a turn can go, many at a time."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from games.codinca import legal
from games.codinca.altar import CELLS, Element
from games.codinca.computer.arrangements import FACINGS, destinations, outcomes, placements, read
from games.codinca.computer.distances import Keys, matching
from games.codinca.computer.steps import (
    IS_FLIP,
    IS_GHOST,
    IS_SWAP,
    NO_STEP,
    NOWHERE,
    STEPS,
    Flags,
    Floats,
    Ints,
    cells,
    index,
)
from games.codinca.game import Board, sketch
from games.codinca.moves import Flip, Push, Rotate, Swap, Trap

BEAM = 48  # How many plans with a ghost card are followed further at each length.


class Plans(NamedTuple):
    """Many ways to go on with a turn. Each array has a row for each plan."""

    tiles: Ints  # Everyone's arrangement after it, in the order of `seated`.
    first: Ints  # The step that begins it.
    last: Ints  # The turn's latest step, which the next player may not reverse.
    length: Ints
    actions_left: Ints
    ghosts: Ints
    flipped: Ints  # Where the tile lies that opened the turn with a flip.
    banned: Ints  # Where the two tiles lie that may not be swapped; the same twice for a flip.
    laid: Flags

    @property
    def own(self) -> Ints:
        return self.tiles[:, 0]

    @property
    def complete(self) -> Flags:
        return self.laid | (self.actions_left <= 0)

    def only(self, rows: Ints) -> "Plans":
        return Plans._make(column.take(rows, axis=0) for column in self)

    def where(self, wanted: Flags) -> "Plans":
        """Keep the plans whose flag is set."""
        return self.only(np.flatnonzero(wanted))


def seated(board: Board) -> list[Element]:
    """List those still playing, in the order of play from the one whose turn it is."""
    playing = board.playing
    first = playing.index(board.turn.element)
    return playing[first:] + playing[:first]


def search(board: Board, keys: Keys, ghosts: int, estimate: Callable[[Plans], Floats]) -> Plans:
    """List every plan of swaps and flips, and the promising ones with up to so many ghost cards.

    Each beginning of a plan is a plan too. The lower its `estimate`, the better.
    """
    found = [plans := _so_far(board, ghosts)]
    while len(plans.own):
        found.append(plans := _extended(plans, board, keys))
        plans = plans.where(~plans.laid & (plans.actions_left + plans.ghosts > 0))
        if len(plans.own) > BEAM:
            plain = (plans.ghosts == ghosts) & (plans.actions_left > 0)
            ranking = np.argsort(np.where(plain, -np.inf, estimate(plans)), kind="stable")
            plans = plans.only(ranking[: plain.sum() + BEAM])
    return joined(found)


def joined(parts: Sequence[Plans]) -> Plans:
    return Plans._make(map(np.concatenate, zip(*parts, strict=True)))


def _so_far(board: Board, ghosts: int) -> Plans:
    """Return the plan to do nothing more."""
    altar, ban = sketch(board.altar), board.banned
    flipped = legal.flipped_first(board)
    banned = cells(ban) if isinstance(ban, Swap | Flip) else [NOWHERE]
    return Plans(
        tiles=np.array([[read(altar, element) for element in seated(board)]], np.uint16),
        first=np.array([NO_STEP]),
        last=np.array([_latest(board)]),
        length=np.array([0]),
        actions_left=np.array([board.turn.actions_left]),
        ghosts=np.array([ghosts]),
        flipped=np.array([CELLS.index(flipped) if flipped else NOWHERE]),
        banned=np.array([[banned[0], banned[-1]]]),
        laid=np.array([False]),
    )


def _latest(board: Board) -> int:
    action = board.turn.done[-1].action if board.turn.done else None
    return NO_STEP if action is None or isinstance(action, Trap) else index(action)


def _extended(plans: Plans, board: Board, keys: Keys) -> Plans:
    rows, steps = np.nonzero(_allowed(plans, board))
    plans = plans.only(rows)
    tiles = outcomes()[steps[:, None], plans.tiles]
    return Plans(
        tiles=tiles,
        first=np.where(plans.length == 0, steps, plans.first),
        last=steps,
        length=plans.length + 1,
        actions_left=plans.actions_left - ~IS_GHOST[steps],
        ghosts=plans.ghosts - IS_GHOST[steps],
        flipped=np.where(IS_FLIP[steps], _ends()[steps, 0], destinations()[steps, plans.flipped]),
        banned=destinations()[steps[:, None], plans.banned],
        laid=matching(keys, tiles[:, 0]),
    )


@cache
def _ends() -> Ints:
    """[step]: its lowest and its highest cell."""
    return np.array([(min(cells(step)), max(cells(step))) for step in STEPS])


def _allowed(plans: Plans, board: Board) -> Flags:
    """[plan, step]: what `legal.check` would say."""
    rows = np.arange(len(plans.own))[:, None]
    own = np.zeros((len(rows), NOWHERE + 1), bool)
    own[rows, placements()[plans.own // FACINGS]] = True
    low, high = _ends().T
    flipped = plans.flipped[:, None]
    moves_own = own[:, low] | own[:, high]
    swaps = IS_SWAP & moves_own & (flipped == NOWHERE)
    flips = IS_FLIP & (low != flipped) & (moves_own | own[rows, flipped] | (flipped == NOWHERE))
    banned = np.sort(plans.banned)
    reverses = (low == banned[:, :1]) & (high == banned[:, 1:])
    basics = (swaps | flips) & ~reverses & (plans.actions_left > 0)[:, None]
    ghosts = IS_GHOST & (plans.ghosts > 0)[:, None]
    if isinstance(ban := board.banned, Push | Rotate):
        ghosts[:, STEPS.index(ban)] = False
    allowed: Flags = basics | ghosts
    return allowed
