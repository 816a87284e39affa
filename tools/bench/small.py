"""A small server, where a table of each game is played beside computers: tap to panel, and memory."""

import asyncio
from pathlib import Path
from random import Random

from cogs.core.ai_pool import IDLE_SECONDS
from tools.bench.measure import memory_of, report, scaled, spread
from tools.bench.pacing import warmed_up
from tools.bench.parties import Seater
from tools.bench.traffic import start_a_worker
from tools.loopback import Host
from tools.standin import FakeDiscord

CALL_SECONDS = 0.15
LINEUPS = (("jaipur", 2), ("tsar", 6))
MOVES = 60  # at each table
SECONDS_A_MOVE = 0.5


async def run(folder: Path, scale: float) -> None:
    async with FakeDiscord(record=False) as fake:
        spare_channel, *channels = fake.add_guild(1 + len(LINEUPS))
        host, seater = Host(fake, folder), Seater(fake, Random())
        await host.start()
        await warmed_up(host)
        for channel, (game, seats) in zip(channels, LINEUPS, strict=True):
            (party,) = await seater.seat([channel], game, seats, "dm")
            fake.delay_seconds = (CALL_SECONDS, CALL_SECONDS)
            seconds: list[float] = []
            while len(seconds) < scaled(MOVES, scale) and (move := await party.next_move()):
                await asyncio.sleep(SECONDS_A_MOVE)
                began = fake.clock.steady()
                await party.make(move)
                # The panel shows when the call arrives. Its way back is counted too.
                seconds.append(fake.clock.steady() - began + CALL_SECONDS / 2)
            report(f"tap to panel, {game}, at {1000 * CALL_SECONDS:.0f} ms a call", spread(seconds))

        await start_a_worker(fake, spare_channel)
        report("memory, a computer having just moved", memory_of(host))
        if scale >= 1:
            await asyncio.sleep(IDLE_SECONDS + 1)
            report("memory, once the computers are idle", memory_of(host))
        assert not host.errors(), host.errors()
