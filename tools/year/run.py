"""The days, with Discord's troubles among them."""

import asyncio
from collections.abc import AsyncIterator
from pathlib import Path
from random import Random

from discord.utils import snowflake_time

from data.model.moment import DAY, HOUR, MINUTE
from tools.simulation import simulation
from tools.standin import FakeDiscord
from tools.year.community import Community
from tools.year.readings import Reading, read

DAYS_A_LONG_429, DAYS_AN_OUTAGE = 9, 13
MESSAGES_KEPT_SECONDS = 16 * DAY  # longer than a table that nobody plays stays open


async def live_through(
    folder: Path, days: int, days_a_reading: int, seed: int, real_pictures: bool = True
) -> AsyncIterator[Reading]:
    """The computers move at random, since their workers would take real time."""
    async with simulation(folder / "durbar.sqlite3", seed, real_pictures=real_pictures, record=False) as sim:
        rng, began = Random(seed), sim.fake.clock.steady()
        community = Community(sim.fake, rng)
        await sim.bot.start()
        for day in range(1, days + 1):
            await community.spend_day(day)
            await _make_trouble(sim.fake, day, rng)
            await asyncio.sleep(began + day * DAY - sim.fake.clock.steady())
            _drop_old_messages(sim.fake)
            if day % days_a_reading == 0 or day == days:
                yield read(sim, day)


async def _make_trouble(fake: FakeDiscord, day: int, rng: Random) -> None:
    await fake.gateway.drop(resumable=rng.choice((True, False)))
    await asyncio.sleep(10 * MINUTE)
    if day % DAYS_A_LONG_429 == 0:
        fake.rate_limits.impose(HOUR)  # The day's empty lobby lapses within it.
    if day % DAYS_AN_OUTAGE == 0:
        await fake.outage(HOUR)


def _drop_old_messages(fake: FakeDiscord) -> None:
    """Otherwise the stand-in's own growth would hide the bot's."""
    limit = fake.clock.wall() - MESSAGES_KEPT_SECONDS
    for id, message in list(fake.messages.items()):
        if snowflake_time(int(id)).timestamp() < limit:
            fake.delete(message)
