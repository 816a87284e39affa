"""The daily rounds: each day's deal, who has tried it, and how they did. Days count from 1970, in UTC."""

import secrets
from itertools import count

from msgspec import Struct

from data.model.table import Seat, Table, fingerprint
from data.store.database import Connection, Database
from data.store.rows import SEED_BYTES, write_player
from rules.game import Refusal, places


class Daily(Struct, frozen=True):
    table: int
    day: int
    is_running: bool


class Score(Struct, frozen=True):
    place: int
    table: int
    name: str
    margin: int


async def seed_of(database: Database, day: int) -> int:
    """It is drawn when the day's first player asks, so nothing can give it away before."""
    async with database.transaction() as db:
        await db("INSERT OR IGNORE INTO daily_deals VALUES (?, ?)", day, secrets.token_bytes(SEED_BYTES))
        ((seed,),) = await db("SELECT seed FROM daily_deals WHERE day = ?", day)
    return int.from_bytes(seed)


async def latest(db: Connection, user: int) -> Daily | None:
    rows = await db(
        "SELECT table_id, day, phase = 'running' FROM players CROSS JOIN dailies ON player = players.id"
        " CROSS JOIN tables ON tables.id = table_id WHERE user = ? AND players.guild = 0"
        " ORDER BY day DESC LIMIT 1",
        user,
    )
    return Daily(*rows[0]) if rows else None


async def begin(db: Connection, table: Table) -> None:
    """This belongs in the transaction that deals the table, which it refuses if it is a second try."""
    assert table.daily
    who = fingerprint(table.daily, table.seats[0].user)
    if not await db.change("INSERT OR IGNORE INTO daily_tries VALUES (?, ?)", table.daily, who):
        raise Refusal("daily-once")
    await db(
        "INSERT INTO dailies (table_id, player, day) SELECT table_id, player, ? FROM seats"
        " WHERE table_id = ? AND seat = 0",
        *(table.daily, table.id),
    )


async def finish(db: Connection, table: int, margin: int, won: bool) -> None:
    await db("UPDATE dailies SET margin = ?, won = ? WHERE table_id = ?", margin, won, table)


async def enter(db: Connection, table: Table, guild: int, seat: Seat) -> None:
    """List it on a server, under the name that its player has there."""
    if await db("SELECT 1 FROM dailies WHERE table_id = ?", table.id):  # They may just have been forgotten.
        player = await write_player(db, guild, seat)
        await db(
            "INSERT OR IGNORE INTO daily_entries VALUES (?, ?, ?, ?)", guild, table.daily, table.id, player
        )


async def scores(db: Connection, guild: int, day: int) -> list[Score]:
    """A server's table for the day, best first."""
    rows = await db(
        "SELECT table_id, name, margin, won FROM daily_entries AS entry CROSS JOIN dailies USING (table_id)"
        " CROSS JOIN players ON id = entry.player WHERE entry.guild = ? AND entry.day = ?"
        " AND margin NOT NULL AND NOT unranked ORDER BY margin DESC, won DESC, table_id",
        *(guild, day),
    )
    ranks = places([(margin, won) for _, _, margin, won in rows])
    return [Score(place, *row[:3]) for place, row in zip(ranks, rows, strict=True)]


async def streak(db: Connection, user: int, day: int) -> int:
    """On how many days in a row, up to this one, they have played a daily round to its end."""
    rows = await db(
        "SELECT day FROM players CROSS JOIN dailies ON player = id"
        " WHERE user = ? AND guild = 0 AND day <= ? AND margin NOT NULL ORDER BY day DESC",
        *(user, day),
    )
    played = {one for (one,) in rows}
    return next(length for length in count() if day - length not in played)


async def expire(db: Connection, today: int) -> None:
    """Yesterday's are kept too, in case the clock is put back."""
    for name in ("daily_tries", "daily_deals"):
        await db(f"DELETE FROM {name} WHERE day < ?", today - 1)
