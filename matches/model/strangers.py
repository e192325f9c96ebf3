"""A game between two strangers. It has no host, and each turn may take a day."""

from dataclasses import replace

from games.refusal import Illegal
from games.rules import Level, M, P, S, V, X
from matches.model import replacing, requests, timeouts
from matches.model.match import Match, PublicMatch
from matches.model.refusals import Reason
from matches.model.requests import Request
from matches.model.table import Event, Phase, Table, Vote

# Nobody else may come in, and neither may hold the other up.
_REFUSED = (requests.Join, requests.Replace, requests.Pause, requests.Resume)


def check(table: Table[P], request: Request[P, M]) -> None:
    """Refuse a request that is only for people who know each other."""
    if table.strangers and isinstance(request, _REFUSED):
        raise Illegal(Reason.NOT_WITH_STRANGERS)


def other_than(table: Table[P], player: int) -> int:
    """Return the other stranger, seated or not, and refuse a player who is neither."""
    if not table.strangers or player not in table.dms:
        raise Illegal(Reason.NOT_SEATED)
    return next(other for other in table.dms if other != player)


def is_kept_waiting(public: PublicMatch[P, V], player: int) -> bool:
    """Say whether the other stranger has had their day, and still has to move."""
    table = public.table
    if not (table.strangers and table.strangers.overdue and table.seat(player)):
        return False
    return other_than(table, player) in public.waiting


def may_play_again(table: Table[P]) -> bool:
    """Say whether both strangers have played the game to its end."""
    return table.phase is Phase.ENDED and table.news.event is Event.MOVED and len(table.people) == 2


def has_asked_again(table: Table[P], player: int, now: float) -> bool:
    """Say whether this player is waiting for the other to play again."""
    vote = table.strangers and table.strangers.again
    return bool(vote and vote.player == player and vote.until > now)


def replace_other(match: Match[P, S, M, V, X], player: int) -> Match[P, S, M, V, X]:
    """Seat a computer in place of the other stranger."""
    match.seat_of(player)
    if not is_kept_waiting(match.public(), player):
        raise Illegal(Reason.STRANGER_HAS_TIME)
    late = other_than(match.table, player)
    return replacing.replaced(match, requests.Replace(late, computer=Level.NORMAL))


def block(match: Match[P, S, M, V, X], player: int) -> Match[P, S, M, V, X]:
    """End the game. To the other it looks like any other stop."""
    other_than(match.table, player)
    match.seat_of(player)
    return match.closed().with_news(Event.STOPPED, player)


def ask_again(match: Match[P, S, M, V, X], player: int, now: float) -> Match[P, S, M, V, X]:
    """Note a wish to play again. It is taken once, so that nobody is pestered."""
    table = match.table
    other_than(table, player)
    assert table.strangers
    if not may_play_again(table):
        raise Illegal(Reason.STRANGER_UNAVAILABLE)
    if table.strangers.again and table.strangers.again.player == player:
        raise Illegal(Reason.ALREADY_ASKED_AGAIN)
    vote = Vote(player, now + timeouts.SEARCH)
    return match.with_table(strangers=replace(table.strangers, again=vote))


def timed(table: Table[P], now: float, *, new_turn: bool) -> Table[P]:
    """Give a new turn its day, as long as both strangers are playing."""
    if not table.strangers:
        return table
    if table.phase is Phase.ENDED or len(table.people) < 2:
        return replace(table, strangers=replace(table.strangers, due_at=None, overdue=False))
    if not new_turn:
        return table
    strangers = replace(table.strangers, due_at=now + timeouts.STRANGERS_TURN, overdue=False)
    return replace(table, strangers=strangers, reminded=False)
