"""The 29,120 ways in which one element's tiles can lie, and what each step makes of them.

An arrangement is a number: sixteen times its placement, plus a bit for each gold tile.
A step changes each element's arrangement whatever the others are, so one table serves all.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations

import numpy as np

from games.codinca import actions, box
from games.codinca.altar import CELLS, Element
from games.codinca.computer.steps import IS_FLIP, NO_STEP, NOWHERE, STEPS, Ints, cells

TILES = 4
FACINGS = 1 << TILES
BITS = 1 << np.arange(TILES)


@cache
def placements() -> Ints:
    """[placement, tile]: the cell where it lies. Tiles are in reading order."""
    return np.array(list(combinations(range(len(CELLS)), TILES)))


@cache
def _placement_of() -> Ints:
    """Return the table that finds a placement by a bit for each of its cells."""
    table = np.zeros(1 << len(CELLS), np.int32)
    table[(1 << placements()).sum(axis=1)] = np.arange(len(placements()))
    return table


def arrangement(four: Iterable[tuple[int, bool]]) -> int:
    """Return the arrangement of four tiles, each given as a cell and whether it shows gold."""
    ordered = sorted(four)
    placement = int(_placement_of()[sum(1 << cell for cell, _ in ordered)])
    return placement * FACINGS + sum(gold << tile for tile, (_, gold) in enumerate(ordered))


def tiles(arrangement: int) -> list[tuple[int, bool]]:
    """Return an arrangement's four cells, each with whether it shows gold."""
    placement, facing = divmod(arrangement, FACINGS)
    cells = placements()[placement].tolist()
    return [(cell, bool(facing >> tile & 1)) for tile, cell in enumerate(cells)]


def read(sketch: str, element: Element) -> int:
    own = element.letter
    return arrangement((cell, c == own) for cell, c in enumerate(sketch) if c.upper() == own)


@cache
def destinations() -> Ints:
    """[step, cell]: where the tile goes. What is nowhere stays there."""
    table = np.full((len(STEPS), NOWHERE + 1), NOWHERE)
    for number, step in enumerate(STEPS):
        # In the starting layout, a tile's number is that of its cell.
        for cell, tile in enumerate(actions.perform(box.LAYOUT, step).tiles):
            table[number, tile.number] = cell
    return table


@cache
def outcomes() -> Ints:
    """[step, arrangement]: the arrangement after it. `NO_STEP` changes nothing."""
    facings = np.arange(FACINGS)
    gold = (facings & BITS[:, None] > 0).astype(np.float32)
    unchanged = np.arange(len(placements()) * FACINGS, dtype=np.uint16)
    table = np.tile(unchanged, (NO_STEP + 1, 1))
    for number, step in enumerate(STEPS):
        if IS_FLIP[number]:
            flipped = (placements() == cells(step)[0]) @ BITS
            table[number] ^= flipped.astype(np.uint16).repeat(FACINGS)
            continue
        moved = 1 << destinations()[number][placements()]
        taken = moved.sum(axis=1)
        # A tile's bit depends on how many of the others now lie before it.
        bits = 1 << np.bitwise_count(taken[:, None] & (moved - 1))
        table[number] = (_placement_of()[taken, None] * FACINGS + bits @ gold).ravel()
    return table
