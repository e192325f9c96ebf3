"""Replacing a player who has gone."""

import pytest

from games.codenames.refusals import Reason as CodenamesReason
from games.codenames.seating import PLACES
from games.codinca.moves import Hold
from games.codinca.refusals import Reason as CodincaReason
from games.refusal import Refusal
from matches.model.refusals import Reason
from matches.model.requests import Answer, Join, Pause, Play, Replace
from matches.model.timeouts import DAY, HOUR, MINUTE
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
    dealt,
)


class TestReplace:
    @pytest.mark.parametrize("actor", [HOST, MODERATOR, SECOND])
    def test_those_in_charge_and_the_player_themselves_hand_a_seat_over_at_once(self, actor):
        sitting = dealt(CODINCA, 2)
        hand = sitting.match.secret(SECOND.id)
        sitting.do(actor, Replace(SECOND.id, ONLOOKER.id))
        assert (sitting.match.secret(ONLOOKER.id), sitting.match.secret(SECOND.id)) == (hand, None)

    @pytest.mark.parametrize(
        ("actor", "request_", "reason"),
        [
            (ONLOOKER, Replace(SECOND.id, ONLOOKER.id), Reason.NOT_SEATED),
            (HOST, Replace(ONLOOKER.id), Reason.PLAYER_NOT_SEATED),
            (HOST, Replace(SECOND.id, SECOND.id), Reason.SAME_PLAYER),
            (SECOND, Replace(SECOND.id, HOST.id), Reason.SUCCESSOR_IS_SEATED),
            (SECOND, Answer(), Reason.NOT_SUMMONED),
        ],
    )
    def test_what_makes_no_sense_is_refused(self, actor, request_, reason):
        with refused(reason):
            dealt(CODINCA, 2).do(actor, request_)

    @pytest.mark.parametrize(
        ("rules", "cause"),
        [(CODENAMES, CodenamesReason.HAS_SEEN_KEY), (CODINCA, CodincaReason.SECOND_HAND)],
    )
    def test_it_is_no_way_round_what_a_player_has_seen(self, rules, cause):
        with pytest.raises(Refusal) as caught:
            dealt(rules, 4).do(HOST, Replace(THIRD.id, HOST.id))
        assert caught.value.reason is Reason.SUCCESSOR_UNFIT
        assert caught.value.details["cause"].reason is cause

    @pytest.fixture
    def summoned(self):
        sitting = dealt(CODENAMES, 4)
        sitting.do(SECOND, Replace(HOST.id, ONLOOKER.id))
        return sitting

    def test_another_player_must_ask_and_wait_five_minutes(self, summoned):
        assert summoned.table.called == (HOST.id,)
        with refused(Reason.ALREADY_SUMMONED):
            summoned.do(THIRD, Replace(HOST.id))
        summoned.wait(5 * MINUTE - 1)
        assert summoned.table.seat(HOST.id)
        summoned.wait(1)
        assert summoned.table.seat(ONLOOKER.id).place == PLACES[0]
        assert (summoned.table.seat(HOST.id), summoned.table.host) == (None, SECOND.id)

    def test_a_summoned_player_who_summons_another_has_them_pinged(self):
        sitting = dealt(CODENAMES, 4)
        sitting.do(SECOND, Replace(THIRD.id))
        sitting.do(THIRD, Replace(FOURTH.id))
        assert sitting.table.called == (FOURTH.id,)

    def test_a_successor_and_whoever_is_replaced_are_pinged_even_off_turn(self):
        sitting = dealt(CODENAMES, 4)
        sitting.do(HOST, Replace(FOURTH.id, ONLOOKER.id))
        assert sitting.table.called == (ONLOOKER.id, FOURTH.id)

    @pytest.mark.parametrize("sign_of_life", [Answer(), Pause()])
    def test_a_player_who_is_still_here_keeps_the_seat(self, summoned, sign_of_life):
        summoned.do(HOST, sign_of_life)
        summoned.wait(HOUR)
        assert summoned.table.seat(HOST.id)

    def test_the_seat_is_freed_if_the_successor_has_joined_the_other_team_meanwhile(self, summoned):
        summoned.do(ONLOOKER, Join((PLACES[3],)))
        summoned.wait(5 * MINUTE)
        assert summoned.match.public().vacancies == (PLACES[0],)

    def test_in_a_slow_game_they_have_a_day(self):
        sitting = dealt(CODINCA, 3)
        sitting.wait(3 * HOUR)
        sitting.do(sitting.on_turn, Play(Hold()))
        sitting.do(SECOND, Replace(THIRD.id))
        sitting.wait(DAY - 1)
        assert sitting.table.seat(THIRD.id)
        sitting.wait(1)
        assert not sitting.table.seat(THIRD.id)
