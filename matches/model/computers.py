"""Seating computers, when one is to move, and what it is told."""

from games.refusal import Illegal
from games.rules import ComputerTurn, Level, M, P, S, Seat, V, X
from matches.model import seating, timeouts
from matches.model.match import Match
from matches.model.permissions import require_player_or_moderator
from matches.model.refusals import Reason
from matches.model.requests import Actor, AddComputer
from matches.model.table import Event, Phase


def add(match: Match[P, S, M, V, X], actor: Actor, request: AddComputer[P]) -> Match[P, S, M, V, X]:
    """Seat one computer; after the deal, only where play is waiting for someone."""
    require_player_or_moderator(match, actor)
    among = request.among
    if match.table.phase is not Phase.LOBBY:
        among = tuple(place for place in match.vacancies if not among or place in among)
        if not among:
            raise Illegal(Reason.NO_SEAT_VACANT)
    match, computer = seating.new_computer(match, request.level)

    def sit_down(match: Match[P, S, M, V, X]) -> Match[P, S, M, V, X]:
        return seating.seated(match, computer, among, chosen=True).with_news(Event.JOINED, computer)

    if match.table.phase is Phase.LOBBY and among:
        # Asking for a seat that was only filled is how its level is changed.
        return seating.around_computers(match, sit_down, move_all=False)
    return sit_down(match)


def fill(match: Match[P, S, M, V, X], actor: Actor) -> Match[P, S, M, V, X]:
    """Seat a computer in each vacancy."""
    require_player_or_moderator(match, actor)
    if not match.vacancies:
        raise Illegal(Reason.NO_SEAT_VACANT)
    return seating.filled(match, Level.NORMAL).with_news(Event.FILLED, actor.id)


def _to_move(match: Match[P, S, M, V, X]) -> Seat[P] | None:
    for seat in match.table.computers if match.running else ():
        advising = match.table.has_person(seat.place)
        if seat.player in match.waiting and (
            match.computers_turn
            or match.rules.moves_before_people(match.public().view, advising=advising)
        ):
            return seat
    return None


def moves_at(match: Match[P, S, M, V, X], now: float, *, afresh: bool) -> float | None:
    """Say when a computer moves next. People who come and go do not put that off."""
    if _to_move(match) is None:
        return None
    planned = match.table.computer_moves_at
    return now + timeouts.COMPUTER_PACE if afresh or planned is None else planned


def on_move(match: Match[P, S, M, V, X]) -> tuple[Actor, ComputerTurn[P, V, X]]:
    """Return the computer that is due to move, and all that it may know."""
    seat, table = _to_move(match), match.table
    assert seat
    level, advising = table.levels[seat.player], table.has_person(seat.place)
    turn = ComputerTurn(match.public().view, match.secret(seat.player), seat.place, level, advising)
    return Actor(seat.player), turn
