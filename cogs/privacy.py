"""Being forgotten, and deleting what is kept only for a while."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from discord.ext import commands

from cogs.core.api import DiscordApi
from cogs.core.background import BackgroundTasks
from cogs.core.commands import GAMES, command
from cogs.core.cooldown import Cooldown
from cogs.core.errors import ApiError
from cogs.core.interactions import InteractionHandler
from cogs.core.reply import Reply
from cogs.core.router import button
from cogs.core.screen import Button, Screen, Style
from cogs.core.tap import Tap
from cogs.sync.message_sync import MessageSync
from data.clock import Clock
from data.forgetting import Eraser
from data.model.moment import DAY
from data.store import backups, challenges, dailies, erasure, queries
from data.store.database import Database, StorageError
from data.tables import Tables
from rules.game import Refusal

log = logging.getLogger(__name__)

FORGET_SECONDS = 10  # between two, since each rewrites the list of people while moves wait
EARLIER_TAPS_SECONDS = 30
RETRY_SECONDS = 10


@dataclass(eq=False)
class Privacy(commands.Cog):
    database: Database
    clock: Clock
    tables: Tables
    eraser: Eraser
    api: DiscordApi
    handler: InteractionHandler
    sync: MessageSync
    tasks: BackgroundTasks
    _forgets: Cooldown = field(default_factory=lambda: Cooldown(FORGET_SECONDS))

    async def cog_load(self) -> None:
        await self._remove_traces()  # The last run may have stopped before it could.
        await self._expire_daily()

    @command(GAMES, name="forget")
    async def ask_to_forget(self, reply: Reply) -> None:
        buttons = [
            Button(reply.say("button-forget"), Tap("forget"), Style.DANGER),
            Button(reply.say("button-cancel"), Tap("keep")),
        ]
        await reply.send(Screen(body=reply.say("forget-question"), rows=[buttons]))

    @button("keep")
    async def change_nothing(self, reply: Reply, tap: Tap) -> None:
        """The Cancel of any question."""
        await reply.update(Screen(body=reply.say("nothing-changed")))

    @button("forget")
    async def forget(self, reply: Reply, tap: Tap) -> None:
        # A Join that was tapped just before would otherwise store them again after the erasure.
        nothing_under_way = await self.handler.wait_for_earlier(reply, EARLIER_TAPS_SECONDS)
        if not (nothing_under_way and self._forgets.begin(reply.user)):
            raise Refusal("too-quick")
        in_their_dm = await self._dm_messages(reply.user)
        await self.eraser.forget(reply.user)
        done = "forget-done" if await self._remove_traces() else "forget-done-soon"
        with suppress(ApiError):
            await reply.update(Screen(body=reply.say(done)))
        for message in in_their_dm:  # Nothing could keep these true any longer.
            with suppress(ApiError):
                await self.api.delete(reply.person.dm_channel, message)

    async def _dm_messages(self, user: int) -> list[int]:
        """The panels and pings of a person's open tables."""
        found = []
        for table in await self.tables.get_all(await queries.open_with_seat_of(self.database.read, user)):
            seat, status = table.seat_of(user), await self.sync.status(table.id)
            found += [
                one.id for slot, one in status.items() if one.id and seat is not None and slot.seat == seat
            ]
        return found

    async def _remove_traces(self) -> bool:
        """False if some are left for a later try."""
        try:
            await erasure.scrub(self.database)
        except StorageError:
            self._try_again(self._remove_traces)
            return False
        return await self._empty_wal()

    async def _empty_wal(self) -> bool:
        """The write-ahead log still holds what was erased. While a backup reads it, it cannot be emptied."""
        emptied = await self.database.empty_wal()
        if not emptied:
            self._try_again(self._empty_wal)
        return emptied

    def _try_again(self, step: Callable[[], Awaitable[bool]]) -> None:
        async def attempt() -> None:
            await step()

        self.tasks.later(RETRY_SECONDS, attempt)

    async def _expire_daily(self) -> None:
        self.tasks.later(DAY, self._expire_daily)
        try:
            backups.expire_migration_copies(self.database.path)
        except OSError as error:
            log.warning("An old copy of the database could not be deleted (%s)", error)
        with suppress(StorageError):
            async with self.database.transaction() as db:
                await challenges.expire(db, self.clock.time())
                await dailies.expire(db, int(self.clock.time() // DAY))
