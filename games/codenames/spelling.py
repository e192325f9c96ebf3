"""When two texts are the same word: for uploads, dealing, clues, guesses and autocomplete.

`same` tells words apart as a dictionary would. `fold` forgives all that is hard to type.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

JOINERS = "\u200c\u200d"  # Invisible, but part of spelling in Persian and Indic scripts.
APOSTROPHES = "'’‘ʼ`´׳"

# Normalising can take quadratic time, so a text that no limit allows is left as it is.
_LONGEST = 400
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0"  # Hangul fillers, which pass for letters.
_PUNCTUATION = str.maketrans(dict.fromkeys(APOSTROPHES, "'") | dict.fromkeys("-‐‑–—._", " "))
_TURKISH_CAPITALS = str.maketrans("Iİ", "ıi")
_KATAKANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_OTHER_WAYS = str.maketrans({"œ": "oe", "æ": "ae", "ı": "i"}) | _KATAKANA
_STROKES = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "þ": "th"})
# Accents, and the optional vowels of Hebrew and Arabic. Other scripts' marks make other letters.
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u20e3\ufe0f\u200c\u200d]")


def tidy(word: str) -> str:
    """Drop the invisible characters and stray spaces that keyboards and copying add."""
    if len(word := " ".join(word.split())) > _LONGEST:
        return word
    visible = "".join(
        character
        for character in word
        if character in JOINERS
        or (unicodedata.category(character) not in ("Cc", "Cf") and character not in _BLANK_LETTERS)
    )
    return " ".join(unicodedata.normalize("NFC", visible).split())


def _caseless(text: str) -> str:
    if not text.isascii() and len(text := tidy(text)) <= _LONGEST:
        text = unicodedata.normalize("NFKC", text.translate(_PUNCTUATION))
    text = text.casefold().replace("i\u0307", "i").replace("\ufe0f", "")
    return " ".join(text.translate(_PUNCTUATION).split())


def spellings(word: str) -> set[str]:
    """Return the word without its case and kind of hyphen. A capital I may be Turkish."""
    return {_caseless(word), turkish_lower(word)}


def turkish_lower(text: str) -> str:
    """Put a Turkish text into lower case, in which I has no dot."""
    return _caseless(text.translate(_TURKISH_CAPITALS))


def same(one: str, other: str) -> bool:
    """Say whether these are one word, such as STRASSE and Straße, but not año and ano."""
    return not spellings(one).isdisjoint(spellings(other))


class Words:
    """A set of words, in which each is only once however it is written."""

    def __init__(self, words: Iterable[str] = ()) -> None:
        self._spellings = {spelling for word in words for spelling in spellings(word)}

    def add(self, word: str) -> bool:
        """Add a word, and say whether it is new."""
        if new := self._spellings.isdisjoint(own := spellings(word)):
            self._spellings |= own
        return new


def plain_spelling(word: str) -> str:
    """Return one spelling for those that a word may have besides, such as oeuf for Œuf."""
    return _caseless(word).translate(_OTHER_WAYS)


@lru_cache(maxsize=4096)
def _unaccented(text: str) -> str:
    letters = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return unicodedata.normalize("NFC", letters).translate(_OTHER_WAYS).translate(_STROKES)


def fold(text: str) -> str:
    """Return the text without case, accents or stray spaces, for comparing."""
    if text.isascii() or len(text := tidy(text)) > _LONGEST:
        return " ".join(text.lower().split())
    return " ".join(_unaccented(text).split())


def bare(text: str) -> str:
    """Fold the text, and drop its punctuation and spaces too."""
    return "".join(
        character
        for character in fold(text.translate(_PUNCTUATION))
        if unicodedata.category(character)[0] not in "PZ"
    )
