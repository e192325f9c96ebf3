"""Files as people upload them."""

from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image

from games.codenames.cards import photo_card, word_card
from matches.codenames.packs import Packs
from render.codenames.picture import CARD

FILES = Path(__file__).parents[1] / "cogs" / "codenames" / "files"


def saved(image, format="JPEG", **options):
    image.save(file := BytesIO(), format, **options)
    return file.getvalue()


def photo(number=0, format="JPEG"):
    """Each number has a colour of its own."""
    return saved(Image.new("RGB", (400, 300), (number * 37 % 256, number * 11 % 256, 90)), format)


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(file := BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


async def stock(night, name, words=(), photos=0):
    """Give the night's server a pack, without the time that an upload takes."""
    tiny = saved(Image.new("RGB", (CARD, CARD)))
    jpegs = {f"{name}{number}".encode().hex(): tiny for number in range(photos)}
    cards = [*map(word_card, words), *(photo_card(each, "IMG 4100") for each in jpegs)]
    await Packs(night.env.bot.services.database).add(night.server.id, name, cards, jpegs, 0)
