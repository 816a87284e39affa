"""Loading and changing cups. They share the lobbies' lock, so that `forget` never comes between two steps."""

import logging
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial

from cachetools import LRUCache
from msgspec.structs import replace

from data.clock import Clock
from data.lobbies import Lobbies
from data.model.cups import schedule, signup
from data.model.cups.cup import Cup
from data.model.moment import HOUR
from data.model.openings import OpeningLimit
from data.model.table import DEFAULT_LEVEL, Seat, Table
from data.store import cups as rows
from data.store.database import Connection, Database
from data.store.rows import UnavailableTable, exists
from rules.game import AnyGame, Refusal

log = logging.getLogger(__name__)

CUPS_A_PERSON, CUPS_A_SERVER = 2, 5  # that are open: as the organiser, and in all
OPENINGS_AN_HOUR = 6
CACHED_CUPS = 200


class Cups:
    def __init__(
        self, database: Database, clock: Clock, lobbies: Lobbies, games: Mapping[str, AnyGame]
    ) -> None:
        self._database, self._clock, self._lobbies, self._games = database, clock, lobbies, games
        self._cache = LRUCache[int, Cup](CACHED_CUPS)
        self._openings = OpeningLimit(OPENINGS_AN_HOUR, HOUR)
        self.on_change: Callable[[Cup], None] = lambda cup: None

    async def get(self, id: int) -> Cup:
        if cup := self._cache.get(id):
            return cup
        async with self._lobbies.lock:
            return await self._load(id)

    async def get_all(self, ids: Iterable[int]) -> list[Cup]:
        """Those that are not damaged."""
        cups = []
        for id in ids:
            with suppress(UnavailableTable):
                cups.append(await self.get(id))
        return cups

    async def open_on_server(self, guild: int) -> list[Cup]:
        return await self.get_all(await rows.open_on_server(self._database.read, guild))

    async def open(self, cup: Cup) -> Cup:
        signup.check_terms(cup)
        # This sets aside any that is damaged, so that it does not count.
        await self.open_on_server(cup.guild)
        async with self._lobbies.lock:
            await self._check_limits(cup)
            async with self._database.transaction() as db:
                await rows.insert(db, cup)
            self._openings.note(cup.organiser.user, cup.active)
            return self._changed(cup)

    async def change(self, id: int, change: Callable[[Cup], Cup]) -> Cup:
        """Whatever follows from the change, such as the next round, is in the same transaction."""
        async with self._lobbies.lock:
            before = await self._load(id)
            if (cup := change(before)) is before:
                return cup
            cup = self._following(cup)
            self._cache.pop(id)  # If the commit fails, only the disk knows how far it got.
            async with self._database.transaction() as db:
                await rows.update(db, before, cup)
            return self._changed(cup)

    async def deal(self, id: int, number: int, table_id: int, channel: int) -> None:
        """Begin a fixture, unless it is no longer due or the id is taken. It is all one transaction."""
        async with self._lobbies.lock:
            before = await self._load(id)
            if number not in schedule.due(before) or await exists(self._database.read, table_id):
                return
            cup = self._following(schedule.dealt(before, number, table_id, channel))
            self._cache.pop(id)
            await self._lobbies.deal_fixture(
                _table_of(cup, number), partial(rows.update, before=before, cup=cup)
            )
            self._changed(cup)

    async def retry_damaged(self) -> None:
        """A new release, or the host, may have mended them."""
        async with self._database.transaction() as db:
            await rows.bring_back_damaged(db)

    # These are for `forget`, which holds the lock.

    async def take_out(self, db: Connection, user: int) -> list[int]:
        """Withdraw a person from every open cup. Gives those cups."""
        ids = await rows.open_with(db, user)
        for id in ids:
            with suppress(rows.UnreadableCup):  # Their name is erased from it all the same.
                cup = before = await rows.fetch(db, id, self._games)
                if cup.entrant_of(user) in cup.remaining:
                    cup = signup.withdraw(cup, user)
                await rows.update(db, before, self._following(cup))
        return ids

    def evict_all(self) -> None:
        self._cache.clear()

    async def _load(self, id: int) -> Cup:
        if id not in self._cache:
            try:
                self._cache[id] = await rows.fetch(self._database.read, id, self._games)
            except rows.UnreadableCup:
                log.error("Cup %d cannot be read and is set aside", id)
                async with self._database.transaction() as db:
                    await rows.set_aside(db, id)
                raise rows.DamagedCup from None
        return self._cache[id]

    def _following(self, cup: Cup) -> Cup:
        return replace(schedule.advanced(cup), version=cup.version + 1, active=self._clock.now())

    def _changed(self, cup: Cup) -> Cup:
        self._cache[cup.id] = cup
        self.on_change(cup)
        return cup

    async def _check_limits(self, cup: Cup) -> None:
        db, organiser = self._database.read, cup.organiser.user
        others = [await self._load(id) for id in await rows.open_on_server(db, cup.guild)]
        if any(other.id == cup.id for other in others):
            raise Refusal("already-done")
        if len(others) >= CUPS_A_SERVER:
            raise Refusal("cup-server-limit", limit=CUPS_A_SERVER)
        if await rows.count_organised(db, organiser) >= CUPS_A_PERSON:
            raise Refusal("cup-person-limit", limit=CUPS_A_PERSON)
        if any(other.name.casefold() == cup.name.casefold() for other in others):
            raise Refusal("cup-name-taken")
        if self._openings.is_reached(organiser, cup.active):
            raise Refusal("cup-opening-limit", limit=OPENINGS_AN_HOUR)


def _table_of(cup: Cup, number: int) -> Table:
    """Where withdrawals have left too few for the game, computers make up the number."""
    fixture = cup.fixtures[number]
    people = [cup.entrants[one].seat for one in fixture.seated]
    computers = [Seat(level=DEFAULT_LEVEL)] * (cup.game.players[0] - len(people))
    has_thread = fixture.channel != cup.channel
    return Table(
        id=fixture.table,
        game=cup.game,
        guild=cup.guild,
        channel=fixture.channel,
        language=cup.language,
        pace=cup.pace,
        options={},
        seats=(*people, *computers),
        since=cup.active,
        active=cup.active,
        own_thread=has_thread,
        parent=cup.channel if has_thread else 0,
        cup=cup.id,
        phase="running",
    )
