"""The shape of each identity, centred on the origin. They match the emoji used in messages."""

from games.codenames.board import Identity
from render.codenames.colours import BLACK, SCHEMES
from render.drawing import area, disc, rect, stroke

HOURGLASS = "M-17-22H17V-14L4 0L17 14V22H-17V14L-4 0L-17-14Z"


def symbol(identity: Identity, colour: str | None = None) -> str:
    """Return the SVG of an identity's symbol, about 40 pixels across."""
    colour = colour or SCHEMES[identity].ink
    match identity:
        case Identity.ORANGE:
            return disc(20, colour)
        case Identity.VIOLET:
            return rect(-17, -17, 34, 34, 1, colour)
        case Identity.AGENT:
            return stroke("M-17 1L-5 14L18-14", colour, 11)
        case Identity.BYSTANDER:
            return rect(-21, -6, 42, 12, 3, colour)
        case Identity.ASSASSIN:
            return (
                f'<ellipse cy="-4" rx="23" ry="20" fill="{colour}"/>'
                + rect(-14, 5, 28, 20, 4, colour)
                + disc(7, BLACK, -10, -1)
                + disc(7, BLACK, 10, -1)
                + area("M0 6l4 7h-8z", BLACK)
                + stroke("M-5 19v7M5 19v7", BLACK, 3)
            )
