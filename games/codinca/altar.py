"""The sixteen tiles and the places where they lie."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cache

Cell = str  # A column letter and a row number from the top, such as "B2".

COLUMNS = "ABCD"
ROWS = "1234"
CELLS = tuple(column + row for row in ROWS for column in COLUMNS)
LINES = {line: tuple(cell for cell in CELLS if line in cell) for line in ROWS + COLUMNS}

_INDEX = {cell: index for index, cell in enumerate(CELLS)}


class Element(StrEnum):
    """The four elements that players can be, in the order of play."""

    EARTH = auto()
    AIR = auto()
    FIRE = auto()
    WATER = auto()

    @property
    def letter(self) -> str:
        """The element's initial, in upper case."""
        return self.name[0]


@dataclass(frozen=True)
class Tile:
    """A tile of one element, which shows either gold or stone."""

    number: int  # Never changes, so that a ban can follow the tile.
    element: Element
    gold: bool

    @property
    def face(self) -> str:
        """The side that is up: "G" for gold or "S" for stone."""
        return "G" if self.gold else "S"

    def __str__(self) -> str:
        return self.element.letter + self.face.lower()


def position(cell: Cell) -> tuple[int, int]:
    """Return a cell's column and row, counted from 0."""
    return COLUMNS.index(cell[0]), ROWS.index(cell[1])


@cache
def neighbours(cell: Cell) -> tuple[Cell, ...]:
    """Return the cells next to this one, diagonally too."""
    x, y = position(cell)
    return tuple(
        other
        for other in CELLS
        if max(abs(position(other)[0] - x), abs(position(other)[1] - y)) == 1
    )


def squares(side: int) -> dict[Cell, tuple[Cell, ...]]:
    """Return the corners of each square of that size, clockwise from the top left."""
    reach = side - 1
    return {
        COLUMNS[x] + ROWS[y]: tuple(
            COLUMNS[x + right] + ROWS[y + down]
            for right, down in ((0, 0), (reach, 0), (reach, reach), (0, reach))
        )
        for y in range(4 - reach)
        for x in range(4 - reach)
    }


BLOCKS = squares(2)


@dataclass(frozen=True)
class Altar:
    """The sixteen tiles, as they lie in four rows of four."""

    tiles: tuple[Tile, ...]  # In reading order.

    @classmethod
    def parse(cls, text: str) -> "Altar":
        """Read sixteen tiles written like `Eg Fs Wg Ag`."""
        elements = {element.letter: element for element in Element}
        names = zip(range(len(CELLS)), text.split(), strict=True)
        return cls(tuple(Tile(n, elements[name[0]], name[1] == "g") for n, name in names))

    def __str__(self) -> str:
        return "\n".join(" ".join(str(self[cell]) for cell in LINES[row]) for row in ROWS)

    def __getitem__(self, cell: Cell) -> Tile:
        return self.tiles[_INDEX[cell]]

    def find(self, number: int) -> Cell:
        """Return the cell where the tile with this number lies."""
        return next(cell for cell in CELLS if self[cell].number == number)

    def cycled(self, cells: Sequence[Cell], steps: int) -> "Altar":
        """Move each of these tiles `steps` places along the ring of cells."""
        moved = {cell: self[cells[(i - steps) % len(cells)]] for i, cell in enumerate(cells)}
        return Altar(tuple(moved.get(cell) or self[cell] for cell in CELLS))

    def flipped(self, cell: Cell) -> "Altar":
        """Return the altar with the tile in this cell turned over."""
        tile = self[cell]
        return Altar(tuple(replace(t, gold=not t.gold) if t is tile else t for t in self.tiles))

    def showing(self, faces: str) -> "Altar":
        pairs = zip(self.tiles, faces, strict=True)
        return Altar(tuple(replace(tile, gold=face == "G") for tile, face in pairs))
