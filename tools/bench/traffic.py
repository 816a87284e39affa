"""Steady play at seeded tables, against which other things are measured."""

import asyncio
from itertools import cycle, islice
from random import Random

from tools.bench.measure import cpu_seconds, spread
from tools.bench.pacing import at_rate, quiet
from tools.bench.seeding import SeededTable
from tools.bench.stopwatch import Stopwatch
from tools.loopback import Host, whole_answer
from tools.loopback.waiting import was_deferred
from tools.standin import FakeDiscord, Interaction, messages

MOVES_A_SECOND = 25
BRISK_TABLES = 150  # so that each has a move every six seconds
SETTLING_SECONDS = 2  # for the messages that follow the last moves
WORKER_USER, WORKER_SECONDS = 7, 3


async def steady_play(host: Host, tables: list[SeededTable], moves: int, rng: Random) -> str:
    """Taps come at random instants, whether or not the earlier ones have been answered. Gives the figures."""
    fake, stopwatch = host.fake, Stopwatch(host.fake)
    cpu_before = cpu_seconds(host.process.pid)
    in_turn = islice(cycle(rng.sample(tables, len(tables))), moves)
    taps = await at_rate(MOVES_A_SECOND, (table.move(fake) for table in in_turn), rng)
    answered = [it for it in taps if await whole_answer(it)]
    assert all(map(is_confirmed, answered))
    await asyncio.sleep(SETTLING_SECONDS)
    cpu = (cpu_seconds(host.process.pid) - cpu_before) / moves
    deferred = [it for it in taps if was_deferred(it)]
    seconds = [stopwatch.to_answer(it) for it in taps]
    unanswered = len(taps) - len(answered)
    return f"{spread(seconds)}, {len(deferred)} deferred, {unanswered} unanswered; {1000 * cpu:.0f} ms CPU"


async def open_panels(fake: FakeDiscord, tables: list[SeededTable]) -> None:
    with fake.lenient():
        for table in tables:
            await table.open_panels(fake)
        await quiet(fake)


async def start_a_worker(fake: FakeDiscord, channel: int) -> None:
    """Have a computer think, so that the bot's memory includes the process that it thinks in."""
    await fake.slash(channel, WORKER_USER, "jaipur start", computer="hard")
    await quiet(fake)
    await fake.slash(channel, WORKER_USER, "jaipur take", card="camels")
    await fake.slash(channel, WORKER_USER, "tsar start", computers=5)
    await quiet(fake, WORKER_SECONDS)


def is_confirmed(it: Interaction) -> bool:
    panel = it.message or {}
    return bool(it.callback and messages.alt(panel)) and not messages.has_refusal(panel)
