"""Who may challenge whom. Nobody can be pestered: not by repeating, nor by cancelling and asking again."""

from data.model.moment import HOUR
from data.model.table import fingerprint
from data.store.database import Connection
from rules.game import Refusal

HOLD_SECONDS = HOUR
UNANSWERED_LIMIT = 3


async def check(db: Connection, guild: int, sender: int, target: int, now: float) -> None:
    if await db("SELECT 1 FROM people WHERE user = ? AND NOT challenges", target):
        raise Refusal("challenges-off", user=str(target))
    rows = await db(
        "SELECT declined, at FROM challenges WHERE pair = ? AND at BETWEEN ? AND ?"
        " AND (declined OR unanswered >= ?)",
        *(fingerprint(guild, sender, target), now - HOLD_SECONDS, now, UNANSWERED_LIMIT),
    )
    for declined, at in rows:
        key = "challenge-declined" if declined else "challenge-unanswered"
        raise Refusal(key, user=str(target), when=str(int(at + HOLD_SECONDS) + 1))


async def note_sent(db: Connection, guild: int, sender: int, target: int, now: float) -> None:
    await expire(db, now)
    await db(
        "INSERT INTO challenges VALUES (?, 1, 0, ?)"
        " ON CONFLICT (pair) DO UPDATE SET unanswered = unanswered + 1, at = excluded.at",
        *(fingerprint(guild, sender, target), now),
    )


async def note_declined(db: Connection, guild: int, sender: int, target: int, now: float) -> None:
    await db("INSERT OR REPLACE INTO challenges VALUES (?, 0, 1, ?)", fingerprint(guild, sender, target), now)


async def note_accepted(db: Connection, guild: int, sender: int, target: int) -> None:
    await db("DELETE FROM challenges WHERE pair = ?", fingerprint(guild, sender, target))


async def expire(db: Connection, now: float) -> None:
    await db("DELETE FROM challenges WHERE at NOT BETWEEN ? AND ?", now - HOLD_SECONDS, now)
