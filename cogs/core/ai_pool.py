"""Thinking in other processes, so that it delays nobody's tap.

`multiprocessing` would not do: its workers would import the whole bot again, and outlive a `kill -9`.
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
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, LifoQueue
from typing import Any

from cogs.core import ai_worker
from cogs.core.ai_worker import IDLE_ONLY, Call
from data.settings import TOKEN
from rules.ai import Level, Name

log = logging.getLogger(__name__)


ROOT = Path(__file__).parents[2]
THINKING_SECONDS = 0.85
STARVED_SECONDS = 1.2  # A worker that gets only idle time, and takes longer than this, is not getting any.
STUCK_SECONDS = 10
IDLE_SECONDS = 180  # Then the workers end, which frees their memory. A new one starts within a move's pause.
WORKERS = min(2, max(1, (os.cpu_count() or 1) - 1))


class WorkerError(Exception):
    """A call failed in its worker, or the worker died."""


class AiPool:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(WORKERS, "ai")
        self._workers: set[_Worker] = set()  # Each is started when no other is free.
        self._free = LifoQueue[_Worker]()
        self._idle_timer: threading.Timer | None = None
        self._moves_wanted = 0
        self._one_by_seed = asyncio.Lock()
        self._other_seconds = 0.0  # that workers have spent on anything but moves against the clock
        self._idle_only = True  # until the host proves to have no idle time

    async def choose[Move](
        self, player: str, view: object, level: Level, legal: Sequence[Move], name: Name | None = None
    ) -> Move:
        """One of the legal moves, whatever goes wrong. `player` names a function, as "package:name"."""
        deadline, other_seconds = time.time() + THINKING_SECONDS, self._other_seconds

        def call() -> Call:
            # The time that is left is shared with the moves that wait, so a crowd thinks less, not later.
            # Waiting behind a hint or a review costs none of it.
            left = min(deadline - time.time() + self._other_seconds - other_seconds, THINKING_SECONDS)
            share = left / max(1, math.ceil(self._moves_wanted / WORKERS))
            return Call(f"{ai_worker.__name__}:choose", (player, view, level, name, time.time() + share))

        self._moves_wanted += 1
        try:
            move: Move = await self._submit(call)
            if move in legal:
                return move
            log.error("%s chose an illegal move, so the first legal one is played", player)
        except WorkerError as error:
            log.error("%s failed to think, so the first legal move is played: %s", player, error)
        finally:
            self._moves_wanted -= 1
        return legal[0]

    async def call(self, function: str, *arguments: object) -> Any:
        """Run a short function, named as "package:name", in a worker."""
        return await self._submit(lambda: Call(function, arguments), is_move=False)

    async def choose_by_seed(self, player: str, view: object, level: Level, seed: int) -> Any:
        """It raises a WorkerError instead of playing some other move."""
        async with self._one_by_seed:  # A crowd cannot share these out, so it must not fill the queue.
            return await self.call(f"{ai_worker.__name__}:choose_by_seed", player, view, level, seed)

    def close(self) -> None:
        if self._idle_timer:
            self._idle_timer.cancel()
            self._idle_timer.join()
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in list(self._workers):
            worker.process.kill()  # which frees the thread that waits for it
        self._threads.shutdown()
        while self._workers:
            self._workers.pop().close()

    async def _submit(self, call: Callable[[], Call], is_move: bool = True) -> Any:
        run = self._run if is_move else self._run_and_count
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, run, call)
        finally:
            self._restart_idle_timer()

    def _restart_idle_timer(self) -> None:
        if self._idle_timer:
            self._idle_timer.cancel()
        self._idle_timer = threading.Timer(IDLE_SECONDS, self._end_free_workers)
        self._idle_timer.daemon = True
        self._idle_timer.start()

    def _end_free_workers(self) -> None:
        with suppress(Empty):
            while True:
                self._end(self._free.get_nowait())

    def _end(self, worker: _Worker) -> None:
        self._workers.discard(worker)
        worker.close()

    def _take_worker(self) -> _Worker:
        with suppress(Empty):
            return self._free.get_nowait()
        worker = _Worker(self._idle_only)
        self._workers.add(worker)
        return worker

    def _run_and_count(self, call: Callable[[], Call]) -> Any:
        began = time.time()
        try:
            return self._run(call)
        finally:
            self._other_seconds += time.time() - began

    def _run(self, call: Callable[[], Call]) -> Any:
        """This runs on one of the pool's threads, and the call is built only when that thread is free."""
        worker = self._take_worker()
        try:
            return worker.ask(call())
        except WorkerError:
            if not (worker.idle_only and worker.timed_out):
                raise
        finally:
            if worker.broken:
                self._end(worker)
            else:
                self._free.put(worker)
        self._idle_only = False
        return self._run(call)


class _Worker:
    def __init__(self, idle_only: bool) -> None:
        self.idle_only = idle_only
        self.timed_out = self.broken = self._has_started = False
        command = [sys.executable, "-m", ai_worker.__name__]
        if idle_only:
            command.append(IDLE_ONLY)
        environment = {name: value for name, value in os.environ.items() if name != TOKEN}
        environment["OPENBLAS_NUM_THREADS"] = "1"
        try:
            self.process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=ROOT, env=environment
            )
        except OSError:
            raise WorkerError("its process could not be started") from None

    def ask(self, call: Call) -> Any:
        assert self.process.stdin and self.process.stdout
        if not self._has_started:  # On a slow host, the start alone would pass for starvation.
            with self._time_limit(STUCK_SECONDS):
                self._has_started = pickle.load(self.process.stdout)
        with self._time_limit(STARVED_SECONDS if self.idle_only else STUCK_SECONDS):
            pickle.dump(call, self.process.stdin)
            self.process.stdin.flush()
            failure, result = pickle.load(self.process.stdout)
        if failure:
            raise WorkerError(failure)
        return result

    def close(self) -> None:
        self.process.kill()
        self.process.communicate()

    @contextmanager
    def _time_limit(self, seconds: float) -> Iterator[None]:
        watchdog = threading.Timer(seconds, self._time_out)
        watchdog.start()
        try:
            yield
        except OSError, EOFError, pickle.UnpicklingError:
            self.broken = True
            raise WorkerError("its process ended") from None
        finally:
            watchdog.cancel()
            watchdog.join()

    def _time_out(self) -> None:
        self.timed_out = self.broken = True
        self.process.kill()
