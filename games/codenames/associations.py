"""What the pictures bring to mind, read from `pictures/associations/`."""

import sys
import tomllib
from collections.abc import Mapping
from enum import IntEnum
from importlib.resources import files
from importlib.resources.abc import Traversable

from games.codenames.deck import Picture
from games.codenames.languages import file_of

TRANSLATED_CLUES = "pictures/associations/clues-{}.txt"
TRANSLATED_WORDS = "pictures/associations/words-{}.txt"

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
    return read_meanings(file_of(TRANSLATED_CLUES, language))


def translated_words(language: str) -> dict[str, list[str]]:
    """Read those clues, and the language's words for the cards' other associations."""
    return read_meanings(file_of(TRANSLATED_WORDS, language)) | translated_clues(language)


def read_meanings(file: Traversable) -> dict[str, list[str]]:
    """Read lines such as `Schloss: lock castle`, of which a missing file has none."""
    lines = file.read_text(encoding="utf-8").splitlines() if file.is_file() else []
    entries = (line.partition(":") for line in lines if line and not line.startswith("#"))
    # Every language has the same English words, so they are kept once.
    return {words: [*map(sys.intern, meanings.split())] for words, _, meanings in entries}
