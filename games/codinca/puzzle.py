"""The daily puzzle: one key, to be laid in the fewest actions. A ghost card counts as one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from random import Random

import numpy as np

from games.codinca import actions, legal
from games.codinca.altar import CELLS, Altar, Element, Tile
from games.codinca.coach import arrangement_of
from games.codinca.computer import arrangements
from games.codinca.computer.distances import KEYS, distances, number
from games.codinca.computer.steps import STEPS, Ints
from games.codinca.game import Board, Hand, Player, Turn
from games.codinca.keys import Key
from games.codinca.moves import Flip, Step, Swap
from games.puzzle import PuzzleRules, Score

# From Monday: the actions of the best solution, and the ghost cards that it cannot do without.
WEEK = ((2, 1), (3, 1), (4, 1), (4, 2), (5, 2), (6, 2), (7, 2))
SPARE = 6  # Actions beyond the best solution, after which the try is over.


def _fewest(ghosts: int, cells: tuple[int | slice, int | slice] = np.s_[:, :]) -> Ints:
    """[key, arrangement]: the fewest actions, if up to so many may be ghost cards."""
    fewest: Ints = np.min([distances(spent)[cells] + spent for spent in range(ghosts + 1)], axis=0)
    return fewest


@dataclass(frozen=True)
class Puzzle:
    """A position with one key. It has no turns, so swaps and flips come in any order."""

    altar: Altar
    element: Element
    key: Key
    ghosts: int

    @property
    def board(self) -> Board:
        """The position as a board of the game, at the start of a turn."""
        players = {self.element: Player(ghosts=self.ghosts)}
        return Board(self.altar, players, Turn(self.element, 1))

    @property
    def hand(self) -> Hand:
        """The key, as a hand."""
        return Hand(self.element, (self.key,), ())

    @cached_property
    def best(self) -> int:
        """The fewest actions that lay the key from here."""
        cells = number(self.key), arrangement_of(self.altar, self.element)
        return int(_fewest(self.ghosts, cells))

    def after(self, step: Step) -> "Puzzle":
        """Return the position after an action. No rule is checked."""
        ghosts = self.ghosts - (not isinstance(step, Swap | Flip))
        return replace(self, altar=actions.perform(self.altar, step), ghosts=ghosts)

    def solution(self) -> Iterator[Step]:
        """List the actions of a best solution."""
        if self.best:
            allowed = (step for step in STEPS if legal.allows(self.board, step))
            step = next(step for step in allowed if self.after(step).best < self.best)
            yield step
            yield from self.after(step).solution()


@dataclass(frozen=True)
class Try:
    """A puzzle with the actions that a player has made in it."""

    start: Puzzle
    steps: tuple[Step, ...] = ()

    @cached_property
    def now(self) -> Puzzle:
        """The position after those actions."""
        return reduce(Puzzle.after, self.steps, self.start)

    @property
    def left(self) -> int:
        """How many more actions may be made."""
        return self.start.best + SPARE - len(self.steps)

    def gains(self) -> Iterator[int]:
        """Say for each action by how many it has shortened the best solution: 1, 0 or less."""
        position = self.start
        for step in self.steps:
            before, position = position, position.after(step)
            yield before.best - position.best


def _altar(own: dict[int, bool], element: Element, rng: Random) -> Altar:
    others = [each for each in Element if each is not element] * arrangements.TILES
    rng.shuffle(others)
    return Altar(
        tuple(
            Tile(n, element, own[n]) if n in own else Tile(n, others.pop(), rng.random() < 0.5)
            for n in range(len(CELLS))
        )
    )


class CodincaPuzzle(PuzzleRules[Puzzle, Try, Step, Try]):
    """The rules of Codinca's puzzle. Nothing in it is hidden."""

    game = "codinca"

    def deal(self, weekday: int, rng: Random) -> Puzzle:
        best, ghosts = WEEK[weekday]
        suitable = (_fewest(ghosts) == best) & (_fewest(ghosts - 1) > best)
        keys, lying = np.nonzero(suitable)
        chosen, element = rng.randrange(len(keys)), rng.choice(list(Element))
        own = dict(arrangements.tiles(int(lying[chosen])))
        return Puzzle(_altar(own, element, rng), element, KEYS[keys[chosen]], ghosts)

    def begin(self, puzzle: Puzzle, language: str) -> Try:
        return Try(puzzle)

    def apply(self, puzzle: Puzzle, state: Try, move: Step) -> Try:
        board = replace(state.now.board, over=self.score(state) is not None)
        legal.check_turn(board, puzzle.element)
        legal.check(board, move)
        return Try(puzzle, (*state.steps, move))

    def turn(self, state: Try) -> int:
        return len(state.steps)

    def view(self, state: Try) -> Try:
        return state

    def score(self, state: Try) -> Score | None:
        solved, made = not state.now.best, len(state.steps)
        return Score(solved, made, made - state.start.best) if solved or not state.left else None
