"""Ten thousand open tables: start-up, steady play, autocomplete, a burst, and memory."""

import asyncio
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random

from tools.bench.measure import cpu_seconds, idle, megabytes, quiet, report, spread
from tools.bench.world import Seeded, World
from tools.loopback import Host
from tools.standin import FakeDiscord, Interaction, messages

MOVES_A_SECOND = 25
BRISK = 150  # so each has a move every six seconds
RUN = 5  # moves made at a table in one visit, when memory is watched


async def ten_thousand(folder: Path, scale: float) -> None:
    rng = Random()
    async with FakeDiscord(record=False) as fake:
        host, lounge = Host(fake, folder), fake.add_guild()[0]
        tables = await World(fake, host.database).running(int(10_000 * scale))
        began = time.perf_counter()
        await host.start()
        first = await fake.slash(tables[0].channel, tables[0].users[0], f"{tables[0].script.game.name} rules")
        assert first.callback
        report("start to first answer", f"{time.perf_counter() - began:.1f} s")
        await idle(host)
        report("counted calls since, logging in and registering included", str(fake.tally["counted"]))
        await _wake_a_thinker(fake, lounge)

        brisk = rng.sample(tables, BRISK)
        for table in brisk:
            await table.open_panels(fake)
        for what, playing in ((f"{BRISK} tables in brisk play", brisk), ("every table long idle", tables)):
            await quiet(fake)
            report(f"25 moves a second, {what}", await steady(fake, host, playing, int(1500 * scale), rng))

        await quiet(fake)
        typing = rng.sample(tables, int(300 * scale))
        for state in ("first", "later"):
            report(
                f"autocomplete, {state} keystroke",
                spread([await _autocomplete(fake, table) for table in typing]),
            )

        report("memory", _memory(host))
        began = time.perf_counter()
        burst = await asyncio.gather(*(table.move(fake) for table in rng.sample(tables, int(1000 * scale))))
        await quiet(fake)
        slowest = max((it.latency or 3) + it.sent - began for it in burst)
        report(
            f"a burst of {len(burst)} taps",
            f"{sum(bool(it.callback) for it in burst)} acknowledged, the last after {slowest:.2f} s;"
            f" {sum(map(_confirmed, burst))} made and shown after {time.perf_counter() - began:.0f} s",
        )
        report("memory after the burst", _memory(host))
        assert not host.errors(), host.errors()


async def steady(fake: FakeDiscord, host: Host, tables: list[Seeded], moves: int, rng: Random) -> str:
    """Taps come at random instants, whether or not the earlier ones have been answered."""
    taps, cpu, due = [], cpu_seconds(host.process.pid), time.monotonic()
    for table in islice(cycle(rng.sample(tables, len(tables))), moves):
        taps.append(asyncio.create_task(table.move(fake)))
        due += rng.expovariate(MOVES_A_SECOND)
        await asyncio.sleep(due - time.monotonic())
    answers = await asyncio.gather(*taps)
    await asyncio.sleep(1)  # for deferred answers, and the panels that follow
    assert all(map(_confirmed, answers))
    deferred = sum(it.callback is None or it.callback["type"] != 7 for it in answers)
    cpu = (cpu_seconds(host.process.pid) - cpu) / moves
    return f"{spread([it.latency or 3 for it in answers])}, {deferred} deferred; {1000 * cpu:.0f} ms CPU"


async def memory(folder: Path, scale: float) -> None:
    rng = Random()
    async with FakeDiscord(record=False) as fake:
        host, lounge = Host(fake, folder), fake.add_guild()[0]
        tables = await World(fake, host.database).running(10_000)
        await host.start()
        await _wake_a_thinker(fake, lounge)

        async def play(visits: Iterator[Seeded]) -> None:
            for table in visits:
                for _ in range(RUN):
                    assert (await table.move(fake)).callback

        every_table = cycle(rng.sample(tables, len(tables)))
        for tenth in range(1, 11):
            visits = islice(every_table, int(10_000 * scale) // RUN)
            await asyncio.gather(*(play(visits) for _ in range(4)))
            report(f"after {int(10_000 * scale) * tenth} moves", _memory(host))
        assert not host.errors(), host.errors()


def _memory(host: Host) -> str:
    return f"{megabytes(host.family()):.0f} MB, of which {megabytes(host.family()[1:]):.0f} in a worker"


async def _wake_a_thinker(fake: FakeDiscord, channel: int) -> None:
    await fake.slash(channel, 7, "jaipur start", computer="hard")
    await fake.slash(channel, 7, "jaipur take", card="camels")
    await fake.slash(channel, 7, "tsar start", computers=5)
    await quiet(fake, 2)


def _confirmed(it: Interaction) -> bool:
    return bool(it.message and messages.alt(it.message)) and "⚠️" not in messages.text(it.message or {})


async def _autocomplete(fake: FakeDiscord, table: Seeded) -> float:
    user = table.users[table.script.steps[table.at].seat]
    name, option = (
        ("jaipur exchange", "take") if table.script.game.name == "jaipur" else ("tsar promote", "courtier")
    )
    return (
        await fake.interact(4, table.channel, user, fake.command(name, {option: "g"}, option))
    ).latency or 3
