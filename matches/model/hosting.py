"""Opening, setting up, beginning, pausing and stopping a match."""

from collections.abc import Mapping
from random import Random
from typing import Any

from games.refusal import Illegal, Malformed
from games.rules import AnyRules
from matches.model import seating, seats, timeouts
from matches.model.match import Match
from matches.model.refusals import Reason
from matches.model.requests import Actor, AnyEntry, Configure, Open
from matches.model.table import Event, News, Phase, Setup, Table, Vote


def check_timer(seconds: int) -> None:
    timers = timeouts.TIMERS
    if seconds and seconds not in timers:
        raise Malformed(Reason.NO_SUCH_TIMER, shortest=timers[0], longest=timers[-1])


def configured(rules: AnyRules, setup: Setup, values: Mapping[str, str]) -> Setup:
    options = {**setup.options, **values}
    language, timer = (
        options.pop("language", setup.language),
        int(options.pop("timer", setup.timer)),
    )
    check_timer(timer)
    for name, value in options.items():
        if value not in rules.options.get(name, ()) and not (name == "pack" and rules.takes_packs):
            raise Malformed(Reason.NO_SUCH_OPTION)
    return Setup(language, timer, options)


def open_lobby(rules: AnyRules, host: int, request: Open[Any], now: float) -> Match:
    table = Table(
        request.server,
        request.channel,
        host,
        request.setup,
        News(Event.OPENED, host),
        changed_at=now,
        active_at=now,
        seats=request.seats,
        languages=dict(request.languages),
        slow_turns=request.slow_turns,
        levels=dict(request.levels),
    )
    match = Match(rules, table)
    if not table.seat(host):
        match = seating.join(match, host, ())
    return match.with_news(Event.OPENED, host)


def rematch(match: Match, player: int, now: float) -> Open[Any]:
    table = match.table
    if not table.seat(player):
        raise Illegal(Reason.NOT_IN_THAT_GAME)
    rotated = match.rules.rotate(table.setup.choices, table.seats)
    ready = not match.rules.vacancies(table.setup.choices, rotated, dealt=False)
    return Open(
        table.server,
        table.channel,
        table.setup,
        rotated,
        tuple(table.languages.items()),
        table.slow_turns,
        deal=ready and now - table.active_at < timeouts.INSTANT_REMATCH,
        levels=tuple(table.levels.items()),
    )


def require_host_in_lobby(match: Match, actor: Actor) -> None:
    match.require(Phase.LOBBY)
    if not seating.in_charge(match, actor):
        raise Illegal(Reason.HOST_ONLY, player=match.table.host)


def configure(match: Match, actor: Actor, request: Configure) -> Match:
    require_host_in_lobby(match, actor)
    setup = configured(match.rules, match.table.setup, request.values)
    match = seats.making_way(match.with_table(setup=setup), Match.arranged, everyone=True)
    return match.with_news(Event.CONFIGURED, actor.id)


def shuffle(match: Match, actor: Actor, rng: Random) -> Match:
    require_host_in_lobby(match, actor)
    shuffled = match.rules.shuffle(match.table.setup.choices, match.table.seats, rng)
    return match.with_table(seats=shuffled).with_news(Event.SHUFFLED, actor.id)


def begin(match: Match, entry: AnyEntry) -> Match:
    match.require(Phase.LOBBY)
    table, actor, now = match.table, entry.actor, entry.at
    if missing := match.vacancies:
        raise Illegal(Reason.PLAYERS_MISSING, places=missing)
    if not seating.in_charge(match, actor):
        match.seat_of(actor.id)
        if now < (free_at := table.active_at + timeouts.HOST_TO_BEGIN):
            raise Illegal(Reason.HOST_BEGINS, player=table.host, time=free_at)
    state = match.rules.deal(table.setup.choices, table.seats, entry.cards, Random(entry.seed))
    match = match.with_table(phase=Phase.PLAYING, past=table.seats, stand_ins=entry.stand_ins)
    return match.with_state(state).with_news(Event.DEALT, actor.id)


def set_paused(match: Match, actor: Actor, *, paused: bool) -> Match:
    match.require(Phase.PLAYING)
    seating.require_a_say(match, actor)
    if match.table.paused == paused:
        raise Illegal(Reason.ALREADY_PAUSED if paused else Reason.NOT_PAUSED)
    event = Event.PAUSED if paused else Event.RESUMED
    return match.with_table(paused=paused).with_news(event, actor.id)


def stop(match: Match, actor: Actor, now: float) -> Match:
    table = match.table
    wary = table.paused or not table.seat(actor.id)
    quiet = now - table.active_at >= timeouts.until_abandoned(slow=table.slow, wary=wary)
    if not (quiet or seating.in_charge(match, actor)):
        match.seat_of(actor.id)
        if table.stop_vote is None or table.stop_vote.until <= now:
            vote = Vote(actor.id, now + timeouts.until_abandoned(slow=table.slow))
            return match.with_table(stop_vote=vote).with_news(Event.STOP_PROPOSED, actor.id)
        if table.stop_vote.player == actor.id:
            raise Illegal(Reason.ALREADY_VOTED)
    return match.closed().with_news(Event.STOPPED, actor.id)
