"""What each of a table's messages last showed, so that a restart neither repeats nor misses one."""

import asyncio
import logging
import math
from collections import defaultdict
from typing import Literal
from weakref import WeakValueDictionary

from msgspec import DecodeError, Struct, json

from data.recent import Recent
from data.store import Store

log = logging.getLogger(__name__)

REMEMBERED = 2000
DOUBT_SECONDS = 45
NEVER = float("inf")

# A hiccup passes, a refusal may be lifted, and what is gone stays gone.
Fault = Literal["", "hiccup", "refused", "gone"]


class Post(Struct, omit_defaults=True, gc=False):
    """One message. Stored as JSON: never rename a field."""

    message: int = 0
    count: int = 0  # how many came before it: part of its nonce
    sending: bool = False  # it may exist without our knowing its id
    shown: str = ""  # a digest; empty when unsure
    retired: tuple[int, ...] = ()  # messages still to be deleted
    below: int = 0  # how many results it was posted after
    cue: str = ""  # for a ping, what it was for
    fault: Fault = ""
    failures: int = 0
    failed: float = 0
    doubt: float = 0  # a lost edit may land until then, so it is written once more afterwards
    in_words: bool = False  # pictures were refused
    hinted: bool = False  # its owner has been told that their DMs are closed

    @property
    def barred(self) -> bool:
        return self.fault in ("refused", "gone")

    def succeeded(self, digest: str) -> None:
        self.shown, self.fault, self.failures, self.failed = digest, "", 0, 0

    def retire(self) -> None:
        if self.message:
            self.retired += (self.message,)
            self.lose()

    def lose(self) -> None:
        self.message, self.shown, self.count = 0, "", self.count + 1


class Ledger:
    """One table's posts, by slot: "board", "results", "dm:0", "ping:0" and so on."""

    def __init__(self, store: Store, id: int, posts: dict[str, Post]) -> None:
        self._store, self.id = store, id
        self.posts = defaultdict(Post, posts)
        self.locks = defaultdict[str, asyncio.Lock](asyncio.Lock)  # one writer a message
        self._saved: object = None

    def doubt_everything(self, now: float) -> None:
        """After a restore, any message may show a later state, or be gone, and there may be others."""
        for slot, post in self.posts.items():
            post.shown = ""
            if slot.startswith("ping"):
                post.retire()
                post.cue, post.sending = "", False
        self.posts["restore"] = Post(count=math.ceil(now), sending=True)

    async def save(self, wake: float = 0, version: int | None = None) -> None:
        """Also set when to look at the table next, if it is still at `version`."""
        saving = (json.encode(self.posts), wake, version)
        if saving == self._saved:
            return
        self._saved = None
        async with self._store.transaction() as db:
            await db(
                "INSERT OR REPLACE INTO posts SELECT id, ?, 0 FROM tables WHERE id = ?", saving[0], self.id
            )
            await db(
                "UPDATE tables SET wake = ? WHERE id = ? AND version = coalesce(?, version)",
                *(None if wake == NEVER else wake, self.id, version),
            )
        self._saved = saving


class Ledgers:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._recent = Recent[int, Ledger](REMEMBERED)
        self._in_use = WeakValueDictionary[int, Ledger]()  # there is never a second copy
        self._interrupted: set[int] = set()
        self._restarted = 0.0

    async def recall_interrupted(self, now: float) -> None:
        """Tables that were being published when the bot stopped may show anything, even a little later."""
        self._restarted = now
        self._interrupted = {id for (id,) in await self._store.read("SELECT id FROM tables WHERE wake = 0")}

    async def get(self, id: int) -> Ledger:
        ledger = self._in_use.get(id)
        if ledger is None:
            rows = await self._store.read("SELECT posts, restored FROM posts WHERE table_id = ?", id)
            try:
                posts = json.decode(rows[0][0], type=dict[str, Post]) if rows else {}
            except (DecodeError, TypeError):
                log.error("Table %d's record of messages is damaged; they will be posted anew", id)
                posts = {}
            if id in self._interrupted:
                self._interrupted.remove(id)
                for post in posts.values():
                    post.shown, post.doubt = "", self._restarted + DOUBT_SECONDS
            loaded = Ledger(self._store, id, posts)
            if rows and rows[0][1]:
                loaded.doubt_everything(self._restarted)
            ledger = self._in_use.setdefault(id, loaded)
        return self._recent.put(id, ledger)
