"""Filling a database with tables, and the stand-in with their messages, without running the bot."""

import gc
import secrets
import time
from dataclasses import dataclass
from itertools import count, cycle, islice
from pathlib import Path
from random import Random

from msgspec import json

from cogs.core.tap import Tap
from data.model.moment import DAY, MINUTE, Moment
from data.model.slots import BOARD, RESULT, Purpose, Slot
from data.model.table import Seat, Table
from data.store import rows
from data.store.database import Connection, Database
from rules.jaipur import JAIPUR
from rules.tsar import TSAR
from tools.bench.scripts import Script, random_script
from tools.standin import FakeDiscord, Interaction, Json

SCRIPTS = 200
# The scripts take these games and sizes in turn: three of Jaipur to one of Tsar.
LINEUPS = [lineup for players in TSAR.players for lineup in [(TSAR, players)] + 3 * [(JAIPUR, 2)]]
FIRST_USER = 1_000_000
TABLES_A_SERVER = 1000
MOST_PLAYED_SHARE = 2 / 3  # of a running table's script, so that moves are left for the benchmark
MEMBERS = range(FIRST_USER - 5000, FIRST_USER)  # of the server with the finished games
FINISHED_GAMES = 100_000  # in a large database
GAMES_A_MEETING = 49  # Its two regulars meet in one game out of so many.
IDLE_SECONDS = 10 * MINUTE  # since each table's last move


@dataclass
class SeededTable:
    id: int
    channel: int
    script: Script
    users: list[int]
    steps_played: int

    @property
    def mover(self) -> int:
        return self.users[self.script.steps[self.steps_played].seat]

    @property
    def is_over(self) -> bool:
        return self.steps_played == len(self.script.steps)

    @property
    def rounds_scored(self) -> int:
        if self.is_over:  # The last step scores one more.
            return len(self.script.steps[-1].state.results) + 1
        return len(self.script.steps[self.steps_played].state.results)

    async def move(self, fake: FakeDiscord) -> Interaction:
        """The script's next move, by a tap in that player's DM."""
        user, step = self.mover, self.script.steps[self.steps_played]
        self.steps_played += 1
        return await fake.click(fake.seen_by(user)[0], user, Tap("move", self.id, step.turn, step.text).id)

    async def open_panels(self, fake: FakeDiscord) -> None:
        """Every player taps their DM panel, which then follows each move."""
        for user in self.users:
            await fake.click(fake.seen_by(user)[0], user, Tap("refresh", self.id).id)


class Seeder:
    def __init__(self, fake: FakeDiscord, database: Path) -> None:
        self._fake, self._database, self._rng = fake, database, Random()
        self._scripts = [
            random_script(game, players, secrets.randbits(128))
            for game, players in islice(cycle(LINEUPS), SCRIPTS)
        ]
        self._table_ids, self._users = count(1), count(FIRST_USER)

    async def running(self, tables: int, regular: int | None = None) -> list[SeededTable]:
        """Slow tables in mid-game, each in a channel of its own. Only `regular` sits at several."""
        seeded = []
        for channel in self._new_channels(tables):
            id = next(self._table_ids)
            script = self._scripts[id % SCRIPTS]
            users = list(islice(self._users, script.players))
            if regular:
                users[0] = regular
            played = self._rng.randrange(int(MOST_PLAYED_SHARE * len(script.steps)))
            seeded.append(SeededTable(id, channel, script, users, played))
        await self._write(seeded)
        return seeded

    async def finished(self, tables: int, channel: int, regulars: tuple[int, int]) -> None:
        """All in one channel, with made-up places and ratings. Call this before `running`."""
        seeded = []
        for number, id in enumerate(islice(self._table_ids, tables)):
            script = self._scripts[id % SCRIPTS]
            users = self._rng.sample(MEMBERS, script.players)
            if number % GAMES_A_MEETING == 0:
                users[:2] = regulars
            seeded.append(SeededTable(id, channel, script, users, len(script.steps)))
        await self._write(seeded, with_records=True)

    def _new_channels(self, wanted: int) -> list[int]:
        channels: list[int] = []
        while missing := wanted - len(channels):
            channels += self._fake.add_guild(min(missing, TABLES_A_SERVER))
        return channels

    async def _write(self, seeded: list[SeededTable], with_records: bool = False) -> None:
        self._database.parent.mkdir(parents=True, exist_ok=True)
        database = Database(self._database)
        await database.open()
        async with database.transaction() as db:
            await self._write_scripts(db)
            for table in seeded:
                await self._write_table(db, table)
                await self._write_messages(db, table)
            if with_records:
                await _make_up_records(db)
        await database.close()
        # Searching all this for garbage would stall the stand-in, and that would count against the bot.
        gc.freeze()

    async def _write_scripts(self, db: Connection) -> None:
        """Logs are copied from these within SQLite, which is far quicker than inserting each move."""
        await db("CREATE TEMP TABLE scripts (id, number, seat, text, PRIMARY KEY (id, number))")
        for id, script in enumerate(self._scripts):
            steps = [(id, number, step.seat, step.text) for number, step in enumerate(script.steps, 1)]
            await db.raw.executemany("INSERT INTO scripts VALUES (?, ?, ?, ?)", steps)

    async def _write_table(self, db: Connection, seeded: SeededTable) -> None:
        now = Moment(time.time(), 0)
        table = Table(
            id=seeded.id,
            game=seeded.script.game,
            guild=self._fake.guild_of(seeded.channel),
            channel=seeded.channel,
            language="en",
            pace="slow",
            options={},
            seats=tuple(Seat(user, f"user{user}") for user in seeded.users),
            since=now,
            active=now,
            phase="over" if seeded.is_over else "running",
        )
        await rows.write_lobby(db, table, seeded.script.seed)
        await db(
            "INSERT INTO log (table_id, number, kind, seat, text, at, in_dm, interaction)"
            " SELECT ?1, number, 'move', seat, text, ?2, TRUE, ?1 * 1000000 + number FROM scripts"
            " WHERE id = ?3 AND number <= ?4",
            table.id,
            now.time - IDLE_SECONDS,
            table.id % SCRIPTS,
            seeded.steps_played,
        )
        wake = None if seeded.is_over else now.time + DAY / 2
        await db("UPDATE tables SET wake = ? WHERE id = ?", wake, table.id)

    async def _write_messages(self, db: Connection, table: SeededTable) -> None:
        """This writes the bot's own record of them: see MessageState in data/store/messages.py."""
        board: Json = {"purpose": Purpose("below-results", table.rounds_scored)}
        slots: list[tuple[Slot, Json]] = [(RESULT, {"serial": table.rounds_scored}), (BOARD, board)]
        if not table.is_over:
            board["id"] = int(self._fake.post(table.channel)["id"])
            for seat, user in enumerate(table.users):
                slots.append((Slot("panel", seat), {"id": int(self._fake.post(user)["id"])}))
                await db(
                    "INSERT OR IGNORE INTO people (user, locale, language, pings, dms, words, dm_channel)"
                    " VALUES (?1, 'en', '', TRUE, TRUE, FALSE, ?1)",
                    user,
                )
        await db("INSERT INTO messages VALUES (?, ?, 0)", table.id, json.encode({"slots": slots}).decode())


async def _make_up_records(db: Connection) -> None:
    await db(
        "UPDATE seats SET open = FALSE, place = 1 + (seat + table_id) % 2, versus = '',"
        " change = 9, rating = 900 + abs(random() % 200), nth = table_id"
    )
    await db(
        "INSERT INTO ratings (player, game, guild, mu, sigma, games)"
        " SELECT player, game, guild, 20 + abs(random() % 999) / 99.0, 3, count(*)"
        " FROM seats JOIN players ON id = player GROUP BY player, game"
    )
    await db(
        "INSERT INTO months SELECT player, game, strftime('%Y-%m', 'now'), guild,"
        " sum(change), count(*), sum(place = 1) FROM seats JOIN players ON id = player GROUP BY player, game"
    )
    await db(
        "INSERT INTO people (user, locale, language, pings, dms, words, dm_channel)"
        " SELECT user, 'en', '', TRUE, TRUE, FALSE, 0 FROM players"
    )
