"""Deleting boards, panels and pings that the bot posted but has no record of.

They come from after the backup that was restored, or from a crash or an outage just as they were posted.
"""

from contextlib import suppress

from cogs.core import tap
from cogs.core.api import DiscordApi
from cogs.core.errors import ApiError
from cogs.core.scheduler import Scheduler
from cogs.sync.message_sync import MessageSync
from data.clock import Clock
from data.model.moment import MINUTE, NEVER
from data.model.table import Table
from data.store import rows
from data.store.database import Database
from data.store.people import People


class Strays:
    def __init__(
        self,
        sync: MessageSync,
        scheduler: Scheduler,
        api: DiscordApi,
        database: Database,
        people: People,
        clock: Clock,
    ) -> None:
        self._sync, self._api, self._database, self._people, self._clock = sync, api, database, people, clock
        scheduler.add_job(self.delete_strays)

    async def delete_strays(self, table: Table) -> float:
        before = await self._sync.strays_before(table.id)
        if before is None:
            return NEVER
        dms = [(await self._people.get(seat.user)).dm_channel for seat in table.seats if seat.user]
        for channel in filter(None, (table.channel, *dms)):
            try:
                await self._delete_in(channel, table, before)
            except ApiError as error:
                if error.temporary:
                    return self._clock.time() + MINUTE
        await self._sync.note_strays_deleted(table.id)
        return NEVER

    async def _delete_in(self, channel: int, table: Table, before: float) -> None:
        # Read first, since a message that is retired and deleted meanwhile is no longer known.
        known = await self._sync.known_ids(table.id)
        for message, custom_ids in (await self._api.own_messages(channel, before)).items():
            named = _table_named_by(custom_ids)
            if not named or message in known or message in await self._sync.known_ids(table.id):
                continue
            # A table that was opened after the backup has no job of its own.
            if named == table.id or not await rows.exists(self._database.read, named):
                with suppress(ApiError):
                    await self._api.delete(channel, message)


def _table_named_by(custom_ids: list[str]) -> int | None:
    for custom_id in custom_ids:
        with suppress(tap.UnknownButton):  # Another program may once have run under the bot's account.
            if table := tap.parse(custom_id).table:
                return table
    return None
