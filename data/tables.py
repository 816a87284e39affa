"""The one road by which a table changes: under its lock, checked, committed, and only then told."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import reduce
from itertools import accumulate
from weakref import WeakValueDictionary

from msgspec.structs import replace

from data import directory, lobby, ratings, rows
from data.acts import Act, apply, choices, dealt
from data.clock import Clock
from data.recent import Recent
from data.store import Store
from data.table import Seat, Table
from rules.game import AnyGame, Refusal

log = logging.getLogger(__name__)

TABLES_A_PERSON = 25
TABLES_A_SERVER = 1000
REMEMBERED = 4000  # any other table is replayed from its log when it is wanted


class Tables:
    def __init__(self, store: Store, clock: Clock, games: Mapping[str, AnyGame]) -> None:
        self._store, self._clock, self._games = store, clock, games
        self._recent = Recent[int, Table](REMEMBERED)
        self._locks = WeakValueDictionary[int, asyncio.Lock]()
        self._seating = asyncio.Lock()  # limits span tables, so lobbies change one at a time
        self.on_change: Callable[[Table], None] = lambda table: None

    async def get(self, id: int) -> Table:
        if table := self._recent.get(id):
            return table
        async with self._lock(id):
            return await self._load(id)

    async def get_all(self, ids: Iterable[int]) -> list[Table]:
        """Those that are not damaged."""
        tables = []
        for id in ids:
            with suppress(Refusal):
                tables.append(await self.get(id))
        return tables

    async def history(self, id: int) -> list[tuple[Table, Act | None]]:
        """A finished table at each step, with the act that came next."""
        if (await self.get(id)).phase != "over":
            raise Refusal("not-finished")
        stored = await rows.fetch(self._store.read, id)
        acts = stored.acts()
        return list(
            zip(accumulate(acts, apply, initial=stored.opening(self._games)), [*acts, None], strict=True)
        )

    async def act(
        self, id: int, decide: Callable[[Table], Act], interaction: int | None = None, in_dm: bool = False
    ) -> Table:
        """Log the act that `decide` makes of the newest state, unless either raises a Refusal."""
        async with self._lock(id):
            before, now = await self._load(id), self._clock.now()
            act = replace(decide(before), at=now.time, in_dm=in_dm, interaction=interaction)
            if before.phase != "running":
                raise Refusal("game-over")
            table = replace(apply(before, act), version=before.version + 1, active=now)
            # A return starts the clock anew for whoever returns, and for those who had kept nobody waiting.
            unhurried = before.late(now) and not choices(before, now)
            returned = act.kind == "return" and (act.seat in table.waiting.seats or unhurried)
            if table.waiting.turn != before.waiting.turn or returned:
                table = replace(table, since=now)
            try:
                async with self._store.transaction() as db:
                    await rows.write_act(db, table, act)
                    if table.ending:
                        table = await ratings.record(db, table)
            except BaseException:
                self._recent.drop(id)  # only the disk knows how far the commit got
                raise
            return self._changed(table)

    async def open(self, table: Table, host: int) -> Table:
        async with self._seating, self._lock(table.id):
            if await self._store.read("SELECT 1 FROM tables WHERE id = ?", table.id):
                return await self._load(table.id)
            if table.rematch_of and await directory.rematch(self._store.read, table.rematch_of):
                raise Refusal("already-done")
            await self.check_room(table, host)
            return await self._write_lobby(table)

    async def arrange(self, id: int, change: Callable[[Table], Table]) -> Table:
        """Change who sits in a lobby."""
        async with self._seating, self._lock(id):
            before = await self._load(id)
            table = change(before)
            if table is before:
                return table
            for user in _seated(table) - _seated(before):
                await self._check_person(table, user)
            return await self._write_lobby(table)

    async def check_room(self, table: Table, host: int) -> None:
        if table.guild and await directory.count_on_server(self._store.read, table.guild) >= TABLES_A_SERVER:
            raise Refusal("server-limit", limit=TABLES_A_SERVER)
        await self._check_person(table, host)

    async def reread(self, user: int) -> list[int]:
        """Drop what is remembered of a person's tables, and say which of them still run."""
        theirs = [table for table in self._recent.items.values() if table.seat_of(user) is not None]
        for table in theirs:
            async with self._lock(table.id):
                self._recent.drop(table.id)
        return [table.id for table in theirs if table.phase == "running"]

    async def retry_damaged(self) -> None:
        """A new release, or the host, may have mended them."""
        async with self._store.transaction() as db:
            await db(
                "UPDATE tables SET phase = iif(seed IS NULL, 'lobby', 'running'), wake = 0"
                " WHERE phase = 'damaged'"
            )

    async def _check_person(self, table: Table, user: int) -> None:
        entries = await directory.of_person(self._store.read, user)
        if sum(not entry.invited for entry in entries) >= TABLES_A_PERSON:
            raise Refusal("person-limit", limit=TABLES_A_PERSON)
        if await self._is_playing(table, user):
            raise Refusal("already-playing", game=table.game.name)

    async def _is_playing(self, table: Table, user: int) -> bool:
        return any(
            (entry.phase, entry.game, entry.channel) == ("running", table.game.name, table.channel)
            for entry in await directory.of_person(self._store.read, user)
        )

    async def _write_lobby(self, table: Table) -> Table:
        seed, now = None, self._clock.now()
        if table.phase == "running":
            # A lobby holds nobody, so some may have begun another game here since they joined.
            seats: list[Seat] = [
                seat for seat in table.seats if not (seat.user and await self._is_playing(table, seat.user))
            ]
            if len(seats) == len(table.seats):
                seed = secrets.randbits(rows.SEED_BYTES * 8)
                table = replace(dealt(table, seed), since=now)
            else:
                table = replace(table, phase="lobby", seats=tuple(seats))
                table = table if _seated(table) else lobby.broken_up(table, "cancelled")
        table = replace(table, version=table.version + 1, active=now)
        async with self._store.transaction() as db:
            await rows.write_lobby(db, table, seed)
        return self._changed(table)

    def _changed(self, table: Table) -> Table:
        self.on_change(self._recent.put(table.id, table))
        return table

    async def _load(self, id: int) -> Table:
        if table := self._recent.get(id):
            return table
        stored = await rows.fetch(self._store.read, id)
        try:
            table = reduce(apply, stored.acts(), stored.opening(self._games))
        except Exception as error:
            # Only its type: the message could quote a move or a ballot.
            log.error("Table %d cannot be replayed (%s) and is set aside", id, type(error).__name__)
            async with self._store.transaction() as db:
                await db(
                    f"UPDATE tables SET phase = iif({directory.OPEN}, 'damaged', phase), wake = NULL"
                    " WHERE id = ?",
                    id,
                )
            raise Refusal("table-damaged") from None
        return self._recent.put(id, table)

    def _lock(self, id: int) -> asyncio.Lock:
        return self._locks.setdefault(id, asyncio.Lock())


def _seated(table: Table) -> set[int]:
    return {seat.user for seat in table.seats if seat.user and not seat.invited}
