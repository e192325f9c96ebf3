"""Guesses."""

from random import Random

from games.codenames.board import Board, Team
from games.codenames.computer import meanings
from games.codenames.game import Key
from games.codenames.moves import Guess, Pass
from games.rules import Level


def _ranked(board: Board, side: Team) -> list[int]:
    clues = [turn.clue for turn in board.turns if turn.clue and board.guessers(turn) is side]
    fits = meanings.fits(clues[-1].word if clues else "", board.cards, board.language)
    return sorted(board.open_to(side), key=lambda card: -fits[card - 1])


def _wanted(board: Board) -> int:
    clue = board.turn.clue
    number = clue.number if clue and isinstance(clue.number, int) else 2
    return max(0, number - len(board.turn.contacts))


def guess(
    board: Board, side: Team, level: Level, rng: Random, own_key: Key | None = None
) -> Guess | Pass:
    if board.sudden_death or not board.turn.contacts or _wanted(board):
        return Guess(_ranked(board, side)[0])
    return Pass()


def suggest(board: Board, side: Team) -> tuple[int, ...]:
    if not (board.turn.clue and meanings.knows(board.turn.clue.word, board.language)):
        return ()
    return tuple(_ranked(board, side)[: min(3, _wanted(board))])
