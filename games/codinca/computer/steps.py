"""Every action but the trap, numbered, so that numpy can try them all at once.

Cells are numbered too, in reading order.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.codinca import actions
from games.codinca.altar import BLOCKS, CELLS, LINES, ROWS, neighbours
from games.codinca.moves import ANGLES, Direction, Flip, Push, Rotate, Step, Swap

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]

STEPS: tuple[Step, ...] = (
    *(Swap(a, b) for a in CELLS for b in neighbours(a) if a < b),
    *(Flip(cell) for cell in CELLS),
    *(Push(line, way) for line in LINES for way in Direction if way.sideways == (line in ROWS)),
    *(Rotate(block, degrees) for block in BLOCKS for degrees in ANGLES),
)
NO_STEP = len(STEPS)
NOWHERE = len(CELLS)

IS_SWAP = np.array([isinstance(step, Swap) for step in STEPS])
IS_FLIP = np.array([isinstance(step, Flip) for step in STEPS])
IS_GHOST = ~(IS_SWAP | IS_FLIP)


def cells(step: Step) -> list[int]:
    return [CELLS.index(cell) for cell in actions.cells(step)]


def index(step: Step) -> int:
    """Return a step's number, whichever way round a swap names its tiles."""
    match step:
        case Swap(first, second):
            step = Swap(min(first, second), max(first, second))
        case Flip(tile):
            step = Flip(tile)
    return STEPS.index(step)


def reversal(step: Step) -> int:
    """Return the step that the next player may not take if a turn ends with this one."""
    match step:
        case Push(line, direction):
            return STEPS.index(Push(line, direction.opposite))
        case Rotate(degrees=90):
            return NO_STEP
    return STEPS.index(step)
