"""Whether the database can be used. Nothing here creates, migrates or changes it."""

import os
import shutil
import sqlite3
from pathlib import Path

from bot.doctor.finding import Finding, failure, note, ok
from cogs.registry import PRESENTERS
from matches.storage.backup import is_intact, is_keycards, reading, side_files
from matches.storage.database import DatabaseError, migrations, require_usable_sqlite
from matches.storage.formats import formats_of

_MB = 1_000_000
_LEAST_FREE = 100 * _MB
_SAFE_TO_SHARE = (3, 51, 3)  # Earlier ones have a rare fault when two processes write at once.
_NAMED = 5  # Unreadable games.

_ELSEWHERE = "Point KEYCARD_DATABASE at another file."
_RESTORE = "Stop the bot and restore a backup."


def _nearest_existing(path: Path) -> Path:
    # Unlike Path.exists, this does not raise inside a folder that may not be entered.
    return next(parent for parent in path.resolve().parents if os.path.exists(parent))  # noqa: PTH110


def _obstacle(path: Path) -> str | None:
    folder = _nearest_existing(path)
    if not folder.is_dir():
        return f"{folder} is not a folder. {_ELSEWHERE}"
    cure = "Run Keycard as its owner, or change its permissions."
    if not os.access(folder, os.W_OK | os.X_OK):
        return f"The folder {folder} is not writable. {cure}"
    if path.exists() and not path.is_file():
        return f"{path} is not a file. {_ELSEWHERE}"
    for file in (path, *side_files(path)):
        if file.exists() and not os.access(file, os.R_OK | os.W_OK):
            return f"{file} cannot be both read and written. {cure}"
    return None


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return version


def _examine(path: Path, connection: sqlite3.Connection) -> Finding:
    version, current = _version(connection), len(migrations())
    if not connection.execute("SELECT 1 FROM sqlite_master").fetchall():
        return note(f"{path} is empty. The first start sets it up.")
    if not is_keycards(connection):
        return failure(f"{path} is another program's database. {_ELSEWHERE}")
    if version > current:
        return failure(f"A newer version of Keycard wrote {path}. Upgrade Keycard.")
    if not is_intact(connection):
        return failure(f"{path} is damaged. {_RESTORE}")
    if version < current:
        return note(f"{path} is from an older version. The next start migrates it: back it up.")
    return ok(f"{path} is intact.")


def check_sqlite(*, several_processes: bool) -> Finding:
    try:
        require_usable_sqlite()
    except DatabaseError as error:
        return failure(str(error))
    version = f"Version {sqlite3.sqlite_version}."
    if several_processes and sqlite3.sqlite_version_info < _SAFE_TO_SHARE:
        return note(f"{version} Several processes on one database should have 3.51.3 or newer.")
    return ok(version)


def check_database(path: Path) -> Finding:
    path = path.absolute()
    if obstacle := _obstacle(path):
        return failure(obstacle)
    if not path.exists():
        return note(f"{path} is not there yet. The first start creates it.")
    try:
        with reading(path) as connection:
            return _examine(path, connection)
    except sqlite3.OperationalError as error:
        return failure(f"Cannot read {path}: {error}. Check the disk, and what else has it open.")
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
            return failure(
                f"{path} is not a database. Check KEYCARD_DATABASE, or restore a backup."
            )
        return failure(f"{path} is damaged. {_RESTORE}")


def check_disk(path: Path) -> Finding:
    folder = _nearest_existing(path)
    free = shutil.disk_usage(folder).free
    space = f"{free // _MB:,} MB are free in {folder}."
    if free < _LEAST_FREE:
        return failure(f"Only {space} Make room: on a full disk every move is refused.")
    return ok(space)


def _is_readable(game: str, table: bytes, state: bytes) -> bool:
    try:
        formats = formats_of(PRESENTERS[game].rules)
        formats.table.validate_json(table)
        formats.state.validate_json(state)
    except (KeyError, ValueError):
        return False
    return True


def _examine_games(connection: sqlite3.Connection) -> Finding:
    # As bytes, so that bad UTF-8 spoils one game and not the query.
    query = (
        "SELECT id, channel_id, is_open, game, CAST(table_json AS BLOB), CAST(state_json AS BLOB)"
        " FROM matches"
    )
    stored, running, stuck, lost = 0, 0, [], 0
    for match, channel, is_open, *content in connection.execute(query):
        stored, running = stored + 1, running + is_open
        if _is_readable(*content):
            continue
        if is_open:
            stuck.append(f"match {match} in channel {channel}")
        else:
            lost += 1
    if stuck:
        named = ", ".join(stuck[:_NAMED]) + (", ..." if stuck[_NAMED:] else "")
        return failure(
            f"{len(stuck):,} of {running:,} running cannot be read: {named}."
            " Start a new game there, or restore a backup."
        )
    counts = f"{stored:,} stored, {running:,} running"
    if lost:
        return note(f"{counts}. {lost:,} finished cannot be read, which holds up no play.")
    return ok(f"{counts}, all readable.")


def check_games(path: Path) -> Finding:
    try:
        with reading(path) as connection:
            if _version(connection) != len(migrations()):
                return note("Not checked: the database is not in this version's format.")
            return _examine_games(connection)
    except (sqlite3.Error, OSError):
        return note("Not checked: there is no database to read.")
