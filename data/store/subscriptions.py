"""Who wants to hear of tables that need players."""

from data.model.moment import HOUR
from data.model.table import Table
from data.store.database import Connection

QUIET_SECONDS = HOUR  # after being told of one table, on any server


async def games_of(db: Connection, user: int, guild: int) -> set[str]:
    rows = await db("SELECT game FROM subscriptions WHERE user = ? AND guild = ?", user, guild)
    return {game for (game,) in rows}


async def change(db: Connection, user: int, guild: int, game: str, wanted: bool) -> None:
    if not wanted:
        await db("DELETE FROM subscriptions WHERE user = ? AND guild = ? AND game = ?", user, guild, game)
        return
    await db(
        "INSERT OR IGNORE INTO subscriptions"
        " SELECT ?1, ?2, ?3, coalesce(max(told_at), 0), NULL, 0 FROM subscriptions WHERE user = ?1",
        *(user, guild, game),
    )


async def due(db: Connection, table: Table, now: float, limit: int) -> list[int]:
    """Those who may be told of it, those first who have waited longest to be considered."""
    rows = await db(
        "SELECT user FROM subscriptions WHERE guild = ? AND game = ? AND told_at NOT BETWEEN ? AND ?"
        " ORDER BY checked_at LIMIT ?",
        *(table.guild, table.game.name, now - QUIET_SECONDS, now + QUIET_SECONDS, limit),
    )
    return [user for (user,) in rows]


async def note_checked(db: Connection, table: Table, user: int, now: float) -> None:
    sql = "UPDATE subscriptions SET checked_at = ? WHERE user = ? AND guild = ? AND game = ?"
    await db(sql, now, user, table.guild, table.game.name)


async def note_told(db: Connection, table: Table, user: int, now: float) -> None:
    """This does nothing if another table has come first."""
    await db(
        "UPDATE subscriptions SET told_at = ?1, told_of = ?2"
        " WHERE user = ?3 AND told_at NOT BETWEEN ?1 - ?4 AND ?1 + ?4",
        *(now, table.id, user, QUIET_SECONDS),
    )


async def told_of(db: Connection, table: Table) -> list[int]:
    rows = await db(
        "SELECT user FROM subscriptions WHERE guild = ? AND game = ? AND told_of = ?",
        *(table.guild, table.game.name, table.id),
    )
    return [user for (user,) in rows]
