"""The built-in word packs, read from `words/`."""

from functools import cache

from games.codenames.languages import ENGLISH, file_of, language_of

BASE = "base"
PACKS = (BASE, "fantasy", "history", "film", "travel")


def pack_file(pack: str) -> str:
    """Return where a built-in pack lies, with a gap for the language."""
    return f"words/{{}}/{pack}.txt"


@cache
def words(pack: str, language: str) -> tuple[str, ...]:
    """Return the words of a built-in pack in this language, or else in English."""
    file = file_of(pack_file(pack), language_of(pack_file(pack), language))
    return tuple(file.read_text(encoding="utf-8").split())


@cache
def _english() -> frozenset[str]:
    return frozenset(word for pack in PACKS for word in words(pack, ENGLISH))


def is_english(word: str) -> bool:
    """Say whether an English pack has this very word."""
    return word in _english()
