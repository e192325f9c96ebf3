"""Computers in seats: how they come and go, and when they move."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.codenames.board import Identity, Team
from games.codenames.moves import GiveClue, Guess
from games.codenames.refusals import Reason as CodenamesReason
from games.codenames.seating import PLACES, SIDES, Place, Role
from games.codinca import play as codinca
from games.codinca.altar import Element
from games.codinca.refusals import Reason as CodincaReason
from games.refusal import Refusal
from games.rules import ComputerTurn, Level, is_computer
from matches.model import computers, flow, next_game
from matches.model.refusals import Reason
from matches.model.requests import (
    SCHEDULER,
    Actor,
    AddComputer,
    Begin,
    Configure,
    Fill,
    Join,
    Leave,
    Pause,
    Play,
    Recover,
    Replace,
    Resume,
    Shuffle,
)
from matches.model.table import Phase
from matches.model.timeouts import COMPUTER_PACE, DAY, MINUTE
from tests.support.refusals import refused
from tests.support.tables import CODENAMES, CODINCA, HOST, ONLOOKER, SECOND, Sitting, dealt

ORANGE_SPYMASTER, VIOLET_SPYMASTER, ORANGE_OPERATIVE, VIOLET_OPERATIVE = PLACES
EVERY_KIND = [(CODINCA, {}), (CODENAMES, {}), (CODENAMES, {"mode": "duet", "cards": "mixed"})]


def filled(rules, players=1, timer=0, **options):
    sitting = Sitting(rules, players, timer, **options)
    sitting.do(HOST, Fill())
    return sitting


def under_way(rules, players=1, timer=0, **options):
    """Once the computers have had their say."""
    sitting = filled(rules, players, timer, **options)
    sitting.do(HOST, Begin())
    while sitting.table.computer_moves_at:
        sitting.wait(COMPUTER_PACE)
    return sitting


def move_as_a_computer_would(sitting):
    match, actor = sitting.match, Actor(max(sitting.match.public().waiting))
    place = match.seat_of(actor.id).place
    turn = ComputerTurn(match.public().view, match.secret(actor.id), place, Level.NORMAL)
    sitting.do(actor, Play(sitting.rules.think(turn, Random(len(sitting.log)))))


def computer_places(sitting):
    return {seat.place for seat in sitting.table.computers}


@pytest.mark.parametrize(("rules", "options"), EVERY_KIND)
def test_one_person_plays_a_filled_lobby_to_the_end_and_its_log_replays(rules, options):
    sitting = under_way(rules, **options)
    while sitting.table.phase is Phase.PLAYING:
        if sitting.table.computer_moves_at:
            sitting.wait(COMPUTER_PACE)
        else:
            move_as_a_computer_would(sitting)
    assert [result.player for result in flow.results(sitting.match)] == [HOST.id]
    assert flow.replay(rules, sitting.log)[-1] == sitting.match
    rematch = next_game.request(sitting.match, HOST.id, sitting.now, None, deal=True)
    assert (rematch.deal, dict(rematch.levels)) == (True, sitting.table.levels)


def test_an_onlooker_seats_no_computer():
    sitting = Sitting(CODINCA)
    for request in (Fill(), AddComputer()):
        with refused(Reason.NOT_SEATED):
            sitting.do(ONLOOKER, request)


def test_a_full_table_needs_no_filling():
    with refused(Reason.NO_SEAT_VACANT):
        filled(CODENAMES, 4)


def test_a_computer_that_only_filled_a_gap_gives_way_to_a_latecomer():
    sitting = filled(CODENAMES)
    sitting.do(SECOND, Join((ORANGE_OPERATIVE,)))
    assert computer_places(sitting) == {VIOLET_SPYMASTER, VIOLET_OPERATIVE}


def test_it_also_takes_the_seat_that_a_player_moves_from():
    sitting = filled(CODENAMES)
    sitting.do(HOST, Join((VIOLET_OPERATIVE,)))
    assert computer_places(sitting) == set(PLACES) - {VIOLET_OPERATIVE}


def test_one_that_was_asked_for_stays_while_there_is_room():
    sitting = Sitting(CODINCA)
    for level in Level:
        sitting.do(HOST, AddComputer(level))
    with refused(CodincaReason.ALTAR_FULL):
        sitting.do(HOST, AddComputer())
    sitting.do(SECOND, Join())
    assert sitting.table.people == [HOST.id, SECOND.id]
    assert [sitting.table.levels[s.player] for s in sitting.table.computers] == list(Level)[:2]


def test_asking_for_a_filled_seat_changes_its_level():
    sitting = filled(CODENAMES)
    sitting.do(HOST, AddComputer(Level.HARD, (VIOLET_SPYMASTER,)))
    levels = {seat.place: sitting.table.levels[seat.player] for seat in sitting.table.computers}
    assert levels == dict.fromkeys(PLACES[2:], Level.NORMAL) | {VIOLET_SPYMASTER: Level.HARD}


def test_in_duet_a_computer_is_refused_a_side_with_a_person():
    with refused(CodenamesReason.SIDE_NOT_SHARED):
        Sitting(CODENAMES, 2, mode="duet").do(HOST, AddComputer())


def test_a_latecomer_to_duet_joins_the_people():
    sitting = under_way(CODENAMES, mode="duet")
    with refused(CodenamesReason.SIDE_NOT_SHARED):
        sitting.do(SECOND, Join((VIOLET_OPERATIVE,)))
    sitting.do(SECOND, Join())
    assert sitting.table.players(SIDES[0]) == (HOST.id, SECOND.id)


places = st.lists(st.sampled_from(PLACES), max_size=2).map(tuple)
lobby_requests = st.one_of(
    st.builds(Join, places),
    st.builds(AddComputer, among=places),
    st.builds(Replace, st.integers(-3, 4), computer=st.none() | st.just(Level.EASY)),
    st.sampled_from([Fill(), Shuffle(), Leave()]),
    st.sampled_from(["duet", "teams"]).map(lambda mode: Configure({"mode": mode})),
)


@given(st.lists(st.tuples(st.integers(1, 4), lobby_requests), min_size=20, max_size=40))
def test_whatever_happens_in_a_lobby_every_seat_stays_a_proper_one(steps):
    sitting = Sitting(CODENAMES, 2)
    for player, request in steps:
        try:
            sitting.do(Actor(player, moderator=True), request)
        except Refusal:
            continue
        table = sitting.table
        duet = table.setup.options.get("mode") == "duet"
        assert len({seat.player for seat in table.seats}) == len(table.seats)
        assert all((seat.place in SIDES) == duet for seat in table.seats)
        assert all(len(table.players(place)) <= 1 for place in PLACES[:2])
        assert all(len(set(map(is_computer, table.players(side)))) <= 1 for side in SIDES)
        assert table.host in table.people or table.phase is Phase.ENDED


def test_computers_move_one_action_at_a_time_and_not_in_a_pause():
    sitting = under_way(CODINCA)
    while sitting.on_turn == HOST:
        move_as_a_computer_would(sitting)
    sitting.do(HOST, Pause())
    moves = len(sitting.log)
    sitting.wait(MINUTE)
    sitting.do(HOST, Resume())
    sitting.wait(COMPUTER_PACE)
    assert [is_computer(entry.actor.id) for entry in sitting.log[moves:]] == [False, True]


def test_their_moves_do_not_keep_a_deserted_game_going():
    sitting = under_way(CODINCA, timer=30)
    sitting.wait(30)
    assert sitting.table.paused
    sitting.wait(7 * DAY)
    assert sitting.table.phase is Phase.ENDED


@pytest.mark.parametrize(("rules", "options"), EVERY_KIND)
def test_the_game_closes_when_its_last_person_leaves(rules, options):
    sitting = under_way(rules, **options)
    with refused(Reason.NO_PERSON_LEFT):
        sitting.do(HOST, Replace(HOST.id, computer=Level.NORMAL))
    sitting.do(HOST, Leave())
    assert (sitting.table.phase, sitting.table.computer_moves_at) == (Phase.ENDED, None)


def test_the_host_role_never_passes_to_a_computer():
    sitting = Sitting(CODINCA)
    sitting.do(HOST, AddComputer())
    sitting.do(SECOND, Join())
    sitting.do(HOST, Leave())
    assert sitting.table.host == SECOND.id


def test_a_computer_takes_an_abandoned_seat_and_hands_it_back_to_its_owner_alone():
    sitting = dealt(CODINCA, 2)
    place = sitting.table.seat(HOST.id).place
    sitting.do(SECOND, Replace(HOST.id, computer=Level.HARD))
    sitting.wait(5 * MINUTE)
    assert computer_places(sitting) == {place}
    with refused(CodincaReason.ALREADY_DEALT):
        sitting.do(ONLOOKER, Join((place,)))
    sitting.do(HOST, Join())
    assert (sitting.table.seat(HOST.id).place, sitting.table.computers) == (place, [])


def test_after_the_deal_a_computer_takes_only_a_seat_that_play_is_waiting_for():
    sitting = dealt(CODENAMES, 4)
    with refused(Reason.NO_SEAT_VACANT):
        sitting.do(HOST, AddComputer())
    sitting.do(SECOND, Leave())
    with refused(Reason.NO_SEAT_VACANT):
        sitting.do(HOST, AddComputer(among=(ORANGE_OPERATIVE,)))
    sitting.do(HOST, AddComputer())
    assert computer_places(sitting) == {VIOLET_SPYMASTER}


def test_nobody_takes_a_computers_key_by_joining():
    with refused(CodenamesReason.SPYMASTER_TAKEN):
        under_way(CODENAMES).do(SECOND, Join((VIOLET_SPYMASTER,)))


def test_beside_a_person_an_operative_only_suggests_and_alone_it_guesses():
    sitting = Sitting(CODENAMES, 4)
    for team in Team:
        sitting.do(HOST, AddComputer(among=(Place(team, Role.OPERATIVE),)))
    sitting.do(HOST, Begin())
    sitting.do(sitting.on_turn, Play(GiveClue("animal", 3)))
    sitting.wait(MINUTE)
    board = sitting.match.state.board
    assert (bool(board.advice.cards), board.contacts) == (True, [])
    sitting.do(sitting.on_turn, Play(Guess(sitting.match.state.targets(board.turn.team)[0])))
    assert sitting.match.state.board.advice is None
    sitting.do(sitting.on_turn, Leave())
    sitting.wait(MINUTE)
    assert sitting.match.state.board.turns[0].ending


@pytest.mark.parametrize(("word", "allowed"), [("New York", True), ("a b c", False)])
def test_a_computer_spymaster_judges_a_doubtful_clue(word, allowed):
    sitting = under_way(CODENAMES)
    sitting.do(HOST, Play(GiveClue(word, 1, ask=True)))
    sitting.wait(COMPUTER_PACE)
    assert (sitting.match.state.board.turn.clue is not None) == allowed


def test_nobody_is_pinged_for_a_computers_turn_and_only_a_group_after_it():
    for people, pinged in ((1, False), (2, True)):
        sitting = Sitting(CODINCA, people)
        sitting.do(HOST, AddComputer())
        sitting.do(HOST, Begin())
        sitting.wait(MINUTE)
        while not sitting.match.public().computers_turn:
            cue = sitting.table.cue
            move_as_a_computer_would(sitting)
        assert sitting.table.cue == cue
        sitting.wait(MINUTE)
        assert (sitting.table.cue > cue) == pinged


def test_an_operative_is_told_the_same_whatever_the_key():
    sitting = under_way(CODENAMES)
    sitting.do(HOST, Play(GiveClue("animal", 2)))
    match = sitting.match
    other = match.with_state(replace(match.state, key=match.state.key[::-1], meant=((1,),)))
    assert computers.on_move(other) == computers.on_move(match)


def test_a_codinca_computer_is_told_the_same_whatever_the_other_cards():
    sitting = under_way(CODINCA)
    while sitting.on_turn == HOST:
        move_as_a_computer_would(sitting)
    match, game = sitting.match, sitting.match.state
    dealt_anew = codinca.deal(list(game.keys), Random(5))
    keys = {**game.keys, Element.EARTH: dealt_anew.keys[Element.EARTH]}
    other = match.with_state(replace(game, keys=keys, traps=dealt_anew.traps))
    assert other.state != game
    assert computers.on_move(other) == computers.on_move(match)


def test_in_sudden_death_the_people_guess_first():
    sitting = under_way(CODENAMES, mode="duet")
    game = sitting.match.state.with_board(turn_limit=1)
    sitting.match = sitting.match.with_state(game)
    miss = next(c for c in game.board.uncovered if game.back[c - 1] is Identity.BYSTANDER)
    sitting.do(HOST, Play(Guess(miss)))
    assert sitting.match.state.board.sudden_death
    for card in game.targets(Team.VIOLET):
        assert sitting.table.computer_moves_at is None
        sitting.do(HOST, Play(Guess(card)))
    assert sitting.table.computer_moves_at


def test_handing_a_hand_to_a_computer_does_not_dodge_the_result():
    sitting = dealt(CODINCA, 2)
    sitting.do(SECOND, Replace(SECOND.id, computer=Level.EASY))
    sitting.do(HOST, Leave())
    assert {result.player for result in flow.results(sitting.match)} == {HOST.id, SECOND.id}


def test_a_seat_is_kept_for_its_last_holder_and_not_for_an_earlier_one():
    sitting = dealt(CODENAMES, 4)
    sitting.do(HOST, Replace(SECOND.id, ONLOOKER.id))
    sitting.do(HOST, Replace(ONLOOKER.id, computer=Level.EASY))
    with refused(CodenamesReason.SPYMASTER_TAKEN):
        sitting.do(SECOND, Join((VIOLET_SPYMASTER,)))
    sitting.do(ONLOOKER, Join())
    assert sitting.table.computers == []


def test_computers_keep_their_levels_through_a_shuffle():
    sitting = Sitting(CODENAMES)
    for level in Level:
        sitting.do(HOST, AddComputer(level))
    sitting.do(HOST, Shuffle())
    sitting.do(SECOND, Join())
    assert {sitting.table.levels[seat.player] for seat in sitting.table.computers} == set(Level)


def test_a_restart_does_not_ping_a_successor_again():
    sitting = dealt(CODINCA, 2, timer=60)
    sitting.do(HOST, Replace(SECOND.id, ONLOOKER.id))
    cue = sitting.table.cue
    sitting.do(SCHEDULER, Recover(sitting.now))
    assert sitting.table.cue == cue
