import pytest

from games.codenames.moves import GiveClue, Verdict
from games.codinca.moves import Hold
from matches.model.deadlines import next_deadline
from matches.model.refusals import Reason
from matches.model.requests import SCHEDULER, Join, Leave, Pause, Play, Recover, Resume, Wake
from matches.model.table import Event, Phase
from matches.model.timeouts import DAY, HOUR
from tests.support.refusals import refused
from tests.support.tables import CODENAMES, CODINCA, FOURTH, HOST, Sitting, dealt


def seconds_left(sitting):
    return sitting.table.countdown.ends_at - sitting.now


def test_the_turn_passes_when_its_time_is_up_and_actions_do_not_extend_it():
    sitting = dealt(CODINCA, 2, timer=60)
    first = sitting.on_turn
    sitting.wait(59)
    sitting.do(first, Play(Hold()))
    with refused(Reason.NOTHING_DUE):
        sitting.do(SCHEDULER, Wake())
    sitting.wait(1)
    assert (sitting.table.called, seconds_left(sitting)) == ((sitting.on_turn.id,), 60)
    assert sitting.on_turn != first


def test_the_guessing_gets_its_own_time():
    sitting = dealt(CODENAMES, 4, timer=60)
    sitting.wait(50)
    sitting.do(sitting.on_turn, Play(GiveClue("sea", 1)))
    assert seconds_left(sitting) == 60


@pytest.mark.parametrize(
    ("halt", "go_on"),
    [
        (lambda s: s.do(HOST, Pause()), lambda s: s.do(HOST, Resume())),
        (lambda s: s.do(FOURTH, Leave()), lambda s: s.do(FOURTH, Join())),
        (
            lambda s: s.do(s.on_turn, Play(GiveClue("a b", 1, ask=True))),
            lambda s: s.do(s.on_turn, Play(Verdict(1, allow=False))),
        ),
    ],
    ids=["pause", "vacancy", "review"],
)
def test_the_timer_waits(halt, go_on):
    sitting = dealt(CODENAMES, 4, timer=60)
    sitting.wait(20)
    halt(sitting)
    sitting.wait(HOUR)
    go_on(sitting)
    assert (sitting.match.public().turn, seconds_left(sitting)) == (1, 40)


@pytest.mark.parametrize(("rules", "players", "turns"), [(CODENAMES, 4, 2), (CODINCA, 3, 3)])
def test_a_game_pauses_itself_after_a_full_round_of_time_outs(rules, players, turns):
    sitting = dealt(rules, players, timer=60)
    sitting.wait(60 * turns - 1)
    assert not sitting.table.paused
    sitting.wait(1)
    assert (sitting.table.paused, sitting.table.called) == (True, ())


def test_any_move_starts_the_count_of_time_outs_again():
    sitting = dealt(CODINCA, 2, timer=60)
    for _ in range(5):
        sitting.do(sitting.on_turn, Play(Hold()))
        sitting.wait(60)
    assert not sitting.table.paused


def test_time_while_the_bot_was_down_is_not_charged():
    sitting = dealt(CODINCA, 2, timer=60)
    went_down = sitting.now + 20
    sitting.now += HOUR
    sitting.do(SCHEDULER, Recover(went_down))
    assert seconds_left(sitting) == 40


@pytest.mark.parametrize(("players", "idle"), [(1, HOUR), (2, DAY)])
def test_a_lobby_closes_after_an_idle_hour_or_with_several_people_a_day(players, idle):
    sitting = Sitting(CODINCA, players)
    sitting.wait(idle - 1)
    assert sitting.table.phase is Phase.LOBBY
    sitting.wait(1)
    assert sitting.table.news.event is Event.EXPIRED


def test_an_idle_game_gets_one_reminder_and_closes_after_a_week():
    sitting = dealt(CODINCA, 2)
    waiting, started, entries = sitting.on_turn.id, sitting.now, len(sitting.log)
    sitting.wait(DAY)
    assert (sitting.table.news.event, sitting.table.called) == (Event.REMINDED, (waiting,))
    sitting.wait(30 * DAY)
    assert [entry.at - started for entry in sitting.log[entries:]] == [DAY, 7 * DAY]
    assert (sitting.table.phase, next_deadline(sitting.table)) == (Phase.ENDED, None)
