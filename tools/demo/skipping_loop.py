"""An event loop that runs in real time, and whose clock can be skipped ahead."""

import asyncio
import time
from collections.abc import Callable
from contextvars import Context
from datetime import UTC, datetime
from typing import Any


class SkippingLoop(asyncio.SelectorEventLoop):
    """A skip shortens waits, which are set by `call_later`, but not time limits, which are set by `call_at`.

    Otherwise the gateway and every request on its way would time out, and the bot would see an outage.
    """

    def __init__(self, skipped: float = 0) -> None:
        self._skipped = skipped
        self._waits: list[asyncio.TimerHandle] = []
        super().__init__()

    def time(self) -> float:
        return super().time() + self._skipped

    def utcnow(self) -> datetime:
        return datetime.fromtimestamp(time.time() + self._skipped, UTC)

    async def skip(self, seconds: float) -> None:
        """Go from timer to timer: the bot takes a late heartbeat for a freeze, and gives that time back."""
        while seconds > 0:
            await self._run_due_timers()
            now = self.time()
            step = min([seconds, *(max(wait.when() - now, 0) for wait in self._pending_waits())])
            self._skipped += step
            seconds -= step

    async def _run_due_timers(self) -> None:
        """Timers run in the order in which they are due, so this one runs after all that are due now."""
        done = self.create_future()
        super().call_at(self.time(), done.set_result, None)
        await done

    def call_later(  # type: ignore[override]
        self, delay: float, callback: Callable[..., object], *args: Any, context: Context | None = None
    ) -> asyncio.TimerHandle:
        def run() -> None:
            handle.cancel()  # which marks it as spent
            callback(*args)

        handle = super().call_at(self.time() + delay, run, context=context)
        self._waits = [*self._pending_waits(), handle]
        return handle

    def call_at(  # type: ignore[override]
        self, when: float, callback: Callable[..., object], *args: Any, context: Context | None = None
    ) -> asyncio.TimerHandle:
        real_deadline, set_timer = when - self._skipped, super().call_at

        def run_or_postpone(skipped_when_set: float) -> None:
            if handle.cancelled():
                return
            if self._skipped == skipped_when_set:
                callback(*args)
            else:
                set_timer(real_deadline + self._skipped, run_or_postpone, self._skipped, context=context)

        handle = set_timer(when, run_or_postpone, self._skipped, context=context)
        return handle

    def _pending_waits(self) -> list[asyncio.TimerHandle]:
        return [wait for wait in self._waits if not wait.cancelled()]
