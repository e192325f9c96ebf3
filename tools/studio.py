"""Helps to draw picture cards: shows parts on their grid, and drafts as players would see them.

python tools/studio.py parts parts.png 🐌 🏠
python tools/studio.py draft draft.png draft.toml [card-id ...]
"""

import argparse
from pathlib import Path

from PIL import Image

from games.codenames.deck import Layer, Picture, read_pictures
from render.codenames.picture import CARD, draw_picture
from render.codenames.recipe import layers
from render.drawing import placed, rasterise, rect, stroke
from render.text import write

_UNIT = 4  # Pixels to a step of the grid.
_LABEL = 28
_PHONE = 400


def _labelled(image: Image.Image, label: str) -> Image.Image:
    cell = Image.new("RGB", (image.width + 6, image.height + _LABEL), "#444")
    cell.paste(image, (3, 3))
    write(cell, label, (cell.width / 2, image.height + 14), 17, "#fff", room=image.width)
    return cell


def _on_grid(part: str) -> Image.Image:
    side = 72 * _UNIT
    drawing = placed(layers(Picture("", (), (Layer(part),)))[0], 0, 0, _UNIT)
    lines = "".join(f"M{n} 0V{side}M0 {n}H{side}" for n in range(0, side, 10 * _UNIT))
    grid = stroke(lines, "#0080ff70", 1)
    image = rasterise(rect(0, 0, side, side, 0, "#faf3e0") + drawing + grid, side, side)
    for n in range(10, 72, 10):
        write(image, str(n), (n * _UNIT, 7), 11, "#0060c0")
        write(image, str(n), (8, n * _UNIT), 11, "#0060c0")
    return _labelled(image, "-".join(f"{ord(character):04X}" for character in part))


def _on_card(card: str, picture: Picture) -> Image.Image:
    paper = Image.new("RGBA", (CARD, CARD), "#faf3e0")
    return _labelled(Image.alpha_composite(paper, draw_picture(picture)), card)


def _sheet(cells: list[Image.Image], columns: int) -> Image.Image:
    width, height = cells[0].size
    sheet = Image.new("RGB", (columns * width, -(-len(cells) // columns) * height), "#444")
    for index, cell in enumerate(cells):
        sheet.paste(cell, (index % columns * width, index // columns * height))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("subject", choices=["parts", "draft"])
    parser.add_argument("image", type=Path)
    parser.add_argument("names", nargs="+")
    options = parser.parse_args()
    if options.subject == "parts":
        _sheet([_on_grid(part) for part in options.names], 4).save(options.image)
        return
    file, *cards = options.names
    draft = read_pictures(Path(file).read_text(encoding="utf-8"))
    sheet = _sheet([_on_card(card, draft[card]) for card in cards or draft], 5)
    sheet.save(options.image)
    sheet.thumbnail((_PHONE, sheet.height), Image.Resampling.LANCZOS)
    sheet.save(options.image.with_stem(f"{options.image.stem}-phone"))


if __name__ == "__main__":
    main()
