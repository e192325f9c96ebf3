"""Reading and copying the database from outside the bot, which may be in mid-play."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from matches.storage.database import DatabaseError

_SIDE_FILES = ("-wal", "-shm", "-journal")


def side_files(database: Path) -> list[Path]:
    """List the files that SQLite may keep beside a database."""
    return [Path(f"{database.resolve()}{ending}") for ending in _SIDE_FILES]


def _has_side_files(database: Path) -> bool:
    return any(file.exists() for file in side_files(database))


def reading(database: Path) -> closing[sqlite3.Connection]:
    """Open a connection that leaves the files as it found them, and holds up no move."""
    # On closing, "rw" would merge the log that a crash left, and "ro" would leave a new one behind.
    mode = "ro" if _has_side_files(database) else "rw"
    return closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode={mode}", uri=True))


def is_keycards(connection: sqlite3.Connection) -> bool:
    """Say whether this is a database of Keycard's."""
    query = "SELECT count(*) FROM sqlite_master WHERE name IN ('matches', 'moves')"
    return connection.execute(query).fetchall() == [(2,)]


def is_intact(connection: sqlite3.Connection) -> bool:
    """Say whether the database passes SQLite's integrity check."""
    return connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]


def _is_backup(file: Path) -> bool:
    try:
        with reading(file) as connection:
            return is_keycards(connection)
    except sqlite3.DatabaseError:
        return False


def _check_target(database: Path, target: Path) -> None:
    if target in side_files(database) or (target.exists() and target.samefile(database)):
        raise DatabaseError("that is the live database. Choose another name.")
    if target.is_dir():
        raise DatabaseError("that is a folder. Name a file in it.")
    if not target.parent.is_dir():
        raise DatabaseError(f"there is no folder {target.parent}. Create it first.")
    if _has_side_files(target):
        # SQLite would apply the old file's log to the new one.
        raise DatabaseError("a database of that name is in use. Choose another name.")
    if target.exists() and not (
        target.is_file() and (target.stat().st_size == 0 or _is_backup(target))
    ):
        raise DatabaseError("that file exists, and is no earlier backup. Choose another name.")


def _copy(database: Path, copy: Path) -> None:
    copy.touch(mode=0o600)  # It holds the keys and hands of running games.
    with reading(database) as source:
        if not is_keycards(source):
            raise DatabaseError("it holds no data of Keycard's. Check KEYCARD_DATABASE.")
        # One snapshot. Unlike a copy of the pages, it leaves out what was deleted.
        source.execute("VACUUM INTO ?", [str(copy)])
    with reading(copy) as connection:
        if not is_intact(connection):
            raise DatabaseError("it is damaged. Run keycard doctor.")
    with copy.open("r+b") as file:
        os.fsync(file.fileno())


def back_up(database: Path, target: Path) -> None:
    """Write the whole database to one file. An earlier one stays until this one is good."""
    failure = f"Cannot back up {database} to {target}"
    try:
        if not database.is_file():
            raise DatabaseError("there is no such database. Check KEYCARD_DATABASE.")
        target = target.resolve()
        _check_target(database, target)
        # Beside the target, because a rename is atomic only within one file system.
        with TemporaryDirectory(prefix=".keycard-backup-", dir=target.parent) as folder:
            copy = Path(folder) / target.name
            _copy(database, copy)
            copy.replace(target)
    except DatabaseError as error:
        raise DatabaseError(f"{failure}: {error}") from None
    except OSError as error:
        raise DatabaseError(f"{failure}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise DatabaseError(f"{failure}: {error}.") from error
