"""The live board, and what Discord can do to it."""

import logging
import sqlite3
from contextlib import closing

import discord
import pytest

from matches.model.timeouts import DAY, HOUR
from tests.support import simulation


async def flip(night, player):
    await night.press(player, "B2")
    await night.press(player, "Flip")


async def test_only_those_who_must_act_next_are_pinged_and_by_a_new_message(night):
    spymaster, operative, rival, _ = await night.deal_codenames()
    dealt = night.pings()
    assert dealt == ([] if spymaster is night.fox else [{spymaster.id}])
    await night.slash(spymaster, "codenames clue", word="sea", number="1")
    await night.slash(night.crow, "codenames board")
    bystander = str((await night.state()).key.index("bystander") + 1)
    await night.press(operative, bystander)
    await night.press(operative, f"Guess {bystander}?")
    assert night.pings() == [*dealt, {operative.id}, {rival.id}]


async def test_a_server_can_turn_pings_off(night):
    await night.slash(night.moderator, "keycard settings", pings="off")
    spymaster, *_ = await night.deal_codenames()
    await night.slash(spymaster, "codenames clue", word="sea", number="1")
    assert night.pings() == []
    await night.slash(night.owl, "codenames replace", player=night.hare)
    assert night.pings() == [{night.hare.id}]


async def test_old_boards_are_shrunk_through_their_tokens_while_those_last(night):
    await night.deal_codinca()
    assert [r for r in night.env.http_requests if f"/channels/{night.channel.id}" in r.path] == []
    await night.wait(HOUR)
    await night.slash(night.crow, "codinca board")
    assert [bool(seen.controls) for seen in night.messages()] == [False, False, False, True]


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


@pytest.mark.parametrize("game", ["codenames", "codinca"])
async def test_start_during_a_game_destroys_nothing(night, game):
    await night.deal_codinca()
    assert "/codinca stop" in await night.refused(night.slash(night.moderator, f"{game} start"))


async def test_a_thread_has_a_game_of_its_own(night):
    await night.deal_codinca()
    thread = simulation.create_thread(night.env, night.server, night.channel, night.fox)
    await night.fox.slash(thread, "codenames start")
    await night.owl.click(night.messages(thread)[-1].message, label="Join")
    assert night.owl.mention in night.messages(thread)[-1].text
    assert "Use the `/codinca` commands" in await night.refused(
        night.slash(night.crow, "codenames join")
    )


@pytest.mark.parametrize("when", ["at the deal", "later"])
async def test_a_spymaster_with_closed_dms_still_gets_the_key(night, when):
    if when == "at the deal":
        night.close_dms(night.fox)
        night.close_dms(night.owl)
    spymaster, operative, rival, _ = await night.deal_codenames()
    if when == "later":
        assert "can't send you a DM" not in night.board.text
        night.close_dms(rival)
        await night.slash(spymaster, "codenames clue", word="sea", number="1")
        bystander = (await night.state()).key.index("bystander") + 1
        await night.slash(operative, "codenames guess", card=str(bystander))
    [notice] = [line for line in night.board.text.splitlines() if "can't send you a DM" in line]
    assert rival.mention in notice
    key = await night.press(rival, "Show my key")
    assert (key.private, bool(key.images), "Assassin: " in key.text) == (True, True, True)


async def test_a_closed_dm_is_not_tried_again_until_the_player_asks(night):
    night.close_dms(night.fox)
    player, _ = await night.deal_codinca()
    assert "Press **My cards**" in night.board.text
    simulation.clear_faults(night.env)
    await flip(night, player)
    assert night.dms(night.fox) == []
    await night.slash(night.fox, "codinca cards")
    assert (len(night.dms(night.fox)), "can't send" in night.board.text) == (1, False)


async def test_a_button_works_after_a_restart_and_after_a_quiet_day(night):
    player, _ = await night.deal_codinca()
    board = night.board
    await night.restart()
    await night.wait(DAY - HOUR)
    await flip(night, player)
    assert (night.board.message.id, "Flip B2" in night.board.text) == (board.message.id, True)


async def test_a_press_on_an_old_games_board_is_too_late(night):
    player, _ = await night.deal_codinca()
    old = night.board
    await night.slash(player, "codinca leave")
    await night.deal_codinca()
    for who in (night.fox, night.owl):
        assert "that game is over" in await night.refused(night.press_late(who, "B2", old))


async def test_a_late_press_on_the_lobbys_leave_does_not_give_the_game_up(night):
    await night.slash(night.fox, "codinca start")
    await night.press(night.owl, "Join")
    lobby = night.board
    await night.press(night.fox, "Begin")
    assert "Too late" in await night.refused(night.press_late(night.owl, "Leave", lobby))


@pytest.mark.parametrize("custom_id", ["nonsense", "chess:1:1:move:", "codinca:1:1:dance:"])
async def test_a_button_that_the_bot_does_not_know_is_answered(night, custom_id):
    await night.deal_codinca()
    result = await simulation.press_by_id(night.fox, night.board.message, custom_id)
    assert "Too late" in night.answer(result).text


async def test_the_next_action_replaces_a_deleted_board(night):
    player, _ = await night.deal_codinca()
    panel = await night.press(player, "Ghost card")
    simulation.delete_message(night.env, night.board.message)
    await night.choose(player, panel, "Play a trap", "Trap from the top")
    assert "Trap from the top" in night.board.text
    simulation.delete_message(night.env, night.board.message)
    await night.slash(player, "codinca flip", tile="A1")
    assert night.board.images


@pytest.mark.parametrize("kind", ["channel", "thread"])
async def test_the_game_of_a_deleted_channel_is_cleared_away(night, kind):
    if kind == "thread":
        night.channel = simulation.create_thread(night.env, night.server, night.channel, night.fox)
    await night.deal_codinca()
    simulation.delete_channel(night.env, night.channel)
    await night.env.settle()
    assert await night.match() is None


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
    assert (len(night.messages()), len(night.dms(night.owl))) == (2, 1)


async def test_a_board_that_discord_failed_to_take_is_tried_again(night):
    _, rival = await night.deal_codinca(timer=300)
    night.env.inject_error("POST", f"/channels/{night.channel.id}/messages", status=502, times=2)
    await night.wait(300)
    assert "Time ran out" not in night.board.text
    await night.wait(150)
    assert ("Time ran out" in night.board.text, night.pings()[-1]) == (True, {rival.id})


async def test_play_goes_on_by_presses_when_the_bot_loses_the_right_to_post(night):
    player, rival = await night.deal_codinca(timer=300)
    night.env.inject_error(
        "*", f"/channels/{night.channel.id}/*", status=403, code=50013, times=None
    )
    await night.wait(500)
    tries = [
        r for r in night.env.http_requests if r.path == f"/channels/{night.channel.id}/messages"
    ]
    assert len(tries) == 1
    await night.press(player, "B2")
    assert f"{rival.mention}, you have two actions" in night.board.text
    await night.press(
        rival,
        "Ask to stop" if rival is night.owl else "Stop the game",
        await night.slash(rival, "codinca stop"),
    )
    assert "stop" in night.board.text.splitlines()[0]


async def test_a_move_whose_answer_discord_rejects_is_still_shown(night):
    player, _ = await night.deal_codinca()
    night.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    result = await player.slash(night.channel, "codinca flip", tile="A1")
    assert "Flip A1" in night.board.text
    simulation.forget_interaction(night.env, result)


async def test_without_the_right_to_attach_files_the_board_is_text(night):
    no_files = {night.server.default_role: discord.PermissionOverwrite(attach_files=False)}
    night.channel = night.server.create_text_channel("plain", overwrites=no_files)
    simulation.strip_bot_roles(night.env, night.server)
    await night.deal_codinca(timer=30)
    for _ in range(2):
        assert (night.board.images, "Eg Fs Wg Ag" in night.board.text) == ([], True)
        await night.wait(30)


async def test_an_interaction_delivered_twice_is_applied_once(night):
    player, _ = await night.deal_codinca()
    with simulation.held_back(night.env) as events:
        await player.slash(night.channel, "codinca ghost push", line="1", direction="left")
        events += events
    await night.env.settle()
    assert len((await night.state()).board.turn.done) == 1


async def test_an_unexpected_error_gets_a_private_apology_and_a_logged_traceback(
    night, tmp_path, caplog
):
    player, _ = await night.deal_codinca()
    with closing(sqlite3.connect(tmp_path / "keycard.db")) as database, database:
        database.execute(
            "UPDATE matches SET state_json = json_set(state_json, '$.keys', json('{}'))"
        )
    for answer in (
        await night.slash(player, "codinca cards"),
        await night.press(player, "My cards"),
    ):
        assert (answer.private, answer.text.startswith("Sorry, something")) == (True, True)
    assert [(r.levelno, bool(r.exc_info)) for r in caplog.records] == [(logging.ERROR, True)] * 2
    caplog.clear()


async def test_an_unreadable_game_is_named_as_such_and_makes_way_for_a_new_one(
    night, tmp_path, caplog
):
    player, _ = await night.deal_codinca(timer=30)
    secret = (await night.state()).traps["earth"][0]
    with closing(sqlite3.connect(tmp_path / "keycard.db")) as database, database:
        database.execute("UPDATE matches SET state_json = json_remove(state_json, '$.keys')")
    await night.wait(300)
    assert caplog.text.count("Match 1 cannot be read") == 1
    for answer in (await night.slash(player, "codinca undo"), await night.press(player, "B2")):
        assert (answer.private, "cannot be read" in answer.text) == (True, True)
    assert secret not in caplog.text
    await night.deal_codinca()
    assert (await night.match()).id == 2
