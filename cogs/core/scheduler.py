"""Running the jobs of a subject (a table or a cup) after each change, and again when one asks to be woken.

A job makes one thing match the subject's newest state, is safe to run twice, and returns the time at which
it next wants to run, or NEVER. Each runs in a task of its own, so a slow message holds up no other.
Changes that come meanwhile are merged into one more run. A subject at rest has no task, only a stored time.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from cogs.core.background import BackgroundTasks
from data.clock import Clock
from data.model.moment import DAY, MINUTE, NEVER
from data.model.slots import Subject
from data.model.table import Table
from data.store.database import StorageError
from data.store.messages import MessageStore
from data.store.rows import UnavailableTable
from rules.game import Refusal

log = logging.getLogger(__name__)

type Job[S] = Callable[[S], Awaitable[float]]

SHORTEST_SLEEP = 0.05
RETRY_AFTER_STORAGE_ERROR = 6
RETRY_AFTER_BUG = 5 * MINUTE
WOKEN_AT_ONCE = 40  # After a long downtime thousands of tables are due, and taps come first.
BATCH_SECONDS = 1


class JobKey(NamedTuple):
    name: str
    item: int | None = None  # the seat or user that it is for


@dataclass
class _Active[S]:
    """A subject while any of its jobs runs."""

    subject: S
    pending: dict[JobKey, Job[S]] = field(default_factory=dict)
    running: dict[JobKey, asyncio.Task[None]] = field(default_factory=dict)
    wakes: dict[JobKey, float] = field(default_factory=dict)


class Scheduler[S: Subject = Table]:
    def __init__(
        self,
        clock: Clock,
        load: Callable[[int], Awaitable[S]],
        messages: MessageStore,
        tasks: BackgroundTasks,
    ) -> None:
        self._clock, self._load = clock, load
        self._messages, self._tasks = messages, tasks
        self._job_lists: list[Callable[[S], dict[JobKey, Job[S]]]] = []
        self._active: dict[int, _Active[S]] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._timer_due = NEVER
        self._waking = asyncio.Lock()

    def add_job(self, job: Job[S]) -> None:
        """Run it for every subject."""
        self._job_lists.append(lambda subject: {JobKey(job.__name__): job})

    def add_job_for_each(
        self, items: Callable[[S], Iterable[int]], job: Callable[[int, S], Awaitable[float]]
    ) -> None:
        """Run it for each of some seats or users of a subject, side by side."""
        self._job_lists.append(
            lambda subject: {JobKey(job.__name__, item): partial(job, item) for item in items(subject)}
        )

    def run_jobs(self, subject: S) -> None:
        if self._tasks.stopping:
            return  # The subject is stored as due, so they run after the restart.
        active = self._active.setdefault(subject.id, _Active(subject))
        if subject.version >= active.subject.version:
            active.subject = subject
        for jobs in self._job_lists:
            active.pending |= jobs(active.subject)
        for key in active.pending:
            if key not in active.running:
                active.running[key] = self._tasks.start(self._run(active, key))

    async def wait_for(self, subject_id: int, job: Job[S] | None = None, *, patience: float) -> None:
        """Wait a while for one of a subject's jobs, or for all that run now."""
        running = self._active[subject_id].running if subject_id in self._active else {}
        if tasks := [task for key, task in running.items() if job is None or key.name == job.__name__]:
            await asyncio.wait(tasks, timeout=patience)

    def wake_due(self) -> None:
        self._tasks.start(self._on_timer())

    async def _run(self, active: _Active[S], key: JobKey) -> None:
        while job := active.pending.pop(key, None):
            active.wakes[key] = await self._attempt(job, key, active.subject)
        del active.running[key]
        if active.running:
            self._set_timer(active.wakes[key])  # Another job may wait for Discord for minutes.
        else:
            del self._active[active.subject.id]
            await self._put_to_rest(active.subject, min(active.wakes.values()))

    async def _attempt(self, job: Job[S], key: JobKey, subject: S) -> float:
        try:
            return max(await job(subject), self._clock.time() + SHORTEST_SLEEP)
        except StorageError:
            return self._clock.time() + RETRY_AFTER_STORAGE_ERROR
        except Refusal:
            return NEVER  # The subject has changed under the job, which runs the jobs again.
        except Exception:
            log.exception("%r: %s failed", subject, key.name)
            return self._clock.time() + RETRY_AFTER_BUG

    async def _put_to_rest(self, subject: S, wake: float) -> None:
        if not subject.is_open and wake > subject.active.after(DAY, self._clock.now()):
            wake = NEVER  # An ended subject's messages are retried for a day, and after that only on a tap.
        wake = max(wake, self._clock.time() + SHORTEST_SLEEP)
        try:
            await self._messages.save_settled(subject, wake)
        except StorageError:
            wake = self._clock.time() + RETRY_AFTER_STORAGE_ERROR
        self._set_timer(wake)

    def _set_timer(self, wake: float) -> None:
        """One timer serves all subjects: it is set for the earliest."""
        if wake >= self._timer_due:
            return
        if self._timer:
            self._timer.cancel()
        self._timer_due = wake
        delay = max(wake - self._clock.time(), 0) + 0.001  # A timer may fire a little early.
        self._timer = self._tasks.later(delay, self._on_timer)

    async def _on_timer(self) -> None:
        self._timer_due = NEVER
        if not self._clock.is_running:
            return  # The clocks are paused. `wake_due` is called when Discord is back.
        now = self._clock.time()
        self._wake_active(now)
        async with self._waking:
            try:
                await self._wake_resting(await self._messages.due(now))
                self._set_timer(await self._messages.next_wake(now))
            except Exception:
                log.exception("The timer failed")
                self._set_timer(self._clock.time() + RETRY_AFTER_STORAGE_ERROR)

    def _wake_active(self, now: float) -> None:
        for active in list(self._active.values()):
            wakes = [wake for key, wake in active.wakes.items() if key not in active.running]
            if (wake := min(wakes, default=NEVER)) <= now:
                active.wakes.clear()
                self.run_jobs(active.subject)
            else:
                self._set_timer(wake)

    async def _wake_resting(self, ids: list[int]) -> None:
        for start in range(0, len(ids), WOKEN_AT_ONCE):
            batch = ids[start : start + WOKEN_AT_ONCE]
            await asyncio.gather(*map(self._wake, batch))
            if len(ids) > WOKEN_AT_ONCE:
                await asyncio.gather(*(self.wait_for(id, patience=BATCH_SECONDS) for id in batch))

    async def _wake(self, id: int) -> None:
        if id in self._active or self._tasks.stopping:
            return
        try:
            self.run_jobs(await self._load(id))
        except UnavailableTable, StorageError:
            pass  # It is damaged, which has been logged.
        except Exception:
            log.exception("%d could not be woken", id)
