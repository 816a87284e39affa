"""Keeping a live board near the talk: when people have chatted below it, a later move brings it down."""

from contextlib import suppress

from cachetools import LRUCache
from discord.utils import snowflake_time

from cogs.core.api import DiscordApi
from cogs.core.background import BackgroundTasks
from cogs.core.cooldown import Cooldown
from cogs.core.errors import ApiError
from cogs.sync.message_sync import MessageSync
from data.clock import Clock
from data.model.moment import MINUTE
from data.model.slots import BOARD
from data.model.table import Table

STAYS_SECONDS = 3 * MINUTE  # at the least, for a board in one place
# The least time between two looks at one channel, each of which costs a request.
LOOK_SECONDS, LOOK_BEFORE_PING_SECONDS = MINUTE, 10
FRESH_SECONDS = 2
REMEMBERED_CHANNELS = 2000


class Talk:
    """The bot's own messages are not talk, so one table's board never makes another's move."""

    def __init__(self, api: DiscordApi, sync: MessageSync, clock: Clock, tasks: BackgroundTasks) -> None:
        self._api, self._sync, self._clock, self._tasks = api, sync, clock, tasks
        self._looks, self._moves = Cooldown(LOOK_SECONDS), Cooldown(STAYS_SECONDS)
        self._looks_before_pings = Cooldown(LOOK_BEFORE_PING_SECONDS)
        self._latest_talk = LRUCache[int, int](REMEMBERED_CHANNELS)  # a message's id, by channel

    def note_change(self, table: Table) -> None:
        # An order in advance leaves `active` alone, and a board that moved would tell of it.
        is_fresh = self._clock.time() - table.active.time < FRESH_SECONDS
        if _is_live(table) and is_fresh and not table.by_computer:
            self._tasks.start(self._follow(table))

    async def before_ping(self, table: Table) -> None:
        """Only a channel's last message can be asked for, so the ping would hide any talk before it."""
        if _is_live(table) and self._looks_before_pings.begin(table.channel):
            await self._look(table.channel)

    async def _look(self, channel: int) -> None:
        if self._api.has_backlog:  # Boards and panels need the requests more.
            return
        with suppress(ApiError):
            if talk := await self._api.last_message_if_not_own(channel):
                self._latest_talk[channel] = talk

    async def _follow(self, table: Table) -> None:
        board = await self._sync.status_of(table.id, BOARD)
        # A board that can still be edited must not be given up for one that cannot be posted.
        if not board.id or board.fault or not self._api.may_post_pictures(table.channel):
            return
        if self._clock.time() - snowflake_time(board.id).timestamp() < STAYS_SECONDS:
            return
        if self._looks.begin(table.channel):
            await self._look(table.channel)
        board = await self._sync.status_of(table.id, BOARD)
        if 0 < board.id < self._latest_talk.get(table.channel, 0) and self._moves.begin(table.id):
            await self._sync.repost(table, BOARD)


def _is_live(table: Table) -> bool:
    return table.phase == "running" and table.pace == "live" and bool(table.channel)
