"""Reads cards and clue numbers as people type them."""

import re
import unicodedata
from collections.abc import Mapping

from games.codenames.board import UNLIMITED, Number
from games.codenames.refusals import Reason
from games.refusal import Malformed

_UNLIMITED = {"unlimited", "inf", "infinite", "infinity", "∞", "♾", "unbegrenzt", "unendlich"}


def fold(text: str) -> str:
    """The text without case, accents or stray spaces."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    kept = (c for c in letters if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return " ".join("".join(kept).split())


def _numeral(text: str) -> int | None:
    found = re.fullmatch(r"#? ?(\d{1,6})\.?", fold(text))
    return int(found[1]) if found else None


def parse_number(text: str) -> Number:
    if fold(text) in _UNLIMITED:
        return UNLIMITED
    if (number := _numeral(text)) is None:
        raise Malformed(Reason.NO_SUCH_NUMBER, text=text)
    return number


def parse_card(text: str, names: Mapping[str, int]) -> int:
    """A card by its number, or by one of its `names`."""
    card = _numeral(text)
    if card is None:
        card = {fold(name): card for name, card in names.items()}.get(fold(text))
    if card is None:
        raise Malformed(Reason.NO_SUCH_CARD, text=text, last=max(names.values()))
    return card
