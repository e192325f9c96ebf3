"""What happens to a match as time passes."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from games.refusal import Illegal
from games.rules import M, P, S, V, X
from matches.model import replacing, timeouts
from matches.model.match import Match
from matches.model.refusals import Reason
from matches.model.table import Countdown, Event, Phase, Summons, Table


class _Deadline(NamedTuple):
    at: float
    what: Event | Summons


def _time_out(match: Match[P, S, M, V, X]) -> Match[P, S, M, V, X]:
    time_outs = match.table.time_outs + 1
    # Computers never run out of time, so a full round is one of the people's.
    pauses_itself = time_outs >= min(match.status.sides, len(match.table.people))
    match = match.with_state(match.rules.time_out(match.dealt_state))
    match = match.with_table(time_outs=time_outs, paused=pauses_itself)
    return match.with_news(Event.PAUSED_ITSELF if pauses_itself else Event.TIMED_OUT)


def closing_time(table: Table[P]) -> float:
    """Say when the match closes if nobody does anything."""
    if table.phase is not Phase.LOBBY:
        return table.active_at + timeouts.IDLE_GAME
    return table.active_at + (timeouts.IDLE_SIGN_UP if table.is_sign_up else timeouts.IDLE_LOBBY)


def _deadlines(table: Table[P]) -> Iterator[_Deadline]:
    if table.phase is Phase.ENDED:
        return
    yield _Deadline(closing_time(table), Event.EXPIRED)  # Seen or not, or its data would never go.
    if table.unseen_since is not None:
        return
    remind_at = table.active_at + timeouts.REMINDER
    if table.strangers and table.strangers.due_at:
        remind_at = table.strangers.due_at - timeouts.LAST_HOURS
        if not table.strangers.overdue:
            yield _Deadline(table.strangers.due_at, Event.OVERDUE)
    if table.phase is Phase.PLAYING and not table.reminded:
        yield _Deadline(remind_at, Event.REMINDED)
    if table.countdown and table.countdown.ends_at is not None:
        yield _Deadline(table.countdown.ends_at, Event.TIMED_OUT)
    for summons in table.summonses:
        yield _Deadline(summons.until, summons)


def _computer_moves_at(table: Table[P]) -> float | None:
    return table.computer_moves_at if table.unseen_since is None else None


def clock_runs_past(table: Table[P], time: float) -> bool:
    """Say whether the turn timer or a summons runs out after this time."""
    ends = [table.countdown and table.countdown.ends_at, *(s.until for s in table.summonses)]
    return any(end and end > time for end in ends)


def next_deadline(table: Table[P]) -> float | None:
    """Say when the scheduler must next look at the match, if ever."""
    times = [_computer_moves_at(table), *(deadline.at for deadline in _deadlines(table))]
    return min((time for time in times if time is not None), default=None)


def is_computers_move(table: Table[P], now: float) -> bool:
    """Say whether a computer's move is all that is due; anything else comes as a `Wake`."""
    due = (at := _computer_moves_at(table)) is not None and at <= now
    return due and all(deadline.at > now for deadline in _deadlines(table))


def wake(match: Match[P, S, M, V, X], now: float) -> Match[P, S, M, V, X]:
    """Carry out the earliest deadline that is due."""
    due = [deadline for deadline in _deadlines(match.table) if deadline.at <= now]
    if not due:
        raise Illegal(Reason.NOTHING_DUE)
    what = min(due, key=lambda deadline: deadline.at).what
    if isinstance(what, Summons):
        return replacing.enforce(match, what)
    if what is Event.TIMED_OUT:
        return _time_out(match)
    if what is Event.REMINDED:
        return match.with_table(reminded=True).with_news(what)
    if what is Event.OVERDUE and (strangers := match.table.strangers):
        return match.with_table(strangers=replace(strangers, overdue=True)).with_news(what)
    return match.closed().with_news(what)


def countdown(match: Match[P, S, M, V, X], now: float, *, restart: bool) -> Countdown | None:
    """Return the turn timer after a change: restarted, running on, or waiting."""
    table = match.table
    if not table.setup.timer or table.phase is not Phase.PLAYING:
        return None
    timer = Countdown(table.setup.timer) if restart or not table.countdown else table.countdown
    if match.running and match.status.timed:
        return timer if timer.ends_at is not None else Countdown(timer.seconds, now + timer.seconds)
    return timer if timer.ends_at is None else Countdown(max(0, timer.ends_at - now))
