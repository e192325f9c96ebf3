"""What a player can be taught about a position, from the board and their own hand alone."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from typing import NamedTuple

import numpy as np

from games.codinca import actions, legal, play
from games.codinca.altar import CELLS, Altar, Cell, Element
from games.codinca.computer import arrangements, nearest
from games.codinca.computer.arrangements import outcomes
from games.codinca.computer.distances import distances, number
from games.codinca.computer.steps import IS_GHOST, STEPS
from games.codinca.game import Board, Game, Hand, sketch
from games.codinca.keys import Key
from games.codinca.moves import Flip, Step, Swap

_BASICS = np.flatnonzero(~IS_GHOST)


class Way(NamedTuple):
    """Actions that lay a key within one turn."""

    key: Key
    steps: tuple[Step, ...]
    needs_hold: bool  # The turn would pass before its last ghost card.

    @property
    def ghosts(self) -> int:
        """How many ghost cards it spends."""
        return sum(not isinstance(step, Swap | Flip) for step in self.steps)


class Approach(NamedTuple):
    """A good action where no key is in reach, and the key that it brings nearer, if any."""

    step: Step
    key: Key | None


def arrangement_of(altar: Altar, element: Element) -> int:
    """Return the number of the way in which an element's tiles lie."""
    return arrangements.read(sketch(altar), element)


def distance(altar: Altar, element: Element, key: Key) -> int:
    """Count the fewest swaps and flips that make a key, if nobody interferes and none is banned."""
    return int(distances(0)[number(key), arrangement_of(altar, element)])


def nearest_spot(altar: Altar, element: Element, key: Key) -> dict[Cell, bool]:
    """Return the cells where those actions make the key, and whether each shows gold.

    Of several it is always the first, so it stays put while the player heads for it.
    """
    away, reached = distances(0)[number(key)], np.array([arrangement_of(altar, element)])
    for left in reversed(range(away[reached[0]])):
        reached = np.unique(outcomes()[_BASICS[:, None], reached])
        reached = reached[away[reached] == left]
    return {CELLS[cell]: gold for cell, gold in arrangements.tiles(int(reached.min()))}


def way_to_a_key(board: Board, hand: Hand, ghosts: int) -> Way | None:
    """Find a way to lay a key in the rest of this turn, with up to so many pushes and rotations.

    It spends the fewest ghost cards, and then the fewest actions. No trap counts: its pattern is
    hidden.
    """
    left = board.turn.actions_left
    held = replace(board, turn=replace(board.turn, held=True, picked=None))
    game = Game(held, dict.fromkeys(board.players, ()), {})
    for spent, basics, key in product(range(ghosts + 1), range(left + 1), hand.open):
        for steps in _ways(game, key, basics, spent):
            passes = basics == left and not board.turn.held
            return Way(key, steps, passes and not isinstance(steps[-1], Swap | Flip))
    return None


def _ways(game: Game, key: Key, basics: int, ghosts: int) -> Iterator[tuple[Step, ...]]:
    """The tables rule out what cannot get there, and the rules then what is not allowed."""
    board, element = game.board, game.board.turn.element
    after = outcomes()[: len(STEPS), arrangement_of(board.altar, element)]
    in_reach = ~IS_GHOST & (distances(ghosts)[number(key), after] < basics)
    if ghosts:
        in_reach |= IS_GHOST & (distances(ghosts - 1)[number(key), after] <= basics)
    for index in np.flatnonzero(in_reach):
        step, ghost = STEPS[index], int(IS_GHOST[index])
        if not legal.allows(board, step):
            continue
        if key.matches(actions.perform(board.altar, step), element):
            yield (step,)
        else:
            rest = _ways(play.apply(game, element, step), key, basics - 1 + ghost, ghosts - ghost)
            yield from ((step, *steps) for steps in rest)


def hint(board: Board, hand: Hand) -> Way | Approach | None:
    """Advise a way to a key, or a step towards where the nearest is drawn. None: end the turn.

    Like the normal computer, it spends one ghost card on a key, and all on the last.
    """
    keys, element = tuple(map(number, hand.open)), hand.element
    if way := way_to_a_key(board, hand, nearest.ghosts_to_spare(board, keys)):
        return way
    if not board.turn.actions_left:
        return None
    altar, key = board.altar, min(hand.open, key=partial(distance, board.altar, element))
    away, spot = distance(altar, element, key), nearest_spot(altar, element, key)
    for step in (STEPS[index] for index in _BASICS):  # Swaps come first, as in a turn.
        after = actions.perform(altar, step)
        nearer = distance(after, element, key) < away and legal.allows(board, step)
        if nearer and nearest_spot(after, element, key) == spot:
            return Approach(step, key)
    # The ban, or a flip that was made too early, is in the way.
    step = STEPS[int(nearest.best_plans(board, keys, 0).first[0])]
    after = actions.perform(altar, step)
    gained = (k for k in hand.open if distance(after, element, k) < distance(altar, element, k))
    return Approach(step, next(gained, None))
