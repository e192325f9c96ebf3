"""How well a game went: a Duet's score, and the best clue."""

from typing import NamedTuple

from games.codenames.board import Board, Cause, Ending, Identity, Outcome, Turn


class DuetScore(NamedTuple):
    """What a won Duet scores for."""

    turns_left: int
    clean_turns: int  # Those without a mistake.
    sudden_death: bool

    @property
    def points(self) -> int:
        """The score."""
        return 3 * self.turns_left + self.clean_turns - self.sudden_death


def duet_score(board: Board) -> DuetScore | None:
    """Score a Duet, or return None unless it is won. The winning turn is spent like any other."""
    if board.outcome != Outcome(Cause.ALL_FOUND):
        return None
    spent = board.turns[:-1] if board.sudden_death else board.turns
    clean = sum(turn.ending is not Ending.MISS for turn in spent)
    return DuetScore(max(0, board.turns_left - 1), clean, board.sudden_death)


def is_won_mission(board: Board) -> bool:
    return bool(board.mission and duet_score(board))


def best_clue(board: Board) -> Turn | None:
    """Return the first turn whose clue found most agents and no assassin. A miss loses a tie."""

    def found(turn: Turn) -> int:
        return sum(contact.identity is board.agent_of(turn.team) for contact in turn.contacts)

    turns = [
        turn
        for turn in board.turns
        if turn.clue and found(turn) and turn.contacts[-1].identity is not Identity.ASSASSIN
    ]
    return max(turns, key=lambda turn: (found(turn), -len(turn.contacts)), default=None)
