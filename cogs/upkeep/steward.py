"""Running a table's chores after each change, and again when one of them asks to be woken.

A chore makes one thing match the newest state, is safe to run twice, and says when it next wants to run.
Each has a task of its own while it runs, so a slow message holds up no other, and changes that come
meanwhile are merged into one more run. A table at rest has no task, only a stored time.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, field

from cogs.house import House
from data import directory
from data.posts import NEVER
from data.table import DAY, Table
from rules.game import Refusal

log = logging.getLogger(__name__)

Chores = dict[str, Callable[[Table], Awaitable[float]]]

SOON, RETRY_SECONDS, AFTER_A_BUG = 0.05, 6, 300
WOKEN_AT_ONCE = 40  # after a long downtime thousands are due, and taps come first


@dataclass
class Visit:
    table: Table
    waiting: Chores = field(default_factory=dict)
    running: dict[str, asyncio.Task[None]] = field(default_factory=dict)
    wakes: dict[str, float] = field(default_factory=dict)


class Steward:
    def __init__(self, house: House) -> None:
        self._house, self._time = house, house.clock.time
        self.duties: list[Callable[[Table], Chores]] = []
        self._visits: dict[int, Visit] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = NEVER
        self._waking = asyncio.Lock()
        self._stopped = False

    def wake_due(self) -> None:
        self._alarm_at = NEVER
        self.spawn(self._wake_the_due())

    async def stop(self, patience: float) -> None:
        """Finish what is in hand. What is cut short is stored as due, and done after the restart."""
        self._stopped = True
        if self._alarm:
            self._alarm.cancel()
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=patience)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def attend(self, table: Table) -> None:
        if self._stopped:
            return
        visit = self._visits.get(table.id) or self._visits.setdefault(table.id, Visit(table))
        if table.version >= visit.table.version:
            visit.table = table
        for duty in self.duties:
            visit.waiting |= duty(visit.table)
        for name in visit.waiting.keys() - visit.running.keys():
            visit.running[name] = self.spawn(self._work(visit, name))

    async def finish(self, id: int, name: str | None = None, *, patience: float) -> None:
        """Wait a while for one of a table's chores, or for all that run now."""
        running = self._visits[id].running if id in self._visits else {}
        if tasks := [task for chore, task in running.items() if name in (chore, None)]:
            await asyncio.wait(tasks, timeout=patience)

    def spawn(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _work(self, visit: Visit, name: str) -> None:
        id = visit.table.id
        while chore := visit.waiting.pop(name, None):
            try:
                visit.wakes[name] = await chore(visit.table)
            except Refusal as refusal:
                # Any other refusal means that the table has changed, which runs the chores again.
                visit.wakes[name] = self._time() + RETRY_SECONDS if refusal.key == "not-saved" else NEVER
            except Exception:
                log.exception("Table %d: %s failed", id, name.partition(":")[0])
                visit.wakes[name] = self._time() + AFTER_A_BUG
        del visit.running[name]
        if not visit.running:
            del self._visits[id]
            await self._put_to_rest(visit.table, min(visit.wakes.values()))

    async def _put_to_rest(self, table: Table, wake: float) -> None:
        wake = max(wake, self._time() + SOON)
        if table.phase not in ("lobby", "running") and wake > table.active.after(
            DAY, self._house.clock.now()
        ):
            wake = NEVER  # the messages of a table that has ended get a day to catch up
        try:
            await (await self._house.ledgers.get(table.id)).save(wake, table.version)
        except Refusal:
            wake = self._time() + RETRY_SECONDS
        self._expect(wake)

    def _expect(self, wake: float) -> None:
        """One timer serves all tables."""
        if wake == NEVER or self._stopped:
            return
        now = self._time()
        if wake < self._alarm_at:
            if self._alarm:
                self._alarm.cancel()
            self._alarm_at = wake
            self._alarm = asyncio.get_running_loop().call_later(wake - now + 0.001, self.wake_due)

    async def _wake_the_due(self) -> None:
        house = self._house
        async with self._waking:
            now = self._time()
            try:
                due = await directory.due(house.store.read, now)
                for start in range(0, len(due), WOKEN_AT_ONCE):
                    batch = due[start : start + WOKEN_AT_ONCE]
                    await asyncio.gather(*(self._wake(id, len(due) > WOKEN_AT_ONCE) for id in batch))
                self._expect(await directory.next_wake(house.store.read, now) or NEVER)
            except Exception as error:
                if not isinstance(error, Refusal):
                    log.exception("The timer failed")
                self._expect(self._time() + RETRY_SECONDS)

    async def _wake(self, id: int, crowded: bool) -> None:
        if id in self._visits or self._stopped:
            return
        try:
            self.attend(await self._house.tables.get(id))
        except Refusal:
            return  # damaged, and set aside
        except Exception:
            log.exception("Table %d could not be woken", id)
        if crowded:
            await self.finish(id, patience=1)
