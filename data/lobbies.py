"""Opening lobbies and changing them, within the limits that span several tables."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable

from msgspec.structs import replace

from data.clock import Clock
from data.model import lobby
from data.model.acts import dealt
from data.model.moment import MINUTE
from data.model.openings import OpeningLimit
from data.model.table import Seat, Table
from data.store import challenges, queries, ratings, rows
from data.store.database import Connection, Database
from data.tables import Tables
from rules.game import Refusal

TABLES_A_PERSON = 25
TABLES_A_SERVER = 1000
OPENINGS, OPENING_SECONDS = 30, 10 * MINUTE

Write = Callable[[Connection], Awaitable[None]]  # more for the same transaction


class Lobbies:
    def __init__(self, database: Database, clock: Clock, tables: Tables) -> None:
        self._database, self._clock, self._tables = database, clock, tables
        self._openings = OpeningLimit(OPENINGS, OPENING_SECONDS)
        self.lock = asyncio.Lock()  # Limits span tables, so lobbies change one at a time.

    async def open(self, table: Table, also: Write | None = None, seed: int | None = None) -> Table:
        """With a seed, that is its deal."""
        async with self.lock:
            return await self._open(table, also, seed)

    async def rematch(self, old_id: int, id: int, seat: Seat) -> Table:
        """Offer one as table `id`, or accept the one that is on offer."""
        async with self.lock:
            old = await self._tables.get(old_id)
            old.require_seat(seat.user)
            if old.phase != "over":
                raise Refusal("not-finished")
            if old.daily:
                raise Refusal("daily-once")
            offered = await queries.rematch(self._database.read, old.id)
            if offered is None:
                return await self._open(await self._rematch_of(old, id, seat))
            if (await self._tables.get(offered)).phase == "over":
                raise Refusal("rematch-played")
            return await self._arrange(offered, lambda table: lobby.join(table, seat))

    async def arrange(self, id: int, change: Callable[[Table], Table]) -> Table:
        """Change who sits in a lobby, or its terms."""
        async with self.lock:
            return await self._arrange(id, change)

    async def leave(self, id: int, user: int) -> Table:
        async with self.lock:
            return await self._arrange(id, lambda table: lobby.leave(table, user), leaver=user)

    async def deal_fixture(self, table: Table, also: Write) -> None:
        """The caller holds the lock. A cup has limits of its own, so those on tables do not apply."""
        async with self._tables.lock(table.id):
            await self._write(replace(table, seats=()), table, also=also)

    async def check_may_open(self, table: Table) -> None:
        db, host = self._database.read, lobby.seated(table)[0]
        if self._openings.is_reached(host, self._clock.now()):
            raise Refusal("opening-limit", limit=OPENINGS, minutes=OPENING_SECONDS // MINUTE)
        if table.guild and await queries.count_on_server(db, table.guild) >= TABLES_A_SERVER:
            raise Refusal("server-limit", limit=TABLES_A_SERVER)
        await self._check_may_sit(table, host)
        for guest in lobby.invited(table):
            await self._check_may_invite(table, host, guest)

    async def _open(self, table: Table, also: Write | None = None, seed: int | None = None) -> Table:
        if await rows.exists(self._database.read, table.id):
            return await self._tables.get(table.id)  # The same command has arrived twice.
        async with self._tables.lock(table.id):
            await self.check_may_open(table)
            table = await self._write(replace(table, seats=()), table, also=also, seed=seed)
        self._openings.note(lobby.seated(table)[0], table.active)
        return table

    async def _rematch_of(self, old: Table, id: int, host: Seat) -> Table:
        """Those who cannot be invited are left out, unless that leaves no other person."""
        now, seats, refusals = self._clock.now(), [host], []
        for seat in old.seats:
            if seat.level:
                seats.append(Seat(level=seat.level))
            elif seat.user not in (0, host.user):
                try:
                    await self._check_may_invite(old, host.user, seat.user)
                    seats.append(Seat(seat.user, seat.name, invited=True, username=seat.username))
                except Refusal as refusal:
                    refusals.append(refusal)
        place = (old.guild, old.channel, old.language, old.pace, old.options)
        table = Table(id, old.game, *place, tuple(seats), now, now, rematch_of=old.id, parent=old.parent)
        if refusals and not lobby.invited(table):
            raise refusals[0]
        return lobby.start_if_agreed(table)

    async def _arrange(self, id: int, change: Callable[[Table], Table], leaver: int = 0) -> Table:
        async with self._tables.lock(id):
            before = await self._tables.load(id)
            table = change(before)
            if table is before:
                return table
            for user in set(lobby.seated(table)) - set(lobby.seated(before)):
                await self._check_may_sit(table, user)
            for guest in set(lobby.invited(table)) - set(lobby.invited(before)):
                await self._check_may_invite(table, lobby.seated(table)[0], guest)
            return await self._write(before, table, leaver)

    async def _write(
        self, before: Table, table: Table, leaver: int = 0, also: Write | None = None, seed: int | None = None
    ) -> Table:
        now = self._clock.now()
        if table.phase == "running":
            seed = seed or secrets.randbits(rows.SEED_BYTES * 8)
            table = replace(dealt(await self._ready(table), seed), since=now)
        table = replace(table, version=table.version + 1, active=now)
        async with self._database.transaction() as db:
            await rows.write_lobby(db, table, seed)
            if also:
                await also(db)
            host = next(iter(lobby.seated(before) or lobby.seated(table)), 0)  # 0 once forgotten
            for guest in set(lobby.invited(table)) - set(lobby.invited(before)):
                await challenges.note_sent(db, table.guild, host, guest, now.time)
            for guest in set(lobby.invited(before)) & set(lobby.seated(table)):
                await challenges.note_accepted(db, table.guild, host, guest)
            if leaver in lobby.invited(before):
                await challenges.note_declined(db, table.guild, host, leaver, now.time)
        return self._tables.changed(table)

    async def _ready(self, table: Table) -> Table:
        """A lobby holds nobody, so someone may have begun another game here since they sat down."""
        for user in () if table.cup else lobby.seated(table):
            await self._check_not_playing(table, user)
        now = self._clock.time()
        if not table.has_computers and await ratings.is_repeated(self._database.read, table, now):
            return replace(table, excluded="repeated")
        return table

    async def _check_may_sit(self, table: Table, user: int) -> None:
        entries = await queries.of_person(self._database.read, user)
        if sum(not entry.invited for entry in entries) >= TABLES_A_PERSON:
            raise Refusal("person-limit", limit=TABLES_A_PERSON)
        if _is_playing(entries, table):
            raise Refusal("already-playing", game=table.game.name)

    async def _check_may_invite(self, table: Table, host: int, guest: int) -> None:
        await challenges.check(self._database.read, table.guild, host, guest, self._clock.time())
        await self._check_not_playing(table, guest)

    async def _check_not_playing(self, table: Table, user: int) -> None:
        if _is_playing(await queries.of_person(self._database.read, user), table):
            raise Refusal("busy-here", user=str(user))


def _is_playing(entries: list[queries.Entry], table: Table) -> bool:
    here = ("running", table.game.name, table.channel)
    others = [] if table.daily else [entry for entry in entries if not entry.daily]
    return any((entry.phase, entry.game, entry.channel) == here for entry in others)
