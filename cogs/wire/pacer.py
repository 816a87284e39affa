"""Staying under Discord's global limit, which the library only learns of from 429s."""

import asyncio
from collections import deque

WINDOW = 1.1  # seconds; a tenth more than Discord's, since requests do not arrive as evenly as they leave


class Pacer:
    def __init__(self, per_second: int) -> None:
        self._sent = deque[float](maxlen=per_second)
        self._urgent = deque[asyncio.Future[None]]()
        self._other = deque[asyncio.Future[None]]()
        self._timer: asyncio.TimerHandle | None = None

    async def turn(self, urgent: bool = False) -> None:
        """Wait until one more counted request may leave."""
        turn = asyncio.get_running_loop().create_future()
        (self._urgent if urgent else self._other).append(turn)
        if not self._timer:
            self._release()
        await turn

    def _release(self) -> None:
        loop, self._timer = asyncio.get_running_loop(), None
        while queue := self._urgent or self._other:
            if len(self._sent) == self._sent.maxlen and (wait := self._sent[0] + WINDOW - loop.time()) > 0:
                self._timer = loop.call_later(wait, self._release)
                return
            if not (turn := queue.popleft()).done():
                self._sent.append(loop.time())
                turn.set_result(None)
