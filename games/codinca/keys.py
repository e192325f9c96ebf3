"""Key cards, and when the altar matches one."""

from dataclasses import dataclass
from enum import StrEnum, auto

from games.codinca.altar import BLOCKS, LINES, Altar, Cell, Element, squares


class Shape(StrEnum):
    """The figure that a player's four tiles must form for a key."""

    LINE = auto()
    DIAGONAL = auto()
    BLOCK = auto()
    CORNERS = auto()


PLACEMENTS: dict[Shape, tuple[tuple[Cell, ...], ...]] = {
    Shape.LINE: tuple(LINES.values()),
    Shape.DIAGONAL: (("A1", "B2", "C3", "D4"), ("D1", "C2", "B3", "A4")),
    Shape.BLOCK: tuple(BLOCKS.values()),
    Shape.CORNERS: (*squares(4).values(), *squares(3).values()),
}


@dataclass(frozen=True)
class Key:
    """A key card: a shape, and the faces that its four tiles must show."""

    shape: Shape
    faces: str  # Such as "GGSS": along the line, or clockwise round the square.

    @property
    def readings(self) -> set[str]:
        """The faces as they read in every rotation of the card."""
        if self.shape in (Shape.LINE, Shape.DIAGONAL):
            return {self.faces, self.faces[::-1]}
        return {self.faces[i:] + self.faces[:i] for i in range(len(self.faces))}

    def matches(self, altar: Altar, element: Element) -> bool:
        return any(
            all(altar[cell].element is element for cell in cells)
            and "".join(altar[cell].face for cell in cells) in self.readings
            for cells in PLACEMENTS[self.shape]
        )
