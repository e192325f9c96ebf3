"""Opening and migrating the database file."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from matches.storage.database import Database, DatabaseError


@pytest.fixture
def path(tmp_path):
    return tmp_path / "not yet there" / "keycard.db"


async def test_a_database_from_a_newer_version_is_refused_untouched(tmp_path):
    path = tmp_path / "newer.db"
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 999")
    before = path.read_bytes()
    with pytest.raises(DatabaseError, match="newer version"):
        await Database(path).open()
    assert path.read_bytes() == before


async def test_a_migration_that_fails_leaves_no_trace(tmp_path):
    path = tmp_path / "other.db"
    with closing(sqlite3.connect(path)) as database:
        database.execute("CREATE TABLE notes (theirs)")
        with pytest.raises(DatabaseError, match="notes already exists"):
            await Database(path).open()
        assert database.execute("SELECT name FROM sqlite_master").fetchall() == [("notes",)]
        assert database.execute("PRAGMA user_version").fetchone() == (0,)


def test_no_statement_needs_a_newer_sqlite_than_3_32():
    newer = r"ON CONFLICT DO UPDATE|RETURNING|DROP COLUMN|\) STRICT|->>|unixepoch|sqlite_schema"
    root = Path(__file__).parents[3]
    files = [
        f
        for kind in ("matches/**/*.py", "matches/**/*.sql", "bot/**/*.py")
        for f in root.glob(kind)
    ]
    assert files
    assert [file.name for file in files if re.search(newer, file.read_text(encoding="utf-8"))] == []
