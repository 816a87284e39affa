"""Drawing pictures off the event loop, those that answer a tap first."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from queue import PriorityQueue

from cogs.wire.screen import Picture
from data.recent import Recent

log = logging.getLogger(__name__)

REMEMBERED = 48  # a seat's two panels share a picture, and so do repeated taps
ANSWER, UPKEEP, WARMING = range(3)


class Easel:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "easel")
        self._jobs = PriorityQueue[tuple[int, int, Callable[[], None]]]()
        self._tickets = count()
        self._recent = Recent[Picture, asyncio.Future[bytes | None]](REMEMBERED)

    async def draw(self, picture: Picture, rank: int = UPKEEP) -> bytes | None:
        """None if drawing fails: the message then goes out in words."""
        if not (drawing := self._recent.get(picture)):
            drawn = Future[bytes | None]()
            self._queue(rank, lambda: drawn.set_result(_drawn(picture)))
            drawing = self._recent.put(picture, asyncio.wrap_future(drawn))
        png = await asyncio.shield(drawing)
        self._recent.put(picture, drawing)  # a long queue may have pushed it out before it is sent
        return png

    def warm(self, steps: Iterator[object]) -> None:
        def step() -> None:
            with suppress(StopIteration, RuntimeError):  # done, or closed meanwhile
                next(steps)
                self._queue(WARMING, step)

        self._queue(WARMING, step)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    def _queue(self, rank: int, job: Callable[[], None]) -> None:
        self._jobs.put((rank, next(self._tickets), job))
        self._thread.submit(lambda: self._jobs.get()[2]())


def _drawn(picture: Picture) -> bytes | None:
    try:
        return picture.draw(*picture.arguments)
    except Exception:
        log.exception("A picture could not be drawn")
        return None
