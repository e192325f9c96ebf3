"""Duet: two sides, each with its own face of one key. `mode` says what each function is for.

A turn's `team` is the side that gives its clue.
"""

from itertools import product
from random import Random

from games.codenames.board import (
    DUET_IDENTITIES,
    Board,
    Cause,
    Clue,
    Ending,
    Identity,
    Outcome,
    Team,
    Turn,
)
from games.codenames.game import Game, Key
from games.codenames.seating import Place, Role

AGENTS = 15

# How many cards are agent, bystander or assassin on one face (rows) and on the other (columns).
_TABLE = (3, 5, 1,
          5, 7, 1,
          1, 1, 1)  # fmt: skip


def make_key(rng: Random) -> tuple[Key, Key]:
    pairs = rng.sample(list(product(DUET_IDENTITIES, repeat=2)), sum(_TABLE), counts=_TABLE)
    return tuple(one for one, _ in pairs), tuple(other for _, other in pairs)


def _sides(*teams: Team) -> tuple[Place, ...]:
    return tuple(Place(team, Role.PARTNER) for team in teams)


def givers(board: Board) -> tuple[Place, ...]:
    return _sides(*Team) if board.either_may_start else _sides(board.turn.team)


def reviewers(board: Board) -> tuple[Place, ...]:
    return ()


def guessers(board: Board) -> tuple[Place, ...]:
    if board.sudden_death:
        return _sides(*(team for team in Team if team.other not in board.finished))
    return _sides(board.turn.team.other)


def guesses_allowed(clue: Clue) -> int | None:
    return None


def identify(game: Game, guessers: Team, card: int) -> Identity:
    return game.face(guessers.other)[card - 1]


def finished(game: Game) -> tuple[Team, ...]:
    return tuple(team for team in Team if not game.targets(team))


def outcome(board: Board) -> Outcome | None:
    identity = board.turn.contacts[-1].identity
    if identity is Identity.ASSASSIN:
        return Outcome(Cause.ASSASSIN)
    if identity is Identity.BYSTANDER and board.sudden_death:
        return Outcome(Cause.SUDDEN_DEATH)
    return None if board.left(Identity.AGENT) else Outcome(Cause.ALL_FOUND)


def ending(board: Board) -> Ending | None:
    if board.turn.contacts[-1].identity is Identity.BYSTANDER:
        return Ending.MISS
    complete = board.turn.team in board.finished and not board.sudden_death
    return Ending.FACE_COMPLETE if complete else None


def next_turn(board: Board) -> Turn:
    giver = board.turn.team
    return Turn(giver if giver.other in board.finished else giver.other)
