"""What is particular to team against team: the key, the cap on guesses, and who wins.

`play` runs the turns and asks this module wherever another mode would answer differently.
"""

from collections.abc import Sequence
from random import Random

from games.codenames.board import (
    UNLIMITED,
    Board,
    Clue,
    Ending,
    Grid,
    Identity,
    Outcome,
    Team,
    Turn,
)
from games.codenames.game import Game
from games.codenames.seating import Place, Role

# The starting team's agents. The other team has one fewer, and there is one assassin.
_AGENTS = {Grid(5, 4): 8}


def deal(grid: Grid, cards: Sequence[str], rng: Random, *, relaxed: bool) -> Game:
    first = rng.choice(list(Team))
    agents = {first: _AGENTS[grid], first.other: _AGENTS[grid] - 1}
    key = [team.agent for team in Team for _ in range(agents[team])] + [Identity.ASSASSIN]
    key += [Identity.BYSTANDER] * (grid.size - len(key))
    rng.shuffle(key)
    return Game(Board(grid, tuple(cards), agents, relaxed, (Turn(first),)), tuple(key))


def giver(board: Board) -> Place:
    return Place(board.turn.team, Role.SPYMASTER)


def reviewer(board: Board) -> Place:
    return Place(board.turn.team.other, Role.SPYMASTER)


def guesser(board: Board) -> Place:
    return Place(board.turn.team, Role.OPERATIVE)


def guesses_allowed(clue: Clue) -> int | None:
    return None if clue.number == UNLIMITED or clue.number == 0 else clue.number + 1


def identify(game: Game, card: int) -> Identity:
    return game.key[card - 1]


def outcome(board: Board) -> Outcome | None:
    """Whether the latest guess decided the game."""
    if board.turn.contacts[-1].identity is Identity.ASSASSIN:
        return Outcome(board.turn.team.other, by_assassin=True)
    return next((Outcome(team) for team in Team if not board.agents_left(team)), None)


def ending(turn: Turn) -> Ending | None:
    """Whether the latest guess ended the turn."""
    if turn.contacts[-1].identity is not turn.team.agent:
        return Ending.MISS
    return Ending.NO_GUESSES_LEFT if turn.guesses_left == 0 else None


def next_turn(board: Board) -> Turn:
    return Turn(board.turn.team.other)
