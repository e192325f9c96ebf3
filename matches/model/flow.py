"""From one match to the next. It is pure, so the move log replays to the same match."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import assert_never

from games.refusal import Illegal
from games.rules import Level, M, P, PlayerResult, Rules, S, V, X, is_computer
from matches.model import (
    computers,
    deadlines,
    hosting,
    lost_time,
    next_game,
    pings,
    replacing,
    requests,
    seating,
    strangers,
    timeouts,
)
from matches.model.match import Match
from matches.model.refusals import Reason
from matches.model.requests import SCHEDULER, Entry, Request
from matches.model.table import Event, Phase


def deals(request: Request[P, M]) -> bool:
    """Say whether a request deals a game, and so needs cards and a seed."""
    return (
        request.deal if isinstance(request, requests.Open) else isinstance(request, requests.Begin)
    )


def advance(
    rules: Rules[P, S, M, V, X], match: Match[P, S, M, V, X] | None, entry: Entry[P, M]
) -> Match[P, S, M, V, X]:
    """Return the match after a request, or raise a `Refusal`; only `Open` takes None."""
    if match is None:
        assert isinstance(entry.request, requests.Open)
        match = hosting.open_lobby(rules, entry.actor.id, entry.request, entry.at)
    elif isinstance(entry.request, requests.Open):
        raise Illegal(Reason.CHANNEL_BUSY, game=match.rules.name, match=match.id)
    elif match.table.phase is Phase.ENDED and not isinstance(entry.request, requests.AFTER_THE_END):
        raise Illegal(Reason.GAME_ENDED)
    strangers.check(match.table, entry.request)
    match = lost_time.after_clock_went_back(match, entry.at)
    if entry.actor != SCHEDULER:
        match = lost_time.seen(match, entry.at)
    after = _carry_out(match, entry)
    if is_computer(entry.actor.id):
        after = after.with_table(computer_has_moved=True)
    elif entry.actor != SCHEDULER:
        after = _note_activity(after, entry)
    return _settle(match, after, entry)


def replay(rules: Rules[P, S, M, V, X], log: Iterable[Entry[P, M]]) -> list[Match[P, S, M, V, X]]:
    """Rebuild a match from its log, as it was after each entry."""
    course: list[Match[P, S, M, V, X]] = []
    for entry in log:
        course.append(advance(rules, course[-1] if course else None, entry))
    return course


def results(match: Match[P, S, M, V, X]) -> list[PlayerResult]:
    """List what counts for the statistics: nothing if the game was stopped or won by a removal."""
    table = match.table
    played_out = table.news.event in (Event.MOVED, Event.TIMED_OUT, Event.PAUSED_ITSELF, Event.LEFT)
    if table.phase is Phase.ENDED and played_out and table.seats and match.state is not None:
        everyone = match.rules.results(match.state, table.seats, table.past)
        return [result for result in everyone if not is_computer(result.player)]
    return []


def _carry_out(match: Match[P, S, M, V, X], entry: Entry[P, M]) -> Match[P, S, M, V, X]:
    actor, request, now = entry.actor, entry.request, entry.at
    match request:
        case requests.Open(deal=False):
            return match
        case requests.Open(fill=fill, level=level):
            return hosting.begin(match, entry, fill=level if fill else None)
        case requests.Begin(fill):
            return hosting.begin(match, entry, fill=Level.NORMAL if fill else None)
        case requests.Join(among):
            return seating.join(match, actor.id, among)
        case requests.AddComputer():
            return computers.add(match, actor, request)
        case requests.Fill():
            return computers.fill(match, actor)
        case requests.Leave():
            return seating.leave(match, actor.id)
        case requests.SitOut():
            return next_game.sit_out(match, actor.id)
        case requests.Replace():
            return replacing.replace(match, actor, request, now)
        case requests.Answer():
            return replacing.answer(match, actor.id)
        case requests.Configure():
            return hosting.configure(match, actor, request)
        case requests.Shuffle(ratings):
            return hosting.shuffle(match, actor, Random(entry.seed), dict(ratings))
        case requests.Play(move):
            seat = match.seat_of(actor.id)
            match.require_running()
            state = match.rules.apply(match.dealt_state, seat, move)
            return match.with_state(state).with_news(Event.MOVED, actor.id)
        case requests.Pause() | requests.Resume():
            return hosting.set_paused(match, actor, paused=request == requests.Pause())
        case requests.Stop():
            return hosting.stop(match, actor, now)
        case requests.ReplaceStranger():
            return strangers.replace_other(match, actor.id)
        case requests.Block():
            return strangers.block(match, actor.id)
        case requests.AskAgain():
            return strangers.ask_again(match, actor.id, now)
        case requests.Wake():
            return deadlines.wake(match, now)
        case requests.Recover(since):
            return lost_time.recover(match, since, now)
        case requests.Unseen():
            return lost_time.unseen(match)
        case requests.Seen():
            return lost_time.seen(match, now)
    assert_never(request)


def _note_activity(match: Match[P, S, M, V, X], entry: Entry[P, M]) -> Match[P, S, M, V, X]:
    table, actor = match.table, entry.actor
    languages = {**table.languages, actor.id: actor.language}
    match = match.with_table(
        languages={player: code for player, code in languages.items() if table.seat(player)},
        summonses=tuple(summons for summons in table.summonses if summons.player != actor.id),
    )
    # Complaining that nothing happens must not make the game look alive.
    if (
        table.news.event in (Event.STOP_PROPOSED, Event.SUMMONED)
        or entry.request == requests.SitOut()
    ):
        return match
    took_long = table.news.event is Event.MOVED and entry.at - table.active_at >= timeouts.SLOW_MOVE
    return match.with_table(
        active_at=entry.at,
        reminded=table.reminded and table.strangers is not None,  # They get one for each turn.
        time_outs=0,
        slow_turns=timeouts.SLOW_TURNS if took_long and not table.setup.timer else table.slow_turns,
    )


def _settle(
    before: Match[P, S, M, V, X], after: Match[P, S, M, V, X], entry: Entry[P, M]
) -> Match[P, S, M, V, X]:
    """Add what follows from any change: the end, pings, the timer and a computer's next move."""
    if after.table.phase is Phase.ENDED or (after.dealt and not after.status.to_act):
        after = after.with_table(phase=Phase.ENDED, summonses=(), stop_vote=None, paused=False)
    if (vote := after.table.stop_vote) and (
        vote.until <= entry.at or not after.table.seat(vote.player)
    ):
        after = after.with_table(stop_vote=None)
    new_turn = after.turn != before.turn
    table = strangers.timed(after.table, entry.at, new_turn=new_turn)
    called = pings.called(before, after, entry)
    afresh = new_turn or is_computer(entry.actor.id)
    table = replace(
        table,
        slow_turns=max(0, table.slow_turns - new_turn),
        cue=table.cue + (called is not None),
        called=table.called if called is None else called,
        countdown=deadlines.countdown(
            after, entry.at, restart=new_turn or _handed_on(before, after)
        ),
        computer_moves_at=computers.moves_at(after, entry.at, afresh=afresh),
        changed_at=entry.at,
    )
    return replace(after, table=table, newly_cued=called is not None)


def _handed_on(before: Match[P, S, M, V, X], after: Match[P, S, M, V, X]) -> bool:
    """Whether the turn has passed to someone new, who then gets the whole of its time."""
    old, new = (set(match.table.players(*match.status.to_act)) for match in (before, after))
    return before.status.to_act == after.status.to_act and bool(new) and not old & new
