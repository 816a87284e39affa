"""Erasing a person. Their resignations and the erasure are one transaction, so nothing can come between.

Only a long history of finished games is erased ahead of it, a few games at a time.
"""

from contextlib import AsyncExitStack
from itertools import batched

from msgspec.structs import replace

from data.clock import Clock
from data.cups import Cups
from data.lobbies import Lobbies
from data.model import acts, lobby
from data.model.moment import Moment
from data.model.table import Table
from data.store import erasure, queries, rows
from data.store.database import Connection, Database, StorageError
from data.store.people import People
from data.tables import Tables
from rules.game import Refusal

GAMES_AT_ONCE = 50  # Each lies in another page of the file, and moves wait while those are written.


class Eraser:
    def __init__(
        self, database: Database, clock: Clock, tables: Tables, lobbies: Lobbies, cups: Cups, people: People
    ) -> None:
        self._database, self._clock, self._people = database, clock, people
        self._tables, self._lobbies, self._cups = tables, lobbies, cups

    async def forget(self, user: int) -> None:
        finished, has_begun = await erasure.erasable_ahead(self._database.read, user), False
        try:
            for ids in batched(finished[GAMES_AT_ONCE:], GAMES_AT_ONCE, strict=False):
                async with self._database.transaction() as db:
                    await erasure.erase_from_games(db, user, ids)
                has_begun = True
            await self._resign_and_erase(user)
        except StorageError:
            if not has_begun:
                raise
            self._tables.evict(user)
            raise Refusal("forget-unfinished") from None

    async def _resign_and_erase(self, user: int) -> None:
        tables = self._tables
        async with self._lobbies.lock, AsyncExitStack() as locks:
            entries = await queries.of_person(self._database.read, user)
            held = []
            for table in await tables.get_all(entry.id for entry in entries):
                await locks.enter_async_context(tables.lock(table.id))
                held.append(await tables.load(table.id))
            try:
                async with self._database.transaction() as db:
                    for table in held:
                        await _get_up(db, table, user, self._clock.now())
                    cups = await self._cups.take_out(db, user)
                    await erasure.erase(db, user)
            finally:
                touched = {*tables.evict(user), *(table.id for table in held)}
                self._people.evict(user)
                self._cups.evict_all()
        for table in await tables.get_all(touched):  # read anew, without the name
            tables.on_change(table)
        for cup in await self._cups.get_all(cups):
            self._cups.on_change(cup)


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
