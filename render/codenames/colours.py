"""The colours of Codenames, and the one palette that holds them all."""

from typing import NamedTuple

from games.codenames.board import Identity
from render.palette import Palette, mix, ramp

BLACK = "#000000"
WHITE = "#ffffff"
TABLE = "#20232b"
PAPER = "#faf3e0"
SLATE = "#4a4d5e"
ALARM = "#ea5a47"
SPOTLIGHT = "#fcea2b"
MARK = "#1e50a0"


class Scheme(NamedTuple):
    """Colour is never the only sign: each identity also has a symbol."""

    main: str
    ink: str  # For numbers and symbols on `main`.
    tint: str  # Behind the picture on a key card.
    dark: str  # A covered picture runs from this...
    light: str  # ...through `main` to this.


SCHEMES = {
    Identity.ORANGE: Scheme("#f58c1e", "#2b1400", "#ffd9a6", "#5c2600", "#ffe2b8"),
    Identity.VIOLET: Scheme("#6d3fc0", WHITE, "#d3c1f5", "#1f0b4a", "#cdb8f7"),
    Identity.AGENT: Scheme("#14703f", WHITE, "#8fd6a6", "#04240f", "#d2f5dc"),
    Identity.BYSTANDER: Scheme("#aaa596", "#26241f", "#f1eee6", "#38362f", "#e4e0d5"),
    Identity.ASSASSIN: Scheme("#101014", WHITE, "#62646e", WHITE, "#55575f"),  # In negative.
}

_OPENMOJI = """
    #ffffff #d0cfce #9b9b9a #3f3f3f #fcea2b #f1b31c #f4aa41 #e27022 #ffa7c0 #e67a94 #ea5a47
    #d22f27 #781e32 #b1cc33 #5c9e31 #186648 #92d3f5 #61b2e4 #1e50a0 #b399c8 #8967aa #fadcbc
    #debb90 #c19a65 #a57939 #6a462f
""".split()  # noqa: SIM905

# What pictures are drawn with. PALETTE starts with these entries, so they need no translating.
INKS = Palette(shade for colour in _OPENMOJI for shade in ramp(colour, BLACK, 3))

# Where a picture's black outline meets the paper. Other faces repaint these entries.
PAPER_EDGE = ramp(PAPER, BLACK, 5)[:-1]


def dimmed(identity: Identity) -> str:
    return mix(TABLE, SCHEMES[identity].main, 0.25)


def _colours() -> list[str]:
    colours = [*INKS.colours, *PAPER_EDGE]
    colours += ramp(TABLE, WHITE, 6) + ramp(SLATE, WHITE, 3) + ramp(MARK, WHITE, 3)
    for identity, scheme in SCHEMES.items():
        colours += ramp(scheme.main, scheme.dark, 4) + ramp(scheme.main, scheme.light, 6)
        colours += ramp(scheme.main, scheme.ink, 3) + ramp(scheme.tint, BLACK, 5)
        colours += ramp(TABLE, scheme.main, 8) + ramp(dimmed(identity), BLACK, 4)
    return colours


PALETTE = Palette(_colours())
