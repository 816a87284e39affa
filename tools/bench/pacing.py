"""When a benchmark acts, and when it goes on."""

import asyncio
from collections.abc import Coroutine, Iterable
from random import Random
from typing import Any

from tools.bench.measure import cpu_seconds
from tools.loopback import Host
from tools.standin import FakeDiscord

QUIET_SECONDS = 1.5  # longer than the bot ever waits for the global limit
IDLE_SECONDS = 0.3


async def at_rate[T](
    per_second: float, actions: Iterable[Coroutine[Any, Any, T]], rng: Random | None = None
) -> list[T]:
    """Start each action without waiting for the earlier ones: evenly, or with `rng` at random instants."""
    now = asyncio.get_running_loop().time
    started, due = [], now()
    for action in actions:
        started.append(asyncio.create_task(action))
        due += rng.expovariate(per_second) if rng else 1 / per_second
        await asyncio.sleep(due - now())
    return await asyncio.gather(*started)


async def quiet(fake: FakeDiscord, seconds: float = QUIET_SECONDS) -> None:
    """Wait until no request is on its way, and none has come for so long."""
    seen = None
    while fake.in_flight or seen != fake.tally.total():
        seen = None if fake.in_flight else fake.tally.total()
        await asyncio.sleep(seconds)


async def warmed_up(host: Host) -> None:
    """Wait until the bot has made its sprites, which it does between taps after a start."""
    before, used = None, cpu_seconds(host.process.pid)
    while used != before:
        await asyncio.sleep(IDLE_SECONDS)
        before, used = used, cpu_seconds(host.process.pid)
