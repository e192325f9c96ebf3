"""Which clues are valid, as far as a program can judge."""

import re
import unicodedata

from games.codenames.board import UNLIMITED, Board, Clue, Number
from games.codenames.refusals import Reason
from games.refusal import Malformed

NUMBERS: tuple[Number, ...] = (*range(10), UNLIMITED)

_APOSTROPHES = "'’"
_JOINERS = "\u200c\u200d"  # Invisible, but part of spelling in Persian and Indic scripts.
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0"  # Hangul fillers, which pass for letters.
_LIST_WORDS = {"and", "or", "und", "oder"}


def longest(board: Board) -> int:
    return 60 if board.relaxed else 40


def _tidy(word: str) -> str:
    """Drop what keyboards and copying add unseen."""
    visible = "".join(
        character
        for character in unicodedata.normalize("NFC", word)
        if character.isspace()
        or character in _JOINERS
        or (unicodedata.category(character) not in ("Cc", "Cf") and character not in _BLANK_LETTERS)
    )
    return " ".join(visible.split())


def _lists_cards(word: str, board: Board) -> bool:
    items = set(re.findall(r"\d+|[^\W\d_]+", unicodedata.normalize("NFKC", word).lower()))
    numbers = items - _LIST_WORDS
    return bool(numbers) and all(
        item.isdecimal() and len(item) <= 2 and 1 <= int(item) <= board.grid.size
        for item in numbers
    )


def checked(word: str, number: Number, board: Board) -> Clue:
    """The clue as it will be shown, if it keeps the limits that no approval lifts."""
    word = _tidy(word)
    if len(word) > longest(board):
        raise Malformed(Reason.CLUE_TOO_LONG, length=len(word), limit=longest(board))
    if not any(character.isalnum() for character in word):
        raise Malformed(Reason.CLUE_WITHOUT_LETTERS)
    if _lists_cards(word, board):
        raise Malformed(Reason.CLUE_LISTS_CARDS)
    if number not in NUMBERS:
        raise Malformed(Reason.NO_SUCH_NUMBER, text=str(number))
    return Clue(word, number)


def in_doubt(word: str, board: Board) -> bool:
    """Whether the clue needs the other spymaster's approval."""
    if board.relaxed:
        return False
    return not all(
        piece and all(unicodedata.category(c)[0] in "LM" or c in _JOINERS for c in piece)
        for piece in re.split(f"[{_APOSTROPHES}]", word)
    )
