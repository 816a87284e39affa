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
    daily: int | None


async def of_person(db: Connection, user: int) -> list[Entry]:
    rows = await db(
        "SELECT tables.id, tables.game, channel, phase, invited, daily FROM players"
        " CROSS JOIN seats INDEXED BY seats_open ON player = players.id AND open"
        f" CROSS JOIN tables ON tables.id = table_id WHERE user = ? AND {OPEN} ORDER BY tables.id DESC",
        user,
    )
    return [Entry(*row) for row in rows]


async def open_with_seat_of(db: Connection, user: int) -> list[int]:
    """Unlike `of_person`, this includes tables where they have resigned, and it reads all their games."""
    rows = await db(
        "SELECT table_id FROM players CROSS JOIN seats ON player = players.id"
        f" CROSS JOIN tables ON tables.id = table_id WHERE user = ? AND {OPEN}",
        user,
    )
    return [id for (id,) in rows]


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


class Listed(Struct, frozen=True):
    id: int
    channel: int
    parent: int


async def listed(db: Connection, guild: int) -> list[Listed]:
    """A server's open tables: the lobbies first, and of each kind the newest."""
    rows = await db(
        f"SELECT id, channel, parent FROM tables INDEXED BY tables_open WHERE guild = ? AND {OPEN}"
        " ORDER BY phase != 'lobby', id DESC",
        guild,
    )
    return [Listed(*row) for row in rows]


async def lobbies_opened_in(db: Connection, guild: int, channel: int, game: str) -> list[int]:
    """Oldest first, with those that were given a thread of their own."""
    rows = await db(
        f"SELECT id FROM tables INDEXED BY tables_open WHERE guild = ?1 AND {OPEN} AND phase = 'lobby'"
        " AND game = ?3 AND (channel = ?2 OR own_thread AND parent = ?2) ORDER BY id",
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
    # One letter matches thousands of players. Their latest games tell how far back to look.
    far_enough = await db(
        "SELECT DISTINCT (SELECT max(table_id) FROM seats WHERE player = value AND place) AS latest"
        " FROM json_each(?) WHERE latest ORDER BY latest DESC LIMIT 1 OFFSET ?",
        *(str(named), limit),
    )
    rows = await db(
        "SELECT DISTINCT table_id FROM json_each(?) CROSS JOIN seats ON player = value"
        " WHERE place AND table_id >= ? ORDER BY table_id DESC LIMIT ?",
        *(str(named), far_enough[0][0] if far_enough else 0, limit),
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
