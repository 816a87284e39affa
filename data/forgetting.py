"""Erasing a person. Their resignations and the erasure are one transaction, so nothing can come between."""

from contextlib import AsyncExitStack

from msgspec.structs import replace

from data import acts, directory, lobby, rows
from data.clock import Clock, Moment
from data.lobbies import Lobbies
from data.people import People
from data.store import Connection, Store
from data.table import Table
from data.tables import Tables


class Eraser:
    def __init__(self, store: Store, clock: Clock, tables: Tables, lobbies: Lobbies, people: People) -> None:
        self._store, self._clock, self._people = store, clock, people
        self._tables, self._lobbies = tables, lobbies

    async def forget(self, user: int) -> None:
        tables = self._tables
        async with self._lobbies.lock, AsyncExitStack() as locks:
            entries = await directory.of_person(self._store.read, user)
            held = []
            for table in await tables.get_all(entry.id for entry in entries):
                await locks.enter_async_context(tables.lock(table.id))
                held.append(await tables.load(table.id))
            try:
                async with self._store.transaction() as db:
                    for table in held:
                        await _get_up(db, table, user, self._clock.now())
                    await _erase(db, user)
            finally:
                touched = {*tables.evict(user), *(table.id for table in held)}
                self._people.evict(user)
        for table in await tables.get_all(touched):  # read anew, without the name
            tables.on_change(table)


async def _get_up(db: Connection, table: Table, user: int, now: Moment) -> None:
    seat = table.seat_of(user)
    if seat is None or table.seats[seat].resigned:
        return
    if table.phase == "lobby":
        left = replace(lobby.leave(table, user), version=table.version + 1, active=now)
        await rows.write_lobby(db, left, None)
    elif table.phase == "running":
        act = replace(acts.resign(table, user), at=now.time)
        await rows.write_act(db, acts.logged(table, act, now), act)


async def _erase(db: Connection, user: int) -> None:
    """Their seats stay, without a name, so that the others keep their games."""
    theirs = "(SELECT id FROM players WHERE user = ?)"
    await db(f"DELETE FROM ratings WHERE player IN {theirs}", user)
    await db(
        "DELETE FROM tables WHERE id IN (SELECT table_id FROM players"
        " CROSS JOIN seats ON player = id WHERE user = ? AND guild = 0)",
        user,
    )
    await db(
        "UPDATE seats SET player = NULL, rating = NULL, change = NULL, sigma_change = NULL, nth = NULL"
        f" WHERE player IN {theirs}",
        user,
    )
    # secure_delete misses the copies that a row leaves behind when pages are split,
    # but it wipes whole pages when they are freed. So both tables are written anew.
    for name in ("people", "players"):
        await db(f"CREATE TEMP TABLE kept AS SELECT * FROM {name} WHERE user != ?", user)
        await db(f"DELETE FROM {name}")
        await db(f"INSERT INTO {name} SELECT * FROM kept")
        await db("DROP TABLE kept")
