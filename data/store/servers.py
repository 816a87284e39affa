"""A server's own settings."""

from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, replace

from data.store.database import Connection, Database


class Server(Struct, frozen=True):
    guild: int
    language: str = ""  # empty: that of whoever opens the table
    pace: str = "live"
    threads: bool = False


async def get(db: Connection, guild: int) -> Server:
    rows = await db("SELECT * FROM servers WHERE guild = ?", guild)
    return Server(*rows[0]) if rows else Server(guild)


async def change(database: Database, guild: int, **changes: Any) -> Server:
    async with database.transaction() as db:
        server = replace(await get(db, guild), **changes)
        await db("INSERT OR REPLACE INTO servers VALUES (?, ?, ?, ?)", *astuple(server))
    return server
