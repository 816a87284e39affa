"""A table as rows: its options, seats, seed and log."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct, json
from msgspec.structs import astuple, replace

from data.model.acts import Act, dealt
from data.model.moment import Moment
from data.model.table import Seat, Table
from data.store import ratings
from data.store.database import Connection
from data.store.queries import OPEN
from rules.game import AnyGame, Refusal

SEED_BYTES = 16
_COLUMNS = (
    *("game", "guild", "channel", "language", "pace", "options", "rematch_of", "own_thread", "removed"),
    *("excluded", "seed", "phase", "version", "since", "since_downtime", "active", "active_downtime"),
    *("parent", "invitations", "cup", "daily"),
)


class UnavailableTable(Refusal):
    pass


class UnknownTable(UnavailableTable):
    def __init__(self) -> None:
        super().__init__("no-such-table")


class DamagedTable(UnavailableTable):
    def __init__(self) -> None:
        super().__init__("table-damaged")


class Stored(Struct, frozen=True):
    """Rows as they were read. Making sense of them is a separate step, whose failure means damage."""

    id: int
    row: dict[str, Any]
    seats: list[Any]
    log: list[Any]

    def opening(self, games: Mapping[str, AnyGame]) -> Table:
        """The table before its first act."""
        row = self.row
        table = Table(
            id=self.id,
            game=games[row["game"]],
            guild=row["guild"],
            channel=row["channel"],
            language=row["language"],
            pace=row["pace"],
            options=json.decode(row["options"], type=dict[str, str]),
            seats=tuple(Seat(*seat) for seat in self.seats),
            since=Moment(row["since"], row["since_downtime"]),
            active=Moment(row["active"], row["active_downtime"]),
            rematch_of=row["rematch_of"],
            own_thread=bool(row["own_thread"]),
            parent=row["parent"],
            cup=row["cup"],
            daily=row["daily"],
            invitations=row["invitations"],
            removed=json.decode(row["removed"], type=tuple[str, ...]),
            excluded=row["excluded"],
            phase=row["phase"],
            version=row["version"],
        )
        return table if row["seed"] is None else dealt(table, int.from_bytes(row["seed"]))

    def acts(self) -> list[Act]:
        return [Act(*row) for row in self.log]


async def fetch(db: Connection, id: int) -> Stored:
    stored = await fetch_without_log(db, id)
    log = await db(
        "SELECT kind, seat, text, at, in_dm, interaction FROM log WHERE table_id = ? ORDER BY number", id
    )
    return replace(stored, log=log)


async def fetch_without_log(db: Connection, id: int) -> Stored:
    found = await db(f"SELECT {', '.join(_COLUMNS)} FROM tables WHERE id = ?", id)
    if not found:
        raise UnknownTable
    row = dict(zip(_COLUMNS, found[0], strict=True))
    if row["phase"] == "damaged":
        raise DamagedTable
    seats = await db(
        "SELECT coalesce(user, 0), coalesce(name, ''), level, invited, sat, seen, place, rating, change,"
        " coalesce(username, '')"
        " FROM seats LEFT JOIN players ON players.id = player WHERE table_id = ? ORDER BY seat",
        id,
    )
    return Stored(id, row, seats, log=[])


async def write_lobby(db: Connection, table: Table, seed: int | None) -> None:
    await db(
        "INSERT OR IGNORE INTO tables (id, game, guild, channel, language, rematch_of, own_thread, parent,"
        " cup, daily, pace, options, phase, version, since, since_downtime, active, active_downtime)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, '', '', '', 0, 0, 0, 0, 0)",
        *(table.id, table.game.name, table.guild, table.channel, table.language),
        *(table.rematch_of, table.own_thread, table.parent, table.cup, table.daily),
    )
    may_be_rated = table.phase == "running" and not (table.has_computers or table.excluded)
    await db(
        "UPDATE tables SET pace = ?, options = ?, removed = ?, excluded = ?, counted = ?, seed = ?,"
        " invitations = ? WHERE id = ?",
        table.pace,
        json.encode(table.options).decode(),
        json.encode(table.removed if table.phase == "lobby" else ()).decode(),
        table.excluded,
        table.active.time if may_be_rated else None,
        None if seed is None else seed.to_bytes(SEED_BYTES),
        table.invitations,
        table.id,
    )
    await _write_progress(db, table)
    await db("DELETE FROM seats WHERE table_id = ?", table.id)
    for index, seat in enumerate(table.seats):
        if seat.user:
            await write_player(db, table.guild, seat)
        await db(
            "INSERT INTO seats (table_id, seat, player, level, invited, sat, seen, game, open)"
            " VALUES (?, ?, (SELECT id FROM players WHERE user = ? AND guild = ?), ?, ?, ?, ?, ?, 1)",
            *(table.id, index, seat.user, table.guild, seat.level, seat.invited),
            *(seat.acted, seat.seen, table.game.name),
        )


async def write_player(db: Connection, guild: int, seat: Seat) -> int:
    """Store a person's names on a server. Gives their id in `players`."""
    ((id,),) = await db(
        "INSERT INTO players (user, guild, name, username) VALUES (?, ?, ?, ?) ON CONFLICT (user, guild)"
        " DO UPDATE SET name = excluded.name, username = excluded.username RETURNING id",
        *(seat.user, guild, seat.name, seat.username),
    )
    return int(id)


async def write_act(db: Connection, table: Table, act: Act) -> Table:
    """`table` is as the act left it. If that ends it, it comes back with what the records now hold."""
    if not await db.change(
        "INSERT INTO log SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8"
        " WHERE NOT EXISTS (SELECT 1 FROM log WHERE table_id = ?1 AND interaction = ?8)",
        *(table.id, table.acts, *astuple(act)),
    ):
        raise Refusal("already-done")
    await _write_progress(db, table)
    if table.ending:
        await db("UPDATE seats SET open = 0 WHERE table_id = ?", table.id)
        return await ratings.record(db, table)
    if act.kind == "resign":
        await db("UPDATE seats SET open = 0 WHERE table_id = ? AND seat = ?", table.id, act.seat)
    return table


async def exists(db: Connection, id: int) -> bool:
    return bool(await db("SELECT 1 FROM tables WHERE id = ?", id))


async def set_aside(db: Connection, id: int) -> None:
    await db(f"UPDATE tables SET phase = iif({OPEN}, 'damaged', phase), wake = NULL WHERE id = ?", id)


async def bring_back_damaged(db: Connection) -> None:
    await db(
        "UPDATE tables SET phase = iif(seed IS NULL, 'lobby', 'running'), wake = 0 WHERE phase = 'damaged'"
    )


async def _write_progress(db: Connection, table: Table) -> None:
    """A `wake` of 0 marks the table as due, until its jobs have brought its messages up to date."""
    await db(
        "UPDATE tables SET phase = ?, version = ?, since = ?, since_downtime = ?, active = ?,"
        " active_downtime = ?, wake = 0 WHERE id = ?",
        *(table.phase, table.version, *astuple(table.since), *astuple(table.active), table.id),
    )
