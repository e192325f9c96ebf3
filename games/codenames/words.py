"""The built-in word packs, read from `words/`."""

from functools import cache
from importlib.resources import files

BASE = "base"
PACKS = (BASE, "fantasy", "history", "film", "travel")


@cache
def words(pack: str, language: str) -> tuple[str, ...]:
    """Return the words of a built-in pack in this language."""
    file = files(__package__) / "words" / language / f"{pack}.txt"
    return tuple(file.read_text(encoding="utf-8").split())


@cache
def _all_words() -> frozenset[str]:
    folders = (files(__package__) / "words").iterdir()
    languages = [folder.name for folder in folders if folder.is_dir()]
    return frozenset(word for code in languages for pack in PACKS for word in words(pack, code))


def is_built_in(word: str) -> bool:
    """Say whether a built-in pack has this very word, in any language."""
    return word in _all_words()
