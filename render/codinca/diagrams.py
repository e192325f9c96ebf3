"""Keys and traps as small diagrams in SVG, centred on the origin."""

from games.codinca.altar import CELLS, Cell, position
from games.codinca.keys import PLACEMENTS, Key, Shape
from render.codinca.glyphs import pip
from render.drawing import disc, placed

# One place where each shape may lie, in the order in which its faces are read.
EXAMPLES = {shape: placements[0] for shape, placements in PLACEMENTS.items()} | {
    Shape.LINE: ("A2", "B2", "C2", "D2"),
    Shape.BLOCK: ("B2", "C2", "C3", "B3"),
}


def on_grid(shapes: dict[Cell, str], across: float, down: float | None = None) -> str:
    return "".join(
        placed(
            shape, (position(cell)[0] - 1.5) * across, (position(cell)[1] - 1.5) * (down or across)
        )
        for cell, shape in shapes.items()
    )


def _pips(cells: tuple[Cell, ...], faces: str, size: float) -> dict[Cell, str]:
    return {cell: pip(face == "G", size) for cell, face in zip(cells, faces, strict=True)}


def as_printed(key: Key) -> dict[Cell, bool]:
    """Return the cells on which a key's card shows it, and whether each is gold."""
    return {cell: face == "G" for cell, face in zip(EXAMPLES[key.shape], key.faces, strict=True)}


def trap_diagram(faces: str, pitch: float) -> str:
    return on_grid(_pips(CELLS, faces, pitch * 0.92), pitch)


def key_stamp(shape: Shape, faces: str | None, empty: str) -> str:
    """Return a key squeezed into 112x72 pixels, or with no faces only its shape."""
    cells = EXAMPLES[shape]
    shapes = _pips(cells, faces, 26) if faces else dict.fromkeys(cells, disc(9, empty))
    if shape is Shape.BLOCK:
        return on_grid(shapes, 28)
    return placed(on_grid(shapes, 27, 14), 0, 7 if shape is Shape.LINE else 0)
