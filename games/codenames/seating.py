"""Who may sit where, before and after the deal."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import chain, cycle
from random import Random

from games.codenames.board import Team
from games.codenames.refusals import Reason
from games.refusal import Illegal
from games.rules import Seat, Seats

MOST_PLAYERS = 24  # Their mentions must fit into one message.


class Role(StrEnum):
    SPYMASTER = auto()
    OPERATIVE = auto()


@dataclass(frozen=True)
class Place:
    team: Team
    role: Role


PLACES = tuple(Place(team, role) for role in Role for team in Team)


def places(team: Team | None = None, role: Role | None = None) -> tuple[Place, ...]:
    return tuple(p for p in PLACES if team in (None, p.team) and role in (None, p.role))


def players(seats: Seats[Place], place: Place) -> list[int]:
    return [seat.player for seat in seats if seat.place == place]


def vacancies(seats: Seats[Place]) -> tuple[Place, ...]:
    return tuple(place for place in PLACES if not players(seats, place))


def _allowed_after(held: Sequence[Place], among: Sequence[Place]) -> list[Place]:
    team = held[0].team
    seen_key = any(place.role is Role.SPYMASTER for place in held)
    if seen_key and not (among := [place for place in among if place.role is Role.SPYMASTER]):
        raise Illegal(Reason.HAS_SEEN_KEY)
    if not (among := [place for place in among if place.team is team]):
        raise Illegal(Reason.TEAM_IS_FIXED, team=team)
    return among


def choose(player: int, among: Sequence[Place], seats: Seats[Place], past: Seats[Place]) -> Place:
    """The wished-for place where the player is needed most."""
    if len(seats) >= MOST_PLAYERS:
        raise Illegal(Reason.TEAMS_FULL, limit=MOST_PLAYERS)
    wished = among or PLACES
    held = [seat.place for seat in past if seat.player == player]
    allowed = _allowed_after(held, wished) if held else wished
    free = [p for p in allowed if p.role is Role.OPERATIVE or not players(seats, p)]
    if free:
        return min(free, key=lambda place: len(players(seats, place)))
    if any(place.role is Role.OPERATIVE for place in wished):
        raise Illegal(Reason.HAS_SEEN_KEY)
    if len(allowed) > 1:
        raise Illegal(Reason.SPYMASTERS_TAKEN)
    taken = allowed[0]
    raise Illegal(Reason.SPYMASTER_TAKEN, team=taken.team, player=players(seats, taken)[0])


def shuffle(seats: Seats[Place], rng: Random) -> Seats[Place]:
    order = chain(places(role=Role.SPYMASTER), cycle(places(role=Role.OPERATIVE)))
    return tuple(Seat(seat.player, next(order)) for seat in rng.sample(seats, len(seats)))


def rotate(seats: Seats[Place]) -> Seats[Place]:
    """Each team's longest-serving operative takes over, and its spymaster joins the queue."""
    rotated = []
    for team in Team:
        queue = [p for role in reversed(Role) for p in players(seats, Place(team, role))]
        for position, player in enumerate(queue):
            rotated.append(
                Seat(player, Place(team, Role.OPERATIVE if position else Role.SPYMASTER))
            )
    return tuple(rotated)
