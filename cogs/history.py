"""Looking back over the moves of a game that is still being played."""

from dataclasses import dataclass

from discord.ext import commands

from cogs.core import access
from cogs.core.reply import Reply
from cogs.core.router import button
from cogs.core.screen import Screen
from cogs.core.tap import Tap, UnknownButton
from cogs.screens.history import history
from cogs.screens.scene import Scenes
from data.model.history import events_by_round
from data.tables import Tables
from rules.game import Refusal


@dataclass(eq=False)
class History(commands.Cog):
    tables: Tables
    scenes: Scenes

    @button("history")
    async def open_history(self, reply: Reply, tap: Tap) -> None:
        await reply.send(await self._screen(reply, tap.table, None, 0))

    @button("history-page")
    async def turn_page(self, reply: Reply, tap: Tap) -> None:
        if not tap.words[0].isdecimal():
            raise UnknownButton
        await reply.update(await self._screen(reply, tap.table, int(tap.words[0]), tap.number))

    async def _screen(self, reply: Reply, id: int, round: int | None, page: int) -> Screen:
        if access.visible(reply, await self.tables.get(id)).state is None:
            raise Refusal("not-started")
        steps = await self.tables.history(id)
        table, _ = steps[-1]
        return history(self.scenes.of(table, reply.say), reply.user, events_by_round(steps), round, page)
