"""The buttons below the altar, and what they tell the player to do."""

from collections.abc import Callable

from discord import ButtonStyle

from cogs.codinca.names import tile_name
from cogs.ui.components import Button, MatchIds
from cogs.ui.language import Language
from games.codinca import legal
from games.codinca.altar import CELLS, LINES, ROWS, Cell
from games.codinca.game import ACTIONS, Board
from games.codinca.moves import Flip, Touch


def how_to_go_on(board: Board, _: Language, *, can_hold: bool = True) -> tuple[str, str]:
    """Write two lines that each fit a phone's width, so that the buttons stay where they are."""
    turn, flipped = board.turn, legal.flipped_first(board)
    ghosts = board.players[turn.element].ghosts
    how = _("Tap again to flip, a neighbour to swap.")
    left = _("1 action left. Ghost after it? Press Hold.")
    if turn.actions_left == ACTIONS:
        left = (
            _("2 actions. Held until you end it.")
            if turn.held
            else _("2 actions. Swap before you flip.")
        )
    elif not turn.actions_left:
        how = _("Both actions are made.")
        left = (
            _("You can still play a ghost card, or undo.") if ghosts else _("You can still undo.")
        )
    elif turn.held:
        left = _("1 action left. Held until you end it.")
    elif not (ghosts and can_hold):
        left = _("1 action left.")
    if turn.actions_left and flipped in board.own_cells:
        how = _("No swap after a flip. Flip another tile.")
    elif turn.actions_left and flipped:
        how = _("No swap after a flip. Flip one of yours.")
    return how, left


def grid(button: Callable[[Cell], Button]) -> list[list[Button]]:
    """Lay buttons out as the altar is."""
    return [[button(cell) for cell in LINES[row]] for row in ROWS]


def tiles(board: Board, ids: MatchIds, _: Language, *, in_words: bool) -> list[list[Button]]:
    """Lay out a button for each tile. Picking one changes colours, and never a width."""
    picked = board.turn.picked
    if picked:
        targets = legal.partners(board, picked) + [picked] * legal.allows(board, Flip(picked))
    else:
        targets = [cell for cell in CELLS if legal.movable(board, cell)]

    def words(cell: Cell) -> str:
        name = tile_name(board, cell, _)
        if cell == picked:
            return _("Flip {tile}", tile=name)
        if picked and cell in targets:
            return _("Swap {first} and {second}", first=picked, second=name)
        return name

    def button(cell: Cell) -> Button:
        style = ButtonStyle.primary if cell in board.own_cells else ButtonStyle.secondary
        style = ButtonStyle.success if cell == picked else style
        custom_id = ids.this_turn("touch", f"{cell}:{picked or ''}")
        return Button(words(cell) if in_words else cell, custom_id, style, enabled=cell in targets)

    return grid(button)


def touch(argument: str) -> Touch:
    """Read the id of a tile's button."""
    tile, picked = argument.split(":")
    return Touch(tile or None, picked or None)


def undo(board: Board, ids: MatchIds, _: Language) -> Button:
    """Offer to put a picked tile back, or else to take an action back."""
    if picked := board.turn.picked:
        return Button(_("Undo"), ids.this_turn("touch", f":{picked}"))
    custom_id = ids.this_turn("undo", len(board.turn.done))
    return Button(_("Undo"), custom_id, enabled=legal.can_undo(board))


def ghost_card(board: Board, ids: MatchIds, _: Language, *, short: bool = False) -> Button:
    """Offer to choose a ghost card, with a `short` label if its row is crowded."""
    left = board.players[board.turn.element].ghosts
    return Button(
        _("Ghost") if short else _("Ghost card"), ids.this_turn("ghosts"), enabled=bool(left)
    )
