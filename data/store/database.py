"""The SQLite file: opening it, migrating it, and writing to it one transaction at a time."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import aiosqlite

from data.store import backups

log = logging.getLogger(__name__)

MIGRATIONS = Path(__file__).parent / "migrations"
OLDEST_SQLITE = (3, 35)  # the first with RETURNING
BUSY_SECONDS = 0.8
COUNTER_BYTES = 4
WAL_PAGES = 250  # The commit that passes this moves them into the file, and other moves wait meanwhile.
CHECKPOINT_TRIES, CHECKPOINT_MILLISECONDS = 5, 10  # in all, enough for our own reads to end


class StorageError(Exception):
    """A transaction was not written, and nothing has changed. The disk may be full, or the file locked."""


class NewerDatabase(Exception):
    """A later release has written this file."""


class DamagedDatabase(Exception):
    """Part of the file cannot be read."""


def is_damage(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith("SQLITE_CORRUPT")


class Connection:
    """Runs one statement and gives its rows: `await db("SELECT ...", 1, 2)`."""

    def __init__(self, raw: aiosqlite.Connection) -> None:
        self.raw = raw

    async def __call__(self, sql: str, *values: object) -> list[Any]:
        return list(await self.raw.execute_fetchall(sql, values))

    async def change(self, sql: str, *values: object) -> int:
        """Gives the number of rows that the statement changed."""
        return (await self.raw.execute(sql, values)).rowcount


class Database:
    # Readers have a connection of their own, so they never see or wait for half a transaction.
    read: Connection
    _write: Connection

    def __init__(self, path: Path) -> None:
        self.path = path
        self._writing = asyncio.Lock()
        self.trouble: str | None = None  # why the last transaction failed, if it did
        self._connections: list[aiosqlite.Connection] = []

    async def open(self) -> None:
        if sqlite3.sqlite_version_info < OLDEST_SQLITE:
            oldest = ".".join(map(str, OLDEST_SQLITE))
            raise sqlite3.NotSupportedError(
                f"this Python has SQLite {sqlite3.sqlite_version}, not {oldest} or later"
            )
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.touch(0o600)  # SQLite gives its -wal and -shm files the same mode
        self.path.chmod(0o600)
        try:
            self._write = await self._connect()
            await self._check_whole()
        except sqlite3.DatabaseError as error:
            if is_damage(error):
                raise DamagedDatabase from error
            raise
        await self._migrate()
        await self._note_start()
        await self._write("PRAGMA journal_mode=WAL")
        self.read = await self._connect()

    async def close(self) -> None:
        while self._connections:
            await self._connections.pop().close()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        """All of it is on disk when this ends, or none of it is and a StorageError says so."""
        async with self._writing:
            try:
                yield self._write
                await self._write.raw.commit()
                self.trouble = None
            except BaseException as error:
                await self._write.raw.rollback()
                if isinstance(error, sqlite3.OperationalError):
                    log.warning("The database could not be written: %s", error)
                    self.trouble = str(error)
                    raise StorageError from error
                if isinstance(error, sqlite3.DatabaseError) and is_damage(error):
                    log.error("The database is damaged; stop the bot and restore a backup")
                    self.trouble = "the database is damaged"
                    raise StorageError from error
                raise

    async def ping(self) -> None:
        """Returns when the writer has shown that it is not stuck."""
        async with self._writing:
            await self._write("SELECT 1")

    async def empty_wal(self) -> bool:
        """Move the write-ahead log into the file and cut it to nothing, unless a reader is in the way."""
        for _ in range(CHECKPOINT_TRIES):  # Moves wait for one try, and can come between two.
            if await self._try_to_empty_wal():
                return True
        return False

    async def _try_to_empty_wal(self) -> bool:
        async with self._writing:
            await self._write(f"PRAGMA busy_timeout={CHECKPOINT_MILLISECONDS}")
            try:
                ((busy, _, _),) = await self._write("PRAGMA wal_checkpoint(TRUNCATE)")
            except sqlite3.OperationalError:  # a full disk
                return False
            finally:
                await self._write(f"PRAGMA busy_timeout={BUSY_SECONDS * 1000:.0f}")
        return not busy

    async def _connect(self) -> Connection:
        raw = await aiosqlite.connect(self.path, timeout=BUSY_SECONDS, isolation_level="IMMEDIATE")
        self._connections.append(raw)
        raw.text_factory = lambda text: text.decode(errors="replace")  # A damaged row must not fail a query.
        await raw.executescript(
            "PRAGMA synchronous=FULL; PRAGMA secure_delete=ON; PRAGMA foreign_keys=ON;"
            f"PRAGMA temp_store=MEMORY; PRAGMA wal_autocheckpoint={WAL_PAGES}"
        )
        return Connection(raw)

    async def _check_whole(self) -> None:
        ((verdict,),) = await self._write("PRAGMA quick_check(1)")
        ((page_size,),) = await self._write("PRAGMA page_size")
        if verdict != "ok" or self.path.stat().st_size % page_size:
            raise DamagedDatabase

    async def _note_start(self) -> None:
        """If this is an older copy, note that Discord may show more of each table than the file knows.

        A backup is not in WAL mode. A plain copy has seen fewer starts than the counter beside it.
        """
        counter = self.path.with_name(f"{self.path.name}.starts")
        counter.touch(0o600)
        ((starts,),) = await self._write("SELECT starts FROM clock")
        ((mode,),) = await self._write("PRAGMA journal_mode")
        counted = int.from_bytes(counter.read_bytes()[:COUNTER_BYTES])
        restored = mode != "wal" or starts < counted
        starts = max(starts, counted) + 1
        async with self.transaction() as db:
            await db("UPDATE clock SET starts = ?", starts)
            if restored:
                await db("UPDATE tables SET wake = 0 WHERE phase IN ('lobby', 'running')")
                await db(
                    "INSERT INTO messages (table_id, states, restored)"
                    " SELECT id, '{}', 1 FROM tables WHERE wake = 0"
                    " ON CONFLICT (table_id) DO UPDATE SET restored = 1"
                )
                await db("UPDATE cups SET wake = 0 WHERE phase IN ('signup', 'running')")
                await db(
                    "UPDATE cup_messages SET restored = 1 WHERE cup IN (SELECT id FROM cups WHERE wake = 0)"
                )
        counter.write_bytes(starts.to_bytes(COUNTER_BYTES))

    async def _migrate(self) -> None:
        scripts = sorted(MIGRATIONS.glob("*.sql"))
        ((version,),) = await self._write("PRAGMA user_version")
        if version > len(scripts):
            raise NewerDatabase
        if 0 < version < len(scripts):
            await asyncio.to_thread(backups.before_migration, self.path, version)
        for number, script in enumerate(scripts[version:], version + 1):
            steps = script.read_text("utf-8")
            await self._write.raw.executescript(f"BEGIN; {steps}; PRAGMA user_version={number}; COMMIT")
