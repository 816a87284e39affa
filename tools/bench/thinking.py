"""Taps at other tables while computers think. Easy seats, which hardly think, are the baseline."""

import asyncio
import sqlite3
import time
from contextlib import closing
from itertools import product
from pathlib import Path
from random import Random

from tools.bench.crowd import BRISK, steady
from tools.bench.measure import cpu_seconds, idle, percentile, quiet, report
from tools.bench.world import World
from tools.loopback import Host, Party
from tools.standin import FakeDiscord, messages

TABLES = 10
COMPUTERS = {"jaipur": 1, "tsar": 5}
ROWS = list(product(COMPUTERS, ("easy", "hard")))


async def beside_taps(folder: Path, scale: float) -> None:
    rng = Random()
    async with FakeDiscord(record=False) as fake:
        host, channels = Host(fake, folder), iter(fake.add_guild(TABLES * len(ROWS)))
        tables = await World(fake, host.database).running(BRISK * len(ROWS))
        await host.start()
        await idle(host)
        for row, (game, level) in enumerate(ROWS):
            brisk = tables[row * BRISK : (row + 1) * BRISK]
            for table in brisk:
                await table.open_panels(fake)
            users = range(100 + row * TABLES, 100 + (row + 1) * TABLES)
            parties = [Party(fake, game, next(channels), {user: "dm"}, rng, patience=0.05) for user in users]
            playing = asyncio.gather(*(_play(party, level, n / 2) for n, party in enumerate(parties)))
            began, thought = time.time(), _thought(host)
            taps = await steady(fake, host, brisk, int(750 * scale), rng)
            busy = (_thought(host) - thought) / (time.time() - began)
            playing.cancel()
            await asyncio.gather(playing, return_exceptions=True)
            await quiet(fake, 2)
            gaps = _gaps(host, began)
            report(f"{TABLES} {game} tables, each with {COMPUTERS[game]} {level}: other taps", taps)
            report(
                f"  their {len(gaps)} moves",
                f"{percentile(gaps, 0.5):.2f} s median, {max(gaps):.2f} s at most; {busy:.0%} of a core",
            )
        assert not host.errors(), host.errors()


async def _play(party: Party, level: str, delay: float) -> None:
    fake, (user,) = party.fake, party.styles
    await asyncio.sleep(delay)
    await fake.slash(party.channel, user, f"{party.game} start")
    while not party.board:  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    for _ in range(COMPUTERS[party.game]):
        asked = await party.press(user, "add-computer")
        assert asked and asked.message
        ids = [one["custom_id"] for one in messages.controls(asked.message)]
        await fake.click(asked.message, user, next(id for id in ids if id.endswith(level)))
    while not party.offers("play"):
        await party.press(user, "start")
        await asyncio.sleep(0.2)
    await party.play()


def _thought(host: Host) -> float:
    return sum(map(cpu_seconds, host.family()[1:]))


def _gaps(host: Host, since: float) -> list[float]:
    """Seconds from each act to a computer's move after it. Ballots, which are cast at once, are left out."""
    with closing(sqlite3.connect(host.database)) as db:
        rows = db.execute(
            "SELECT at - before FROM (SELECT *, lag(at) OVER (PARTITION BY table_id ORDER BY number)"
            " AS before FROM log) WHERE kind = 'computer' AND before > ? AND text NOT LIKE 'vote%'",
            (since,),
        )
        return [gap for (gap,) in rows]
