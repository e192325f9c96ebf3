"""The daily puzzle: a Duet in which the computer gives every clue, and one person guesses."""

from dataclasses import dataclass, replace
from random import Random

from games.codenames import play
from games.codenames.board import Board, Cause, Identity, Outcome, Team, Turn
from games.codenames.computer import clue_fit, spymaster
from games.codenames.deck import pictures
from games.codenames.game import Game, Key, RevealedBoard, key_card
from games.codenames.moves import Guess, Pass, Point, Unmark
from games.codenames.options import SMALL
from games.codenames.seating import SIDES
from games.puzzle import PuzzleRules, Score
from games.rules import Level, Seat

AGENTS = 8
CLUES = 8

_GOOD_NUMBERS = (2, 3)
_GOOD_FIT = 7  # Most links that are graded fair fit better.

_COMPUTER, _SOLVER = Seat(-1, SIDES[0]), Seat(0, SIDES[1])

Move = Point | Unmark | Guess | Pass


@dataclass(frozen=True)
class Puzzle:
    """The cards and the key of one day's puzzle."""

    cards: tuple[str, ...]
    key: Key
    seed: int  # For the clues, so that players who guess alike get the same ones.


class CodenamesPuzzle(PuzzleRules[Puzzle, Game, Move, Board | RevealedBoard]):
    """The rules of Codenames' puzzle. Its steps are clues, and its misses wrong guesses."""

    game = "codenames"

    def deal(self, weekday: int, rng: Random) -> Puzzle:
        """Deal until the clues are good, which takes about 30 tries."""
        key = [Identity.AGENT] * AGENTS + [Identity.ASSASSIN]
        key += [Identity.BYSTANDER] * (SMALL.size - len(key))
        while True:
            cards = rng.sample(sorted(pictures()), SMALL.size)
            puzzle = Puzzle(tuple(cards), tuple(rng.sample(key, len(key))), rng.getrandbits(64))
            if self._has_good_clues(puzzle):
                return puzzle

    def _has_good_clues(self, puzzle: Puzzle) -> bool:
        """Say whether a solver who makes no mistake gets only plain clues for 2 or 3 cards."""
        game = self.begin(puzzle, "en")
        while clue := game.board.turn.clue:
            meant = game.meant[-1]
            fits = clue_fit.fits(clue.word, [puzzle.cards[card - 1] for card in meant], "en")
            if len(meant) not in _GOOD_NUMBERS or fits.min() < _GOOD_FIT:
                return False
            for card in meant:
                game = self.apply(puzzle, game, Guess(card))
            if game.board.outcome:
                return True
            game = self.apply(puzzle, game, Pass())
        return False

    def begin(self, puzzle: Puzzle, language: str) -> Game:
        agents, turns = {Identity.AGENT: AGENTS}, (Turn(Team.ORANGE),)
        # The solver's side has no agents to give clues for, so the turn never passes to it.
        board = Board(SMALL, puzzle.cards, agents, False, language, turns, CLUES, (Team.VIOLET,))
        blank = (Identity.BYSTANDER,) * SMALL.size
        return _with_a_clue(puzzle, Game(replace(board, solo=True), puzzle.key, blank))

    def apply(self, puzzle: Puzzle, state: Game, move: Move) -> Game:
        return _with_a_clue(puzzle, play.apply(state, _SOLVER, move))

    def turn(self, state: Game) -> int:
        return len(state.board.turns)

    def view(self, state: Game) -> Board | RevealedBoard:
        board = state.board
        return RevealedBoard(board, state.key, None, state.meant) if board.outcome else board

    def score(self, state: Game) -> Score | None:
        if not (board := state.board).outcome:
            return None
        return Score(
            board.outcome == Outcome(Cause.ALL_FOUND),
            sum(turn.clue is not None for turn in board.turns),
            sum(contact.identity is not Identity.AGENT for contact in board.contacts),
        )

    def counts(self, before: Game, after: Game) -> bool:
        return after.board.turns != before.board.turns


def _with_a_clue(puzzle: Puzzle, game: Game) -> Game:
    board = game.board
    if board.outcome or board.turn.clue or board.sudden_death:
        return game
    rng = Random(puzzle.seed + len(board.turns))
    clue = spymaster.give_clue(key_card(game, Team.ORANGE), Level.NORMAL, rng)
    return play.apply(game, _COMPUTER, clue)
