"""Time that players are not charged for: an outage, a board out of reach, a change of the clock."""

from collections.abc import Callable
from dataclasses import replace

from games.rules import M, P, S, V, X
from matches.model.match import Match


def _clocks_moved(
    match: Match[P, S, M, V, X], moved: Callable[[float], float]
) -> Match[P, S, M, V, X]:
    table, countdown = match.table, match.table.countdown
    if countdown and countdown.ends_at is not None:
        countdown = replace(countdown, ends_at=moved(countdown.ends_at))
    summonses = tuple(replace(summons, until=moved(summons.until)) for summons in table.summonses)
    if (strangers := table.strangers) and strangers.due_at:
        strangers = replace(strangers, due_at=moved(strangers.due_at))
    return match.with_table(countdown=countdown, summonses=summonses, strangers=strangers)


def recover(match: Match[P, S, M, V, X], since: float, now: float) -> Match[P, S, M, V, X]:
    """Give the players back the time during which nobody could play."""
    table = match.table
    lost = max(0, now - max(since, table.changed_at))

    def later(deadline: float) -> float:
        # A player who acts just after the clock has jumped leaves a deadline behind in the past.
        jumped_over = since and since < deadline <= table.changed_at
        return deadline + (now - since if jumped_over else lost)

    if table.unseen_since is None:  # Otherwise `seen` gives that time back.
        match = _clocks_moved(match, later)
    return match.with_table(active_at=table.active_at + lost)


def unseen(match: Match[P, S, M, V, X]) -> Match[P, S, M, V, X]:
    """Stop the clocks and computers, as they were at the last change."""
    return match.with_table(unseen_since=match.table.unseen_since or match.table.changed_at)


def seen(match: Match[P, S, M, V, X], now: float) -> Match[P, S, M, V, X]:
    """Let the clocks and computers go on, if they were waiting for a board."""
    if (since := match.table.unseen_since) is None:
        return match
    match = _clocks_moved(match, lambda deadline: deadline + now - since)
    return match.with_table(unseen_since=None, computer_moves_at=None)  # It is planned anew.


def after_clock_went_back(match: Match[P, S, M, V, X], now: float) -> Match[P, S, M, V, X]:
    """If the last change seems to lie in the future, move all times so that it was just now."""
    table, vote = match.table, match.table.stop_vote
    if (ahead := table.changed_at - now) <= 0:
        return match
    return _clocks_moved(match, lambda deadline: deadline - ahead).with_table(
        changed_at=now,
        active_at=table.active_at - ahead,
        stop_vote=vote and replace(vote, until=vote.until - ahead),
        computer_moves_at=None,
        unseen_since=table.unseen_since and table.unseen_since - ahead,
    )
