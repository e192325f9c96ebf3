"""Which clues are valid, as far as a program can judge."""

import re
import unicodedata

from games.codenames.board import UNLIMITED, Board, Clue, Number
from games.codenames.cards import word_of
from games.codenames.refusals import Reason
from games.codenames.related_words import related
from games.codenames.sentences import is_sentence
from games.codenames.spelling import APOSTROPHES, JOINERS, same, tidy
from games.refusal import Illegal, Malformed

NUMBERS: tuple[Number, ...] = (*range(10), UNLIMITED)

DOUBTS = (Reason.CLUE_IN_DOUBT, Reason.CLUE_LIKE_A_CARD, Reason.NOBODY_TO_ASK)

_INSIDE_A_WORD = APOSTROPHES + "·״"  # As in Catalan and in Hebrew.
_LIST_WORDS = frozenset("and or und oder y o e ou et i lub ve veya и или と 和 或 및 와 과".split())  # noqa: SIM905


def longest(board: Board) -> int:
    """Return the most characters that a clue may have in this game."""
    return 24 if board.one_word else 60 if board.relaxed else 40


def _lists_cards(word: str, board: Board) -> bool:
    items = set(re.findall(r"\d+|[^\W\d_]+", unicodedata.normalize("NFKC", word).lower()))
    numbers = items - _LIST_WORDS
    return bool(numbers) and all(
        item.isdecimal() and len(item) <= 2 and 1 <= int(item) <= board.grid.size
        for item in numbers
    )


def _visible_words(board: Board) -> dict[int, str]:
    return {card: word for card in board.uncovered if (word := word_of(board.cards[card - 1]))}


def checked(word: str, number: Number, board: Board) -> Clue:
    """Return the clue as it will be shown, or refuse one that not even approval could allow."""
    word = tidy(word)
    if len(word) > longest(board):
        raise Malformed(Reason.CLUE_TOO_LONG, length=len(word), limit=longest(board))
    if not any(character.isalnum() for character in word):
        raise Malformed(Reason.CLUE_WITHOUT_LETTERS)
    if _lists_cards(word, board):
        raise Malformed(Reason.CLUE_LISTS_CARDS)
    if board.one_word and not (_is_one_word(word) and sum(map(word.count, _INSIDE_A_WORD)) < 2):
        raise Malformed(Reason.CLUE_NOT_ONE_WORD, word=word)
    if number not in NUMBERS:
        raise Malformed(Reason.NO_SUCH_NUMBER, text=str(number))
    for card, shown in _visible_words(board).items():
        # Capitals have no ß. Anywhere else, ss may be another word, as Masse and Maße are.
        if same(word, shown) and (word.isupper() or ("ß" in word) == ("ß" in shown)):
            raise Illegal(Reason.CLUE_IS_ON_THE_TABLE, word=word, card=card)
    return Clue(word, number)


def _is_one_word(word: str) -> bool:
    return not is_sentence(word) and all(
        piece and all(unicodedata.category(c)[0] in "LM" or c in JOINERS for c in piece)
        for piece in re.split(f"[{_INSIDE_A_WORD}]", word)
    )


def check_unlike_cards(word: str, board: Board) -> None:
    """Refuse a clue that seems to be a form or a part of a word on the table."""
    for card, shown in _visible_words(board).items():
        if related(word, shown, board.language):
            raise Illegal(Reason.CLUE_LIKE_A_CARD, word=word, text=shown, card=card)


def check_beyond_doubt(word: str, board: Board) -> None:
    """Refuse a clue that needs approval."""
    check_unlike_cards(word, board)
    if not (board.relaxed or _is_one_word(word)):
        raise Illegal(Reason.CLUE_IN_DOUBT, word=word)
