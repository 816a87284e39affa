"""Deleting a person's rows, and the copies of them that SQLite leaves in its file."""

from collections.abc import Sequence

from data.store.database import Connection, Database
from data.store.ratings import NO_FIGURES

NAMING_TABLES = ("people", "players", "subscriptions")  # No other holds a user's id or name.
_THEIRS = "(SELECT id FROM players WHERE user = ?1)"


async def erasable_ahead(db: Connection, user: int) -> list[int]:
    """A person's finished games, but for one on each server.

    Without that one, their row in `players` could be deleted as idle, and leave their ratings behind.
    """
    games = []
    for (player,) in await db("SELECT id FROM players WHERE user = ?", user):
        rows = await db(
            "SELECT table_id FROM seats CROSS JOIN tables ON id = table_id"
            " WHERE player = ? AND phase = 'over'",
            player,
        )
        games += [id for (id,) in rows[1:]]
    return games


async def erase_from_games(db: Connection, user: int, ids: Sequence[int]) -> None:
    """Those in their DM are deleted. Elsewhere their seat stays, nameless, and the others keep the game."""
    games = str(list(ids))
    await db("DELETE FROM tables WHERE id IN (SELECT value FROM json_each(?)) AND NOT guild", games)
    await db(
        f"UPDATE seats SET player = NULL, {NO_FIGURES}"
        f" WHERE player IN {_THEIRS} AND table_id IN (SELECT value FROM json_each(?2))",
        *(user, games),
    )


async def erase(db: Connection, user: int) -> None:
    """Follow this with `scrub`."""
    for name in ("ratings", "months"):
        await db(f"DELETE FROM {name} WHERE player IN {_THEIRS}", user)
    seats = await db(f"SELECT table_id FROM seats WHERE player IN {_THEIRS}", user)
    await erase_from_games(db, user, [id for (id,) in seats])
    await db(f"UPDATE entrants SET player = NULL WHERE player IN {_THEIRS}", user)
    await db(f"UPDATE cups SET organiser = NULL WHERE organiser IN {_THEIRS}", user)
    for name in NAMING_TABLES:
        await db(f"DELETE FROM {name} WHERE user = ?", user)


async def scrub(database: Database) -> None:
    """secure_delete misses the copies that a row leaves behind when pages are split, but it wipes whole
    pages when they are freed. So these tables are written anew, and moves can come between two of them.
    """
    for name in NAMING_TABLES:
        async with database.transaction() as db:
            await db("BEGIN IMMEDIATE")  # CREATE does not begin one, so a failure would leave `kept` behind.
            await db(f"CREATE TEMP TABLE kept AS SELECT * FROM {name}")
            await db(f"DELETE FROM {name}")
            await db(f"INSERT INTO {name} SELECT * FROM kept")
            await db("DROP TABLE kept")
