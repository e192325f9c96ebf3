"""Card ids. A word or a photo carries its text in its id, so a game outlives its pack."""

from enum import StrEnum, auto

from games.codenames.deck import pictures

_WORD = "word:"
_PHOTO = "photo:"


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
    return word_of(card) or pictures()[card].description(language)
