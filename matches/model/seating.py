"""Coming, going and being replaced."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from games.refusal import Illegal, Refusal
from games.rules import Level, is_computer
from matches.model import seats, timeouts
from matches.model.match import Match
from matches.model.refusals import Reason
from matches.model.requests import Actor, AddComputer, Replace
from matches.model.table import Event, Phase, Summons


def in_charge(match: Match, actor: Actor) -> bool:
    return actor.moderator or actor.id == match.table.host


def require_a_say(match: Match, actor: Actor) -> None:
    """Players and moderators have one, and onlookers do not."""
    if not actor.moderator:
        match.seat_of(actor.id)


def _joined(match: Match, player: int, among: Sequence[Any]) -> Match:
    sit_down = partial(seats.seated, player=player, among=among, chosen=len(among) == 1)
    if match.table.phase is not Phase.LOBBY:
        kept = seats.seat_kept_for(match, player)
        returns = kept and (not among or kept.place in among)
        return seats.unseated(match, kept, player) if kept and returns else sit_down(match)
    try:
        return seats.making_way(match, sit_down, everyone=False)
    except Refusal:
        return seats.making_way(match, sit_down, everyone=True)


def join(match: Match, player: int, among: Sequence[Any]) -> Match:
    if seat := match.table.seat(player):
        claims_it = match.table.phase is Phase.LOBBY and not seat.chosen and len(among) == 1
        if (not among or seat.place in among) and not claims_it:
            raise Illegal(Reason.ALREADY_SEATED, place=seat.place)
    joined = _joined(match, player, among)
    if seat and joined.seat_of(player).place == seat.place and not claims_it:
        raise Illegal(Reason.ALREADY_SEATED, place=seat.place)
    return joined.with_news(Event.JOINED, player)


def add_computer(match: Match, actor: Actor, request: AddComputer[Any]) -> Match:
    require_a_say(match, actor)
    among = request.among
    if match.table.phase is not Phase.LOBBY:
        among = tuple(place for place in match.vacancies if not among or place in among)
        if not among:
            raise Illegal(Reason.NO_SEAT_VACANT)
    match, computer = seats.new_computer(match, request.level)
    sit_down = partial(seats.seated, player=computer, among=among, chosen=True)
    if match.table.phase is Phase.LOBBY and among:
        # Asking for a seat that was only filled is how its level is changed.
        return seats.making_way(match, sit_down, everyone=False).with_news(Event.JOINED, computer)
    return sit_down(match).with_news(Event.JOINED, computer)


def fill(match: Match, actor: Actor) -> Match:
    require_a_say(match, actor)
    if not match.vacancies:
        raise Illegal(Reason.NO_SEAT_VACANT)
    return seats.filled(match, Level.NORMAL).with_news(Event.FILLED, actor.id)


def leave(match: Match, player: int) -> Match:
    """That also turns down a seat which they were to take over."""
    table = match.table
    summonses = tuple(s.without(player) for s in table.summonses)
    match = match.with_table(summonses=summonses)
    if table.seat(player) or summonses == table.summonses:
        match = seats.unseated(match, match.seat_of(player), None)
    return match.with_news(Event.LEFT, player)


def _replaced(match: Match, request: Replace) -> Match:
    player, successor = request.player, request.successor
    if (seat := match.table.seat(player)) is None:
        raise Illegal(Reason.PLAYER_NOT_SEATED, player=player)
    if successor == player:
        raise Illegal(Reason.SAME_PLAYER)
    if request.computer:
        if match.table.people == [player]:
            raise Illegal(Reason.NO_PERSON_LEFT)
        match, successor = seats.new_computer(match, request.computer)
    try:
        return seats.unseated(match, seat, successor).with_news(Event.REPLACED, player, successor)
    except Refusal as cause:
        if request.computer:
            raise
        raise Illegal(Reason.SUCCESSOR_UNFIT, player=successor, cause=cause) from cause


def replace(match: Match, actor: Actor, request: Replace, now: float) -> Match:
    """Those in charge replace a player at once. Other players must wait for an answer."""
    table = match.table
    if not in_charge(match, actor):
        match.seat_of(actor.id)
        if request.successor not in (None, actor.id) and table.seat(request.successor or 0):
            raise Illegal(Reason.SUCCESSOR_IS_SEATED, player=request.successor)
        if is_computer(request.player) and table.phase is not Phase.LOBBY:
            raise Illegal(Reason.HOST_ONLY, player=table.host)
    replaced = _replaced(match, request)
    if request == Replace(actor.id):
        return leave(match, actor.id)
    if in_charge(match, actor) or actor.id == request.player or is_computer(request.player):
        return replaced
    if table.summoned(request.player):
        raise Illegal(Reason.ALREADY_SUMMONED, player=request.player)
    until = now + timeouts.to_answer_a_summons(slow=table.slow)
    summons = Summons(request.player, request.successor, until, request.computer)
    match = match.with_table(summonses=(*table.summonses, summons))
    return match.with_news(Event.SUMMONED, actor.id, request.player)


def answer(match: Match, player: int) -> Match:
    # Any request of theirs lifts the summons, so there is nothing more to do here.
    if not match.table.summoned(player):
        raise Illegal(Reason.NOT_SUMMONED)
    return match.with_news(Event.ANSWERED, player)


def carry_out(match: Match, summons: Summons) -> Match:
    try:
        return _replaced(match, Replace(summons.player, summons.successor, summons.computer))
    except Refusal:
        # The successor no longer fits the seat; the absent player still goes.
        return _replaced(match, Replace(summons.player))
