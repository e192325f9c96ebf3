"""Coming, going and being replaced."""

from collections.abc import Sequence
from typing import Any

from games.refusal import Illegal, Refusal
from games.rules import Seat
from matches import patience
from matches.match import Match
from matches.refusals import Reason
from matches.requests import Actor, Replace
from matches.table import Event, Phase, Summons


def in_charge(match: Match, actor: Actor) -> bool:
    return actor.moderator or actor.id == match.table.host


def _seated(match: Match, player: int, among: Sequence[Any]) -> Match:
    """Seat a player, who gives up any seat that they had."""
    table, rules = match.table, match.rules
    others = table.others(player)
    place = rules.place(table.setup.choices, player, among, others, table.past, match.state)
    seat = Seat(player, place, chosen=len(among) == 1)
    if table.phase is Phase.LOBBY:
        return match.with_table(seats=(*others, seat)).arranged()
    if old := table.seat(player):
        match = match.with_state(rules.unseat(match.state, old, succeeded=False))
    past = [held for held in table.past if (held.player, held.place) != (player, place)]
    return match.with_table(seats=(*others, seat), past=(*past, seat))


def _unseated(match: Match, seat: Seat[Any], successor: int | None) -> Match:
    match = match.with_table(seats=match.table.others(seat.player))
    if match.state:
        succeeded = successor is not None
        match = match.with_state(match.rules.unseat(match.state, seat, succeeded=succeeded))
    if successor is not None:
        match = _seated(match, successor, [seat.place])
    elif match.table.phase is Phase.LOBBY:
        match = match.arranged()
    table = match.table
    if not table.seats:
        return match.closed()
    return match.with_table(
        host=table.host if table.seat(table.host) else table.seats[0].player,
        summonses=tuple(summons for summons in table.summonses if summons.player != seat.player),
    )


def join(match: Match, player: int, among: Sequence[Any]) -> Match:
    seat = match.table.seat(player)
    claims_it = match.table.phase is Phase.LOBBY and seat and not seat.chosen and len(among) == 1
    if seat and (not among or seat.place in among) and not claims_it:
        raise Illegal(Reason.ALREADY_SEATED, place=seat.place)
    joined = _seated(match, player, among)
    if seat and joined.seat_of(player).place == seat.place and not claims_it:
        raise Illegal(Reason.ALREADY_SEATED, place=seat.place)
    return joined.telling(Event.JOINED, player)


def leave(match: Match, player: int) -> Match:
    return _unseated(match, match.seat_of(player), None).telling(Event.LEFT, player)


def _replaced(match: Match, player: int, successor: int | None) -> Match:
    if (seat := match.table.seat(player)) is None:
        raise Illegal(Reason.PLAYER_NOT_SEATED, player=player)
    if successor == player:
        raise Illegal(Reason.SAME_PLAYER)
    try:
        return _unseated(match, seat, successor).telling(Event.REPLACED, player, successor)
    except Refusal as cause:
        raise Illegal(Reason.SUCCESSOR_UNFIT, player=successor, cause=cause) from cause


def replace(match: Match, actor: Actor, request: Replace, now: float) -> Match:
    """Those in charge replace a player at once. Other players must wait for an answer."""
    table = match.table
    if not in_charge(match, actor):
        match.seat_of(actor.id)
        if request.successor not in (None, actor.id) and table.seat(request.successor or 0):
            raise Illegal(Reason.SUCCESSOR_IS_SEATED, player=request.successor)
    replaced = _replaced(match, request.player, request.successor)
    if actor.id == request.player and request.successor is None:
        return leave(match, actor.id)
    if in_charge(match, actor) or actor.id == request.player:
        return replaced
    if table.summoned(request.player):
        raise Illegal(Reason.ALREADY_SUMMONED, player=request.player)
    until = now + patience.for_an_answer(slow=table.slow)
    summonses = (*table.summonses, Summons(request.player, request.successor, until))
    return match.with_table(summonses=summonses).telling(Event.SUMMONED, actor.id, request.player)


def answer(match: Match, player: int) -> Match:
    # Any request of theirs lifts the summons, so there is nothing more to do here.
    if not match.table.summoned(player):
        raise Illegal(Reason.NOT_SUMMONED)
    return match.telling(Event.ANSWERED, player)


def carry_out(match: Match, summons: Summons) -> Match:
    try:
        return _replaced(match, summons.player, summons.successor)
    except Refusal:
        # The successor has taken another seat meanwhile; the absent player still goes.
        return _replaced(match, summons.player, None)
