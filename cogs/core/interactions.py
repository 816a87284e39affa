"""What happens around every command and tap: it is handled once, and never left unanswered."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import takewhile
from typing import Any, Literal

import discord
from cachetools import TTLCache

from cogs.core.api import DiscordApi
from cogs.core.errors import ApiError
from cogs.core.reply import Reply
from data.store.database import StorageError
from data.store.people import People
from render.catalogue import Catalogue, Say, language_of
from rules.game import Refusal

log = logging.getLogger(__name__)

Work = Callable[[Reply], Awaitable[None]]

# A move is never refused for being quick. Opening a table never waits in a burst's backlog,
# where a crash would leave it on "thinking..." with no table to show for it.
Kind = Literal["move", "opening", "other"]

ONE_PERSONS_SHARE = 5  # interactions that are being handled at once, moves aside
REMEMBERED_IDS, REMEMBERED_SECONDS = 20_000, 15 * 60  # An older interaction can no longer be answered.
BURST_SIZE = 20  # With more answers than this to make, a new tap is acknowledged first and worked on later.
BURST_GAP_SECONDS = 0.02  # A burst is over when nothing has been acknowledged for this long.
LONGEST_BURST_SECONDS = 3
BACKLOG_STEP_SECONDS = 0.005  # between two of a burst's interactions, so that new ones are not shut out


class InteractionHandler:
    def __init__(self, api: DiscordApi, catalogue: Catalogue, people: People) -> None:
        self._api, self._catalogue, self._people = api, catalogue, people
        self._seen = TTLCache[int, bool, float](
            REMEMBERED_IDS, REMEMBERED_SECONDS, asyncio.get_running_loop().time
        )
        self._handling: dict[asyncio.Task[Any], Reply] = {}
        self._by_user: dict[int, list[asyncio.Task[Any]]] = {}  # oldest first
        self._closing = False
        self._backlog = asyncio.Lock()
        self._last_deferred = 0.0

    async def handle(self, interaction: discord.Interaction, work: Work, kind: Kind = "other") -> None:
        """`work` answers, or raises a Refusal."""
        if interaction.id in self._seen:  # Discord may deliver an event twice.
            return
        self._seen[interaction.id] = True
        reply, task = Reply(interaction, self._api, self._catalogue), asyncio.current_task()
        assert task
        self._handling[task] = reply
        theirs = self._by_user.setdefault(reply.user, [])
        theirs.append(task)
        try:
            with suppress(ApiError):  # Whatever was done is stored, and the table's messages catch up.
                await self._answer(reply, work, kind)
        finally:
            reply.close()
            del self._handling[task]
            theirs.remove(task)
            if not theirs:
                del self._by_user[reply.user]

    async def wait_for_earlier(self, reply: Reply, patience: float) -> bool:
        """Let the person's earlier commands and taps finish. False if they take too long."""
        earlier = list(takewhile(lambda task: task is not asyncio.current_task(), self._by_user[reply.user]))
        if not earlier:
            return True
        _, unfinished = await asyncio.wait(earlier, timeout=patience)
        return not unfinished

    async def language_for(self, interaction: discord.Interaction) -> Say:
        """For autocomplete, which has no Reply."""
        person = await self._people.get(interaction.user.id)
        return self._catalogue[person.language or language_of(interaction.locale.value)]

    async def close(self, patience: float) -> None:
        self._closing = True
        if self._handling:
            await asyncio.wait(self._handling, timeout=patience)
        for task in self._handling:
            task.cancel()

    async def _answer(self, reply: Reply, work: Work, kind: Kind) -> None:
        try:
            if self._closing:
                raise Refusal("restarting")
            if kind != "move" and len(self._by_user[reply.user]) > ONE_PERSONS_SHARE:
                raise Refusal("too-quick")
            if kind != "opening" and self._answers_to_make() > BURST_SIZE:
                await self._wait_out_burst(reply)
            reply.person = await self._people.remember(reply.user, locale=reply.locale)
            await work(reply)
        except Refusal as refusal:
            await reply.note(refusal.key, **refusal.details)
        except StorageError:
            await reply.note("not-saved")
        except ApiError:
            raise
        except Exception:
            log.exception("An interaction failed")
            await reply.note("went-wrong")

    def _answers_to_make(self) -> int:
        return sum(not reply.answer_is_ready for reply in self._handling.values())

    async def _wait_out_burst(self, reply: Reply) -> None:
        """Discord allows three seconds for an acknowledgement, but fifteen minutes for the answer."""
        now = asyncio.get_running_loop().time
        latest = now() + LONGEST_BURST_SECONDS
        await reply.defer()
        self._last_deferred = now()
        async with self._backlog:
            await asyncio.sleep(BACKLOG_STEP_SECONDS)
            while (wait := min(self._last_deferred + BURST_GAP_SECONDS, latest) - now()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(wait)
