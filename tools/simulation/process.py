"""A simulated process: the tasks, timers and connections that descend from one start, and die together.

They are told apart by a context variable, which asyncio hands down to every task and callback.
"""

import asyncio
from collections.abc import Callable, Coroutine
from contextvars import ContextVar, copy_context
from typing import Any, Protocol
from weakref import WeakKeyDictionary

MOST_CANCELLATIONS = 1000


class Connection(Protocol):
    def abort(self) -> None: ...


class Process:
    def __init__(self) -> None:
        self.alive = True
        # Dictionaries serve as sets here because they keep their order, which makes a kill repeatable.
        self.tasks: dict[asyncio.Task[Any], None] = {}
        self.connections = WeakKeyDictionary[Connection, None]()

    def spawn[T](self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        context = copy_context()
        context.run(_current.set, self)
        return context.run(asyncio.create_task, work)

    async def kill(self) -> None:
        """Its `finally` blocks still run, but they can reach no socket, database, thread or timer."""
        self.alive = False
        for connection in list(self.connections):
            connection.abort()
        for _ in range(MOST_CANCELLATIONS):
            if not self.tasks:
                return
            for task in list(self.tasks):
                task.cancel()
            await asyncio.sleep(0)
        raise RuntimeError(f"These tasks outlive every cancellation: {list(self.tasks)}")

    def forget(self, task: asyncio.Task[Any]) -> None:
        del self.tasks[task]
        if not self.alive and not task.cancelled():
            task.exception()  # reading it keeps asyncio from logging what only the kill has caused


_current = ContextVar[Process | None]("process", default=None)


def is_killed() -> bool:
    """Whether the running code belongs to a process that has been killed."""
    process = _current.get()
    return process is not None and not process.alive


def stop_if_killed() -> None:
    if is_killed():
        raise asyncio.CancelledError


def call_unless_killed(callback: Callable[..., object], *args: Any) -> None:
    if not is_killed():
        callback(*args)


def own(connection: Connection) -> None:
    """Have the connection aborted when the running code's process is killed."""
    if process := _current.get():
        process.connections[connection] = None
    if is_killed():
        connection.abort()


def create_task(loop: asyncio.AbstractEventLoop, work: Any, **options: Any) -> asyncio.Task[Any]:
    """A task factory that notes each task in the process that made it."""
    task = asyncio.Task(work, loop=loop, **options)
    if process := _current.get():
        process.tasks[task] = None
        task.add_done_callback(process.forget)
    return task
