"""Ten thousand open tables: start-up, steady play, autocomplete, a burst, and memory."""

import asyncio
from pathlib import Path
from random import Random

from tools.bench.measure import memory_of, report, scaled, spread
from tools.bench.pacing import at_rate, quiet, warmed_up
from tools.bench.seeding import SeededTable, Seeder
from tools.bench.stopwatch import Stopwatch
from tools.bench.traffic import (
    BRISK_TABLES,
    MOVES_A_SECOND,
    is_confirmed,
    open_panels,
    start_a_worker,
    steady_play,
)
from tools.loopback import Host, whole_answer
from tools.standin import FakeDiscord, Interaction
from tools.standin.protocol import InteractionType

TABLES = 10_000
STEADY_MOVES = 1500
TYPISTS, KEYSTROKES_A_SECOND = 300, 25
TYPED = {"jaipur": ("jaipur exchange", "take"), "tsar": ("tsar promote", "courtier")}  # command and option
BURST_TAPS = 1000


async def run(folder: Path, scale: float) -> None:
    rng = Random()
    async with FakeDiscord(record=False) as fake:
        (spare_channel,) = fake.add_guild()
        host = Host(fake, folder)
        tables = await Seeder(fake, host.database).running(max(BRISK_TABLES, scaled(TABLES, scale)))
        await _time_start(host, tables[0])
        await start_a_worker(fake, spare_channel)

        brisk = rng.sample(tables, BRISK_TABLES)
        await open_panels(fake, brisk)
        cases = {f"{BRISK_TABLES} tables in brisk play": brisk, "every table long idle": tables}
        for case, playing in cases.items():
            figures = await steady_play(host, playing, scaled(STEADY_MOVES, scale), rng)
            report(f"{MOVES_A_SECOND} moves a second, {case}", figures)
            await quiet(fake)

        await _time_autocomplete(fake, rng.sample(tables, scaled(TYPISTS, scale)))
        report("memory", memory_of(host))
        await _time_burst(fake, rng.sample(tables, scaled(BURST_TAPS, scale)))
        report("memory after the burst", memory_of(host))
        assert not host.errors(), host.errors()


async def _time_start(host: Host, table: SeededTable) -> None:
    fake, stopwatch = host.fake, Stopwatch(host.fake)
    began = fake.clock.steady()
    await host.start()
    first = await fake.slash(table.channel, table.users[0], f"{table.script.game.name} rules")
    assert await whole_answer(first)
    seconds = stopwatch.less_delays(began, first.sent) + stopwatch.to_answer(first)
    report("start to first answer", f"{seconds:.1f} s")
    await warmed_up(host)
    report("counted calls since, logging in and registering included", str(fake.tally["counted"]))


async def _time_autocomplete(fake: FakeDiscord, tables: list[SeededTable]) -> None:
    async def keystroke(table: SeededTable) -> Interaction:
        name, option = TYPED[table.script.game.name]
        data = fake.command(name, {option: "g"}, option)
        return await fake.interact(InteractionType.AUTOCOMPLETE, table.channel, table.mover, data)

    stopwatch = Stopwatch(fake)
    for which in ("first", "later"):
        typed = await at_rate(KEYSTROKES_A_SECOND, map(keystroke, tables))
        report(f"autocomplete, {which} keystroke", spread([stopwatch.to_answer(it) for it in typed]))


async def _time_burst(fake: FakeDiscord, tables: list[SeededTable]) -> None:
    """These times include the stand-in's delay and its global limit, since Discord's deadline does too."""
    began = fake.clock.steady()
    taps = await asyncio.gather(*(table.move(fake) for table in tables))
    acknowledged = [it.sent + it.latency - began for it in taps if it.latency]
    await asyncio.gather(*map(whole_answer, taps))
    panels_seconds = fake.clock.steady() - began
    await quiet(fake)
    confirmed = [it for it in taps if is_confirmed(it)]
    report(
        f"a burst of {len(taps)} taps",
        f"{len(acknowledged)} acknowledged, the last after {max(acknowledged):.2f} s;"
        f" {len(confirmed)} made and shown on their panels after {panels_seconds:.1f} s,"
        f" and on every board and DM after {fake.clock.steady() - began:.0f} s",
    )
