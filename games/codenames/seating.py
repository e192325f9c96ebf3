"""Who may sit where, before and after the deal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from itertools import chain, cycle
from random import Random

from games.codenames.board import Team
from games.codenames.refusals import Reason
from games.refusal import Illegal
from games.rules import Seat, Seats, is_computer

MOST_PLAYERS = 24  # Their mentions must fit into one message.


class Role(StrEnum):
    """The job that a player has in a team or on a side."""

    SPYMASTER = auto()
    OPERATIVE = auto()
    PARTNER = auto()  # In Duet, where everyone both gives clues and guesses.


@dataclass(frozen=True)
class Place:
    """A role in one of the teams, such as orange spymaster."""

    team: Team
    role: Role


TEAM_ROLES = (Role.SPYMASTER, Role.OPERATIVE)
PLACES = tuple(Place(team, role) for role in TEAM_ROLES for team in Team)
SIDES = tuple(Place(team, Role.PARTNER) for team in Team)


def places(team: Team | None = None, role: Role | None = None) -> tuple[Place, ...]:
    """List the places of a team game, or only those of this team or role."""
    return tuple(p for p in PLACES if team in (None, p.team) and role in (None, p.role))


def players(seats: Seats[Place], place: Place) -> list[int]:
    return [seat.player for seat in seats if seat.place == place]


def vacancies(seats: Seats[Place], *, duet: bool) -> tuple[Place, ...]:
    return tuple(place for place in (SIDES if duet else PLACES) if not players(seats, place))


def _allowed_after(held: Sequence[Place], among: Sequence[Place]) -> list[Place]:
    """Keep a player in their first team, and a spymaster once they have seen the key."""
    team = held[0].team
    seen_key = any(place.role is Role.SPYMASTER for place in held)
    if seen_key and not (among := [place for place in among if place.role is Role.SPYMASTER]):
        raise Illegal(Reason.HAS_SEEN_KEY)
    if not (among := [place for place in among if place.team is team]):
        raise Illegal(Reason.TEAM_IS_FIXED, team=team)
    return among


def _open_to(player: int, among: Sequence[Place], seats: Seats[Place]) -> list[Place]:
    """List the places that this player may share with those in them, or refuse if none is left.

    In Duet, a computer has its side to itself. In a team, one computer operative is enough.
    """

    def clashes(seat: Seat[Place]) -> bool:
        computers = is_computer(player) + is_computer(seat.player)
        if seat.place.role is Role.PARTNER:
            return computers > 0
        return seat.place.role is Role.OPERATIVE and computers == 2

    closed = {seat.place for seat in seats if clashes(seat)}
    if remaining := [place for place in among if place not in closed]:
        return remaining
    raise Illegal(Reason.SIDE_NOT_SHARED if among[0] in SIDES else Reason.ONE_COMPUTER_IS_ENOUGH)


def choose(
    player: int, among: Sequence[Place], seats: Seats[Place], past: Seats[Place], *, duet: bool
) -> Place:
    """Choose, of the places that a player asked for, the one where they are needed most."""
    if len(seats) >= MOST_PLAYERS:
        raise Illegal(Reason.TEAMS_FULL, limit=MOST_PLAYERS)
    wished = [place for place in among if place in PLACES] or PLACES
    if duet:
        wished = [side for side in SIDES if not among or side.team in {p.team for p in among}]
    held = [seat.place for seat in past if seat.player == player]
    allowed = _open_to(player, _allowed_after(held, wished) if held else wished, seats)
    free = [p for p in allowed if p.role is not Role.SPYMASTER or not players(seats, p)]
    if free:
        return min(free, key=lambda place: len(players(seats, place)))
    if held and any(place.role is Role.OPERATIVE for place in wished):
        raise Illegal(Reason.HAS_SEEN_KEY)
    if len(allowed) > 1:
        raise Illegal(Reason.SPYMASTERS_TAKEN)
    taken = allowed[0]
    raise Illegal(Reason.SPYMASTER_TAKEN, team=taken.team, player=players(seats, taken)[0])


def arrange(seats: Seats[Place], *, duet: bool) -> Seats[Place]:
    """Give everyone a role that exists after a change of mode, and keep their colour."""
    arranged: Seats[Place] = ()
    for seat in seats:
        if (seat.place in SIDES) != duet:
            place = choose(seat.player, places(seat.place.team), arranged, (), duet=duet)
            seat = Seat(seat.player, place)
        arranged = (*arranged, seat)
    return arranged


def shuffle(seats: Seats[Place], rng: Random, *, duet: bool) -> Seats[Place]:
    if duet and any(is_computer(seat.player) for seat in seats):
        return seats  # The people are all on one side, and must stay together.
    spymasters, operatives = (places(role=role) for role in TEAM_ROLES)
    order = cycle(SIDES) if duet else chain(spymasters, cycle(operatives))
    return tuple(replace(seat, place=next(order)) for seat in rng.sample(seats, len(seats)))


def rotate(seats: Seats[Place]) -> Seats[Place]:
    """Make each team's longest-serving operative its spymaster, and queue the old one last."""
    rotated = []
    for team in Team:
        queue = [s for role in reversed(TEAM_ROLES) for s in seats if s.place == Place(team, role)]
        for position, seat in enumerate(queue):
            role = Role.OPERATIVE if position else Role.SPYMASTER
            rotated.append(replace(seat, place=Place(team, role)))
    return tuple(rotated)
