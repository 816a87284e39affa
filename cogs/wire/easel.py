"""Drawing pictures off the event loop."""

import asyncio
import logging
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from cogs.wire.screen import Picture
from data.recent import Recent

log = logging.getLogger(__name__)

REMEMBERED = 48  # a seat's two panels share a picture, and so do repeated taps


class Easel:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "easel")
        self._recent = Recent[Picture, asyncio.Future[bytes | None]](REMEMBERED)

    async def draw(self, picture: Picture) -> bytes | None:
        """None if drawing fails: the message then goes out in words."""
        drawing = self._recent.get(picture) or self._recent.put(
            picture, asyncio.get_running_loop().run_in_executor(self._thread, _drawn, picture)
        )
        return await asyncio.shield(drawing)

    def warm(self, steps: Iterator[None]) -> None:
        """Each step goes to the back of the queue, so a wanted picture waits for one at most."""

        def step() -> None:
            with suppress(StopIteration, RuntimeError):  # done, or closed meanwhile
                next(steps)
                self._thread.submit(step)

        self._thread.submit(step)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)


def _drawn(picture: Picture) -> bytes | None:
    try:
        return picture.draw(*picture.arguments)
    except Exception:
        log.exception("A picture could not be drawn")
        return None
