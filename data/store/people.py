"""What is kept of a person beside their games."""

from typing import Any

from cachetools import LRUCache
from msgspec import Struct, json
from msgspec.structs import astuple, replace

from data.store.database import Connection, Database

CACHED_PEOPLE = 10_000


class Person(Struct, frozen=True, gc=False):
    user: int
    locale: str = ""  # empty for someone of whom nothing is stored
    language: str = ""
    pings: bool = True
    dms: bool = True
    words: bool = False
    dm_channel: int = 0
    challenges: bool = True
    confirm: bool | None = None  # None for slow games only
    knows: tuple[str, ...] = ()  # the games that they have played, or opened the lesson of

    def confirms_moves(self, pace: str) -> bool:
        return pace == "slow" if self.confirm is None else bool(self.confirm)


class People:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache = LRUCache[int, Person](CACHED_PEOPLE)
        self._erasures = 0

    async def get(self, user: int) -> Person:
        while not (person := self._cache.get(user)):
            erasures = self._erasures
            person = await _read(self._database.read, user)
            if erasures == self._erasures and not self._cache.get(user):  # Otherwise the row is outdated.
                self._cache[user] = person
        return person

    async def change(self, user: int, **changes: Any) -> Person:
        return await self._change(user, changes, create=True)

    async def remember(self, user: int, **changes: Any) -> Person:
        """Like `change`, but only for someone of whom anything is stored."""
        return await self._change(user, changes, create=False)

    async def note_known(self, person: Person, game: str) -> Person:
        """From now on they are not offered its lesson."""
        if game in person.knows:
            return person
        return await self.remember(person.user, knows=(*person.knows, game))

    async def _change(self, user: int, changes: dict[str, Any], create: bool) -> Person:
        person = await self.get(user)
        if replace(person, **changes) == person or not (create or person.locale):
            return person
        async with self._database.transaction() as db:
            person = await _read(db, user)
            if create or person.locale:  # They may have been forgotten while this waited its turn.
                person = replace(person, **changes)
                row = (*astuple(person)[:-1], json.encode(person.knows).decode())
                await db("INSERT OR REPLACE INTO people VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", *row)
        self._cache[user] = person
        return person

    def evict(self, user: int) -> None:
        self._erasures += 1
        self._cache.pop(user, None)


async def _read(db: Connection, user: int) -> Person:
    rows = await db("SELECT * FROM people WHERE user = ?", user)
    if not rows:
        return Person(user)
    *plain, knows = rows[0]
    return replace(Person(*plain), knows=json.decode(knows, type=tuple[str, ...]))
