"""What the things of Codinca are called."""

from collections.abc import Iterable

from cogs.ui.language import N_, Language
from games.codinca.altar import BLOCKS, ROWS, Cell, Element
from games.codinca.game import Board
from games.codinca.keys import Key, Shape
from games.codinca.moves import Action, Direction, Flip, Push, Rotate, Side, Swap, Trap

EMOJI = {Element.EARTH: "⛰️", Element.AIR: "🌀", Element.FIRE: "🔥", Element.WATER: "🌊"}
ELEMENTS = {
    Element.EARTH: N_("Earth"),
    Element.AIR: N_("Air"),
    Element.FIRE: N_("Fire"),
    Element.WATER: N_("Water"),
}
SHAPES = {
    Shape.LINE: N_("Line"),
    Shape.DIAGONAL: N_("Diagonal"),
    Shape.BLOCK: N_("Block"),
    Shape.CORNERS: N_("Corners"),
}
DIRECTIONS = {
    Direction.LEFT: N_("to the left"),
    Direction.RIGHT: N_("to the right"),
    Direction.UP: N_("up"),
    Direction.DOWN: N_("down"),
}
SIDES = {
    Side.TOP: N_("from the top"),
    Side.RIGHT: N_("from the right"),
    Side.BOTTOM: N_("from the bottom"),
    Side.LEFT: N_("from the left"),
}


def line_name(line: str, _: Language) -> str:
    return _("row {line}", line=line) if line in ROWS else _("column {line}", line=line)


def block_name(block: str) -> str:
    return f"{block}–{BLOCKS[block][2]}"


def key_name(key: Key, _: Language) -> str:
    return f"{_(SHAPES[key.shape])} {key.faces}"


def key_in_words(key: Key, _: Language) -> str:
    faces = (_("gold") if face == "G" else _("stone") for face in key.faces)
    return _.labelled(_(SHAPES[key.shape]), ", ".join(faces))


def tile_name(board: Board, cell: Cell, _: Language) -> str:
    tile = board.altar[cell]
    return f"{cell} {_(ELEMENTS[tile.element])}, " + (_("gold") if tile.gold else _("stone"))


def action_name(action: Action, _: Language) -> str:
    match action:
        case Swap(first, second):
            return _("Swap {first} and {second}", first=first, second=second)
        case Flip(tile):
            return _("Flip {tile}", tile=tile)
        case Push(line, direction):
            where = _(DIRECTIONS[direction])
            return _("Push {line} {direction}", line=line_name(line, _), direction=where)
        case Rotate(block, degrees):
            return _("Rotate {block} by {degrees}°", block=block_name(block), degrees=degrees)
        case Trap(side):
            return _("Trap {side}", side=_(SIDES[side]))


def steps_name(actions: Iterable[Action], _: Language) -> str:
    """Name several actions in their order."""
    return " · ".join(action_name(action, _) for action in actions)


def name(thing: object, _: Language) -> str:
    if isinstance(thing, Element):
        return f"{EMOJI[thing]} {_(ELEMENTS[thing])}"
    return action_name(thing, _) if isinstance(thing, Action) else str(thing)
