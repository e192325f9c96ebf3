"""The disk is full, or the database is locked, damaged or too new."""

import resource
import sqlite3
import time
from contextlib import closing, contextmanager

import pytest

from tests.faults.site import sharing_a_site
from tests.support.stand_in import TOKEN

pytestmark = sharing_a_site(__name__)


@contextmanager
def full_disk(site):
    """There is room for one page of the write-ahead log, so a move is cut off halfway."""
    assert site.sql("PRAGMA wal_checkpoint(TRUNCATE)") == [(0, 0, 0)]
    soft, hard = resource.prlimit(site.bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(site.bot.pid, resource.RLIMIT_FSIZE, (6000, hard))
    try:
        yield
    finally:
        resource.prlimit(site.bot.pid, resource.RLIMIT_FSIZE, (soft, hard))


@contextmanager
def locked_database(site):
    with closing(sqlite3.connect(site.database, isolation_level=None)) as rival:
        rival.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.parametrize(("trouble", "cure"), [(full_disk, "disk"), (locked_database, "try again")])
async def test_a_move_that_cannot_be_saved_is_refused_whole(site, trouble, cure):
    table = await site.table()
    before = site.stored(table), table.board.components
    with trouble(site):
        move = await (await table.act()).answered()
    assert "nothing changed" in move.whispers
    assert cure in move.whispers
    assert (site.stored(table), table.board.components) == before
    assert site.sql("PRAGMA integrity_check") == [("ok",)]
    await table.play()


async def test_a_database_of_a_newer_version_is_refused_untouched(site, discord, tmp_path):
    table, newer = await site.table(), tmp_path / "keycard.db"
    site.sql("VACUUM INTO ?", str(newer))
    with closing(sqlite3.connect(newer)) as connection:
        [(version,)] = connection.execute("PRAGMA user_version")
        connection.execute(f"PRAGMA user_version = {version + 1}")
    before = newer.read_bytes()

    process = await discord.launch("run", folder=tmp_path, DISCORD_TOKEN=TOKEN)
    assert await process.exit_code() == 1
    assert "newer version" in process.log
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {newer.name: before}
    await table.play()


async def test_an_unreadable_game_stops_nothing_else(site):
    site.errors_expected = True
    broken, healthy = await site.table(), await site.table()
    await site.bot.stop()
    # Both are owed a board and have a deadline due, so each part of the start-up meets them.
    site.sql("UPDATE matches SET shown_revision = 0, deadline = 0")
    site.sql(
        "UPDATE matches SET state_json = json_set(state_json, '$.board', json(state_json))"
        " WHERE channel_id = ?",
        broken.channel.id,
    )
    started_at = time.monotonic()
    await site.start()
    await healthy.board_after(started_at)
    await healthy.play()

    move = await (await broken.act(typing=False)).answered()
    assert " read" in move.whispers
    await broken.open()
    await broken.play()
