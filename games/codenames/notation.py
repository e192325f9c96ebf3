"""Reads cards and clue numbers as people type them."""

import re
from collections.abc import Sequence

from games.codenames.board import UNLIMITED, Number
from games.codenames.refusals import Reason
from games.codenames.spelling import bare, fold, spellings, tidy
from games.refusal import Malformed

_UNLIMITED = {"unlimited", "inf", "infinite", "infinity", "∞", "♾", "unbegrenzt", "unendlich"}


def _spelled_out(text: str) -> str:
    """Return the bare text, with umlauts written as ae, oe and ue."""
    return bare(tidy(text).lower().replace("ä", "ae").replace("ö", "oe").replace("ü", "ue"))


def _numeral(text: str) -> int | None:
    found = re.fullmatch(r"#? ?(\d{1,6})\.?", fold(text))
    return int(found[1]) if found else None


def parse_number(text: str, unlimited: str = UNLIMITED) -> Number:
    """Read a clue's number, in digits or as a word such as the typist's `unlimited`, or refuse."""
    if fold(text) in {*_UNLIMITED, fold(unlimited)}:
        return UNLIMITED
    if (number := _numeral(text)) is None:
        raise Malformed(Reason.NO_SUCH_NUMBER, text=text)
    return number


def parse_card(text: str, names: Sequence[tuple[str, int]]) -> int:
    """Read a card's number, or find the card by one of its `names`, or refuse the text."""
    if (card := _numeral(text)) is not None:
        return card
    # The strictest first, in case little tells two cards apart.
    for forms in (
        lambda name: {tidy(name)},
        spellings,
        lambda name: {bare(name)} - {""},
        lambda name: {_spelled_out(name)} - {""},
    ):
        typed = forms(text)
        if len(found := {card for name, card in names if typed & forms(name)}) == 1:
            return found.pop()
    raise Malformed(Reason.NO_SUCH_CARD, text=text, last=max(card for _, card in names))
