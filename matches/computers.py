"""When a computer is to move, and what it is told."""

from typing import Any

from games.rules import Outlook, Seat
from matches import patience
from matches.match import AnyScene, Match
from matches.requests import Actor
from matches.workers import Worker

ponder = Worker("thinker")


def _to_move(match: Match, scene: AnyScene) -> Seat[Any] | None:
    for seat in scene.table.computers if scene.running else ():
        if seat.player in scene.waiting and (
            scene.computers_turn
            or match.rules.speaks_first(scene.view, advising=scene.table.has_person(seat.place))
        ):
            return seat
    return None


def moves_at(match: Match, scene: AnyScene, now: float, *, afresh: bool) -> float | None:
    """When a computer moves next. Other comings and goings do not put that off."""
    if _to_move(match, scene) is None:
        return None
    planned = match.table.computer_moves_at
    return now + patience.COMPUTER_PACE if afresh or planned is None else planned


def on_move(match: Match) -> tuple[Actor, Outlook[Any, Any, Any]]:
    scene = match.scene()
    seat = _to_move(match, scene)
    assert seat
    level, secret = match.table.levels[seat.player], match.secret(seat.player)
    return Actor(seat.player), Outlook(
        scene.view, secret, seat.place, level, scene.table.has_person(seat.place)
    )
