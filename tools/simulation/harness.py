"""Puts the virtual clocks, the stand-in and the bot together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from unittest import mock

from tools.simulation.adapter import Bot, BotOptions, Games, shortcuts
from tools.simulation.loop import VirtualLoop
from tools.simulation.threads import inline_threads
from tools.standin import Clock, FakeDiscord, launcher

# discord.py's heartbeat is a thread that follows real time, so in a simulation it must never be due.
HEARTBEAT_SECONDS = 1_000_000


@dataclass
class Simulation:
    loop: VirtualLoop
    fake: FakeDiscord
    bot: Bot  # not started yet


@asynccontextmanager
async def simulation(
    database: Path,
    seed: int = 1,
    *,
    harsh: bool = True,
    record: bool = True,
    games: Games | None = None,
    pause: float | None = None,
    rate: int | None = None,
    real_pictures: bool = False,
    real_computers: bool = False,
) -> AsyncIterator[Simulation]:
    """The seed fixes the deals, the computers' moves, and how long each call and piece of thread work takes.

    `harsh` and `record` are the stand-in's, and `games`, `pause` and `rate` are the bot's. With
    `real_computers`, moves and reviews come from worker processes, which take real time and do not repeat.
    """
    loop = asyncio.get_running_loop()
    assert isinstance(loop, VirtualLoop), "start the program with tools.simulation.run"
    async with AsyncExitStack() as stack:
        stack.enter_context(mock.patch("discord.utils.utcnow", loop.utcnow))
        # aiohttp ages its idle connections by this clock, and checks on them until they are old enough.
        stack.enter_context(mock.patch("aiohttp.connector.monotonic", loop.time))
        stack.enter_context(_seeded_reconnects(loop, seed))
        stack.enter_context(inline_threads(Random(f"threads {seed}")))
        stack.enter_context(shortcuts(Random(f"bot {seed}"), real_pictures, real_computers))
        clock = Clock(loop.true_time, loop.true_time)
        fake = await stack.enter_async_context(
            FakeDiscord(harsh=harsh, record=record, clock=clock, seed=seed)
        )
        fake.gateway.heartbeat_seconds = HEARTBEAT_SECONDS
        stack.enter_context(launcher.redirected(fake.port))
        bot = Bot(database, fake.gateway.identified, BotOptions(games, pause, rate))
        fake.preload_emoji(bot.emoji_names)
        stack.push_async_callback(bot.close)
        yield Simulation(loop, fake, bot)


def _seeded_reconnects(loop: VirtualLoop, seed: int) -> AbstractContextManager[object]:
    """discord.py draws its pauses between reconnects from the system's randomness, and goes by real time."""
    rng = Random(f"reconnects {seed}")
    generator = mock.Mock(uniform=rng.uniform, randrange=rng.randrange)
    return mock.patch.multiple(
        "discord.backoff", random=mock.Mock(Random=lambda: generator), time=mock.Mock(monotonic=loop.time)
    )
