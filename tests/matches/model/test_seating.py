"""Joining and leaving after the deal."""

from games.codenames.moves import GiveClue
from games.codenames.refusals import Reason as CodenamesReason
from games.codenames.seating import PLACES, Role
from games.codinca.refusals import Reason as CodincaReason
from games.rules import Result
from matches.model import flow
from matches.model.refusals import Reason
from matches.model.requests import Join, Leave, Play, Replace
from matches.model.table import Phase
from tests.support.refusals import refused
from tests.support.tables import (
    CODENAMES,
    CODINCA,
    FOURTH,
    HOST,
    ONLOOKER,
    SECOND,
    THIRD,
    dealt,
)


def test_a_latecomer_becomes_an_operative():
    sitting = dealt(CODENAMES, 4)
    sitting.do(ONLOOKER, Join())
    assert sitting.table.seat(ONLOOKER.id).place.role is Role.OPERATIVE


def test_a_vacant_seat_holds_the_game_up_until_someone_takes_it():
    sitting = dealt(CODENAMES, 4)
    spymaster = sitting.on_turn
    sitting.do(FOURTH, Leave())
    with refused(Reason.SEATS_VACANT, places=(PLACES[3],)):
        sitting.do(spymaster, Play(GiveClue("sea", 1)))
    sitting.do(ONLOOKER, Join())
    assert sitting.table.called == (spymaster.id,)
    sitting.do(spymaster, Play(GiveClue("sea", 1)))


def test_an_operative_who_becomes_spymaster_can_never_go_back():
    sitting = dealt(CODENAMES, 4)
    sitting.do(HOST, Leave())
    sitting.do(THIRD, Join((PLACES[0],)))
    with refused(CodenamesReason.HAS_SEEN_KEY):
        sitting.do(THIRD, Join((PLACES[2],)))


def test_nobody_joins_codinca_after_the_deal_not_even_who_left():
    sitting = dealt(CODINCA, 3)
    sitting.do(THIRD, Leave())
    with refused(CodincaReason.ALREADY_DEALT):
        sitting.do(ONLOOKER, Join())
    with refused(CodincaReason.SECOND_HAND):
        sitting.do(THIRD, Join())


def test_giving_up_counts_as_a_loss_but_being_removed_wins_nobody_anything():
    left, removed = dealt(CODINCA, 2), dealt(CODINCA, 2)
    left.do(SECOND, Leave())
    removed.do(HOST, Replace(SECOND.id))
    results = {each.player: each.result for each in flow.results(left.match)}
    assert results == {1: Result.WIN, 2: Result.LOSS}
    assert (removed.table.phase, flow.results(removed.match)) == (Phase.ENDED, [])
