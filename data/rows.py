"""A table as rows: its options, seats, seed and log."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct, json
from msgspec.structs import astuple

from data.acts import Act, dealt
from data.clock import Moment
from data.store import Connection
from data.table import Seat, Table
from rules.game import AnyGame, Refusal

SEED_BYTES = 16


class Stored(Struct, frozen=True):
    """Rows as they were read. Making sense of them is a separate step, whose failure means damage."""

    id: int
    row: Any
    seats: list[Any]
    log: list[Any]

    def opening(self, games: Mapping[str, AnyGame]) -> Table:
        """The table before its first act."""
        game, guild, channel, language, pace, options, rematch_of, seed, phase, version, *times = self.row
        table = Table(
            id=self.id,
            game=games[game],
            guild=guild,
            channel=channel,
            language=language,
            pace=pace,
            options=json.decode(options, type=dict[str, str]),
            seats=tuple(Seat(*seat) for seat in self.seats),
            since=Moment(*times[:2]),
            active=Moment(*times[2:]),
            rematch_of=rematch_of,
            phase=phase,
            version=version,
        )
        return table if seed is None else dealt(table, int.from_bytes(seed))

    def acts(self) -> list[Act]:
        return [Act(*row) for row in self.log]


async def fetch(db: Connection, id: int) -> Stored:
    rows = await db(
        "SELECT game, guild, channel, language, pace, options, rematch_of, seed, phase, version,"
        " since, since_downtime, active, active_downtime FROM tables WHERE id = ?",
        id,
    )
    if not rows:
        raise Refusal("no-such-table")
    if rows[0][8] == "damaged":
        raise Refusal("table-damaged")
    seats = await db(
        "SELECT coalesce(user, 0), coalesce(name, ''), level, invited, sat, rating, change"
        " FROM seats LEFT JOIN players ON players.id = player WHERE table_id = ? ORDER BY seat",
        id,
    )
    log = await db(
        "SELECT kind, seat, text, at, in_dm, interaction FROM log WHERE table_id = ? ORDER BY number", id
    )
    return Stored(id, rows[0], seats, log)


async def write_lobby(db: Connection, table: Table, seed: int | None) -> None:
    await db(
        "INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, '', 0, 0, 0, 0, 0, 0)"
        " ON CONFLICT DO UPDATE SET seed = excluded.seed",
        *(table.id, table.game.name, table.guild, table.channel, table.language, table.pace),
        *(json.encode(table.options).decode(), table.rematch_of),
        None if seed is None else seed.to_bytes(SEED_BYTES),
    )
    await _write_progress(db, table)
    await db("DELETE FROM seats WHERE table_id = ?", table.id)
    for index, seat in enumerate(table.seats):
        player = None
        if seat.user:
            ((player,),) = await db(
                "INSERT INTO players (user, guild, name) VALUES (?, ?, ?)"
                " ON CONFLICT DO UPDATE SET name = excluded.name RETURNING id",
                *(seat.user, table.guild, seat.name),
            )
        await db(
            "INSERT INTO seats (table_id, seat, player, level, invited, sat, game, open)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, 1)",
            *(table.id, index, player, seat.level, seat.invited, seat.acted, table.game.name),
        )


async def write_act(db: Connection, table: Table, act: Act) -> None:
    """`table` is as the act left it. An interaction that is already in its log is refused."""
    if not await db(
        "INSERT INTO log SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8"
        " WHERE NOT EXISTS (SELECT 1 FROM log WHERE table_id = ?1 AND interaction = ?8) RETURNING 1",
        *(table.id, table.acts, *astuple(act)),
    ):
        raise Refusal("already-done")
    await _write_progress(db, table)
    if table.ending:
        await db("UPDATE seats SET open = 0 WHERE table_id = ?", table.id)
    elif act.kind == "resign":
        await db("UPDATE seats SET open = 0 WHERE table_id = ? AND seat = ?", table.id, act.seat)


async def _write_progress(db: Connection, table: Table) -> None:
    await db(
        "UPDATE tables SET phase = ?, version = ?, since = ?, since_downtime = ?, active = ?,"
        " active_downtime = ?, wake = 0 WHERE id = ?",
        *(table.phase, table.version, *astuple(table.since), *astuple(table.active), table.id),
    )
