"""What is known of each of a table's messages, so that a restart neither repeats one nor misses one.

Only `cogs.sync.message_sync` changes these values.
"""

import asyncio
import logging
import math
from collections import defaultdict
from typing import Literal
from weakref import WeakValueDictionary

from cachetools import TTLCache
from msgspec import DecodeError, Struct, json

from data.model.moment import DAY, NEVER
from data.model.slots import Failures, OpenedPanel, Purpose, Shown, Slot
from data.model.table import Table
from data.store.database import Connection, Database

log = logging.getLogger(__name__)

CACHED_TABLES, CACHED_SECONDS = 2000, 2 * DAY

# How the bot last left a table's messages: in order, or in the middle of changing them,
# or at some later state than this copy of the database knows.
History = Literal["settled", "interrupted", "restored"]


class MessageState(Struct, omit_defaults=True, gc=False):
    """One slot's message. It is stored as JSON, so renaming a field needs a migration."""

    id: int = 0
    serial: int = 0  # how many messages this slot has had before
    sending: bool = False  # The message may exist although its id never arrived.
    first_sent_at: float = 0  # while `sending`
    purpose: Purpose | None = None
    shown: Shown | None = None  # None when it is not certain
    repost: bool = False  # Someone has asked for it to move to the foot of its channel.
    retired: tuple[int, ...] = ()  # earlier messages that are still to be deleted
    deleting: Failures | None = None  # of those deletions, which must not hold up the slot's new message
    failures: Failures | None = None
    recheck_at: float = 0  # An unanswered edit may land until then, so it is written again afterwards.
    words_only: bool = False  # Discord has refused its picture.
    owner_told: bool = False  # that their DMs are closed


class _Stored(Struct, omit_defaults=True):
    slots: list[tuple[Slot, MessageState]] = []
    restored_at: int = 0
    strays_before: float | None = None


class TableMessages:
    def __init__(self, table_id: int, stored: _Stored, history: History) -> None:
        self.table_id, self.history = table_id, history
        self.states = defaultdict[Slot | OpenedPanel, MessageState](MessageState, dict(stored.slots))
        self.locks = defaultdict[Slot | OpenedPanel, asyncio.Lock](asyncio.Lock)  # one writer a message
        self.deletion_locks = defaultdict[Slot, asyncio.Lock](asyncio.Lock)
        self.restored_at = stored.restored_at
        # Until then, messages may have been posted that no slot knows.
        self.strays_before = stored.strays_before
        self.last_saved: object = None

    def encode(self) -> str:
        blank = MessageState()
        slots = [(slot, one) for slot, one in self.states.items() if isinstance(slot, Slot) and one != blank]
        return json.encode(_Stored(slots, self.restored_at, self.strays_before)).decode()


class MessageStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache = TTLCache[int, TableMessages, float](
            CACHED_TABLES, CACHED_SECONDS, asyncio.get_running_loop().time
        )
        self._in_use = WeakValueDictionary[int, TableMessages]()  # There is never a second copy.
        self._interrupted: set[int] = set()
        self.started_at = 0

    async def open(self, now: float) -> None:
        self.started_at = math.ceil(now)
        self._interrupted = {
            id for (id,) in await self._database.read("SELECT id FROM tables WHERE wake = 0")
        }

    async def get(self, table_id: int) -> TableMessages:
        if messages := self._cache.get(table_id):
            return messages
        messages = self._in_use.get(table_id) or self._in_use.setdefault(table_id, await self._read(table_id))
        self._interrupted.discard(table_id)
        self._cache[table_id] = messages
        return messages

    async def save_unsettled(self, messages: TableMessages) -> None:
        """The table is stored as due, so that a restart looks at it at once."""
        messages.last_saved = None
        async with self._database.transaction() as db:
            await _write(db, messages.table_id, messages.encode())
            await db("UPDATE tables SET wake = 0 WHERE id = ?", messages.table_id)

    async def save_settled(self, table: Table, wake: float) -> None:
        """Also store when to look at the table next, unless it has changed meanwhile."""
        messages = await self.get(table.id)
        encoded = messages.encode()
        if messages.last_saved == (encoded, wake, table.version):
            return
        messages.last_saved = None
        async with self._database.transaction() as db:
            await _write(db, table.id, encoded)
            await db(
                "UPDATE tables SET wake = ? WHERE id = ? AND version = ?",
                *(None if wake == NEVER else wake, table.id, table.version),
            )
        messages.last_saved = (encoded, wake, table.version)

    async def _read(self, table_id: int) -> TableMessages:
        history: History = "interrupted" if table_id in self._interrupted else "settled"
        rows = await self._database.read("SELECT states, restored FROM messages WHERE table_id = ?", table_id)
        states, restored = rows[0] if rows else ("{}", False)
        try:
            stored = json.decode(states, type=_Stored)
        except DecodeError, TypeError:
            log.error("Table %d's record of messages is damaged; they will be posted anew", table_id)
            stored = _Stored()
        return TableMessages(table_id, stored, "restored" if restored else history)


async def _write(db: Connection, table_id: int, encoded: str) -> None:
    """A table in the DM of someone who has just been forgotten is no longer there."""
    await db("INSERT OR REPLACE INTO messages SELECT id, ?, 0 FROM tables WHERE id = ?", encoded, table_id)
