"""The live board, and what Discord can do to it."""

import sqlite3
from contextlib import closing

import discord

from matches.model.timeouts import DAY, HOUR
from tests.support import simulation
from tests.support.night import seconds_left


async def flip(night, player):
    await night.press(player, "B2")
    await night.press(player, "B2")


async def test_old_boards_go_through_their_tokens_while_those_last(night):
    await night.deal_codinca()
    assert [r for r in night.env.http_requests if f"/channels/{night.channel.id}" in r.path] == []
    await night.wait(HOUR)
    await night.slash(night.crow, "codinca board")
    assert [bool(seen.controls) for seen in night.messages()] == [True]


async def test_a_move_is_stored_before_it_is_shown(night, tmp_path, monkeypatch):
    player, _ = await night.deal_codinca()
    stored_when_sent = []

    class Watcher(list):
        def append(self, request):
            with closing(sqlite3.connect(tmp_path / "keycard.db")) as database:
                stored_when_sent.append(
                    database.execute("SELECT COUNT(*) FROM moves").fetchone()[0]
                )
            super().append(request)

    simulation.record_requests_in(night.env, Watcher())
    await night.slash(player, "codinca flip", tile="A1")
    assert set(stored_when_sent) == {4}


async def test_the_next_action_replaces_a_deleted_board(night):
    player, _ = await night.deal_codinca()
    panel = await night.press(player, "Ghost card")
    simulation.delete_message(night.env, night.board.message)
    await night.presses(player, "Trap, B1, Play it", panel)
    assert "Trap from the top" in night.board.alt
    simulation.delete_message(night.env, night.board.message)
    await night.slash(player, "codinca flip", tile="A1")
    assert night.board.images


async def test_a_channel_that_was_deleted_unnoticed_is_cleared_at_the_next_post(night):
    await night.deal_codinca()
    night.env.inject_error(
        "*", f"/channels/{night.channel.id}/*", status=404, code=10003, times=None
    )
    await night.wait(DAY)
    assert await night.match() is None


async def test_a_board_and_a_dm_that_were_owed_arrive_after_a_restart(night):
    await night.slash(night.fox, "codinca start")
    await night.press(night.owl, "Join")
    night.env.inject_error("*", "/channels/*", status=500, times=None)
    night.env.inject_error("POST", "/webhooks/*", status=500)
    answer = await night.press(night.fox, "Begin")
    assert (answer.private, "that is saved" in answer.text) == (True, True)
    assert (night.board.images, night.dms(night.owl)) == ([], [])
    simulation.clear_faults(night.env)
    await night.restart()
    assert night.board.images
    assert len(night.dms(night.owl)) == 1
    await night.restart()
    assert (len(night.messages()), len(night.dms(night.owl))) == (1, 1)


async def test_a_board_that_discord_failed_to_take_is_tried_again(night):
    _, rival = await night.deal_codinca(timer=300)
    night.env.inject_error("POST", "/webhooks/*", status=502, times=2)
    await night.wait(300)
    assert "Time ran out" not in night.board.text
    await night.wait(150)
    assert ("Time ran out" in night.board.text, night.pings()[-1]) == (True, {rival.id})


async def test_while_discord_takes_no_board_no_more_than_one_turn_runs_out(night, clock):
    _, rival = await night.deal_codinca(timer=30)
    for path in ("/webhooks/*", "/channels/*"):
        night.env.inject_error("*", path, status=503, times=None)
    await night.wait(100)
    simulation.clear_faults(night.env)
    await night.wait(81)  # Until just after the second retry.
    assert (await night.match()).waiting == (rival.id,)
    assert seconds_left(night, clock) == 29


async def test_a_turn_that_is_shown_late_gets_its_whole_time(night, clock):
    await night.deal_codinca(timer=60)
    night.env.inject_error("POST", "/webhooks/*", status=502)
    await night.wait(60 + 30)
    assert "Time ran out" in night.board.text
    assert seconds_left(night, clock) == 60


async def test_play_goes_on_by_presses_when_the_bot_loses_the_right_to_post(night):
    player, rival = await night.deal_codinca(timer=300)
    await night.restart()  # Now it has no tokens.
    night.env.inject_error(
        "*", f"/channels/{night.channel.id}/*", status=403, code=50013, times=None
    )
    await night.wait(500)
    tries = [
        r for r in night.env.http_requests if r.path == f"/channels/{night.channel.id}/messages"
    ]
    assert len(tries) == 1
    await night.press(player, "B2")
    assert f"{rival.mention}, tap a tile" in night.board.text
    await night.press(
        rival,
        "Ask to stop" if rival is night.owl else "Stop the game",
        await night.slash(rival, "codinca stop"),
    )
    assert "stop" in night.board.text


async def test_a_move_whose_answer_discord_rejects_is_still_shown(night):
    player, _ = await night.deal_codinca()
    night.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    result = await player.slash(night.channel, "codinca flip", tile="A1")
    assert "Flip A1" in night.board.alt
    simulation.forget_interaction(night.env, result)


async def test_without_the_right_to_attach_files_the_board_is_text(night):
    no_files = {night.server.default_role: discord.PermissionOverwrite(attach_files=False)}
    night.channel = night.server.create_text_channel("plain", overwrites=no_files)
    simulation.strip_bot_roles(night.env, night.server)
    await night.deal_codinca(timer=30)
    for _ in range(2):
        assert (night.board.images, "Eg Fs Wg Ag" in night.board.text) == ([], True)
        await night.wait(30)
