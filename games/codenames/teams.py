"""Team against team. `mode` says what each function is for."""

from random import Random

from games.codenames.board import (
    UNLIMITED,
    Board,
    Cause,
    Clue,
    Ending,
    Grid,
    Identity,
    Outcome,
    Team,
    Turn,
)
from games.codenames.game import Game, Key
from games.codenames.options import LARGE, SMALL
from games.codenames.seating import Place, Role

# The starting team's agents. The other team has one fewer, and there is one assassin.
_AGENTS = {SMALL: 8, LARGE: 9}


def make_key(grid: Grid, rng: Random) -> Key:
    """Make a random key for a team game, with one agent more for the team that starts."""
    first = rng.choice(list(Team))
    key = [first.agent] + [team.agent for team in Team] * (_AGENTS[grid] - 1) + [Identity.ASSASSIN]
    key += [Identity.BYSTANDER] * (grid.size - len(key))
    return tuple(rng.sample(key, len(key)))


def starter(key: Key) -> Team:
    """Return the team that starts, which is the one with more agents."""
    return max(Team, key=lambda team: key.count(team.agent))


def givers(board: Board) -> tuple[Place, ...]:
    return (Place(board.turn.team, Role.SPYMASTER),)


def reviewers(board: Board) -> tuple[Place, ...]:
    return (Place(board.turn.team.other, Role.SPYMASTER),)


def guessers(board: Board) -> tuple[Place, ...]:
    return (Place(board.turn.team, Role.OPERATIVE),)


def guesses_allowed(clue: Clue) -> int | None:
    return None if clue.number == UNLIMITED or clue.number == 0 else clue.number + 1


def identify(game: Game, guessers: Team, card: int) -> Identity:
    return game.key[card - 1]


def finished(game: Game) -> tuple[Team, ...]:
    return ()


def outcome(board: Board) -> Outcome | None:
    if board.turn.contacts[-1].identity is Identity.ASSASSIN:
        return Outcome(Cause.ASSASSIN, board.turn.team.other)
    done = (team for team in Team if not board.left(team.agent))
    return next((Outcome(Cause.ALL_FOUND, team) for team in done), None)


def ending(board: Board) -> Ending | None:
    turn = board.turn
    if turn.contacts[-1].identity is not turn.team.agent:
        return Ending.MISS
    return Ending.NO_GUESSES_LEFT if turn.guesses_left == 0 else None


def next_turn(board: Board) -> Turn:
    return Turn(board.turn.team.other)
