"""What is kept of a person beside their games, and erasing all of it."""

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


class People:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._recent = Recent[int, Person](REMEMBERED)

    async def get(self, user: int) -> Person:
        if person := self._recent.get(user):
            return person
        person = await _read(self._store.read, user)
        return self._recent.get(user) or self._recent.put(user, person)

    async def change(self, user: int, **changes: Any) -> Person:
        person = await self.get(user)
        if replace(person, **changes) == person:
            return person
        async with self._store.transaction() as db:
            person = replace(await _read(db, user), **changes)
            await db("INSERT OR REPLACE INTO people VALUES (?, ?, ?, ?, ?, ?, ?)", *astuple(person))
        return self._recent.put(user, person)

    async def remember(self, user: int, **changes: Any) -> Person:
        """Like `change`, but only for someone of whom anything is stored."""
        person = await self.get(user)
        return await self.change(user, **changes) if person.locale else person

    async def erase(self, user: int) -> None:
        """Their seats stay, without a name, so that the others keep their games."""
        theirs = "(SELECT id FROM players WHERE user = ?)"
        async with self._store.transaction() as db:
            await db(f"DELETE FROM ratings WHERE player IN {theirs}", user)
            await db(
                "DELETE FROM tables WHERE id IN (SELECT table_id FROM players"
                " CROSS JOIN seats ON player = id WHERE user = ? AND guild = 0)",
                user,
            )
            await db(
                "UPDATE seats SET player = NULL, rating = NULL, change = NULL, nth = NULL"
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
        self._recent.drop(user)


async def _read(db: Connection, user: int) -> Person:
    rows = await db("SELECT * FROM people WHERE user = ?", user)
    return Person(*rows[0]) if rows else Person(user)
