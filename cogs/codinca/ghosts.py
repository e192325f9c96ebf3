"""Choosing a ghost card by taps on the altar, with its result in sight before it counts.

Nothing is stored until it is played: each button's id holds the choice that it leads to.
"""

from dataclasses import replace
from typing import NamedTuple

from discord import ButtonStyle

from cogs.codinca import buttons
from cogs.codinca.names import action_name, key_name, tile_name
from cogs.codinca.secrets import OwnView
from cogs.ui.components import Button, MatchIds, Row
from cogs.ui.language import N_, Language
from cogs.ui.markup import lines, small
from cogs.ui.message import Message, for_listening
from games.codinca import actions, legal
from games.codinca.altar import BLOCKS, Cell, position
from games.codinca.game import Board, Done
from games.codinca.moves import Direction, Push, Rotate, Side, Trap

_Ghost = Push | Rotate | Trap

# By its action in an id: each use's button, and two lines on how to choose it.
_USES = {
    "push": (
        N_("Push"),
        N_("Tap a tile, then where it should slide.\nIts line moves, and wraps round."),
    ),
    "rotate": (
        N_("Rotate"),
        N_("Tap the top left tile of a 2×2 block.\nIt turns clockwise. Tap again for 180°."),
    ),
    "trap": (
        N_("Trap"),
        N_("Tap an edge. From there, a hidden\npattern resets all 16 faces. No undo."),
    ),
}
# By how far right and down a tile goes. Off the edge it wraps round, so 3 is one place back.
_HEADINGS = {
    (3, 0): Direction.LEFT,
    (1, 0): Direction.RIGHT,
    (0, 3): Direction.UP,
    (0, 1): Direction.DOWN,
}
_EDGES = {Side.TOP: "B1 C1", Side.RIGHT: "D2 D3", Side.BOTTOM: "B4 C4", Side.LEFT: "A2 A3"}


def read(use: str, argument: str) -> _Ghost:
    """Read an action from an id, such as `push` with `2:left`."""
    first, _, second = argument.partition(":")
    if use == "push":
        return Push(first, Direction(second))
    return Rotate(first, int(second)) if use == "rotate" else Trap(Side(first))


def _argument(action: _Ghost) -> str:
    match action:
        case Push(line, direction):
            return f"{line}:{direction}"
        case Rotate(block, degrees):
            return f"{block}:{degrees}"
        case Trap(side):
            return side


class _Choice(NamedTuple):
    """How far the player has got."""

    use: str = "push"
    tile: Cell = ""
    detail: str = ""  # The direction, the angle or the side.

    @property
    def action(self) -> _Ghost | None:
        if not self.detail:
            return None
        if self.use == "push":
            direction = Direction(self.detail)
            return Push(self.tile[1] if direction.sideways else self.tile[0], direction)
        return (
            Rotate(self.tile, int(self.detail)) if self.use == "rotate" else Trap(Side(self.detail))
        )

    def after_tapping(self, cell: Cell) -> "_Choice | None":
        """None if that tile means nothing now."""
        if self.use == "rotate":
            again = (self.tile, self.detail) == (cell, "90")
            return _Choice(self.use, cell, "180" if again else "90") if cell in BLOCKS else None
        if self.use == "trap":
            sides = (side for side, cells in _EDGES.items() if cell in cells)
            return next((_Choice(self.use, cell, side) for side in sides), None)
        if self.detail or self.tile in ("", cell):
            return _Choice(self.use, cell)
        (x, y), (to_x, to_y) = position(self.tile), position(cell)
        direction = _HEADINGS.get(((to_x - x) % 4, (to_y - y) % 4))
        return self._replace(detail=direction) if direction else None


def _after(board: Board, action: _Ghost) -> Board:
    """A trap's pattern stays hidden, so its preview only marks the side."""
    altar = board.altar if isinstance(action, Trap) else actions.perform(board.altar, action)
    return replace(board, altar=altar, turn=replace(board.turn, done=(Done(action),)))


def _tiles(
    board: Board, choice: _Choice, ids: MatchIds, _: Language, *, in_words: bool
) -> list[list[Button]]:
    def button(cell: Cell) -> Button:
        then = choice.after_tapping(cell)
        style = ButtonStyle.primary if cell in board.own_cells else ButtonStyle.secondary
        label = tile_name(board, cell, _) if in_words else cell
        if in_words and then and then.action:
            label = action_name(then.action, _)
        return Button(
            label,
            ids.this_turn("ghosts", ":".join(then or _Choice(choice.use, cell))),
            ButtonStyle.success if cell == choice.tile else style,
            enabled=then is not None,
        )

    return buttons.grid(button)


def _prompt(view: OwnView, choice: _Choice, _: Language) -> str:
    how = small(_(_USES[choice.use][1]))
    if (action := choice.action) is None:
        return lines(_("Choose what the ghost card does."), how)
    if not legal.allows(view.board, action):
        return lines(_("That is banned this turn."), how)
    altar, element = _after(view.board, action).altar, view.hand.element
    for key in view.hand.open:
        if key.matches(altar, element):
            return lines(_("🔑 This lays **{key}**!", key=key_name(key, _)), how)
    return lines(_("It counts once you press **Play it**."), how)


def picker(
    view: OwnView,
    ids: MatchIds,
    argument: str,
    _: Language,
    *,
    in_words: bool,
    traps: bool = True,
    more: Row = (),
    news: str = "",
) -> Message:
    """Write the board on which a ghost card is chosen, as far as a pressed id's `argument` says."""
    board = view.board
    legal.check_ghosts_left(board)
    choice = _Choice(*argument.split(":")) if argument else _Choice()
    action = choice.action
    shown = replace(board, turn=replace(board.turn, picked=None if action else choice.tile or None))
    preview = view._replace(board=_after(shown, action) if action else shown)
    news = _("Preview: {action}", action=action_name(action, _)) if action else news
    uses = [
        Button(
            _(label),
            ids.this_turn("ghosts", use),
            ButtonStyle.primary if use == choice.use else ButtonStyle.secondary,
        )
        for use, (label, _how) in _USES.items()
        if traps or use != "trap"
    ]
    play = Button(
        _("Play it"),
        ids.this_turn(choice.use, f"{len(board.turn.done)}:{_argument(action)}" if action else ""),
        ButtonStyle.success,
        enabled=action is not None and legal.allows(board, action),
    )
    last = [play, Button(_("Cancel"), ids.this_turn("back")), *more]
    rows: list[Row] = [*_tiles(preview.board, choice, ids, _, in_words=in_words), uses, last]
    below = _prompt(view, choice, _)
    if in_words:
        return for_listening(Message(lines(news, preview.in_words(_)), below=below, rows=rows))
    return Message(lines(*preview.keys(_)), preview.image(_, news), below, rows)
