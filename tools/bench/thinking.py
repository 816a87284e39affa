"""Taps at other tables while computers think. Easy seats, which hardly think, are the baseline."""

import asyncio
import sqlite3
import time
from contextlib import closing
from itertools import product
from pathlib import Path
from random import Random

from tools.bench.measure import cpu_seconds, median, report, scaled
from tools.bench.pacing import at_rate, warmed_up
from tools.bench.parties import Seater
from tools.bench.seeding import Seeder
from tools.bench.traffic import BRISK_TABLES, open_panels, steady_play
from tools.loopback import Host, Party
from tools.standin import FakeDiscord

TABLES = 10
COMPUTERS = {"jaipur": 1, "tsar": 5}
LEVELS = ("easy", "hard")
OTHER_MOVES = 750
TABLES_OPENED_A_SECOND = 2
POLL_SECONDS = 0.05


async def run(folder: Path, scale: float) -> None:
    for game, level in product(COMPUTERS, LEVELS):
        # Each case has a bot of its own, or the pings of tables left unfinished would count against the next.
        async with FakeDiscord(record=False) as fake:
            await _measure(Host(fake, folder / f"{game}-{level}"), game, level, scaled(OTHER_MOVES, scale))


async def _measure(host: Host, game: str, level: str, other_moves: int) -> None:
    fake, rng = host.fake, Random()
    seater = Seater(fake, rng)
    parties = [seater.party(channel, game, 1, "dm") for channel in fake.add_guild(TABLES)]
    others = await Seeder(fake, host.database).running(BRISK_TABLES)
    await host.start()
    await warmed_up(host)
    await open_panels(fake, others)
    await at_rate(TABLES_OPENED_A_SECOND, (_sit_down(party, level) for party in parties))

    playing = asyncio.gather(*(party.play() for party in parties))
    began, cpu_before = time.time(), _workers_cpu_seconds(host)
    taps = await steady_play(host, others, other_moves, rng)
    busy = (_workers_cpu_seconds(host) - cpu_before) / (time.time() - began)
    playing.cancel()
    await asyncio.gather(playing, return_exceptions=True)
    assert not host.errors(), host.errors()

    waits = _waits_for_computers(host, began)
    report(f"{TABLES} {game} tables, each with {COMPUTERS[game]} {level}: other taps", taps)
    report(
        f"  their {len(waits)} moves",
        f"{median(waits):.2f} s median, {max(waits):.2f} s at most; {busy:.0%} of a core",
    )


async def _sit_down(party: Party, level: str) -> None:
    party.poll_seconds = POLL_SECONDS
    await party.open_table()
    for _ in range(COMPUTERS[party.game]):
        await party.add_computer(level)
    await party.deal()


def _workers_cpu_seconds(host: Host) -> float:
    return sum(map(cpu_seconds, host.workers()))


def _waits_for_computers(host: Host, since: float) -> list[float]:
    """Seconds from each act to a computer's move after it. Ballots, which are cast at once, are left out."""
    with closing(sqlite3.connect(host.database)) as db:
        rows = db.execute(
            "SELECT at - before FROM (SELECT *, lag(at) OVER (PARTITION BY table_id ORDER BY number)"
            " AS before FROM log) WHERE kind = 'computer' AND before > ? AND text NOT LIKE 'vote%'",
            (since,),
        )
        return [seconds for (seconds,) in rows]
