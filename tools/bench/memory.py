"""The bot's memory through 100,000 moves at ten thousand tables.

The global limit is lifted, because under it so many moves would take well over an hour.
"""

import asyncio
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random

from tools.bench.measure import memory_of, report, scaled
from tools.bench.seeding import SeededTable, Seeder
from tools.bench.traffic import start_a_worker
from tools.loopback import Host, whole_answer
from tools.standin import FakeDiscord

TABLES = 10_000
READINGS = 10
VISITS_A_READING, MOVES_A_VISIT = 2000, 5
TABLES_AT_ONCE = 8  # enough to keep the bot busy in spite of the delay


async def run(folder: Path, scale: float) -> None:
    async with FakeDiscord(record=False) as fake:
        (spare_channel,) = fake.add_guild()
        fake.global_limit = None
        host = Host(fake, folder)
        tables = await Seeder(fake, host.database).running(scaled(TABLES, scale))
        await host.start()
        await start_a_worker(fake, spare_channel)

        in_turn, visits = cycle(Random().sample(tables, len(tables))), scaled(VISITS_A_READING, scale)
        for reading in range(1, READINGS + 1):
            to_visit = islice(in_turn, visits)
            await asyncio.gather(*(_visit(fake, to_visit) for _ in range(TABLES_AT_ONCE)))
            report(f"after {reading * visits * MOVES_A_VISIT} moves", memory_of(host))
        assert not host.errors(), host.errors()


async def _visit(fake: FakeDiscord, tables: Iterator[SeededTable]) -> None:
    for table in tables:
        for _ in range(MOVES_A_VISIT):
            assert await whole_answer(await table.move(fake))
