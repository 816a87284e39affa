"""Drawing pictures on a thread of their own, those that answer a tap first."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from enum import IntEnum
from itertools import count
from queue import PriorityQueue

from cachetools import LRUCache

from cogs.core.screen import Picture

log = logging.getLogger(__name__)

CACHED_PICTURES = 48  # A seat's two panels share a picture, and so do repeated taps.


class Priority(IntEnum):
    ANSWER = 0
    BACKGROUND = 1
    WARM_UP = 2


class RenderQueue:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "render")
        self._jobs = PriorityQueue[tuple[Priority, int, Callable[[], None]]]()
        self._arrivals = count()
        self._cache = LRUCache[Picture, asyncio.Future[bytes | None]](CACHED_PICTURES)

    async def draw(self, picture: Picture, priority: Priority = Priority.BACKGROUND) -> bytes | None:
        """None if drawing fails. The message then goes out in words."""
        if not (drawing := self._cache.get(picture)):
            drawn = Future[bytes | None]()
            self._submit(priority, lambda: drawn.set_result(_draw(picture)))
            drawing = self._cache[picture] = asyncio.wrap_future(drawn)
        png = await asyncio.shield(drawing)
        self._cache[picture] = drawing  # A long queue may have pushed it out before it is sent.
        return png

    async def ping(self) -> None:
        """Returns when the thread has shown that it is not stuck."""
        done = Future[None]()
        self._submit(Priority.ANSWER, lambda: done.set_result(None))
        await asyncio.shield(asyncio.wrap_future(done))

    def warm_up(self, steps: Iterator[object]) -> None:
        """Run the steps one by one, whenever no picture is waiting."""

        def step() -> None:
            with suppress(StopIteration, RuntimeError):  # They are done, or the queue has been closed.
                next(steps)
                self._submit(Priority.WARM_UP, step)

        self._submit(Priority.WARM_UP, step)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    def _submit(self, priority: Priority, job: Callable[[], None]) -> None:
        self._jobs.put((priority, next(self._arrivals), job))
        self._thread.submit(self._run_most_urgent)

    def _run_most_urgent(self) -> None:
        _, _, job = self._jobs.get()
        job()


def _draw(picture: Picture) -> bytes | None:
    try:
        return picture.draw(*picture.arguments)
    except Exception:
        log.exception("A picture could not be drawn")
        return None
