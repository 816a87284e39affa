"""Work that nobody awaits, kept where a shutdown can find it."""

import asyncio
from collections.abc import Callable, Coroutine

Work = Coroutine[None, None, None]


class BackgroundTasks:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self.stopping = False

    def start(self, work: Work) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def later(self, seconds: float, work: Callable[[], Work]) -> asyncio.TimerHandle:
        """There is no task until the time comes, and none at all after a shutdown."""

        def start_now() -> None:
            if not self.stopping:
                self.start(work())

        return asyncio.get_running_loop().call_later(seconds, start_now)

    async def stop(self, patience: float) -> None:
        """Let the running tasks finish for so many seconds, and then cancel them."""
        self.stopping = True
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=patience)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
