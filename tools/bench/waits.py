"""How long a backup, `forget` and a cup's pairing keep moves waiting, on a database of 100,000 games."""

import asyncio
from collections.abc import Awaitable
from functools import partial
from pathlib import Path

from cogs.backups import FIRST_SECONDS
from data.model.cups.cup import MOST
from tools.bench.measure import report, scaled, spread
from tools.bench.pacing import quiet, warmed_up
from tools.bench.seeding import FINISHED_GAMES, MEMBERS, Seeder
from tools.bench.stopwatch import Stopwatch
from tools.loopback import Host, button_id, until, whole_answer
from tools.standin import FakeDiscord, Json

REGULARS = (11, 12)
ORGANISER = 13
PROBERS = range(100, 116)  # With Discord's delay, they make about 60 probes a second.
STAGGER_SECONDS = 0.015  # Starting together, they would wait for each other.
AT_REST_SECONDS = 10
AFTERMATH_SECONDS = 3
BACKUP_SECONDS = 300


async def run(folder: Path, scale: float) -> None:
    async with FakeDiscord(record=False) as fake:
        (channel,) = fake.add_guild()
        host = Host(fake, folder)
        await Seeder(fake, host.database).finished(scaled(FINISHED_GAMES, scale), channel, REGULARS)
        await host.start()
        await warmed_up(host)
        probe_during = partial(_probe_during, fake, channel)
        await probe_during("nothing", asyncio.sleep(AT_REST_SECONDS))

        backups = host.database.parent / "backups"
        await until(backups.exists, 2 * FIRST_SECONDS)
        await probe_during("a backup", until(lambda: any(backups.glob("*.sqlite3")), BACKUP_SECONDS))

        for name, user in (("a member", MEMBERS[0]), ("a regular", REGULARS[0])):
            question = await whole_answer(await fake.slash(channel, user, "games forget")) or {}
            await probe_during(f"forget, by {name}", _tap(fake, question, "forget", user))

        for game, format in (("jaipur", "swiss"), ("jaipur", "league"), ("tsar", "swiss")):
            with fake.lenient():
                message = await _full_cup(fake, channel, game, format)
            name = f"the start of a cup of {MOST}: {game}, {format}"
            await probe_during(name, _tap(fake, message, "cup-start", ORGANISER))
            with fake.lenient():
                await _cancel_cup(fake, channel)
        assert not host.errors(), host.errors()


async def _probe_during(fake: FakeDiscord, channel: int, name: str, work: Awaitable[object]) -> None:
    """Time changes of preferences. Each reads, commits and answers, as a move does.

    It draws nothing, so what it takes beyond the usual is time spent waiting.
    """
    stopwatch, seconds = Stopwatch(fake), list[float]()
    working = asyncio.create_task(_with_aftermath(work))

    async def probe(user: int) -> None:
        await asyncio.sleep(PROBERS.index(user) * STAGGER_SECONDS)
        pings = False
        while not working.done():
            pings = not pings
            it = await fake.slash(channel, user, "games prefs", pings=pings)
            seconds.append(stopwatch.to_answer(it))

    await asyncio.gather(working, *map(probe, PROBERS))
    report(name, f"{spread(seconds)}, {1000 * max(seconds):.0f} ms at most")


async def _with_aftermath(work: Awaitable[object]) -> None:
    await work
    await asyncio.sleep(AFTERMATH_SECONDS)


async def _full_cup(fake: FakeDiscord, channel: int, game: str, format: str) -> Json:
    """Gives its message."""
    await fake.slash(channel, ORGANISER, "cup open", game=game, format=format)
    await quiet(fake)
    message = fake.seen_by(channel)[-1]
    for user in MEMBERS[-MOST:]:
        await _tap(fake, message, "cup-join", user)
    await quiet(fake)
    return message


async def _cancel_cup(fake: FakeDiscord, channel: int) -> None:
    question = await whole_answer(await fake.slash(channel, ORGANISER, "cup cancel")) or {}
    await _tap(fake, question, "cup-cancel-now", ORGANISER)
    await quiet(fake)


async def _tap(fake: FakeDiscord, message: Json, verb: str, user: int) -> None:
    assert await whole_answer(await fake.click(message, user, button_id(message, verb) or ""))
