"""Thread work, done on the event loop's own thread.

The clock thus never jumps while a job is outstanding, and a run does not depend on the system's scheduler.
Each job takes a moment of virtual time, drawn from the seed, so other tasks come between as they really do.
A job that waits for the event loop, or for another job, cannot be simulated.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from random import Random
from typing import Any, Self
from unittest import mock
from weakref import WeakKeyDictionary

import aiosqlite

from tools.simulation import process

STATEMENT_SECONDS = (0.0001, 0.002)
JOB_SECONDS = (0.001, 0.02)


class Worker:
    """Stands for one thread, which finishes its jobs in the order given."""

    def __init__(self, rng: Random, durations: tuple[float, float]) -> None:
        self._rng, self._durations = rng, durations
        self._busy_until = 0.0

    def take_job(self) -> float:
        """Gives the seconds until it is finished."""
        now = asyncio.get_running_loop().time()
        self._busy_until = max(now, self._busy_until) + self._rng.uniform(*self._durations)
        return self._busy_until - now


class InlineConnection(aiosqlite.Connection):
    """aiosqlite has no public way to run without its thread, so this overrides three private members."""

    def __init__(self, rng: Random, connect: Callable[[], sqlite3.Connection], chunk_size: int) -> None:
        super().__init__(connect, chunk_size)
        self._open, self._worker = connect, Worker(rng, STATEMENT_SECONDS)

    def __await__(self) -> Generator[Any, None, Self]:
        return self._connect_inline().__await__()

    @property
    def _conn(self) -> sqlite3.Connection:
        process.stop_if_killed()  # Otherwise its rollback would fail, and the dead process would log that.
        return super()._conn

    def stop(self) -> None:
        self.abort()

    def abort(self) -> None:
        """What has not been committed is lost."""
        if self._connection:
            self._connection.close()
            self._connection = None

    async def _connect_inline(self) -> Self:
        process.stop_if_killed()
        self._connection = self._open()
        self._connection.set_authorizer(_without_syncing)
        self._connection.execute("PRAGMA synchronous=0")
        process.own(self)
        return self

    async def _execute(self, fn: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        process.stop_if_killed()
        result = fn(*args, **kwargs)
        await asyncio.sleep(self._worker.take_job())
        return result


@contextmanager
def inline_threads(rng: Random) -> Iterator[None]:
    """Covers aiosqlite and every ThreadPoolExecutor, and so `run_in_executor` and `to_thread` too."""
    workers = WeakKeyDictionary[ThreadPoolExecutor, Worker]()

    def submit(
        pool: ThreadPoolExecutor, job: Callable[..., Any], /, *args: Any, **options: Any
    ) -> Future[Any]:
        future, worker = Future[Any](), workers.setdefault(pool, Worker(rng, JOB_SECONDS))
        asyncio.get_running_loop().call_later(
            worker.take_job(), _finish, future, partial(job, *args, **options)
        )
        return future

    with (
        mock.patch.object(ThreadPoolExecutor, "submit", submit),
        mock.patch("aiosqlite.core.Connection", partial(InlineConnection, rng)),
    ):
        yield


def _finish(future: Future[Any], job: Callable[[], Any]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(job())
        except Exception as error:
            future.set_exception(error)


def _without_syncing(action: int, name: str | None, value: str | None, *where: str | None) -> int:
    """No simulated crash cuts the power, so waiting for the disk would only cost real time."""
    turns_syncing_on = action == sqlite3.SQLITE_PRAGMA and name == "synchronous" and value not in (None, "0")
    return sqlite3.SQLITE_IGNORE if turns_syncing_on else sqlite3.SQLITE_OK
