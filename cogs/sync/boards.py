"""Which public messages a table should have: its results, and its board below them."""

from contextlib import suppress
from functools import partial

from cogs.core.api import DiscordApi
from cogs.core.errors import ApiError
from cogs.core.scheduler import Scheduler
from cogs.screens import result
from cogs.screens.board import board
from cogs.screens.scene import Scene, Scenes
from cogs.sync.message_sync import MessageSync
from cogs.sync.panels import Panels
from cogs.sync.wanted import Compose, Content, Wanted, newest
from data.model.moment import NEVER
from data.model.slots import BOARD, NOTICE, RESULT, Purpose, Slot
from data.model.table import Table
from data.store.people import People
from data.tables import Tables


class Boards:
    def __init__(
        self,
        sync: MessageSync,
        scheduler: Scheduler,
        api: DiscordApi,
        tables: Tables,
        people: People,
        scenes: Scenes,
        panels: Panels,
    ) -> None:
        self._sync, self._scheduler, self._api = sync, scheduler, api
        self._tables, self._people, self._scenes, self._panels = tables, people, scenes, panels
        scheduler.add_job(self.keep_board)

    async def keep_board(self, table: Table) -> float:
        if table.daily:  # It has only the panel that its player opens.
            return NEVER
        if (await self._sync.status_of(table.id, board_slot(table))).fault == "gone":
            return NEVER
        if table.phase in ("declined", "withdrawn"):
            return await self._clear_invitation(table)
        scene = self._scenes.public(table)
        wake = await self._sync.post_results(table, result.count(table), partial(self._result, table.id))
        status = await self._sync.status(table.id)
        purpose = Purpose("below-results", status[RESULT].serial)
        if not table.channel:
            return min(wake, await self._panels.keep_dm_panel(0, table, purpose))
        wanted = Wanted(
            newest(self._tables.get, table.id, lambda now: Content.of(board(self._scenes.public(now)))),
            purpose,
            urgent=not status[BOARD].id,
            may_lag=lambda shown: _is_between_computer_moves(scene),
        )
        return min(wake, await self._sync.keep(table, BOARD, wanted))

    async def wait_until_posted(self, table: Table, patience: float) -> None:
        await self._scheduler.wait_for(table.id, self.keep_board, patience=patience)

    async def link(self, table: Table) -> str:
        message = (await self._sync.status_of(table.id, board_slot(table))).id
        channel = table.channel or (await self._people.get(table.seats[0].user)).dm_channel
        to_channel = f"https://discord.com/channels/{table.guild or '@me'}/{channel}"
        return f"{to_channel}/{message}" if message else to_channel

    def _result(self, id: int, index: int) -> Compose:
        return newest(
            self._tables.get, id, lambda now: Content.of(result.message(self._scenes.public(now), index))
        )

    async def _clear_invitation(self, table: Table) -> float:
        """An invitation that came to nothing leaves nothing behind."""
        wake = min([await self._sync.clear(table, slot) for slot in (NOTICE, BOARD)])
        if table.own_thread and wake == NEVER:
            with suppress(ApiError):  # Discord hides a quiet thread by itself in the end.
                await self._api.archive_thread(table.channel)
        return wake


def board_slot(table: Table) -> Slot:
    """At a table in a DM, the panel is the board."""
    return BOARD if table.channel else Slot("panel", 0)


def _is_between_computer_moves(scene: Scene) -> bool:
    """A channel takes about one edit a second, so a run of computer moves gets one, at its end."""
    table = scene.table
    return table.by_computer and len(table.awaited) < len(table.waiting.seats) and not scene.turning_point
