"""An event loop whose clock jumps to the next timer whenever there is nothing else to do."""

import asyncio
import selectors
import socket
from collections.abc import Callable, Coroutine
from contextvars import Context
from datetime import UTC, datetime
from typing import Any

from tools.simulation import process

START = datetime(2026, 6, 1, tzinfo=UTC).timestamp()
TICK = 1e-6  # each pass of the loop takes this long, so that even a task that never waits sees time move


class JumpingSelector(selectors.DefaultSelector):
    """Where a selector would wait, this one adds the wait to its clock."""

    def __init__(self) -> None:
        super().__init__()
        self.now = 0.0
        with socket.create_server(("127.0.0.1", 0)) as listener:
            self._marker_out = socket.create_connection(listener.getsockname())
            self._marker_in, _ = listener.accept()
        self._marker_out.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        self.now += TICK
        if timeout is None:
            return super().select(None)
        ready = super().select(0)
        if ready or timeout <= 0:
            return ready
        self._await_bytes_in_flight()
        if not (ready := super().select(0)):
            self.now += timeout
        return ready

    def close(self) -> None:
        self._marker_out.close()
        self._marker_in.close()
        super().close()

    def _await_bytes_in_flight(self) -> None:
        """The kernel may deliver loopback packets late, but in order: once this byte is here, all are."""
        self._marker_out.send(b".")
        self._marker_in.recv(1)


class VirtualLoop(asyncio.SelectorEventLoop):
    """It keeps three clocks: the host's steady one, the true time, and what the host takes the time to be."""

    def __init__(self) -> None:
        self._clock = JumpingSelector()
        self._slept = 0.0
        self.clock_error = 0.0  # how far the host's wall clock is ahead of the true time; set it freely
        super().__init__(self._clock)
        self.set_task_factory(process.create_task)

    def time(self) -> float:
        return self._clock.now

    def true_time(self) -> float:
        """Seconds since 1970, as Discord knows them."""
        return START + self.time() + self._slept

    def utcnow(self) -> datetime:
        """The host's wall clock."""
        return datetime.fromtimestamp(self.true_time() + self.clock_error, UTC)

    def freeze(self, seconds: float) -> None:
        """The process stands still. Every clock leaps, and the timers that were passed all fire late."""
        self._clock.now += seconds

    def suspend(self, seconds: float) -> None:
        """The host sleeps. The true time and the wall clock leap, but the steady clock and timers do not."""
        self._slept += seconds

    def call_at(  # type: ignore[override]
        self, when: float, callback: Callable[..., object], *args: Any, context: Context | None = None
    ) -> asyncio.TimerHandle:
        return super().call_at(when, process.call_unless_killed, callback, *args, context=context)

    def call_exception_handler(self, context: dict[str, Any]) -> None:
        """aiohttp reports each connection that a kill has cut as unclosed, whenever it is collected."""
        connection = context.get("client_connection")
        if connection is None or not connection.closed:
            super().call_exception_handler(context)

    async def create_connection(self, *args: Any, **options: Any) -> Any:
        process.stop_if_killed()
        transport, protocol = await super().create_connection(*args, **options)
        process.own(transport)
        return transport, protocol


def run[T](main: Coroutine[Any, Any, T]) -> T:
    """Like `asyncio.run`, in virtual time."""
    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        return runner.run(main)
