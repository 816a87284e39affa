"""What is kept of a person beside their games."""

from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, replace

from data.recent import Recent
from data.store import Connection, Store

REMEMBERED = 30_000


class Person(Struct, frozen=True, gc=False):
    user: int
    locale: str = ""  # empty for someone of whom nothing is stored
    language: str = ""
    pings: bool = True
    dms: bool = True
    words: bool = False
    dm_channel: int = 0
    challenges: bool = True


class People:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._recent = Recent[int, Person](REMEMBERED)
        self._erasures = 0

    async def get(self, user: int) -> Person:
        while not (person := self._recent.get(user)):
            erasures = self._erasures
            person = await _read(self._store.read, user)
            if erasures == self._erasures and not self._recent.get(user):  # Otherwise the row is outdated.
                self._recent.put(user, person)
        return person

    async def change(self, user: int, **changes: Any) -> Person:
        return await self._change(user, changes, create=True)

    async def remember(self, user: int, **changes: Any) -> Person:
        """Like `change`, but only for someone of whom anything is stored."""
        return await self._change(user, changes, create=False)

    async def _change(self, user: int, changes: dict[str, Any], create: bool) -> Person:
        person = await self.get(user)
        if replace(person, **changes) == person or not (create or person.locale):
            return person
        async with self._store.transaction() as db:
            person = await _read(db, user)
            if create or person.locale:  # They may have been forgotten while this waited its turn.
                person = replace(person, **changes)
                await db("INSERT OR REPLACE INTO people VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *astuple(person))
        return self._recent.put(user, person)

    def evict(self, user: int) -> None:
        self._erasures += 1
        self._recent.drop(user)


async def _read(db: Connection, user: int) -> Person:
    rows = await db("SELECT * FROM people WHERE user = ?", user)
    return Person(*rows[0]) if rows else Person(user)
