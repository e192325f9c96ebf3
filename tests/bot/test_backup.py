import asyncio
import re
import resource
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from games.codinca.altar import CELLS
from matches.storage.backup import side_files
from matches.storage.database import Database

MANUAL = Path(__file__).parents[2] / "docs" / "operating.md"
LIVE, BACKUP = Path("keycard.db"), Path("backup.db")


@pytest.fixture
async def database():
    database = Database(LIVE)
    await database.open()
    await database.set_note("day", "Monday")
    yield database
    await database.close()


def query(file, statement):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def listing():
    return sorted(str(file) for file in Path().rglob("*"))


def refusal(target):
    before = listing()
    with pytest.raises(SystemExit) as stopped:
        main(["backup", str(target)])
    assert listing() == before
    [line] = stopped.value.code.splitlines()
    return line


def test_a_backup_is_one_private_file_with_the_latest_write(database, capsys):
    Path("backups").mkdir()
    target = Path("backups/it's 100% #1?.db")
    main(["backup", str(target)])
    assert list(Path("backups").iterdir()) == [target]
    assert target.stat().st_mode & 0o777 == 0o600
    assert query(target, "SELECT value FROM notes") == [("Monday",)]
    assert query(target, "PRAGMA user_version") == query(LIVE, "PRAGMA user_version")
    assert query(target, "PRAGMA journal_mode") == [("delete",)]
    assert capsys.readouterr().out.startswith(f"Backed up keycard.db to {target}")


async def test_it_replaces_an_empty_file_or_an_earlier_backup(database, tmp_path):
    (tmp_path / BACKUP).touch()
    main(["backup", "backup.db"])
    await database.set_note("day", "Tuesday")
    await database.close()
    main(["backup", "backup.db"])
    assert query(BACKUP, "SELECT value FROM notes") == [("Tuesday",)]
    assert listing() == ["backup.db", "keycard.db"]


async def test_it_leaves_out_a_write_in_progress(database):
    def write_and_back_up(transaction):
        transaction.execute("UPDATE notes SET value = 'Tuesday'")
        main(["backup", "backup.db"])

    await database.transact(write_and_back_up)
    assert query(BACKUP, "SELECT value FROM notes") == [("Monday",)]


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("keycard.db", "the live database"),
        ("keycard.db-wal", "the live database"),
        ("folder/../keycard.db-shm", "the live database"),
        ("keycard.db-journal", "the live database"),
        ("link", "the live database"),
        ("folder", "is a folder"),
        ("unmounted/backup.db", "there is no folder"),
        ("letter.txt", "no earlier backup"),
        ("recipes.db", "no earlier backup"),
        ("crashed.db", "in use"),
        ("x" * 300, "too long"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_target_is_refused(database, target, cause):
    Path("folder").mkdir()
    Path("link").symlink_to(LIVE)
    Path("crashed.db-wal").touch()
    Path("letter.txt").write_text("Dear Fox")
    query("recipes.db", "CREATE TABLE soups (name)")
    assert cause in refusal(target)


def test_a_missing_database_is_refused_and_not_created():
    assert "no such database" in refusal(BACKUP)


def _break_a_constraint(file):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        connection.executescript(
            "CREATE TABLE t (n); INSERT INTO t VALUES (NULL); PRAGMA writable_schema = ON;"
            "UPDATE sqlite_master SET sql = 'CREATE TABLE t (n NOT NULL)' WHERE name = 't';"
        )


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.write_bytes(b""), "no data of Keycard's"),
        (lambda file: file.write_bytes(b"Dear Fox" * 100), "not a database"),
        (lambda file: file.write_bytes(file.read_bytes()[:9000]), "malformed"),
        (_break_a_constraint, "damaged"),
    ],
)
async def test_a_spoilt_database_never_replaces_a_good_backup(database, spoil, cause):
    await database.close()
    main(["backup", "backup.db"])
    spoil(LIVE)
    assert cause in refusal(BACKUP)
    assert query(BACKUP, "SELECT value FROM notes") == [("Monday",)]


async def test_nor_does_a_backup_that_runs_out_of_room(database):
    main(["backup", "backup.db"])
    await database.set_note("day", "Tuesday" * 300_000)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1_000_000, limits[1]))
    try:
        assert "disk" in refusal(BACKUP)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert query(BACKUP, "SELECT value FROM notes") == [("Monday",)]


async def test_backups_during_play_hold_whole_moves(night):
    await night.deal_codinca()

    async def play():
        for command in ["codinca pause", "codinca resume"] * 4:
            assert not (await night.slash(night.fox, command)).private

    playing, revisions = asyncio.create_task(play()), set()
    while not playing.done():
        await asyncio.to_thread(main, ["backup", "backup.db"])
        [(revision, logged)] = query(
            BACKUP, "SELECT revision, (SELECT count(*) FROM moves) FROM matches"
        )
        assert revision == logged
        revisions.add(revision)
    await playing
    assert len(revisions) > 1


async def _take_a_turn(night, player):
    board = (await night.state()).board
    own = [cell for cell in CELLS if board.altar[cell].element is board.turn.element]
    for cell in own[:2]:
        assert not (await night.slash(player, "codinca flip", tile=cell)).private


def _crash_and_restore(left_by_crash):
    for file in left_by_crash.iterdir():
        shutil.copy(file, ".")
    [steps] = re.findall(r"^ *install .* keycard\.db\b.*$", MANUAL.read_text("utf-8"), re.M)
    subprocess.run(["sh", "-c", steps], check=True)


async def test_after_the_manuals_restore_the_game_plays_on(night, tmp_path):
    first, second = await night.deal_codinca()
    (tmp_path / "backups").mkdir()
    main(["backup", "backups/Mon.db"])
    backed_up = await night.state()
    await _take_a_turn(night, first)
    # A crash leaves the log of these moves, which must not be applied to the backup.
    (crash := tmp_path / "crash").mkdir()
    for file in side_files(LIVE)[:2]:
        shutil.copy(file, crash)
    await night.env.bot.services.database.close()

    _crash_and_restore(crash)
    await night.restart()

    assert await night.state() == backed_up
    await night.slash(first, "codinca board")
    await _take_a_turn(night, first)
    assert (await night.match()).public().waiting == (second.id,)
    assert night.board.images
    assert query(LIVE, "PRAGMA integrity_check") == [("ok",)]
