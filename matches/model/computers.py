"""When a computer is to move, and what it is told."""

from typing import Any

from games.rules import ComputerTurn, Seat
from matches.model import timeouts
from matches.model.match import AnyPublicMatch, Match
from matches.model.requests import Actor


def _to_move(match: Match, public: AnyPublicMatch) -> Seat[Any] | None:
    for seat in public.table.computers if public.running else ():
        if seat.player in public.waiting and (
            public.computers_turn
            or match.rules.speaks_first(public.view, advising=public.table.has_person(seat.place))
        ):
            return seat
    return None


def moves_at(match: Match, public: AnyPublicMatch, now: float, *, afresh: bool) -> float | None:
    """When a computer moves next. Other comings and goings do not put that off."""
    if _to_move(match, public) is None:
        return None
    planned = match.table.computer_moves_at
    return now + timeouts.COMPUTER_PACE if afresh or planned is None else planned


def on_move(match: Match) -> tuple[Actor, ComputerTurn[Any, Any, Any]]:
    public = match.public()
    seat = _to_move(match, public)
    assert seat
    level, secret = match.table.levels[seat.player], match.secret(seat.player)
    return Actor(seat.player), ComputerTurn(
        public.view, secret, seat.place, level, public.table.has_person(seat.place)
    )
