"""What the pictures bring to mind, read from `pictures/associations/`."""

import tomllib
from collections.abc import Mapping
from enum import IntEnum
from importlib.resources import files

from games.codenames.deck import Picture

_FOLDER = files(__package__) / "pictures" / "associations"


class Grade(IntEnum):
    """How plain the link between a word and a picture is."""

    NONE = 0
    FAINT = 1
    ENGLISH = 2  # It rests on an English pun or saying.
    FAIR = 3
    STRONG = 4
    SHOWN = 5  # The word names something that is drawn.


Graded = Mapping[str, Grade]


def _read(name: str) -> dict[str, Graded]:
    tables = tomllib.loads((_FOLDER / name).read_text(encoding="utf-8"))
    return {
        key: {
            item: Grade[grade.upper()]
            for grade, items in table.items()
            if grade != "sense"  # That is for translators.
            for item in items.split()
        }
        for key, table in tables.items()
    }


def _from_tags(picture: Picture) -> Graded:
    drawn, suggested = picture.tags[:2], picture.tags[2:]
    return dict.fromkeys(suggested, Grade.STRONG) | dict.fromkeys(drawn, Grade.SHOWN)


def words_by_card(deck: Mapping[str, Picture]) -> dict[str, Graded]:
    """Read the words of each picture. One that has no entry is known by its tags."""
    listed = _read("cards.toml")
    return {card: listed.get(card) or _from_tags(picture) for card, picture in deck.items()}


def cards_by_clue() -> dict[str, Graded]:
    """Read the English clues that were checked against the whole deck, with the cards they fit."""
    return _read("clues.toml")


def translated_clues(language: str) -> dict[str, list[str]]:
    """Read a language's words for those clues, each with its English meanings, plainest first."""
    lines = (_FOLDER / f"clues-{language}.txt").read_text(encoding="utf-8").splitlines()
    entries = (line.split(": ") for line in lines if not line.startswith("#"))
    return {word: meanings.split() for word, meanings in entries}
