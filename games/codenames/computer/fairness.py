"""Which clues the computer allows itself. It is stricter than the rules, and never has to ask."""

from os.path import commonprefix

from games.codenames import clues
from games.codenames.board import Board
from games.codenames.cards import word_of
from games.codenames.related_words import related
from games.codenames.spelling import fold
from games.refusal import Refusal

_TELLING_START = 5


def _look_alike(clue: str, word: str) -> bool:
    """Say whether two words share so many letters that people would object.

    They do to SNOWMAN for SNOW and to MAGICAL for MAGICIAN, whatever a stemmer says.
    """
    short, long = sorted((fold(clue), fold(word)), key=len)
    return (
        long.startswith(short)
        or long.endswith(short)
        or (len(short) > 3 and short.removesuffix("e") in long)
        or len(commonprefix([short, long])) >= _TELLING_START  # noqa: RUF071
    )


def is_fair(word: str, board: Board) -> bool:
    given = [turn.clue.word for turn in board.turns if turn.clue]
    shown = [text for card in board.uncovered if (text := word_of(board.cards[card - 1]))]
    # One or two letters look like far too much.
    if any(_look_alike(word, text) for text in (*shown, *given) if len(text) > 2):
        return False
    try:
        clues.check_beyond_doubt(clues.checked(word, 1, board).word, board)
    except Refusal:
        return False
    return not any(related(word, earlier, board.language) for earlier in given)
