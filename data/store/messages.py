"""What is known of each message of a table or a cup, so that a restart neither repeats one nor misses one.

Only `cogs.sync.message_sync` changes these values.
"""

import asyncio
import logging
import math
from collections import defaultdict
from typing import Literal, NamedTuple
from weakref import WeakValueDictionary

from cachetools import TTLCache
from msgspec import DecodeError, Struct, json

from data.model.moment import DAY, NEVER
from data.model.slots import Failures, OpenedPanel, Purpose, Shown, Slot, Subject
from data.store.database import Connection, Database

log = logging.getLogger(__name__)

CACHED_TABLES, CACHED_SECONDS = 1000, 2 * DAY

# How the bot last left a table's messages: in order, or in the middle of changing them,
# or at some later state than this copy of the database knows.
History = Literal["settled", "interrupted", "restored"]


class Schema(NamedTuple):
    """The names of the SQL tables for one kind of subject."""

    subjects: str
    messages: str
    key: str  # the column of `messages` that holds a subject's id


OF_TABLES, OF_CUPS = Schema("tables", "messages", "table_id"), Schema("cups", "cup_messages", "cup")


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


class MessageSet:
    def __init__(self, subject_id: int, stored: _Stored, history: History) -> None:
        self.subject_id, self.history = subject_id, history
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
    def __init__(self, database: Database, schema: Schema = OF_TABLES) -> None:
        self._database, self._schema = database, schema
        self._cache = TTLCache[int, MessageSet, float](
            CACHED_TABLES, CACHED_SECONDS, asyncio.get_running_loop().time
        )
        self._in_use = WeakValueDictionary[int, MessageSet]()  # There is never a second copy.
        self._interrupted: set[int] = set()
        self.started_at = 0

    async def open(self, now: float) -> None:
        self.started_at = math.ceil(now)
        self._interrupted = set(await self.due(0))

    async def due(self, now: float) -> list[int]:
        sql = f"SELECT id FROM {self._schema.subjects} WHERE wake <= ? ORDER BY wake"
        return [id for (id,) in await self._database.read(sql, now)]

    async def next_wake(self, now: float) -> float:
        sql = f"SELECT wake FROM {self._schema.subjects} WHERE wake > ? ORDER BY wake LIMIT 1"
        return next((wake for (wake,) in await self._database.read(sql, now)), NEVER)

    async def get(self, subject_id: int) -> MessageSet:
        if messages := self._cache.get(subject_id):
            return messages
        messages = self._in_use.get(subject_id) or self._in_use.setdefault(
            subject_id, await self._read(subject_id)
        )
        self._interrupted.discard(subject_id)
        self._cache[subject_id] = messages
        return messages

    async def save_unsettled(self, messages: MessageSet) -> None:
        """The subject is stored as due, so that a restart looks at it at once."""
        messages.last_saved = None
        async with self._database.transaction() as db:
            await self._write(db, messages.subject_id, messages.encode())
            await db(f"UPDATE {self._schema.subjects} SET wake = 0 WHERE id = ?", messages.subject_id)

    async def save_settled(self, subject: Subject, wake: float) -> None:
        """Also store when to look at the subject next, unless it has changed meanwhile."""
        messages = await self.get(subject.id)
        encoded = messages.encode()
        if messages.last_saved == (encoded, wake, subject.version):
            return
        messages.last_saved = None
        async with self._database.transaction() as db:
            await self._write(db, subject.id, encoded)
            await db(
                f"UPDATE {self._schema.subjects} SET wake = ? WHERE id = ? AND version = ?",
                *(None if wake == NEVER else wake, subject.id, subject.version),
            )
        messages.last_saved = (encoded, wake, subject.version)

    async def _read(self, subject_id: int) -> MessageSet:
        history: History = "interrupted" if subject_id in self._interrupted else "settled"
        sql = f"SELECT states, restored FROM {self._schema.messages} WHERE {self._schema.key} = ?"
        rows = await self._database.read(sql, subject_id)
        states, restored = rows[0] if rows else ("{}", False)
        try:
            stored = json.decode(states, type=_Stored)
        except DecodeError, TypeError:
            log.error("The record of the messages of %d is damaged; they will be posted anew", subject_id)
            stored = _Stored()
        return MessageSet(subject_id, stored, "restored" if restored else history)

    async def _write(self, db: Connection, id: int, encoded: str) -> None:
        """A table in the DM of someone who has just been forgotten is no longer there."""
        subjects, messages, _ = self._schema
        await db(
            f"INSERT OR REPLACE INTO {messages} SELECT id, ?, 0 FROM {subjects} WHERE id = ?", encoded, id
        )
