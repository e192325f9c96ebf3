import pytest

from games.codinca import legal
from games.codinca.moves import Hold, Swap
from games.codinca.refusals import Reason as CodincaReason
from matches.model import flow, next_game
from matches.model.refusals import Reason
from matches.model.requests import (
    Begin,
    Configure,
    Join,
    Leave,
    Open,
    Pause,
    Play,
    Resume,
    Shuffle,
    Stop,
)
from matches.model.table import Phase, Setup
from matches.model.timeouts import DAY, HOUR, MINUTE
from tests.support.codinca import AIR, EARTH, FIRE, WATER
from tests.support.refusals import refused
from tests.support.tables import (
    CODENAMES,
    CODINCA,
    FOURTH,
    HOST,
    MODERATOR,
    ONLOOKER,
    SECOND,
    THIRD,
    Sitting,
    dealt,
)


def elements(sitting):
    return {seat.player: seat.place for seat in sitting.table.seats}


class TestLobby:
    def test_a_channel_holds_one_game(self):
        with refused(Reason.CHANNEL_BUSY):
            Sitting(CODINCA).do(SECOND, Open(1, 1, Setup("en")))

    def test_joining_twice_is_refused(self):
        with refused(Reason.ALREADY_SEATED):
            Sitting(CODINCA).do(HOST, Join())

    def test_two_players_get_earth_and_fire_and_three_get_air_too(self):
        sitting = Sitting(CODINCA, 3)
        assert elements(sitting) == {1: EARTH, 2: FIRE, 3: AIR}
        sitting.do(HOST, Leave())
        assert elements(sitting) == {2: EARTH, 3: FIRE}

    def test_a_chosen_element_is_kept(self):
        sitting = Sitting(CODINCA, 3)
        sitting.do(THIRD, Join((WATER,)))
        sitting.do(HOST, Leave())
        assert elements(sitting) == {2: EARTH, 3: WATER}

    def test_a_given_element_can_be_claimed(self):
        sitting = Sitting(CODINCA, 2)
        sitting.do(SECOND, Join((FIRE,)))
        sitting.do(HOST, Join((WATER,)))
        assert elements(sitting) == {1: WATER, 2: FIRE}

    def test_an_element_has_one_player_and_an_altar_four(self):
        with refused(CodincaReason.ELEMENT_TAKEN, player=HOST.id):
            Sitting(CODINCA).do(SECOND, Join((EARTH,)))
        with refused(CodincaReason.ALTAR_FULL):
            Sitting(CODINCA, 4).do(ONLOOKER, Join())

    def test_the_host_role_passes_on_and_the_last_to_leave_closes_the_lobby(self):
        sitting = Sitting(CODINCA, 2)
        sitting.do(HOST, Leave())
        assert sitting.table.host == SECOND.id
        sitting.do(SECOND, Leave())
        assert sitting.table.phase is Phase.ENDED

    @pytest.mark.parametrize("request_", [Configure({"timer": "60"}), Shuffle()])
    def test_only_those_in_charge_set_the_game_up_and_only_in_the_lobby(self, request_):
        Sitting(CODENAMES, 4).do(MODERATOR, request_)
        with refused(Reason.HOST_ONLY):
            Sitting(CODENAMES, 4).do(SECOND, request_)
        with refused(Reason.ALREADY_BEGUN):
            dealt(CODENAMES, 4).do(HOST, request_)

    @pytest.mark.parametrize("seconds", ["29", "601", "-5"])
    def test_a_timer_runs_from_thirty_to_six_hundred_seconds(self, seconds):
        with refused(Reason.NO_SUCH_TIMER):
            Sitting(CODINCA).do(HOST, Configure({"timer": seconds}))

    def test_an_option_that_the_game_lacks_is_refused(self):
        with refused(Reason.NO_SUCH_OPTION):
            Sitting(CODINCA).do(HOST, Configure({"clues": "strict"}))

    def test_no_move_before_the_deal(self):
        with refused(Reason.NOT_BEGUN):
            Sitting(CODINCA, 2).do(HOST, Play(Hold()))


class TestBegin:
    @pytest.mark.parametrize(("rules", "players"), [(CODENAMES, 3), (CODINCA, 1)])
    def test_it_needs_enough_players(self, rules, players):
        with refused(Reason.PLAYERS_MISSING):
            dealt(rules, players)

    def test_a_moderator_may_begin(self):
        sitting = Sitting(CODINCA, 2)
        sitting.do(MODERATOR, Begin())
        assert sitting.table.phase is Phase.PLAYING

    def test_any_player_may_begin_after_two_quiet_minutes(self):
        sitting = Sitting(CODINCA, 2)
        sitting.wait(2 * MINUTE - 1)
        with refused(Reason.HOST_BEGINS):
            sitting.do(SECOND, Begin())
        sitting.wait(1)
        with refused(Reason.NOT_SEATED):
            sitting.do(ONLOOKER, Begin())
        sitting.do(SECOND, Begin())
        assert sitting.table.phase is Phase.PLAYING


class TestPause:
    def test_a_paused_game_takes_no_moves_until_it_is_resumed(self):
        sitting = dealt(CODINCA, 2)
        sitting.do(SECOND, Pause())
        with refused(Reason.PAUSED):
            sitting.do(sitting.on_turn, Play(Hold()))
        with refused(Reason.ALREADY_PAUSED):
            sitting.do(HOST, Pause())
        sitting.do(MODERATOR, Resume())
        with refused(Reason.NOT_PAUSED):
            sitting.do(HOST, Resume())
        sitting.do(sitting.on_turn, Play(Hold()))

    def test_an_onlooker_cannot_pause(self):
        with refused(Reason.NOT_SEATED):
            dealt(CODINCA, 2).do(ONLOOKER, Pause())


class TestStop:
    @pytest.mark.parametrize("actor", [HOST, MODERATOR])
    def test_those_in_charge_stop_a_game_and_it_counts_for_nobody(self, actor):
        sitting = dealt(CODENAMES, 4)
        sitting.do(actor, Stop())
        assert (sitting.table.phase, flow.results(sitting.match)) == (Phase.ENDED, [])
        with refused(Reason.GAME_ENDED):
            sitting.do(actor, Stop())

    def test_another_player_needs_a_second_one_to_agree(self):
        sitting = dealt(CODENAMES, 4)
        sitting.do(SECOND, Stop())
        with refused(Reason.ALREADY_VOTED):
            sitting.do(SECOND, Stop())
        with refused(Reason.NOT_SEATED):
            sitting.do(ONLOOKER, Stop())
        assert sitting.table.phase is Phase.PLAYING
        sitting.do(FOURTH, Stop())
        assert sitting.table.phase is Phase.ENDED

    def test_a_vote_leaves_with_its_voter(self):
        sitting = dealt(CODINCA, 4)
        sitting.do(SECOND, Stop())
        sitting.do(SECOND, Leave())
        assert sitting.table.stop_vote is None

    def test_a_vote_is_posted_afresh_and_lasts_ten_minutes(self):
        sitting = dealt(CODINCA, 3, timer=400)
        cue = sitting.table.cue
        sitting.do(SECOND, Stop())
        assert sitting.table.cue > cue
        sitting.wait(10 * MINUTE - 1)
        sitting.do(sitting.on_turn, Play(Hold()))
        assert sitting.table.stop_vote
        sitting.wait(1)
        sitting.do(THIRD, Stop())
        assert sitting.table.phase is Phase.PLAYING

    def test_one_player_stops_a_game_that_has_gone_quiet_even_after_a_vote(self):
        sitting = dealt(CODENAMES, 4)
        sitting.wait(9 * MINUTE)
        sitting.do(SECOND, Stop())
        sitting.wait(MINUTE)
        sitting.do(SECOND, Stop())
        assert sitting.table.phase is Phase.ENDED

    def test_an_onlooker_or_a_pause_makes_that_an_hour(self):
        sitting = dealt(CODENAMES, 4)
        sitting.do(HOST, Pause())
        sitting.wait(HOUR - 1)
        sitting.do(SECOND, Stop())
        with refused(Reason.NOT_SEATED):
            sitting.do(ONLOOKER, Stop())
        sitting.wait(1)
        sitting.do(ONLOOKER, Stop())
        assert sitting.table.phase is Phase.ENDED

    def test_a_slow_game_is_quiet_only_after_a_day(self):
        sitting = dealt(CODINCA, 3)
        sitting.wait(HOUR)
        sitting.do(sitting.on_turn, Play(Hold()))
        sitting.wait(DAY - 1)
        with refused(Reason.NOT_SEATED):
            sitting.do(ONLOOKER, Stop())
        sitting.wait(1)
        sitting.do(ONLOOKER, Stop())


class TestRematch:
    @pytest.fixture
    def over(self):
        sitting = dealt(CODENAMES, 4, timer=60)
        sitting.do(HOST, Stop())
        return sitting

    def test_it_deals_at_once_with_the_same_setup(self, over):
        request = next_game.request(over.match, SECOND.id, over.now, None, deal=True)
        assert (request.setup, request.deal) == (over.table.setup, True)

    def test_much_later_it_only_opens_a_lobby(self, over):
        assert not next_game.request(over.match, SECOND.id, over.now + HOUR, None, deal=True).deal

    def test_it_is_for_those_who_played(self, over):
        with refused(Reason.NOT_IN_THAT_GAME):
            next_game.request(over.match, ONLOOKER.id, over.now, None, deal=True)

    def test_a_game_closed_for_idleness_only_opens_a_lobby(self):
        sitting = dealt(CODINCA, 2)
        sitting.wait(7 * DAY)
        assert not next_game.request(sitting.match, SECOND.id, sitting.now, None, deal=True).deal


def test_a_game_is_slow_from_a_late_move_into_its_rematch_and_until_play_speeds_up():
    sitting, slow = dealt(CODINCA, 2), []
    sitting.wait(HOUR)
    for _ in range(7):
        board = sitting.match.state.board
        own = board.own_cells[0]
        for _ in range(2):
            sitting.do(sitting.on_turn, Play(Swap(own, legal.partners(board, own)[-1])))
        slow.append(
            bool(next_game.request(sitting.match, HOST.id, sitting.now, None, deal=True).slow_turns)
        )
    assert slow == [True] * 5 + [False] * 2
