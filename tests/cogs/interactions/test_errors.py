"""What a player is told when the fault is the bot's."""

import logging
import sqlite3
from contextlib import closing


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
