"""Which kind of move a computer makes in its place. `computer` finds the move itself."""

from random import Random

from games.codenames import clues
from games.codenames.board import Board
from games.codenames.computer import clue_fit, operative, spymaster
from games.codenames.game import KeyCard, Question
from games.codenames.moves import Advise, Move, Verdict
from games.codenames.seating import Place
from games.refusal import Illegal
from games.rules import Level

_LONGEST_NAME = 2  # In words, as in New York.


def _verdict(question: Question, board: Board) -> Verdict:
    try:
        clues.check_unlike_cards(question.word, board)
    except Illegal:
        return Verdict(question.number, allow=False)
    fair = board.relaxed or len(question.word.split()) <= _LONGEST_NAME
    return Verdict(question.number, allow=fair)


def _is_puzzled(board: Board) -> bool:
    return bool(board.turn.clue and not clue_fit.knows(board.turn.clue.word, board.language))


def advise(board: Board, place: Place) -> Advise:
    return Advise(operative.suggest(board, place.team), _is_puzzled(board))


def move(board: Board, key_card: KeyCard | None, place: Place, level: Level, rng: Random) -> Move:
    if key_card and key_card.question:
        return _verdict(key_card.question, board)
    if key_card and not (board.turn.clue or board.sudden_death):
        return spymaster.give_clue(key_card, level, rng)
    if _is_puzzled(board) and not (board.advice or board.turn.contacts):
        return Advise(puzzled=True)  # It says so before it guesses blindly.
    return operative.guess(board, place.team, level, rng, key_card.key if key_card else None)
