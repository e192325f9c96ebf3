"""Card ids. A word or a photo carries its text in its id, so a game outlives its pack."""

import re
from enum import StrEnum, auto

from games.codenames.deck import descriptions

_WORD = "word:"
_PHOTO = "photo:"

# What cameras and programs put into a file's name. The second set is a description by itself.
_NO_NAMES = frozenset(
    """img image dsc dscn dscf dcim pxl mvimg gopr dji screenshot bildschirmfoto whatsapp wa
    untitled unnamed unbenannt unknown download copy kopie edited jpg jpeg jfif png webp heic gif
    bmp tif tiff avif""".split()  # noqa: SIM905
)
_NUMBERED = frozenset(
    """card cards karte photo foto picture pic bild scan screen shot signal telegram snapchat file
    page slide frame capture pasted at um am pm from fb mp hdr""".split()  # noqa: SIM905
)
_SERIALS = re.compile(r"[0-9a-f-]{12,}|(?<=\d)[a-z]+(?=\d)")  # Hashes, and letters among digits.
_NAME_WORDS = re.compile(r"[^\W\d_]{2,}|[^\x00-\u024f]")  # Beyond Latin, one character will do.


class Kind(StrEnum):
    """The kind of cards that a game is played with."""

    PICTURES = auto()
    WORDS = auto()
    MIXED = auto()


def word_card(word: str) -> str:
    """Make the id of the card that shows this word."""
    return _WORD + word


def photo_card(photo: str, description: str) -> str:
    """Make the id of the card that shows this uploaded photo."""
    return f"{_PHOTO}{photo}:{description}"


def word_of(card: str) -> str | None:
    """Return a card's word, or None if it is a picture or a photo."""
    return card.removeprefix(_WORD) if card.startswith(_WORD) else None


def photo_of(card: str) -> str | None:
    """Return the id of a card's photo, or None if it is a word or a built-in picture."""
    return card.split(":")[1] if card.startswith(_PHOTO) else None


def describe(card: str, language: str) -> str:
    """Return a card's word, or the description of its picture or photo."""
    if photo_of(card):
        return card.split(":", 2)[2]
    return word_of(card) or descriptions(language)[card]


def lacks_description(card: str) -> bool:
    """Say whether a card is a photo with the name that a camera or a program gave it."""
    if not photo_of(card):
        return False
    name = card.split(":", 2)[2].lower()
    words = set(_NAME_WORDS.findall(_SERIALS.sub("0", name)))
    return words <= _NO_NAMES | (_NUMBERED if re.search(r"\d", name) else set())
