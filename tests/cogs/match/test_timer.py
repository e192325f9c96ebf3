"""The turn timer, and pausing."""

from matches.model.timeouts import HOUR
from tests.support.night import seconds_left


async def test_the_timer_counts_down_and_passes_the_turn(night, clock):
    _, rival = await night.deal_codinca(timer=60)
    assert seconds_left(night, clock) == 60
    await night.wait(60)
    assert "Time ran out" in night.board.text
    assert (night.pings()[-1], seconds_left(night, clock)) == ({rival.id}, 60)


async def test_the_timer_survives_a_crash_and_does_not_charge_the_time_lost(night, clock):
    await night.deal_codinca(timer=60)
    await night.wait(25)
    clock.downtime = HOUR
    await night.restart()
    # The last sign of life was noted at most ten seconds before the crash.
    left = seconds_left(night, clock)
    assert 35 <= left <= 45
    await night.wait(left - 10)
    assert "Time ran out" not in night.board.text
    await night.wait(10)
    assert "Time ran out" in night.board.text


async def test_a_game_that_nobody_plays_pauses_itself_and_resumes_by_a_press(night, clock):
    spymaster, *_ = await night.deal_codenames(timer=30)
    await night.wait(HOUR)
    assert "paused itself" in night.board.text
    attempt = night.slash(spymaster, "codenames clue", word="sea", number="1")
    assert "paused" in await night.refused(attempt)
    await night.press(night.otter, "Resume")
    assert (night.pings()[-1], seconds_left(night, clock)) == ({spymaster.id}, 30)


async def test_pause_and_resume_by_command_keep_the_time_left(night, clock):
    await night.deal_codinca(timer=60)
    await night.wait(20)
    await night.slash(night.owl, "codinca pause")
    await night.wait(HOUR)
    await night.slash(night.fox, "codinca resume")
    assert seconds_left(night, clock) == 40


async def test_a_timer_outside_the_limits_is_refused(night):
    assert "30 to 600" in await night.refused(night.slash(night.fox, "codinca start", timer=5))
