"""Reads cards and clue numbers as people type them."""

import re
import unicodedata
from collections.abc import Sequence

from games.codenames.board import UNLIMITED, Number
from games.codenames.refusals import Reason
from games.refusal import Malformed

_UNLIMITED = {"unlimited", "inf", "infinite", "infinity", "∞", "♾", "unbegrenzt", "unendlich"}
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0"  # Hangul fillers, which pass for letters.
JOINERS = "\u200c\u200d"  # Invisible, but part of spelling in Persian and Indic scripts.


def tidy(word: str) -> str:
    """Drop the invisible characters and stray spaces that keyboards and copying add."""
    visible = "".join(
        character
        for character in unicodedata.normalize("NFC", word)
        if character.isspace()
        or character in JOINERS
        or (unicodedata.category(character) not in ("Cc", "Cf") and character not in _BLANK_LETTERS)
    )
    return " ".join(visible.split())


def fold(text: str) -> str:
    """Return the text without case, accents or stray spaces, for comparing."""
    if text.isascii():
        return " ".join(text.lower().split())
    letters = unicodedata.normalize("NFKD", text.casefold())
    kept = (c for c in letters if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return " ".join("".join(kept).split())


def _spelled_out(text: str) -> str:
    """Fold the text, with umlauts written as ae, oe and ue."""
    return fold(tidy(text).lower().replace("ä", "ae").replace("ö", "oe").replace("ü", "ue"))


def _numeral(text: str) -> int | None:
    found = re.fullmatch(r"#? ?(\d{1,6})\.?", fold(text))
    return int(found[1]) if found else None


def parse_number(text: str) -> Number:
    """Read a clue's number, in digits or as a word for unlimited, or refuse the text."""
    if fold(text) in _UNLIMITED:
        return UNLIMITED
    if (number := _numeral(text)) is None:
        raise Malformed(Reason.NO_SUCH_NUMBER, text=text)
    return number


def parse_card(text: str, names: Sequence[tuple[str, int]]) -> int:
    """Read a card's number, or find the card by one of its `names`, or refuse the text."""
    if (card := _numeral(text)) is not None:
        return card
    # Exactly first, in case accents are all that tells two cards apart.
    for same in (lambda name: tidy(name).casefold(), fold, _spelled_out):
        if len(found := {card for name, card in names if same(name) == same(text)}) == 1:
            return found.pop()
    raise Malformed(Reason.NO_SUCH_CARD, text=text, last=max(card for _, card in names))
