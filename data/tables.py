"""Loading and changing tables. A change is checked under the table's lock, committed, and then told."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import reduce
from weakref import WeakValueDictionary

from cachetools import TTLCache
from msgspec import DecodeError
from msgspec.structs import replace

from data.clock import Clock
from data.model.acts import Act, apply, logged
from data.model.history import History, replayed
from data.model.moment import DAY
from data.model.standings import is_recorded
from data.model.table import Table
from data.store import ratings, rows
from data.store.database import Database, is_damage
from rules.game import AnyGame, Refusal

log = logging.getLogger(__name__)

# Any other table is replayed from its log when it is wanted.
CACHED_TABLES, CACHED_SECONDS = 1000, 2 * DAY


class Tables:
    def __init__(self, database: Database, clock: Clock, games: Mapping[str, AnyGame]) -> None:
        self._database, self._clock, self._games = database, clock, games
        self._cache = TTLCache[int, Table, float](
            CACHED_TABLES, CACHED_SECONDS, asyncio.get_running_loop().time
        )
        self._locks = WeakValueDictionary[int, asyncio.Lock]()
        self._erasures = 0
        self.on_change: Callable[[Table], None] = lambda table: None

    async def get(self, id: int) -> Table:
        if table := self._cache.get(id):
            return table
        async with self.lock(id):
            return await self.load(id)

    async def get_all(self, ids: Iterable[int]) -> list[Table]:
        """Those that are not damaged."""
        tables = []
        for id in ids:
            with suppress(rows.UnavailableTable):
                tables.append(await self.get(id))
        return tables

    async def for_menu(self, ids: Iterable[int]) -> list[Table]:
        """Like `get_all`, but no log is replayed: only their players, places and times can be relied on."""
        tables = []
        for id in ids:
            with suppress(rows.UnavailableTable, DecodeError, KeyError):  # such as a game that is not hosted
                stored = await rows.fetch_without_log(self._database.read, id)
                tables.append(stored.opening(self._games))
        return tables

    async def history(self, id: int) -> History:
        stored = await rows.fetch(self._database.read, id)
        return replayed(stored.opening(self._games), stored.acts())

    async def act(
        self, id: int, decide: Callable[[Table], Act], interaction: int | None = None, in_dm: bool = False
    ) -> Table:
        """Log the act that `decide` makes of the newest state, unless either raises a Refusal."""
        async with self.lock(id):
            before, now, erasures = await self.load(id), self._clock.now(), self._erasures
            act = replace(decide(before), at=now.time, in_dm=in_dm, interaction=interaction)
            table = logged(before, act, now)
            try:
                async with self._database.transaction() as db:
                    table = await rows.write_act(db, table, act)
            except BaseException:
                self._cache.pop(id, None)  # Only the disk knows how far the commit got.
                raise
            if erasures != self._erasures:  # It may name someone who had resigned, and is now forgotten.
                self._cache.pop(id, None)
                table = await self.load(id)
            return self.changed(table)

    async def void(self, id: int) -> Table:
        """Take a finished game out of the records."""
        async with self.lock(id):
            table = await self.load(id)
            if not is_recorded(table):
                raise Refusal("void-not-counted")
            self._cache.pop(id, None)
            async with self._database.transaction() as db:
                await ratings.void(db, table)
            return self.changed(await self.load(id))

    async def retry_damaged(self) -> None:
        """A new release, or the host, may have mended them."""
        async with self._database.transaction() as db:
            await rows.bring_back_damaged(db)

    # These are for the other writers of tables: lobbies, and `forget`.

    def lock(self, id: int) -> asyncio.Lock:
        return self._locks.setdefault(id, asyncio.Lock())

    async def load(self, id: int) -> Table:
        """The caller holds the table's lock."""
        while not (table := self._cache.get(id)):
            erasures = self._erasures
            table = await self._replay(id)
            if erasures == self._erasures:  # Otherwise it may name someone who has just been forgotten.
                self._cache[id] = table
        return table

    def changed(self, table: Table) -> Table:
        """Call this after a commit, with the table's lock still held."""
        self._clock.note_activity()
        self._cache[table.id] = table
        self.on_change(table)
        return table

    def evict(self, user: int) -> list[int]:
        """Drop the tables that name a person from memory, and say which of them were open."""
        self._erasures += 1
        theirs = [table for table in list(self._cache.values()) if table.seat_of(user) is not None]
        for table in theirs:
            del self._cache[table.id]
        return [table.id for table in theirs if table.is_open]

    async def _replay(self, id: int) -> Table:
        try:
            stored = await rows.fetch(self._database.read, id)
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise
            raise await self._set_aside(id, error) from None
        try:
            return reduce(apply, stored.acts(), stored.opening(self._games))
        except Exception as error:
            raise await self._set_aside(id, error) from None

    async def _set_aside(self, id: int, error: Exception) -> Refusal:
        # Only the error's type is logged, since its message could quote a move or a ballot.
        log.error("Table %d cannot be replayed (%s) and is set aside", id, type(error).__name__)
        async with self._database.transaction() as db:
            await rows.set_aside(db, id)
        return rows.DamagedTable()
