"""The SQLite file: its two connections and its migrations."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

import aiosqlite

from games.refusal import Refusal
from matches.model.refusals import Reason

log = logging.getLogger(__name__)

LOCK_WAIT = 1.0  # Seconds. Discord wants its answer within three.

Transaction = aiosqlite.Connection


class DatabaseError(Exception):
    """The file cannot be used. The message is for the operator."""


def migrations() -> list[str]:
    folder = files(__package__) / "migrations"
    scripts = sorted(folder.iterdir(), key=lambda script: script.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


@asynccontextmanager
async def holding(lock: asyncio.Lock) -> AsyncIterator[None]:
    """Hold the lock, or refuse while there is still time to say so."""
    try:
        async with asyncio.timeout(LOCK_WAIT):
            await lock.acquire()
    except TimeoutError:
        raise Refusal(Reason.STORAGE_BUSY) from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _refusing_on_failure() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        log.warning("The database refused a write: %s", error)
        busy = error.sqlite_errorname.startswith("SQLITE_BUSY")
        raise Refusal(Reason.STORAGE_BUSY if busy else Reason.STORAGE_FAILED) from error


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._connections: list[aiosqlite.Connection] = []
        # Coroutines that shared the writer would commit each other's half-written work.
        self._writing = asyncio.Lock()

    async def open(self) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.touch(mode=0o600)  # It holds the keys and hands of running games.
            if not self._path.is_file():
                raise DatabaseError("it is not a file.")
            self._writer = await self._connect()
            await self._migrate()
            self._reader = await self._connect()
        except (OSError, sqlite3.Error, DatabaseError) as error:
            await self.close()
            raise DatabaseError(f"Cannot use the database {self._path}: {error}") from error

    async def _connect(self) -> aiosqlite.Connection:
        connection = await aiosqlite.connect(self._path, isolation_level=None, timeout=LOCK_WAIT)
        self._connections.append(connection)
        await connection.executescript(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
        )
        return connection

    async def _version(self) -> int:
        [(version,)] = await self._writer.execute_fetchall("PRAGMA user_version")
        return int(version)

    async def _migrate(self) -> None:
        scripts = migrations()
        if await self._version() > len(scripts):
            raise DatabaseError("a newer version of Keycard wrote it. Upgrade Keycard.")
        await self._writer.execute_fetchall("PRAGMA journal_mode = WAL")
        while (version := await self._version()) < len(scripts):
            try:
                await self._writer.executescript(
                    f"BEGIN IMMEDIATE; {scripts[version]}"
                    f" PRAGMA user_version = {version + 1}; COMMIT;"
                )
            except sqlite3.OperationalError:
                await self._writer.rollback()
                if await self._version() == version:  # Or else another process was first.
                    raise

    async def close(self) -> None:
        async with self._writing:
            while self._connections:
                await self._connections.pop().close()

    async def read(self, query: str, *values: object) -> Sequence[Any]:
        return list(await self._reader.execute_fetchall(query, values))

    async def write(self, statement: str, *values: object) -> None:
        async with holding(self._writing):
            with _refusing_on_failure():
                await self._writer.execute(statement, values)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with holding(self._writing):
            with _refusing_on_failure():
                try:
                    await self._writer.execute("BEGIN IMMEDIATE")
                    yield self._writer
                    await self._writer.commit()
                except BaseException:
                    await self._writer.rollback()
                    raise

    async def note(self, name: str) -> str | None:
        rows = await self.read("SELECT value FROM notes WHERE name = ?", name)
        return rows[0][0] if rows else None

    async def set_note(self, name: str, value: str) -> None:
        await self.write("INSERT OR REPLACE INTO notes VALUES (?, ?)", name, value)
