"""What each action does to the altar."""

from games.codinca.altar import BLOCKS, CELLS, LINES, Altar, Cell
from games.codinca.moves import Action, Flip, Push, Rotate, Side, Step, Swap, Trap


def cells(action: Action) -> tuple[Cell, ...]:
    """Return the cells that an action affects."""
    match action:
        case Swap(first, second):
            return first, second
        case Flip(tile):
            return (tile,)
        case Push(line):
            return LINES[line]
        case Rotate(block):
            return BLOCKS[block]
        case Trap():
            return CELLS


def perform(altar: Altar, action: Step, *, back: bool = False) -> Altar:
    """Return the altar after an action, or with `back` after undoing it. No rule is checked."""
    match action:
        case Flip(tile):
            return altar.flipped(tile)
        case Swap():
            steps = 1
        case Push(_, direction):
            steps = direction.step
        case Rotate(_, degrees):
            steps = degrees // 90
    return altar.cycled(cells(action), -steps if back else steps)


def turned(pattern: str, side: Side) -> str:
    """Turn a trap's sixteen faces so that its first row lies along that side."""
    for _ in range(list(Side).index(side)):
        pattern = "".join(pattern[(3 - x) * 4 + y] for y in range(4) for x in range(4))
    return pattern
