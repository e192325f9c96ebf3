"""Which actions the player on turn may take. It needs only the public board."""

from collections.abc import Iterable
from typing import TypeVar

from games.codinca.altar import BLOCKS, CELLS, LINES, ROWS, Cell, Element, neighbours
from games.codinca.game import Board
from games.codinca.moves import ANGLES, Action, Direction, Flip, Push, Rotate, Side, Swap, Trap
from games.codinca.refusals import Reason
from games.refusal import Illegal, Malformed, Refusal

_ActionT = TypeVar("_ActionT", bound=Action)


def check_turn(board: Board, element: Element) -> None:
    """Refuse if the game is over or it is another element's turn."""
    if board.over:
        raise Illegal(Reason.GAME_OVER)
    if element is not board.turn.element:
        raise Illegal(Reason.NOT_YOUR_TURN, element=board.turn.element)


def check(board: Board, action: Action) -> None:
    match action:
        case Swap(first, second):
            _check_swap(board, first, second)
            action = Swap(min(first, second), max(first, second))
        case Flip(tile):
            _check_flip(board, tile)
            action = Flip(tile)
        case Push() | Rotate() | Trap():
            _check_ghost_card(board, action)
    if action == board.banned:
        raise Illegal(Reason.REVERSAL, action=action)


def check_ghosts_left(board: Board) -> None:
    """Refuse if the player whose turn it is has no ghost card left."""
    if not board.players[board.turn.element].ghosts:
        raise Illegal(Reason.NO_GHOSTS_LEFT)


def _check_basic(board: Board, *cells: Cell) -> None:
    for cell in cells:
        if cell not in CELLS:
            raise Malformed(Reason.NO_SUCH_TILE, text=cell)
    if not board.turn.actions_left:
        raise Illegal(Reason.NO_ACTIONS_LEFT)


def flipped_first(board: Board) -> Cell | None:
    """Return where the tile now lies that this turn's first action flipped, if it was a flip.

    Ghost cards do not count as that action.
    """
    match board.turn.basics:
        case [first, *_] if isinstance(first.action, Flip):
            return board.altar.find(first.tiles[0])
    return None


def _check_swap(board: Board, first: Cell, second: Cell) -> None:
    _check_basic(board, first, second)
    if flipped_first(board):
        raise Illegal(Reason.SWAP_AFTER_FLIP)
    if first == second:
        raise Illegal(Reason.SAME_TILE, tile=first)
    if second not in neighbours(first):
        raise Illegal(Reason.NOT_NEIGHBOURS, first=first, second=second, cells=neighbours(first))
    if not {first, second} & set(own := board.own_cells):
        raise Illegal(Reason.SWAP_NEEDS_OWN_TILE, cells=own)


def _check_flip(board: Board, tile: Cell) -> None:
    _check_basic(board, tile)
    if (earlier := flipped_first(board)) is None:
        return
    if earlier == tile:
        raise Illegal(Reason.FLIPPED_TWICE, tile=tile)
    if not {earlier, tile} & set(own := board.own_cells):
        raise Illegal(Reason.FLIP_NEEDS_OWN_TILE, cells=own)


def _check_ghost_card(board: Board, action: Push | Rotate | Trap) -> None:
    match action:
        case Push(line) if line not in LINES:
            raise Malformed(Reason.NO_SUCH_LINE, text=line)
        case Push(line, direction) if direction.sideways != (line in ROWS):
            reason = Reason.ROW_MOVES_SIDEWAYS if line in ROWS else Reason.COLUMN_MOVES_UPRIGHT
            raise Malformed(reason, line=line)
        case Rotate(block) if block not in BLOCKS:
            raise Malformed(Reason.NO_SUCH_BLOCK, text=block)
        case Rotate(_, degrees) if degrees not in ANGLES:
            raise Malformed(Reason.NO_SUCH_ANGLE)
    check_ghosts_left(board)


def allows(board: Board, action: Action) -> bool:
    """Say whether the player whose turn it is may take this action."""
    try:
        check(board, action)
    except Refusal:
        return False
    return True


def _allowed(board: Board, actions: Iterable[_ActionT]) -> list[_ActionT]:
    return [action for action in actions if allows(board, action)]


def partners(board: Board, cell: Cell) -> list[Cell]:
    """List the cells whose tiles may be swapped with this one now."""
    return [other for other in neighbours(cell) if allows(board, Swap(cell, other))]


def movable(board: Board, cell: Cell) -> bool:
    """Say whether the tile in this cell may be flipped or swapped now."""
    return allows(board, Flip(cell)) or bool(partners(board, cell))


def pushes(board: Board) -> list[Push]:
    """List the pushes that are allowed now."""
    return _allowed(board, (Push(line, direction) for line in LINES for direction in Direction))


def rotations(board: Board) -> list[Rotate]:
    """List the rotations that are allowed now."""
    return _allowed(board, (Rotate(block, degrees) for block in BLOCKS for degrees in ANGLES))


def traps(board: Board) -> list[Trap]:
    """List the traps that are allowed now: one for each side, or none."""
    return _allowed(board, (Trap(side) for side in Side))


def can_undo(board: Board) -> bool:
    """Say whether this turn has an action to take back. A trap cannot be taken back."""
    return bool(board.turn.done) and not isinstance(board.turn.done[-1].action, Trap)
