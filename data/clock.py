"""The time, and how much of it passed while nobody could play.

Play time is the wall clock less all downtime. It advances only while the bot runs and is connected, so a
crash, a sleep, a frozen process, a restored backup or a wrong clock costs no player a second.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from data.model.moment import NEVER, Moment
from data.store import heartbeat
from data.store.database import Database, StorageError

HEARTBEAT_SECONDS = 15
QUIET_SHARE = 0.05  # A quiet bot beats less often: after this share of the time since the last act.
JITTER_SECONDS = 1  # The wall clock and the steady clock may differ by this much without meaning anything.
FROZEN_SECONDS = 5  # A heartbeat that is later than this shows that the process did not run.
DEAD_LINK_SECONDS = 120  # discord.py may need this long to notice that a connection died during a sleep.


class Clock:
    """Build it inside the event loop, whose steady time it compares with the wall clock's."""

    def __init__(self, database: Database, time: Callable[[], float]) -> None:
        self._database, self._loop = database, asyncio.get_running_loop()
        self.time = time
        self.on_set_back: Callable[[], None] = lambda: None
        self._last, self._last_steady = Moment(0, 0), 0.0
        self._connected = self._was_set_back = False
        self._last_act = self._woke = -NEVER
        self._next_beat = NEVER
        self._timer: asyncio.TimerHandle | None = None
        self._beating: asyncio.Task[None] | None = None

    def now(self) -> Moment:
        time, steady = self.time(), self._loop.time()
        running = self._connected and steady < self._next_beat + FROZEN_SECONDS
        missed = time - self._last.time - (steady - self._last_steady if running else 0)
        if running and abs(missed) < JITTER_SECONDS:
            missed = 0
        if missed < -JITTER_SECONDS:
            self._was_set_back = True
        elif missed > FROZEN_SECONDS and self._connected:
            self._woke = steady
        self._last, self._last_steady = Moment(time, self._last.downtime + missed), steady
        return self._last

    @property
    def is_running(self) -> bool:
        """Play time stands still while Discord is out of reach."""
        return self._connected

    def disconnected(self) -> None:
        now = self.now()
        awake = self._last_steady - self._woke
        if awake < DEAD_LINK_SECONDS:
            self._last = Moment(now.time, now.downtime + awake)
        self._connected, self._woke = False, -NEVER

    def connected(self) -> None:
        self.now()
        self._connected = True

    async def resume(self) -> None:
        """The time since the last sign of life becomes downtime."""
        self._last = await heartbeat.last_sign_of_life(self._database.read)
        await self._save()

    def note_activity(self) -> None:
        """A turn may have begun, so an absence must be noticed to the second again."""
        self._last_act = self._loop.time()
        if self._next_beat > self._last_act + HEARTBEAT_SECONDS:
            self._schedule_beat()

    async def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        await self._beat()

    def _schedule_beat(self) -> None:
        if self._timer:
            self._timer.cancel()
        steady = self._loop.time()
        delay = max(HEARTBEAT_SECONDS, QUIET_SHARE * (steady - self._last_act))
        self._next_beat, self._timer = steady + delay, self._loop.call_later(delay, self._on_timer)

    def _on_timer(self) -> None:
        self.now()  # while the beat is still overdue, if it is
        self._schedule_beat()
        self._beating = asyncio.create_task(self._beat())

    async def _beat(self) -> None:
        with suppress(StorageError):  # An older sign of life only gives more time back.
            await self._save()

    async def _save(self) -> None:
        now, set_back = self.now(), self._was_set_back
        async with self._database.transaction() as db:
            await heartbeat.write(db, now)
            if set_back:  # Times that were stored by the wrong clock may lie years ahead.
                await heartbeat.wake_all(db, now)
        if set_back:
            self._was_set_back = False
            self.on_set_back()
