"""Timers, absent players, slow games and the server's own pages."""

import re

import pytest

from matches.model.table import Phase
from matches.model.timeouts import DAY, HOUR, MINUTE


def seconds_left(night, clock):
    return int(re.search(r"<t:(\d+):R>", night.board.text)[1]) - clock().timestamp()


async def phase(night):
    return (await night.match()).table.phase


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


async def test_the_others_can_replace_a_host_who_has_vanished(night):
    await night.deal_codenames()
    more = await night.press(night.owl, "More")
    await night.fill(night.owl, "Replace a player", more, player=[night.fox], by=[night.crow])
    assert night.pings()[-1] == {night.fox.id}
    assert "Nobody has asked" in await night.refused(night.press(night.owl, "I'm here"))
    await night.wait(5 * MINUTE)
    assert f"{night.crow.mention} took over from {night.fox.mention}" in night.board.text
    assert "Assassin: " in night.dms(night.crow)[0].text
    assert f"Host: {night.owl.mention}" in (await night.press(night.owl, "More")).text


async def test_a_player_who_presses_im_here_keeps_the_seat(night):
    await night.deal_codinca()
    await night.slash(night.owl, "codinca replace", player=night.fox)
    await night.press(night.fox, "I'm here")
    await night.wait(HOUR)
    assert "I'm here" not in night.board.labels
    assert (await night.match()).table.seat(night.fox.id)


async def test_a_replacement_that_cannot_be_says_why(night):
    await night.deal_codenames()
    robot = night.server.add_member(night.env.create_user("robot", bot=True))
    for successor, cause in ((night.owl, "You have seen the key"), (robot, "bot account")):
        attempt = night.slash(night.fox, "codenames replace", player=night.otter, by=successor)
        assert cause in await night.refused(attempt)
        more = await night.press(night.fox, "More")
        attempt = night.fill(
            night.fox, "Replace a player", more, player=[night.otter], by=[successor]
        )
        assert cause in await night.refused(attempt)


async def test_a_latecomer_joins_through_more(night):
    await night.deal_codenames()
    await night.press(night.crow, "Join", await night.press(night.crow, "More"))
    assert f"{night.crow.mention} took a seat: orange operative" in night.board.text


@pytest.mark.parametrize("who", ["fox", "moderator"])
async def test_stop_asks_for_confirmation_once_a_game_is_under_way(night, who):
    await night.deal_codinca()
    player = getattr(night, who)
    assert "Stop the game for everyone?" in await night.refused(night.slash(player, "codinca stop"))
    question = await night.press(player, "Stop", await night.press(player, "More"))
    await night.press(player, "Keep playing", question)
    assert await phase(night) is Phase.PLAYING
    await night.press(player, "Stop the game", await night.slash(player, "codinca stop"))
    assert f"{player.mention} stopped the game" in night.board.text


async def test_a_lobby_stops_without_a_question(night):
    await night.slash(night.fox, "codinca start")
    await night.slash(night.fox, "codinca stop")
    assert (await phase(night), night.board.controls) == (Phase.ENDED, [])


async def test_two_players_can_stop_a_game_without_its_host(night):
    await night.deal_codenames()
    assert "not playing" in await night.refused(night.slash(night.crow, "codenames stop"))
    await night.press(night.owl, "Ask to stop", await night.slash(night.owl, "codenames stop"))
    assert await phase(night) is Phase.PLAYING
    await night.press(night.hare, "Stop the game", await night.press(night.hare, "Stop too"))
    assert await phase(night) is Phase.ENDED


async def test_a_slow_game_is_never_closed_and_an_idle_one_is_closed_once(night):
    player, _ = await night.deal_codinca()
    for label in ("B2", "Flip"):
        await night.wait(6 * DAY)
        assert night.pings()[-1] == {player.id}
        await night.press(player, label)
    posted = len(night.messages())
    await night.wait(4 * DAY)
    await night.restart()
    await night.wait(5 * DAY)
    await night.restart()
    reminder, notice = night.messages()[posted:]
    assert "Nothing has happened for a day" in reminder.text
    assert "closed because nobody was playing" in notice.text


async def test_a_long_outage_closes_no_game(night, clock):
    await night.deal_codinca()
    clock.downtime = 10 * DAY
    await night.restart()
    assert await phase(night) is Phase.PLAYING


async def test_an_idle_lobby_closes_after_an_hour(night):
    await night.slash(night.fox, "codenames start")
    await night.wait(HOUR)
    assert "closed because nobody was playing" in night.board.text


async def test_stats_and_the_leaderboard_count_by_server_game_and_role(night):
    spymaster, operative, rival, _ = await night.deal_codenames()
    assert "No game" in (await night.slash(night.crow, "keycard leaderboard")).text
    await night.slash(spymaster, "codenames clue", word="sea", number="1")
    assassin = (await night.state()).key.index("assassin") + 1
    await night.slash(operative, "codenames guess", card=str(assassin))
    stats = await night.slash(night.crow, "codenames stats", player=rival)
    assert "Spymaster: won 1 of 1\nOperative: no finished games yet" in stats.text
    assert "no finished games" in (await night.slash(rival, "codinca stats")).text
    ranking = f"Spymaster\n1. {rival.mention} · won 1 of 1\n2. {spymaster.mention} · won 0 of 1"
    assert ranking in (await night.slash(night.crow, "keycard leaderboard")).text
    elsewhere = night.env.create_guild("elsewhere")
    result = await elsewhere.add_member(rival.user).slash(
        elsewhere.create_text_channel("games"), "keycard leaderboard"
    )
    assert "No game" in night.answer(result).text


async def test_settings_are_for_managers_and_become_the_defaults_of_new_games(night):
    assert "Manage Server" in await night.refused(night.slash(night.fox, "keycard settings"))
    assert "30 to 600" in await night.refused(
        night.slash(night.moderator, "keycard settings", timer=9)
    )
    panel = await night.slash(night.moderator, "keycard settings", timer=45, language="de")
    await night.choose(night.moderator, panel, "Clues", "Clues: relaxed (names and titles too)")
    await night.restart()
    await night.slash(night.fox, "codenames start")
    assert "Hinweise: locker" in night.board.text
    assert "Zeitlimit: 45 Sekunden" in night.board.text
    await night.slash(night.fox, "codenames stop")
    await night.slash(night.fox, "codinca start", timer=0, language="en")
    assert "Timer: off" in night.board.text


@pytest.mark.parametrize("locale", ["en-US", "de"])
async def test_help_credits_the_art_and_leads_to_rules_with_pictures(night, locale):
    night.locales[night.fox.id] = locale
    page = await night.slash(night.fox, "keycard help")
    assert "OpenMoji" in page.text
    for label, game in zip(page.labels, ("codenames", "codinca"), strict=True):
        rules = await night.press(night.fox, label, page)
        assert (rules.private, bool(rules.images)) == (True, True)
        assert len(rules.text.split()) < 160  # About forty seconds of reading.
        assert (await night.slash(night.fox, f"{game} rules")).text == rules.text
