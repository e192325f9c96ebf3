"""Opening, setting up, beginning, pausing and stopping a match."""

from collections.abc import Mapping
from contextlib import nullcontext, suppress
from dataclasses import replace
from random import Random

from games.refusal import Illegal, Malformed
from games.rules import Level, M, P, Rules, S, V, X
from matches.model import seating, strangers, timeouts
from matches.model.match import Match
from matches.model.permissions import (
    is_host_or_moderator,
    require_host_in_lobby,
    require_player_or_moderator,
)
from matches.model.refusals import Reason
from matches.model.requests import Actor, Configure, Entry, Open
from matches.model.table import Event, News, Phase, Setup, Strangers, Table, Vote


def check_timer(seconds: int) -> None:
    """Refuse a turn timer that is too short or too long."""
    timers = timeouts.TIMERS
    if seconds and seconds not in timers:
        raise Malformed(Reason.NO_SUCH_TIMER, shortest=timers[0], longest=timers[-1])


def configured(rules: Rules[P, S, M, V, X], setup: Setup, values: Mapping[str, str]) -> Setup:
    """Return the setup with these values, and refuse any that the game does not offer."""
    options = {**setup.options, **values}
    language, timer = (
        options.pop("language", setup.language),
        int(options.pop("timer", setup.timer)),
    )
    check_timer(timer)
    for name, value in options.items():
        if not rules.accepts(name, value):
            raise Malformed(Reason.NO_SUCH_OPTION)
    return Setup(language, timer, options, setup.defaults)


def open_lobby(
    rules: Rules[P, S, M, V, X], opener: int, request: Open[P], now: float
) -> Match[P, S, M, V, X]:
    """Make a new match, with whoever opens it seated, or both strangers."""
    table = Table(
        request.server,
        request.channel,
        request.host or opener,
        request.setup,
        News(Event.OPENED, opener),
        changed_at=now,
        active_at=now,
        seats=request.seats,
        languages=dict(request.languages),
        slow_turns=request.slow_turns,
        levels=dict(request.levels),
        dms=dict(request.dms),
        strangers=Strangers() if request.strangers else None,
    )
    match = Match(rules, table)
    if request.reseat:
        match = seating.around_computers(match, Match.arranged, move_all=True)
    for player in (opener, *table.dms):
        # A newcomer may find the last game's table full, and must wait for someone to leave.
        if not match.table.seat(player):
            with suppress(Illegal) if request.host else nullcontext():
                match = seating.join(match, player, ())
    return match.with_news(Event.OPENED, opener)


def configure(
    match: Match[P, S, M, V, X], actor: Actor, request: Configure
) -> Match[P, S, M, V, X]:
    """Change the lobby's options, and seat everyone to suit them."""
    require_host_in_lobby(match, actor)
    setup = configured(match.rules, match.table.setup, request.values)
    match = seating.around_computers(match.with_table(setup=setup), Match.arranged, move_all=True)
    return match.with_news(Event.CONFIGURED, actor.id)


def shuffle(
    match: Match[P, S, M, V, X], actor: Actor, rng: Random, ratings: Mapping[int, float]
) -> Match[P, S, M, V, X]:
    """Seat everyone in the lobby anew at random."""
    require_host_in_lobby(match, actor)
    shuffled = match.rules.shuffle(match.table.setup.choices, match.table.seats, rng, ratings)
    return match.with_table(seats=shuffled).with_news(Event.SHUFFLED, actor.id)


def begin(
    match: Match[P, S, M, V, X], entry: Entry[P, M], *, fill: Level | None
) -> Match[P, S, M, V, X]:
    """Deal, for the host or for any player whom the host has kept waiting.

    Computers of the level `fill` take the vacancies first.
    """
    match.require(Phase.LOBBY)
    match = seating.filled(match, fill) if fill else match
    table, actor, now = match.table, entry.actor, entry.at
    if missing := match.vacancies:
        raise Illegal(Reason.PLAYERS_MISSING, places=missing)
    if not is_host_or_moderator(match, actor):
        match.seat_of(actor.id)
        if now < (free_at := table.active_at + timeouts.HOST_TO_BEGIN):
            raise Illegal(Reason.HOST_BEGINS, player=table.host, time=free_at)
    setup = replace(table.setup, options={**table.setup.options, **dict(entry.options)})
    state = match.rules.deal(setup.choices, table.seats, entry.cards, Random(entry.seed))
    match = match.with_table(
        phase=Phase.PLAYING, setup=setup, past=table.seats, stand_ins=entry.stand_ins
    )
    return match.with_state(state).with_news(Event.DEALT, actor.id)


def set_paused(match: Match[P, S, M, V, X], actor: Actor, *, paused: bool) -> Match[P, S, M, V, X]:
    """Pause or resume a game."""
    match.require(Phase.PLAYING)
    require_player_or_moderator(match, actor)
    if match.table.paused == paused:
        raise Illegal(Reason.ALREADY_PAUSED if paused else Reason.NOT_PAUSED)
    event = Event.PAUSED if paused else Event.RESUMED
    return match.with_table(paused=paused).with_news(event, actor.id)


def stop(match: Match[P, S, M, V, X], actor: Actor, now: float) -> Match[P, S, M, V, X]:
    """End the match, or note a vote for that if the actor cannot decide alone."""
    table = match.table
    longer = table.paused or not table.seat(actor.id)
    slow = table.slow or table.is_sign_up
    abandoned = now - table.active_at >= timeouts.until_abandoned(slow=slow, longer=longer)
    if table.strangers:
        match.seat_of(actor.id)
        abandoned = strangers.is_kept_waiting(match.public(), actor.id)
    if not (abandoned or is_host_or_moderator(match, actor)):
        match.seat_of(actor.id)
        if table.stop_vote is None or table.stop_vote.until <= now:
            vote = Vote(actor.id, now + timeouts.until_abandoned(slow=table.slow))
            return match.with_table(stop_vote=vote).with_news(Event.STOP_PROPOSED, actor.id)
        if table.stop_vote.player == actor.id:
            raise Illegal(Reason.ALREADY_VOTED)
    return match.closed().with_news(Event.STOPPED, actor.id)
