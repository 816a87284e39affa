"""A database full of tables, with their messages on the stand-in."""

import gc
import secrets
import time
from dataclasses import dataclass
from pathlib import Path
from random import Random

from msgspec import json

from cogs.core.tap import Tap
from data.model.moment import DAY, Moment
from data.model.slots import BOARD, RESULT, Purpose, Slot
from data.model.table import Seat, Table
from data.store import rows
from data.store.database import Connection, Database
from rules.jaipur import JAIPUR
from rules.tsar import TSAR
from tools.bench.scripts import Script, script
from tools.standin import FakeDiscord, Interaction, Json

SCRIPTS = 200
FIRST_USER = 1_000_000


@dataclass
class Seeded:
    id: int
    channel: int
    script: Script
    users: list[int]
    at: int  # steps played

    async def move(self, fake: FakeDiscord) -> Interaction:
        """The script's next move, by a tap in that player's DM."""
        step = self.script.steps[self.at]
        self.at += 1
        user = self.users[step.seat]
        panel: Json = fake.seen_by(user)[0]
        return await fake.click(panel, user, Tap("move", self.id, step.turn, step.text).id)

    async def open_panels(self, fake: FakeDiscord) -> None:
        """Every player taps their DM panel, which then follows each move."""
        for user in self.users:
            await fake.click(fake.seen_by(user)[0], user, Tap("refresh", self.id).id)


class World:
    def __init__(self, fake: FakeDiscord, database: Path) -> None:
        self._fake, self._database, self._rng = fake, database, Random()
        # Three of Jaipur to one of Tsar.
        self._scripts = [
            script(TSAR if n % 4 == 0 else JAIPUR, 3 + n // 4 % 4 if n % 4 == 0 else 2, secrets.randbits(128))
            for n in range(SCRIPTS)
        ]
        self._count = 0

    async def running(self, count: int, regular: int = 0) -> list[Seeded]:
        """Slow tables in mid-game, a thousand a server, one a channel. Only `regular` sits at several."""
        channels = [
            one for start in range(0, count, 1000) for one in self._fake.add_guild(min(1000, count - start))
        ]
        seeded = []
        for channel in channels:
            played = self._scripts[self._count % SCRIPTS]
            users = [FIRST_USER + 10 * self._count + seat for seat in range(played.players)]
            users[0] = regular or users[0]
            seeded.append(
                self._table(channel, played, users, self._rng.randrange(len(played.steps) * 2 // 3))
            )
        await self._write(seeded, over=False)
        return seeded

    async def finished(self, count: int, channel: int, regulars: tuple[int, int]) -> None:
        """All on one server of 5,000 members. Its two regulars met in one game out of 49."""
        seeded = []
        for number in range(count):
            played = self._scripts[self._count % SCRIPTS]
            users = self._rng.sample(range(FIRST_USER - 5000, FIRST_USER), played.players)
            users[:2] = users[:2] if number % 49 else regulars
            seeded.append(self._table(channel, played, users, len(played.steps)))
        await self._write(seeded, over=True)

    def _table(self, channel: int, played: Script, users: list[int], at: int) -> Seeded:
        self._count += 1
        return Seeded(self._count, channel, played, users, at)

    async def _write(self, seeded: list[Seeded], over: bool) -> None:
        store = Database(self._database)
        await store.open()
        async with store.transaction() as db:
            await db("CREATE TEMP TABLE scripts (id, number, seat, text, PRIMARY KEY (id, number))")
            for index, played in enumerate(self._scripts):
                steps = [(index, n, step.seat, step.text) for n, step in enumerate(played.steps, 1)]
                await db.raw.executemany("INSERT INTO scripts VALUES (?, ?, ?, ?)", steps)
            for one in seeded:
                await self._write_table(db, one, over)
            if over:
                await db(
                    "UPDATE seats SET open = 0, place = 1 + (seat + table_id) % 2, versus = '',"
                    " change = 9, rating = 900 + abs(random() % 200), nth = table_id"
                )
                await db(
                    "INSERT INTO ratings SELECT player, game, guild, 20 + abs(random() % 999) / 99.0, 3,"
                    " count(*) FROM seats JOIN players ON id = player GROUP BY player, game"
                )
        await store.close()
        gc.freeze()  # or searching all this for garbage stalls the stand-in, which counts against the bot

    async def _write_table(self, db: Connection, one: Seeded, over: bool) -> None:
        fake, played, now = self._fake, one.script, Moment(time.time(), 0)
        seats = tuple(Seat(user, f"user{user}") for user in one.users)
        table = Table(
            *(
                one.id,
                played.game,
                fake.guild_of(one.channel),
                one.channel,
                "en",
                "slow",
                {},
                seats,
                now,
                now,
            ),
            phase="over" if over else "running",
        )
        await rows.write_lobby(db, table, played.seed)
        await db(
            "INSERT INTO log SELECT ?1, number, 'move', seat, text, ?2, 1, ?1 << 22 | number FROM scripts"
            " WHERE id = ?3 AND number <= ?4",
            *(one.id, now.time - 600, (one.id - 1) % SCRIPTS, one.at),
        )
        await db("UPDATE tables SET wake = ? WHERE id = ?", None if over else now.time + DAY / 2, one.id)
        scored = len(played.steps[-1 if over else one.at].state.results) + over
        # The bot's own record of these messages: see MessageState in data/store/messages.py.
        board: Json = {"purpose": Purpose("below-results", scored)}
        slots: list[tuple[Slot, Json]] = [(RESULT, {"serial": scored}), (BOARD, board)]
        if not over:
            board["id"] = int(fake.post(one.channel)["id"])
            for seat, user in enumerate(one.users):
                slots.append((Slot("panel", seat), {"id": int(fake.post(user)["id"])}))
                await db("INSERT OR IGNORE INTO people VALUES (?1, 'en', '', 1, 1, 0, ?1, 1)", user)
        await db("INSERT INTO messages VALUES (?, ?, 0)", one.id, json.encode({"slots": slots}).decode())
