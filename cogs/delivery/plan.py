"""Whether a board is edited, posted afresh or left alone. This is pure."""

from dataclasses import dataclass
from typing import NamedTuple

from matches.storage.outbox import PostedBoard


class Answer(NamedTuple):
    """The line that a slash command was answered with, which is to become the board."""

    message: int
    cue: int | None = None  # The cue whose pings it carried.


@dataclass(frozen=True)
class Plan:
    """How to bring a board up to date."""

    edit: int | None  # The message that becomes the board. None: post one at the bottom.
    ping: bool = False  # Only a new message can.
    old_boards: tuple[int, ...] = ()  # They shrink or go, unless one of them is edited.


def plan_board(
    posted: PostedBoard,
    revision: int,
    cue: int,
    *,
    answer: Answer | None = None,
    pressed: int | None = None,
    redraw: bool = False,
) -> Plan | None:
    """Plan how to show this revision and cue of a match, or return None if they are shown.

    `pressed` is the board that was pressed. `redraw` is for a change that is no new revision.
    """
    boards: tuple[int, ...] = (posted.message,) if posted.message else ()
    # Message ids rise with time. A board newer than the recorded one went up in the moment of a
    # crash, or while the database took no writes.
    if pressed and pressed > max(boards, default=0):
        boards, redraw = (*boards, pressed), True
    target, pinged = max(boards, default=None), posted.cue
    if answer and answer.message > (target or 0):  # Otherwise it stays a line of history.
        target, pinged = answer.message, max(pinged, answer.cue or 0)
    elif not redraw and (posted.revision, posted.cue) == (revision, cue):
        return None
    if pinged < cue:
        return Plan(None, ping=True, old_boards=boards)
    return Plan(target, old_boards=boards)
