"""What happens to a match as time passes."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from games.refusal import Illegal
from matches.model import seating, timeouts
from matches.model.match import Match
from matches.model.refusals import Reason
from matches.model.table import Countdown, Event, Phase, Table


class _Deadline(NamedTuple):
    at: float
    effect: Callable[[Match], Match]


def _time_out(match: Match) -> Match:
    time_outs = match.table.time_outs + 1
    # Computers never run out of time, so a full round is one of the people's.
    dozed_off = time_outs >= min(match.rules.status(match.state).sides, len(match.table.people))
    match = match.with_state(match.rules.time_out(match.state))
    match = match.with_table(time_outs=time_outs, paused=dozed_off)
    return match.with_news(Event.DOZED_OFF if dozed_off else Event.TIMED_OUT)


def _remind(match: Match) -> Match:
    return match.with_table(reminded=True).with_news(Event.REMINDED)


def _expire(match: Match) -> Match:
    return match.closed().with_news(Event.EXPIRED)


def closing_time(table: Table[Any]) -> float:
    lobby = table.phase is Phase.LOBBY
    return table.active_at + (timeouts.IDLE_LOBBY if lobby else timeouts.IDLE_GAME)


def _deadlines(table: Table[Any]) -> Iterator[_Deadline]:
    if table.phase is Phase.ENDED:
        return
    yield _Deadline(closing_time(table), _expire)
    if table.phase is Phase.PLAYING and not table.reminded:
        yield _Deadline(table.active_at + timeouts.REMINDER, _remind)
    if table.countdown and table.countdown.ends_at is not None:
        yield _Deadline(table.countdown.ends_at, _time_out)
    for summons in table.summonses:
        yield _Deadline(summons.until, partial(seating.carry_out, summons=summons))


def next_deadline(table: Table[Any]) -> float | None:
    times = [table.computer_moves_at, *(deadline.at for deadline in _deadlines(table))]
    return min((time for time in times if time is not None), default=None)


def is_computers_move(table: Table[Any], now: float) -> bool:
    """Whether that is what is due. It comes as a move, where all else comes as a `Wake`."""
    due = table.computer_moves_at is not None and table.computer_moves_at <= now
    return due and all(deadline.at > now for deadline in _deadlines(table))


def wake(match: Match, now: float) -> Match:
    due = [deadline for deadline in _deadlines(match.table) if deadline.at <= now]
    if not due:
        raise Illegal(Reason.NOTHING_DUE)
    return min(due, key=lambda deadline: deadline.at).effect(match)


def recover(match: Match, since: float, now: float) -> Match:
    """Give the players back the time during which nobody could play."""
    table = match.table
    lost = max(0, now - max(since, table.changed_at))
    countdown = table.countdown
    if countdown and countdown.ends_at is not None:
        countdown = replace(countdown, ends_at=countdown.ends_at + lost)
    return match.with_table(
        active_at=table.active_at + lost,
        countdown=countdown,
        summonses=tuple(replace(s, until=s.until + lost) for s in table.summonses),
    )


def countdown(match: Match, now: float, *, new_turn: bool, running: bool) -> Countdown | None:
    """The turn timer after a change: restarted, running on, or waiting."""
    table = match.table
    if not table.setup.timer or table.phase is not Phase.PLAYING:
        return None
    timer = Countdown(table.setup.timer) if new_turn or not table.countdown else table.countdown
    if running and match.rules.status(match.state).timed:
        return timer if timer.ends_at is not None else Countdown(timer.seconds, now + timer.seconds)
    return timer if timer.ends_at is None else Countdown(max(0, timer.ends_at - now))
