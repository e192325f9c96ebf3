"""Who may sit where, before and after the deal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from itertools import chain, cycle, repeat
from random import Random
from statistics import mean

from games.codenames.board import Board, Team
from games.codenames.refusals import Reason
from games.refusal import Illegal
from games.rules import Seat, Seats, is_computer

MOST_PLAYERS = 24  # Their mentions must fit into one message.
_SHUFFLES = 100
_EVEN = 50  # Rating points. Within these, chance decides, so that the teams still vary.


class Role(StrEnum):
    """The job that a player has in a team or on a side."""

    SPYMASTER = auto()
    OPERATIVE = auto()
    PARTNER = auto()  # In Duet, where everyone both gives clues and guesses.
    SHARED = auto()  # In Trio, the operative of both teams.


@dataclass(frozen=True)
class Place:
    """A role in one of the teams, such as orange spymaster."""

    team: Team
    role: Role


TEAM_ROLES = (Role.SPYMASTER, Role.OPERATIVE)
GUESSING_ROLES = (Role.OPERATIVE, Role.SHARED)  # They see no key.
PLACES = tuple(Place(team, role) for role in TEAM_ROLES for team in Team)
SIDES = tuple(Place(team, Role.PARTNER) for team in Team)
SHARED = Place(Team.ORANGE, Role.SHARED)  # Its team means nothing.
TRIO = (*PLACES[:2], SHARED)

Layout = tuple[Place, ...]  # The places of one mode: `PLACES`, `SIDES` or `TRIO`.


def acting_as(place: Place, board: Board) -> Place:
    """Return the place that a player has in this turn, which changes only for a shared one."""
    return Place(board.turn.team, Role.OPERATIVE) if place == SHARED else place


def held_in(place: Place, board: Board) -> Place:
    """Return the seat from which this place is played."""
    return SHARED if board.trio and place.role is Role.OPERATIVE else place


def places(team: Team | None = None, role: Role | None = None) -> tuple[Place, ...]:
    """List the places of a team game, or only those of this team or role."""
    return tuple(p for p in PLACES if team in (None, p.team) and role in (None, p.role))


def players(seats: Seats[Place], place: Place) -> list[int]:
    return [seat.player for seat in seats if seat.place == place]


def vacancies(seats: Seats[Place], layout: Layout) -> tuple[Place, ...]:
    return tuple(place for place in layout if not players(seats, place))


def _allowed_after(held: Sequence[Place], among: Sequence[Place]) -> list[Place]:
    """Keep a player in their first team, and a spymaster once they have seen the key."""
    teams = [place.team for place in held if place != SHARED]
    seen_key = any(place.role is Role.SPYMASTER for place in held)
    if seen_key and not (among := [place for place in among if place.role is Role.SPYMASTER]):
        raise Illegal(Reason.HAS_SEEN_KEY)
    if teams and not (among := [place for place in among if place.team is teams[0]]):
        raise Illegal(Reason.TEAM_IS_FIXED, team=teams[0])
    return list(among)


def _open_to(player: int, among: Sequence[Place], seats: Seats[Place]) -> list[Place]:
    """List the places that this player may share with those in them, or refuse if none is left.

    In Duet, a computer has its side to itself. In a team, one computer operative is enough.
    """

    def clashes(seat: Seat[Place]) -> bool:
        computers = is_computer(player) + is_computer(seat.player)
        if seat.place.role is Role.PARTNER:
            return computers > 0
        return seat.place.role is not Role.SPYMASTER and computers == 2

    closed = {seat.place for seat in seats if clashes(seat)}
    if remaining := [place for place in among if place not in closed]:
        return remaining
    raise Illegal(Reason.SIDE_NOT_SHARED if among[0] in SIDES else Reason.ONE_COMPUTER_IS_ENOUGH)


def _in_layout(among: Sequence[Place], layout: Layout) -> Sequence[Place]:
    """Turn the places that were asked for into the nearest ones that this mode has."""
    if layout == SIDES:
        wished = [side for side in SIDES if side.team in {place.team for place in among}]
    elif layout == TRIO:
        wished = [SHARED if place.role is Role.OPERATIVE else place for place in among]
    else:
        wished = list(among)
    return [place for place in dict.fromkeys(wished) if place in layout] or layout


def choose(
    player: int, among: Sequence[Place], seats: Seats[Place], past: Seats[Place], layout: Layout
) -> Place:
    """Choose, of the places that a player asked for, the one where they are needed most."""
    if len(seats) >= MOST_PLAYERS:
        raise Illegal(Reason.TEAMS_FULL, limit=MOST_PLAYERS)
    wished = _in_layout(among, layout)
    held = [seat.place for seat in past if seat.player == player]
    allowed = _open_to(player, _allowed_after(held, wished) if held else wished, seats)
    free = [p for p in allowed if p.role is not Role.SPYMASTER or not players(seats, p)]
    if free:
        return min(free, key=lambda place: len(players(seats, place)))
    if held and any(place.role is not Role.SPYMASTER for place in wished):
        raise Illegal(Reason.HAS_SEEN_KEY)
    if len(allowed) > 1:
        raise Illegal(Reason.SPYMASTERS_TAKEN)
    taken = allowed[0]
    raise Illegal(Reason.SPYMASTER_TAKEN, team=taken.team, player=players(seats, taken)[0])


def arrange(seats: Seats[Place], layout: Layout) -> Seats[Place]:
    """Give everyone a role that exists after a change of mode, and keep their colour."""
    arranged = {seat.player: seat for seat in seats if seat.place in layout}
    for seat in (seat for seat in seats if seat.place not in layout):
        # Few people have no use for colours, but need each of the seats filled.
        anywhere = layout == TRIO or seat.place == SHARED
        among = () if anywhere else places(seat.place.team)
        place = choose(seat.player, among, tuple(arranged.values()), (), layout)
        arranged[seat.player] = Seat(seat.player, place)
    return tuple(arranged[seat.player] for seat in seats)


def _without_idle_computers(seats: Seats[Place]) -> Seats[Place]:
    """Unseat each computer that shares its place with another, since only one would play."""
    playing = {seat.place: seat for seat in reversed(seats) if is_computer(seat.player)}
    return tuple(s for s in seats if not is_computer(s.player) or s == playing[s.place])


def _at_random(seats: Seats[Place], rng: Random, layout: Layout) -> Seats[Place]:
    spymasters = [place for place in layout if place.role is Role.SPYMASTER]
    order = chain(spymasters, cycle(place for place in layout if place not in spymasters))
    return tuple(replace(seat, place=next(order)) for seat in rng.sample(seats, len(seats)))


def _imbalance(seats: Seats[Place], ratings: Mapping[int, float]) -> float:
    """How far the teams' mean ratings lie apart, beyond what counts as even."""
    rated = [seat for seat in seats if seat.player in ratings]
    teams = [[ratings[seat.player] for seat in rated if seat.place.team is team] for team in Team]
    return max(0, abs(mean(teams[0]) - mean(teams[1])) - _EVEN) if all(teams) else 0


def shuffle(
    seats: Seats[Place], rng: Random, layout: Layout, ratings: Mapping[int, float] | None = None
) -> Seats[Place]:
    """Deal out the seats at random, keeping the computers apart and the teams' ratings even."""
    if layout == SIDES and any(is_computer(seat.player) for seat in seats):
        return seats  # The people are all on one side, and must stay together.
    rivals = ratings if ratings and layout == PLACES else {}
    tries = (_without_idle_computers(_at_random(seats, rng, layout)) for _ in range(_SHUFFLES))
    return max(tries, key=lambda shuffled: (len(shuffled), -_imbalance(shuffled, rivals)))


def rotate_trio(seats: Seats[Place]) -> Seats[Place]:
    """Move everyone on by one seat, so that all have been the operative after three games."""
    queue = [seat for place in TRIO for seat in seats if seat.place == place]
    order = chain(TRIO, repeat(SHARED))
    moved = (replace(seat, place=next(order)) for seat in (*queue[1:], *queue[:1]))
    return _without_idle_computers(tuple(moved))


def rotate(seats: Seats[Place]) -> Seats[Place]:
    """Make each team's longest-serving operative its spymaster, and queue the old one last."""
    rotated = []
    for team in Team:
        queue = [s for role in reversed(TEAM_ROLES) for s in seats if s.place == Place(team, role)]
        for position, seat in enumerate(queue):
            role = Role.OPERATIVE if position else Role.SPYMASTER
            rotated.append(replace(seat, place=Place(team, role)))
    return _without_idle_computers(tuple(rotated))
