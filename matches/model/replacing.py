"""Replacing a player who has gone."""

from games.refusal import Illegal, Refusal
from games.rules import M, P, S, V, X, is_computer
from matches.model import seating, timeouts
from matches.model.match import Match
from matches.model.permissions import is_host_or_moderator
from matches.model.refusals import Reason
from matches.model.requests import Actor, Replace
from matches.model.table import Event, Phase, Summons


def replaced(match: Match[P, S, M, V, X], request: Replace) -> Match[P, S, M, V, X]:
    """Take a player out and seat any successor, whoever has asked for it."""
    player, successor = request.player, request.successor
    if (seat := match.table.seat(player)) is None:
        raise Illegal(Reason.PLAYER_NOT_SEATED, player=player)
    if successor == player:
        raise Illegal(Reason.SAME_PLAYER)
    if successor and match.table.dms:
        raise Illegal(Reason.SUCCESSOR_IS_ELSEWHERE, player=successor)
    if request.computer:
        if match.table.people == [player]:
            raise Illegal(Reason.NO_PERSON_LEFT)
        match, successor = seating.new_computer(match, request.computer)
    try:
        return seating.unseated(match, seat, successor).with_news(Event.REPLACED, player, successor)
    except Refusal as cause:
        if request.computer:
            raise
        raise Illegal(Reason.SUCCESSOR_UNFIT, player=successor, cause=cause) from cause


def replace(
    match: Match[P, S, M, V, X], actor: Actor, request: Replace, now: float
) -> Match[P, S, M, V, X]:
    """Replace a player at once for a host or moderator, and summon them for anyone else."""
    table, decides = match.table, is_host_or_moderator(match, actor)
    if not decides:
        match.seat_of(actor.id)
        if request.successor not in (None, actor.id) and table.seat(request.successor or 0):
            raise Illegal(Reason.SUCCESSOR_IS_SEATED, player=request.successor)
        if is_computer(request.player) and table.phase is not Phase.LOBBY:
            raise Illegal(Reason.HOST_ONLY, player=table.host)
    done = replaced(match, request)
    if request == Replace(actor.id):
        return seating.leave(match, actor.id)
    if decides or actor.id == request.player or is_computer(request.player):
        return done
    if table.summoned(request.player):
        raise Illegal(Reason.ALREADY_SUMMONED, player=request.player)
    until = now + timeouts.to_answer_a_summons(slow=table.slow)
    summons = Summons(request.player, request.successor, until, request.computer)
    match = match.with_table(summonses=(*table.summonses, summons))
    return match.with_news(Event.SUMMONED, actor.id, request.player)


def answer(match: Match[P, S, M, V, X], player: int) -> Match[P, S, M, V, X]:
    """Report that a summoned player is still here. Any request of theirs lifts the summons."""
    if not match.table.summoned(player):
        raise Illegal(Reason.NOT_SUMMONED)
    return match.with_news(Event.ANSWERED, player)


def enforce(match: Match[P, S, M, V, X], summons: Summons) -> Match[P, S, M, V, X]:
    """Replace a summoned player who has not answered in time."""
    try:
        return replaced(match, Replace(summons.player, summons.successor, summons.computer))
    except Refusal:
        # The successor no longer fits the seat; the absent player still goes.
        return replaced(match, Replace(summons.player))
