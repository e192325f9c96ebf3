"""After a restore from a backup, Discord still shows games that the database has never seen."""

import sqlite3
from contextlib import closing

from matches.storage.backup import back_up


async def test_the_buttons_of_a_lost_game_do_not_act_on_a_new_one(night, tmp_path):
    live, backup = tmp_path / "keycard.db", tmp_path / "backup.db"
    back_up(live, backup)
    await night.slash(night.fox, "codinca start")
    lost, lost_id = night.board, (await night.match()).id
    with closing(sqlite3.connect(backup)) as source, closing(sqlite3.connect(live)) as target:
        source.backup(target)
    await night.restart()
    await night.slash(night.otter, "codinca start")
    assert (await night.match()).id == lost_id
    assert "was lost" in await night.refused(night.press(night.owl, "Join", lost))
    await night.press(night.owl, "Join")
    assert (await night.match()).table.seat(night.owl.id)
