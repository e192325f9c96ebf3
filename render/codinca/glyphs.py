"""Small drawings as SVG, each centred on the origin."""

from games.codinca.altar import Element
from games.codinca.moves import Action, Direction, Flip, Push, Rotate, Swap, Trap
from render.codinca.colours import ALARM, ELEMENTS, GOLD, INK, PARCHMENT, STONE, WHITE
from render.drawing import area, disc, placed, rect, stroke

HEADINGS = {Direction.RIGHT: 0, Direction.DOWN: 90, Direction.LEFT: 180, Direction.UP: 270}

_MOUNTAIN = "M-58 46L-14-52L12-2L28-24L60 46Z"
_SPIRAL = "M2 2a9 9 0 0 1-18 0a21 21 0 0 1 42 0a33 33 0 0 1-66 0a45 45 0 0 1 84-22"
_FLAME = (
    "M2-62C8-38 22-32 22-12C28-16 32-23 33-32C58 2 48 56 0 56"
    "C-46 56-54 10-34-18C-32-8-28-2-22 1C-26-26-14-48 2-62Z"
)
_WAVES = "".join(f"M-48 {y}q12-17 24 0t24 0t24 0t24 0" for y in (-34, 0, 34))


def outlined(path: str, fill: str, width: float = 12) -> str:
    return stroke(path, INK, width) + area(path, fill)


def emblem(element: Element) -> str:
    """Return an element's emblem, about 130 pixels across: a mountain, spiral, flame or waves."""
    paint = ELEMENTS[element]
    match element:
        case Element.EARTH:
            return (
                outlined(_MOUNTAIN, paint.main)
                + area("M-14-52L12-2L28-24L60 46H8L-6 8L-2-8Z", paint.shade)
                + area("M-14-52L2-21L-8-26L-16-14L-22-24L-29-19Z", paint.light)
            )
        case Element.AIR:
            spiral = stroke(_SPIRAL, INK, 25) + stroke(_SPIRAL, paint.main, 13)
            return placed(spiral, -1, 6, 1.12)
        case Element.FIRE:
            heart = "M1 2C6 16 20 22 18 36C16 52-16 52-18 36C-19 22-4 16 1 2Z"
            return outlined(_FLAME, paint.main) + area(heart, paint.light)
        case Element.WATER:
            return stroke(_WAVES, INK, 29) + stroke(_WAVES, paint.main, 17)


def engraved(element: Element, colour: str) -> str:
    """Return an element's emblem in one colour."""
    match element:
        case Element.EARTH | Element.FIRE:
            return area(_MOUNTAIN if element is Element.EARTH else _FLAME, colour)
        case Element.AIR | Element.WATER:
            return stroke(_SPIRAL if element is Element.AIR else _WAVES, colour, 15)


def pip(gold: bool, size: float) -> str:
    """Return a tile's face for a diagram: gold is light and round, stone is dark and square."""
    half, line = size / 2, max(2, size / 16)
    if gold:
        return disc(half, INK) + disc(half - line, GOLD.main)
    inner = size - 2 * line
    return rect(-half, -half, size, size, line, INK) + rect(
        line - half, line - half, inner, inner, 0, STONE.shade
    )


def ghost(fill: str, eyes: str) -> str:
    body = "M-20 24V-4a20 22 0 0 1 40 0V24l-8-7l-6 7l-6-7l-6 7l-6-7z"
    return area(body, fill) + disc(4.5, eyes, -8, -4) + disc(4.5, eyes, 8, -4)


def arrow(colour: str) -> str:
    return stroke("M-17 0H15M4-13L18 0L4 13", colour, 8)


def _symbol(action: Action, colour: str) -> str:
    match action:
        case Swap():
            return stroke("M-18 0H18M-10-11L-21 0L-10 11M10-11L21 0L10 11", colour, 7)
        case Flip():
            return stroke("M0-18a18 18 0 1 0 .1 0", colour, 5) + area(
                "M0-18a18 18 0 0 1 0 36z", colour
            )
        case Push(_, direction):
            return placed(arrow(colour), 0, 0, turn=HEADINGS[direction])
        case Rotate():
            return stroke("M14 10A17 17 0 1 1 15-9M18-21L17-7L3-9", colour, 7)
        case Trap():
            return placed(ghost(colour, WHITE), 0, 0, 0.85)


def token(action: Action, turn: float = 0) -> str:
    """Return the round mark for an action that was taken."""
    return disc(37, INK) + disc(32, WHITE) + placed(_symbol(action, INK), 0, 0, turn=turn)


def ban_sign(action: Action) -> str:
    """Return the crossed-out mark for the action that is banned."""
    return (
        disc(42, INK)
        + disc(38, ALARM)
        + disc(28, PARCHMENT)
        + placed(_symbol(action, INK), 0, 0, 0.9)
        + stroke("M-22-22L22 22", ALARM, 8)
    )


def trap_arrow() -> str:
    """Return the arrow that shows from which side a trap was played. Unturned, it points down."""
    return outlined("M-24-36H24V-8H48L0 36L-48-8H-24Z", ALARM, 10)
