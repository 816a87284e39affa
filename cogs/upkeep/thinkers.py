"""Thinking in other processes, so that it delays nobody's tap.

Not multiprocessing: its workers would import the whole bot again, and outlive a `kill -9`.
"""

import asyncio
import logging
import math
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Coroutine, Hashable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from cogs.upkeep.thinker import SPARE_TIME
from data.recent import Recent
from rules.ai import Level
from rules.game import AnyGame

log = logging.getLogger(__name__)

T = TypeVar("T")

KEPT = 200
ROOT = Path(__file__).parents[2]
THINKING_SECONDS = 0.85
STARVED_SECONDS, STUCK_SECONDS = 1.2, 10
WORKERS = min(2, max(1, (os.cpu_count() or 1) - 1))


class Confused(Exception):
    """A worker failed, or died."""


class Thinkers:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(WORKERS, "thinker")
        self._workers: dict[int, subprocess.Popen[bytes]] = {}  # one a thread, started when first needed
        self._asked = 0  # for moves
        self._kept = Recent[Hashable, asyncio.Task[Any]](KEPT)
        self._one_call = asyncio.Lock()
        self._spare_time = True  # workers use only that, until the host proves to have none

    async def choose(self, game: AnyGame, view: Any, level: Level) -> Any:
        """Always a legal move."""
        deadline = time.time() + THINKING_SECONDS

        def arguments() -> tuple[Any, ...]:
            # What time is left is shared with those who wait, so a crowd thinks less instead of queueing.
            share = (deadline - time.time()) / max(1, math.ceil(self._asked / WORKERS))
            return game.name, view, level, time.time() + share

        legal = game.moves(view)
        self._asked += 1
        try:
            move = await self._ask("cogs.upkeep.thinker:choose", arguments)
            if move in legal:
                return move
            log.error("The computer chose an illegal %s move, and plays a simple one", game.name)
        except Confused as error:
            log.error("The computer failed to think about %s, and plays a simple move: %s", game.name, error)
        finally:
            self._asked -= 1
        return legal[0]

    async def call(self, name: str, *arguments: Any) -> Any:
        """Run a short function, named as "package:function", in a worker. It yields to every move."""
        async with self._one_call:
            return await self._ask(name, lambda: arguments)

    async def once(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Keep what long work has found, for whoever asks again or asks meanwhile."""
        task = self._kept.get(key) or self._kept.put(key, asyncio.create_task(work()))
        try:
            found: T = await asyncio.shield(task)
        except Exception:
            self._kept.drop(key)
            raise
        return found

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in list(self._workers.values()):
            worker.kill()
        self._threads.shutdown()
        for thread in list(self._workers):
            self._dismiss(thread)

    async def _ask(self, name: str, arguments: Callable[[], tuple[Any, ...]]) -> Any:
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._relay, name, arguments)

    def _relay(self, name: str, arguments: Callable[[], tuple[Any, ...]]) -> Any:
        thread, overdue, modest = threading.get_ident(), threading.Event(), False
        try:
            if thread not in self._workers:
                self._workers[thread] = _hire(self._spare_time)
            worker = self._workers[thread]
            assert worker.stdin and worker.stdout
            modest = SPARE_TIME in worker.args  # type: ignore[operator]

            def give_up() -> None:
                overdue.set()
                worker.kill()

            watchdog = threading.Timer(STARVED_SECONDS if modest else STUCK_SECONDS, give_up)
            watchdog.start()
            try:
                pickle.dump((name, arguments()), worker.stdin)
                worker.stdin.flush()
                failure, answer = pickle.load(worker.stdout)
            finally:
                watchdog.cancel()
                watchdog.join()
            if overdue.is_set():  # killed just as it answered
                self._dismiss(thread)
        except (OSError, EOFError, pickle.UnpicklingError):
            self._dismiss(thread)
            if modest and overdue.is_set():
                self._spare_time = False
                return self._relay(name, arguments)
            raise Confused("its process ended") from None
        if failure:
            raise Confused(failure)
        return answer

    def _dismiss(self, thread: int) -> None:
        if worker := self._workers.pop(thread, None):
            worker.kill()
            worker.communicate()


def _hire(spare_time: bool) -> subprocess.Popen[bytes]:
    environment = {name: value for name, value in os.environ.items() if name != "DISCORD_TOKEN"}
    return subprocess.Popen(
        [sys.executable, "-m", "cogs.upkeep.thinker", *[SPARE_TIME] * spare_time],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=ROOT,
        env=environment | {"OPENBLAS_NUM_THREADS": "1"},
    )
