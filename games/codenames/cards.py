"""Card ids. A word or a photo carries its text in its id, so a game outlives its pack."""

from enum import StrEnum, auto

from games.codenames.deck import pictures

_WORD = "word:"
_PHOTO = "photo:"


class Kind(StrEnum):
    PICTURES = auto()
    WORDS = auto()
    MIXED = auto()


def word_card(word: str) -> str:
    return _WORD + word


def photo_card(photo: str, description: str) -> str:
    return f"{_PHOTO}{photo}:{description}"


def word_of(card: str) -> str | None:
    return card.removeprefix(_WORD) if card.startswith(_WORD) else None


def photo_of(card: str) -> str | None:
    return card.split(":")[1] if card.startswith(_PHOTO) else None


def describe(card: str, language: str) -> str:
    if photo_of(card):
        return card.split(":", 2)[2]
    return word_of(card) or pictures()[card].description(language)
