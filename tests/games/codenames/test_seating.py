from functools import partial
from random import Random

import pytest

from games.codenames import seating
from games.codenames.refusals import Reason
from games.codenames.seating import PLACES, SHARED, TRIO, Role, places
from games.rules import Seat, is_computer
from tests.support.codenames import (
    ORANGE,
    ORANGE_OPERATIVE,
    ORANGE_SPYMASTER,
    SEATS,
    VIOLET,
    VIOLET_OPERATIVE,
    VIOLET_SPYMASTER,
)
from tests.support.refusals import refused

NEWCOMER = 99
choose = partial(seating.choose, layout=PLACES)


def without(gone):
    return tuple(seat for seat in SEATS if seat != gone)


def seated(count):
    seats = ()
    for player in range(count):
        seats = (*seats, Seat(player, choose(player, (), seats, ())))
    return seats


def test_players_go_where_they_are_needed_most():
    assert [seat.place for seat in seated(8)] == [*PLACES, *PLACES[2:], *PLACES[2:]]


def test_a_wish_for_a_team_takes_its_free_spymaster_seat_first():
    assert choose(NEWCOMER, places(VIOLET), (), ()) == VIOLET_SPYMASTER.place
    assert choose(NEWCOMER, places(VIOLET), SEATS, ()) == VIOLET_OPERATIVE.place


def test_a_taken_spymaster_seat_is_refused():
    with refused(Reason.SPYMASTER_TAKEN, player=ORANGE_SPYMASTER.player):
        choose(NEWCOMER, [ORANGE_SPYMASTER.place], SEATS, ())
    with refused(Reason.SPYMASTERS_TAKEN):
        choose(NEWCOMER, places(role=Role.SPYMASTER), SEATS, ())


def test_there_is_a_most_players():
    with refused(Reason.TEAMS_FULL):
        seated(seating.MOST_PLAYERS + 1)


@pytest.mark.parametrize("team", [ORANGE, VIOLET, None])
def test_whoever_has_seen_the_key_never_becomes_an_operative(team):
    with refused(Reason.HAS_SEEN_KEY):
        choose(ORANGE_SPYMASTER.player, places(team, Role.OPERATIVE), SEATS[1:], SEATS)


def test_a_former_spymaster_can_only_return_to_their_free_seat():
    assert choose(ORANGE_SPYMASTER.player, (), SEATS[1:], SEATS) == ORANGE_SPYMASTER.place
    successor = Seat(NEWCOMER, ORANGE_SPYMASTER.place)
    with refused(Reason.HAS_SEEN_KEY):
        choose(ORANGE_SPYMASTER.player, (), (successor, *SEATS[1:]), SEATS)


def test_nobody_changes_team_after_the_deal():
    with refused(Reason.TEAM_IS_FIXED, team=ORANGE):
        choose(ORANGE_OPERATIVE.player, places(VIOLET), without(ORANGE_OPERATIVE), SEATS)


@pytest.mark.parametrize("player", [ORANGE_OPERATIVE.player, NEWCOMER])
def test_an_operative_or_a_newcomer_may_take_a_vacant_spymaster_seat(player):
    place = ORANGE_SPYMASTER.place
    assert choose(player, [place], (VIOLET_SPYMASTER, VIOLET_OPERATIVE), SEATS) == place


def test_a_team_needs_a_spymaster_and_an_operative():
    assert seating.vacancies(SEATS, PLACES) == ()
    assert [seating.vacancies(without(seat), PLACES) for seat in SEATS] == [(p,) for p in PLACES]


def test_a_shuffle_makes_even_teams_and_can_make_anyone_spymaster():
    shuffles = [seating.shuffle(seated(6), Random(seed), PLACES) for seed in range(40)]
    for seats in shuffles:
        assert [len(seating.players(seats, place)) for place in PLACES] == [1, 1, 2, 2]
    assert {seating.players(seats, PLACES[0])[0] for seats in shuffles} == set(range(6))


def test_rematches_give_everyone_in_a_team_a_turn_as_spymaster():
    seats, spymasters = seated(6), []
    for _ in range(3):
        seats = seating.rotate(seats)
        spymasters += seating.players(seats, ORANGE_SPYMASTER.place)
    assert spymasters == [2, 4, 0]


def computer_places(seats):
    return [seat.place for seat in seats if is_computer(seat.player)]


@pytest.mark.parametrize("layout", [PLACES, TRIO])
@pytest.mark.parametrize("computers", [2, 3])
def test_a_shuffle_keeps_every_computer_and_gives_each_a_place_of_its_own(layout, computers):
    seats = [Seat(-n, place) for n, place in enumerate(layout[-computers:], 1)]
    seats += [Seat(player, layout[-1]) for player in range(1, 5)]
    for seed in range(40):
        shuffled = seating.shuffle(seats, Random(seed), layout)
        assert len(shuffled) == len(seats)
        assert len(set(computer_places(shuffled))) == computers


def test_a_computer_that_would_idle_in_the_rematch_leaves_the_team():
    spymaster, operative = ORANGE_SPYMASTER.place, ORANGE_OPERATIVE.place
    seats = (Seat(-1, spymaster), Seat(1, operative), Seat(-2, operative))
    assert seating.rotate(seats) == (Seat(1, spymaster), Seat(-2, operative))


def test_a_computer_that_would_idle_in_the_rematch_leaves_the_trio():
    seats = (Seat(-1, TRIO[0]), Seat(1, TRIO[1]), Seat(2, SHARED), Seat(-2, SHARED))
    assert computer_places(seating.rotate_trio(seats)) == [SHARED]
