"""Finding tables without replaying their logs."""

from msgspec import Struct

from data.store.database import Connection

OPEN = "phase IN ('lobby', 'running')"


class Entry(Struct, frozen=True):
    """One of a person's open tables."""

    id: int
    game: str
    channel: int
    phase: str
    invited: bool


async def of_person(db: Connection, user: int) -> list[Entry]:
    rows = await db(
        "SELECT tables.id, tables.game, channel, phase, invited FROM players"
        " CROSS JOIN seats INDEXED BY seats_open ON player = players.id AND open"
        f" CROSS JOIN tables ON tables.id = table_id WHERE user = ? AND {OPEN} ORDER BY tables.id DESC",
        user,
    )
    return [Entry(*row) for row in rows]


async def count_open(db: Connection) -> int:
    ((count,),) = await db(f"SELECT count(*) FROM tables WHERE {OPEN}")
    return int(count)


async def count_on_server(db: Connection, guild: int) -> int:
    ((count,),) = await db(f"SELECT count(*) FROM tables WHERE guild = ? AND {OPEN}", guild)
    return int(count)


async def on_server(
    db: Connection, guild: int, channel: int | None = None, game: str | None = None
) -> list[int]:
    """Open tables, newest first."""
    rows = await db(
        f"SELECT id FROM tables INDEXED BY tables_open WHERE guild = ?1 AND {OPEN}"
        " AND (?2 IS NULL OR channel = ?2) AND (?3 IS NULL OR game = ?3) ORDER BY id DESC",
        *(guild, channel, game),
    )
    return [id for (id,) in rows]


async def search(db: Connection, guild: int, channel: int, name: str, limit: int) -> list[int]:
    """A server's open tables with a player of such a name, those in `channel` first."""
    rows = await db(
        "SELECT tables.id, group_concat(name) FROM tables INDEXED BY tables_open"
        " JOIN seats ON table_id = tables.id LEFT JOIN players ON players.id = player"
        f" WHERE tables.guild = ? AND {OPEN} GROUP BY tables.id ORDER BY channel != ?, tables.id DESC",
        *(guild, channel),
    )
    return [id for id, names in rows if name.casefold() in (names or "").casefold()][:limit]


async def search_recorded(db: Connection, guild: int, name: str, limit: int) -> list[int]:
    """A server's latest games that are in the records, with a player of such a name."""
    if not name:
        rows = await db(
            "SELECT id FROM tables WHERE guild = ? AND phase = 'over'"
            " AND EXISTS (SELECT 1 FROM seats WHERE table_id = id AND place) ORDER BY id DESC LIMIT ?",
            *(guild, limit),
        )
        return [id for (id,) in rows]
    players = await db("SELECT id, name FROM players WHERE guild = ?", guild)
    named = [player for player, theirs in players if name.casefold() in theirs.casefold()]
    rows = await db(
        "SELECT DISTINCT table_id FROM json_each(?) CROSS JOIN seats ON player = value WHERE place"
        " ORDER BY table_id DESC LIMIT ?",
        *(str(named), limit),
    )
    return [id for (id,) in rows]


async def finished(db: Connection, user: int, channel: int | None, limit: int) -> list[int]:
    """The latest games that a person played, then those that others played in a channel."""
    mine = []
    for (player,) in await db("SELECT id FROM players WHERE user = ?", user):
        mine += await db(
            "SELECT table_id FROM seats CROSS JOIN tables ON id = table_id"
            " WHERE player = ? AND phase = 'over' ORDER BY table_id DESC LIMIT ?",
            *(player, limit),
        )
    here = await db(
        "SELECT id FROM tables WHERE channel = ? AND phase = 'over' ORDER BY id DESC LIMIT ?", channel, limit
    )
    return list(dict.fromkeys(id for (id,) in sorted(mine, reverse=True) + here))[:limit]


async def rematch(db: Connection, id: int) -> int | None:
    """The table that was offered as its rematch, unless that broke up."""
    rows = await db("SELECT id FROM tables WHERE rematch_of = ? AND (phase = 'lobby' OR seed NOT NULL)", id)
    return rows[0][0] if rows else None


async def due(db: Connection, now: float) -> list[int]:
    return [id for (id,) in await db("SELECT id FROM tables WHERE wake <= ? ORDER BY wake", now)]


async def next_wake(db: Connection, now: float) -> float | None:
    rows = await db("SELECT wake FROM tables WHERE wake > ? ORDER BY wake LIMIT 1", now)
    return rows[0][0] if rows else None
