"""Every other command and button, cold and warm, on a new database and on one with 100,000 games."""

import asyncio
import os
import time
from collections import defaultdict
from collections.abc import Awaitable
from pathlib import Path
from random import Random
from typing import Any

from data.lobbies import TABLES_A_PERSON
from tools.bench.measure import idle, percentile, quiet, report
from tools.bench.world import World
from tools.loopback import Host, Party
from tools.standin import FakeDiscord, Interaction, Json, messages

ASHA, BORYS, CHIE, DEV = 11, 12, 13, 14
REPEATS = 3


class Tour:
    """Goes through everything once, timing each until its whole answer is there."""

    def __init__(self, fake: FakeDiscord, channel: int, times: defaultdict[str, list[float]]) -> None:
        self._fake, self._channel, self._times = fake, channel, times

    async def run(self, leaver: int) -> None:
        fake = self._fake
        party = Party(fake, "jaipur", self._channel, {ASHA: "dm", BORYS: "dm"}, Random())
        await self._slash("tsar start")
        await self._tap(party.board, "join", CHIE)
        await self._tap(party.board, "leave", CHIE)
        await self._tap(await self._tap(party.board, "add-computer"), "computer")
        await self._tap(party.board, "cancel")
        await self._slash("jaipur start")
        await self._tap(party.board, "join", BORYS, "join, which deals")
        for name in ("jaipur hand", "jaipur board", "games list", "jaipur resign", "tsar rules"):
            answer = await self._slash(name)
        await self._tap(answer, "page")
        await self._tap(party.board, "play")
        await self._tap(party.panel(ASHA), "draft", verb_id=party.board)
        await party.play()
        await quiet(fake, 0.2)
        await self._tap(await self._tap(party.board, "replay"), "step")
        await self._tap(party.board, "review")
        await self._tap(party.board, "rematch")
        await self._tap(party.board, "accept", BORYS)
        await self._tap(await self._tap(party.panel(ASHA), "resign"), "resign-now")
        for name in ("stats", "top", "replay", "help"):
            await self._slash(f"games {name}")
        await self._time("/games stats member", fake.slash(self._channel, ASHA, "games stats", member=BORYS))
        await self._tap(await self._slash("games prefs", pings=True), "pref", CHIE)
        await self._slash("games-admin settings", pace="live")
        await self._slash("tsar start")
        picker = await self._slash("games-admin close")
        (select,) = messages.controls(picker)
        await self._time(
            "close", fake.click(picker, CHIE, select["custom_id"], [select["options"][0]["value"]])
        )
        await self._time("/games list, at the most tables", fake.slash(self._channel, DEV, "games list"))
        await self.forget(leaver, "forget")

    async def forget(self, user: int, name: str) -> None:
        await self._tap(await self._slash("games forget"), "forget", user, name)

    async def _slash(self, name: str, **options: Any) -> Json:
        return await self._time(f"/{name}", self._fake.slash(self._channel, ASHA, name, **options))

    async def _tap(
        self, message: Json | None, verb: str, user: int = ASHA, name: str = "", verb_id: Json | None = None
    ) -> Json:
        ids = [one["custom_id"] for one in messages.controls(verb_id or message or {})]
        id = (
            f"draft:{ids[0].split(':')[1]}:0:x"
            if verb_id
            else next(id for id in ids if id.startswith(f"{verb}:"))
        )
        return await self._time(name or verb, self._fake.click(message or {}, user, id))

    async def _time(self, name: str, sending: Awaitable[Interaction]) -> Json:
        it = await sending
        assert it.callback and it.message and it.latency, name
        shown, seconds = it.message["components"], it.latency
        while it.callback["type"] in (5, 6) and it.message["components"] is shown:
            await asyncio.sleep(0.005)
            seconds = time.perf_counter() - it.sent
        self._times[name].append(seconds)
        await quiet(self._fake, 0.06)
        return it.message


async def each(folder: Path, scale: float) -> None:
    runs = []
    for games in (0, int(100_000 * scale)):
        times = defaultdict[str, list[float]](list)
        async with FakeDiscord(record=False) as fake:
            (channel,), host = fake.add_guild(), Host(fake, folder / str(games))
            host.folder.mkdir()
            for moderator in (ASHA, CHIE):
                fake.admin.add_member(fake.guild_of(channel), moderator, moderator=True)
            world = World(fake, host.database)
            await world.finished(games, channel, (ASHA, BORYS))
            await world.running(TABLES_A_PERSON, DEV)
            _uncache(host.database)
            await host.start()
            await idle(host)
            for repeat in range(1 + REPEATS):
                await Tour(fake, channel, times).run(leaver=999_999 - repeat)
            await Tour(fake, channel, times).forget(BORYS, "forget, by a regular")
            assert not host.errors(), host.errors()
        runs.append(times)
    report("ms to the whole answer: cold, then the median warm", f"{'new':>13}  {'100,000 games':>13}")
    for name in runs[0]:
        report(name, "  ".join(_cold_and_warm(*times[name]) for times in runs))


def _cold_and_warm(first: float, *later: float) -> str:
    return f"{1000 * first:6.0f} " + (f"{1000 * percentile(later, 0.5):6.1f}" if later else " " * 6)


def _uncache(database: Path) -> None:
    """As after a reboot: the first calls must read the disk."""
    with database.open("rb") as file:
        os.fsync(file)
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
