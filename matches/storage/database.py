"""The SQLite file: its connections and its migrations."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing, nullcontext
from importlib.resources import files
from pathlib import Path
from typing import Any, TypeVar, TypeVarTuple

from games.refusal import Refusal
from matches.model.refusals import Reason

log = logging.getLogger(__name__)

LOCK_WAIT = 1.0  # Seconds. Discord wants its answer within three.

Transaction = sqlite3.Connection

_T = TypeVar("_T")
_Arguments = TypeVarTuple("_Arguments")


class DatabaseError(Exception):
    """The file cannot be used. The message is for the operator."""


def migrations() -> list[str]:
    """List the SQL scripts that make the current format, oldest first."""
    folder = files(__package__) / "migrations"
    scripts = sorted(folder.iterdir(), key=lambda script: script.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


def require_usable_sqlite() -> None:
    """Raise a `DatabaseError` if the SQLite that Python uses lacks what Keycard needs."""
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            connection.execute("SELECT iif(json_valid('{}'), 1, 0)")
        except sqlite3.OperationalError:
            raise DatabaseError(
                f"SQLite {sqlite3.sqlite_version} is too old, or lacks its JSON functions. Keycard"
                " needs 3.32 or newer: install a newer Python or libsqlite3."
            ) from None


@asynccontextmanager
async def locked_in_time(lock: asyncio.Lock) -> AsyncIterator[None]:
    """Hold the lock, or refuse while there is still time to say so."""
    try:
        async with asyncio.timeout(LOCK_WAIT) if lock.locked() else nullcontext():
            await lock.acquire()
    except TimeoutError:
        raise Refusal(Reason.STORAGE_BUSY) from None
    try:
        yield
    finally:
        lock.release()


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _migrate(connection: sqlite3.Connection) -> None:
    scripts = migrations()
    if _version(connection) > len(scripts):
        raise DatabaseError("a newer version of Keycard wrote it. Upgrade Keycard.")
    connection.execute("PRAGMA journal_mode = WAL").fetchall()
    while (version := _version(connection)) < len(scripts):
        try:
            connection.executescript(
                f"BEGIN IMMEDIATE; {scripts[version]} PRAGMA user_version = {version + 1}; COMMIT;"
            )
        except sqlite3.OperationalError:
            connection.rollback()
            if _version(connection) == version:  # Or else another process was first.
                raise


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None, timeout=LOCK_WAIT)
    connection.executescript(
        "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
    )
    return connection


class _ThreadConnection:
    """A connection on a thread of its own.

    Switching threads costs more than most statements, so it takes whole functions to run.
    """

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._connection: sqlite3.Connection | None = None

    async def open(self, path: Path) -> None:
        loop = asyncio.get_running_loop()
        self._connection = await loop.run_in_executor(self._thread, _connect, path)

    async def run(self, work: Callable[[sqlite3.Connection], _T]) -> _T:
        assert self._connection, "The database is not open."
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, work, self._connection)

    async def close(self) -> None:
        if self._connection:
            await self.run(sqlite3.Connection.close)
            self._connection = None


class Database:
    """Writes on one thread and reads on another, so that the event loop waits for neither."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._reader, self._writer = _ThreadConnection("reader"), _ThreadConnection("writer")
        self._direct: sqlite3.Connection | None = None
        self._writing = asyncio.Lock()  # So that a write can give up waiting for its turn.

    async def open(self) -> None:
        """Create or migrate the file and connect to it, or raise a `DatabaseError`."""
        require_usable_sqlite()
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.touch(mode=0o600)  # It holds the keys and hands of running games.
            if not self._path.is_file():
                raise DatabaseError("it is not a file.")
            await self._writer.open(self._path)
            await self._writer.run(_migrate)
            await self._reader.open(self._path)
            self._direct = _connect(self._path)
        except (OSError, sqlite3.Error, DatabaseError) as error:
            await self.close()
            raise DatabaseError(f"Cannot use the database {self._path}: {error}") from error

    async def close(self) -> None:
        """Disconnect, once the write that is under way is done."""
        async with self._writing:
            if self._direct:
                self._direct.close()
            await self._reader.close()
            await self._writer.close()

    async def read(self, query: str, *values: object) -> list[Any]:
        """Return all rows of a query."""
        return await self._reader.run(lambda reader: reader.execute(query, values).fetchall())

    def look_up(self, query: str, *values: object) -> list[Any]:
        """Return the few rows of one key at once, which is quicker than asking another thread.

        It never waits for a write, because the database is in WAL mode.
        """
        assert self._direct, "The database is not open."
        return self._direct.execute(query, values).fetchall()

    async def write(self, statement: str, *values: object) -> None:
        """Commit one statement, or refuse if the database is busy or full."""
        await self._write(lambda writer: writer.execute(statement, values).fetchall())

    async def write_unsynced(self, statement: str, *values: object) -> None:
        """Commit one statement without waiting for the disk, so that a power cut may undo it."""

        def unsynced(writer: sqlite3.Connection) -> None:
            writer.execute("PRAGMA synchronous = NORMAL")
            try:
                writer.execute(statement, values).fetchall()
            finally:
                writer.execute("PRAGMA synchronous = FULL")

        await self._write(unsynced)

    async def transact(
        self, work: Callable[[Transaction, *_Arguments], _T], *arguments: *_Arguments
    ) -> _T:
        """Call `work` on the writing thread, and commit all that it wrote or nothing."""

        def in_a_transaction(writer: sqlite3.Connection) -> _T:
            with writer:
                writer.execute("BEGIN IMMEDIATE")
                return work(writer, *arguments)

        return await self._write(in_a_transaction)

    async def _write(self, work: Callable[[sqlite3.Connection], _T]) -> _T:
        try:
            async with locked_in_time(self._writing):
                return await self._writer.run(work)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:
                raise  # The statement is at fault, not the disk.
            log.warning("The database refused a write: %s", error)
            busy = error.sqlite_errorname.startswith("SQLITE_BUSY")
            raise Refusal(Reason.STORAGE_BUSY if busy else Reason.STORAGE_FAILED) from error

    async def note(self, name: str) -> str | None:
        """Return what the process has noted about itself under this name."""
        rows = await self.read("SELECT value FROM notes WHERE name = ?", name)
        return rows[0][0] if rows else None

    async def set_note(self, name: str, value: str) -> None:
        """Note something for a later start."""
        await self.write("INSERT OR REPLACE INTO notes VALUES (?, ?)", name, value)
