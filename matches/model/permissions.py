"""Who may do what to a match."""

from games.refusal import Illegal
from games.rules import M, P, S, V, X
from matches.model.match import Match
from matches.model.refusals import Reason
from matches.model.requests import Actor
from matches.model.table import Phase


def is_host_or_moderator(match: Match[P, S, M, V, X], actor: Actor) -> bool:
    """Say whether the actor may decide for the whole table. Neither of two strangers may."""
    table = match.table
    if table.strangers and table.phase is not Phase.LOBBY:
        return table.people == [actor.id]
    return actor.moderator or actor.id == table.host


def require_player_or_moderator(match: Match[P, S, M, V, X], actor: Actor) -> None:
    """Refuse an onlooker."""
    if not actor.moderator:
        match.seat_of(actor.id)


def require_host_in_lobby(match: Match[P, S, M, V, X], actor: Actor) -> None:
    """Refuse after the deal, and refuse everyone but the host and moderators."""
    match.require(Phase.LOBBY)
    if not is_host_or_moderator(match, actor):
        raise Illegal(Reason.HOST_ONLY, player=match.table.host)
