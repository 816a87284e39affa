"""The time, and how much of it passed while nobody could play."""

from collections.abc import Callable

from msgspec import Struct

from data.store import Store


class Moment(Struct, frozen=True, gc=False):
    time: float
    downtime: float  # all that there has been so far

    def after(self, seconds: float, now: "Moment") -> float:
        """When so many seconds of play will have passed since this moment: downtime is given back."""
        return self.time + seconds + now.downtime - self.downtime


class Clock:
    def __init__(self, store: Store, time: Callable[[], float]) -> None:
        self._store = store
        self.time = time
        self._downtime = 0.0
        self._alive = 0.0
        self._stopped: float | None = None

    def now(self) -> Moment:
        time = self.time()
        return Moment(time, self._downtime + (time - self._stopped if self._stopped else 0))

    def stop(self) -> None:
        """Discord is out of reach."""
        self._stopped = self._stopped or self.time()

    def go_on(self, ignore: float) -> None:
        if self._stopped and self.time() > self._stopped + ignore:
            self._downtime = self.now().downtime
        self._stopped = None

    async def resume(self) -> None:
        """Count the time since the last sign of life as downtime."""
        ((alive, self._downtime, active),) = await self._store.read(
            "SELECT alive, downtime, (SELECT max(active) FROM tables WHERE phase IN ('lobby', 'running'))"
            " FROM clock"
        )
        self._downtime += max(0, self.time() - max(alive, active)) if active else 0
        await self.beat()
        self.stop()  # until Discord is reached

    async def beat(self, unless_within: float = 0) -> None:
        """Leave a sign of life."""
        now = self.now()
        if now.time >= self._alive + unless_within:
            self._alive = now.time
            async with self._store.transaction() as db:
                await db("UPDATE clock SET alive = ?, downtime = ?", now.time, now.downtime)
