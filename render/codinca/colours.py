"""The colours of Codinca, and the one palette that holds them all."""

from typing import NamedTuple

from games.codinca.altar import Element
from render.palette import Palette, ramp

INK = "#17130e"
WHITE = "#ffffff"
JUNGLE = "#10261f"
PARCHMENT = "#f6ecd2"
ALARM = "#bd1a10"
GLOW = "#7ff5e6"


class Material(NamedTuple):
    light: str
    main: str
    shade: str
    dark: str


# Gold is light and stone is dark, so the faces need no colour to be told apart.
GOLD = Material("#fff3b8", "#fbd351", "#efb72e", "#a86c12")
STONE = Material("#7d8794", "#4d5561", "#3d444f", "#252a32")
SANDSTONE = Material("#c4ab84", "#9c8360", "#7b6547", "#4b3c29")
LEAF = Material("#6dbb55", "#38883f", "#1f5a38", "#183a2d")

ELEMENTS = {
    Element.EARTH: Material("#c8f0a0", "#4cb445", "#2c8236", "#14401c"),
    Element.AIR: Material(WHITE, "#f4f1ff", "#b9b0dd", "#4d4670"),
    Element.FIRE: Material("#ffe27a", "#f2492c", "#b9231b", "#5c130c"),
    Element.WATER: Material("#c9ecff", "#35a2f5", "#1a68c4", "#0f2f5c"),
}


def _colours() -> list[str]:
    colours = ramp(INK, WHITE, 6) + ramp(ALARM, WHITE, 3) + ramp(INK, GLOW, 3)
    colours += ramp(INK, PARCHMENT, 5) + ramp(JUNGLE, PARCHMENT, 5) + ramp(INK, ALARM, 3)
    for material in (GOLD, STONE, SANDSTONE, LEAF, *ELEMENTS.values()):
        colours += ramp(material.light, material.main, 2) + ramp(material.main, material.shade, 2)
        colours += ramp(material.shade, material.dark, 3) + ramp(material.main, INK, 4)
        colours += ramp(material.dark, PARCHMENT, 4)
    return colours


PALETTE = Palette(_colours())
