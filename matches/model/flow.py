"""From one match to the next. It is pure, so the move log replays to the same match."""

from collections.abc import Iterable
from random import Random
from typing import assert_never

from games.refusal import Illegal
from games.rules import AnyRules, Result, is_computer
from matches.model import computers, deadlines, hosting, requests, seating, timeouts
from matches.model.match import AnyPublicMatch, Match
from matches.model.refusals import Reason
from matches.model.requests import SCHEDULER, AnyEntry, AnyRequest
from matches.model.table import Event, Phase


def deals(request: AnyRequest) -> bool:
    return request.deal if isinstance(request, requests.Open) else request == requests.Begin()


def advance(rules: AnyRules, match: Match | None, entry: AnyEntry) -> Match:
    if match is None:
        assert isinstance(entry.request, requests.Open)
        match = hosting.open_lobby(rules, entry.actor.id, entry.request, entry.at)
    elif isinstance(entry.request, requests.Open):
        raise Illegal(Reason.CHANNEL_BUSY, game=match.rules.name)
    elif match.table.phase is Phase.ENDED:
        raise Illegal(Reason.GAME_ENDED)
    after = _carry_out(match, entry)
    if is_computer(entry.actor.id):
        after = after.with_table(computer_has_moved=True)
    elif entry.actor != SCHEDULER:
        after = _note_activity(after, entry)
    return _settle(match.public(), after, entry)


def replay(rules: AnyRules, log: Iterable[AnyEntry]) -> Match | None:
    match = None
    for entry in log:
        match = advance(rules, match, entry)
    return match


def results(match: Match) -> list[Result]:
    """What counts for the statistics: no game that was stopped, or won by removing a player."""
    table = match.table
    played_out = table.news.event in (Event.MOVED, Event.TIMED_OUT, Event.DOZED_OFF, Event.LEFT)
    if table.phase is Phase.ENDED and played_out and table.seats and match.state:
        everyone = match.rules.results(match.state, table.seats, table.past)
        return [result for result in everyone if not is_computer(result.player)]
    return []


def _carry_out(match: Match, entry: AnyEntry) -> Match:
    actor, request, now = entry.actor, entry.request, entry.at
    match request:
        case requests.Open(deal=False):
            return match
        case requests.Open() | requests.Begin():
            return hosting.begin(match, entry)
        case requests.Join(among):
            return seating.join(match, actor.id, among)
        case requests.AddComputer():
            return seating.add_computer(match, actor, request)
        case requests.Fill():
            return seating.fill(match, actor)
        case requests.Leave():
            return seating.leave(match, actor.id)
        case requests.Replace():
            return seating.replace(match, actor, request, now)
        case requests.Answer():
            return seating.answer(match, actor.id)
        case requests.Configure():
            return hosting.configure(match, actor, request)
        case requests.Shuffle():
            return hosting.shuffle(match, actor, Random(entry.seed))
        case requests.Play(move):
            seat = match.seat_of(actor.id)
            match.require_running()
            state = match.rules.apply(match.state, seat, move)
            return match.with_state(state).with_news(Event.MOVED, actor.id)
        case requests.Pause() | requests.Resume():
            return hosting.set_paused(match, actor, paused=request == requests.Pause())
        case requests.Stop():
            return hosting.stop(match, actor, now)
        case requests.Wake():
            return deadlines.wake(match, now)
        case requests.Recover(since):
            return deadlines.recover(match, since, now)
    assert_never(request)


def _note_activity(match: Match, entry: AnyEntry) -> Match:
    table, actor = match.table, entry.actor
    languages = {**table.languages, actor.id: actor.language}
    match = match.with_table(
        languages={player: code for player, code in languages.items() if table.seat(player)},
        summonses=tuple(summons for summons in table.summonses if summons.player != actor.id),
    )
    if table.news.event in (Event.STOP_PROPOSED, Event.SUMMONED):
        return match  # Complaining that nothing happens must not make the game look alive.
    took_long = table.news.event is Event.MOVED and entry.at - table.active_at >= timeouts.SLOW_MOVE
    return match.with_table(
        active_at=entry.at,
        reminded=False,
        time_outs=0,
        slow_turns=timeouts.SLOW_TURNS if took_long and not table.setup.timer else table.slow_turns,
    )


def _settle(before: AnyPublicMatch, match: Match, entry: AnyEntry) -> Match:
    """Draw the consequences that any change can have."""
    if match.state and not match.rules.status(match.state).to_act:
        match = match.with_table(phase=Phase.ENDED)
    if match.table.phase is Phase.ENDED:
        match = match.with_table(summonses=(), stop_vote=None, paused=False)
    after = match.public()
    new_turn = after.turn != before.turn
    if new_turn:
        match = match.with_table(slow_turns=max(0, match.table.slow_turns - 1))
    if (vote := match.table.stop_vote) and (
        vote.until <= entry.at or not match.table.seat(vote.player)
    ):
        match = match.with_table(stop_vote=None)
    if (called := _called(before, after, entry)) is not None:
        match = match.with_table(cue=match.table.cue + 1, called=called)
    countdown = deadlines.countdown(match, entry.at, new_turn=new_turn, running=after.running)
    afresh = new_turn or is_computer(entry.actor.id)
    moves_at = computers.moves_at(match, after, entry.at, afresh=afresh)
    return match.with_table(countdown=countdown, computer_moves_at=moves_at, changed_at=entry.at)


def _called(
    before: AnyPublicMatch, after: AnyPublicMatch, entry: AnyEntry
) -> tuple[int, ...] | None:
    """Who to ping with a new board, or None if it is enough to update the old one."""
    old, new = before.table, after.table
    if isinstance(entry.request, requests.Recover):
        return None  # The news is old, and has been told.
    if summoned := tuple(s.player for s in new.summonses if not old.summoned(s.player)):
        return summoned
    if new.reminded and not old.reminded:
        return tuple(player for player in after.waiting if player in new.people)
    if new.news.event is Event.MOVED and new.phase is Phase.PLAYING:
        # Nobody needs calling to a computer's turn, nor a lone player back from one.
        lone = is_computer(entry.actor.id) and len(new.people) == 1
        if lone or after.computers_turn:
            return None
    moved_on = (after.turn, new.phase, after.running) != (before.turn, old.phase, before.running)
    due = [p for p in after.waiting if after.running and (moved_on or p not in before.waiting)]
    if new.news.event is Event.REPLACED and new.news.other:
        due.append(new.news.other)
    called = tuple(p for p in dict.fromkeys(due) if p != entry.actor.id and not is_computer(p))
    proposed = new.stop_vote not in (None, old.stop_vote)
    return called if called or moved_on or proposed else None
