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
