"""Stepping through a finished game."""

from dataclasses import dataclass

from discord.ext import commands

from cogs.core import access
from cogs.core.api import DiscordApi
from cogs.core.commands import GAMES, command
from cogs.core.reply import Reply
from cogs.core.router import button
from cogs.core.screen import Button, Screen, Select, rows_of
from cogs.core.tap import Tap
from cogs.screens import result
from cogs.screens.replay import replay
from cogs.screens.scene import Scene, Scenes
from data.store import queries
from data.store.database import Database
from data.tables import Tables
from rules.game import Refusal

GAMES_A_PAGE = 10


@dataclass(eq=False)
class Replays(commands.Cog):
    database: Database
    tables: Tables
    api: DiscordApi
    scenes: Scenes

    @command(GAMES, name="replay")
    async def choose(self, reply: Reply) -> None:
        await self.list_games(reply, Tap("replays"))

    @button("replays")
    async def list_games(self, reply: Reply, tap: Tap) -> None:
        say, page = reply.say, tap.number
        first, following = page * GAMES_A_PAGE, (page + 1) * GAMES_A_PAGE
        ids = await queries.finished(self.database.read, reply.user, reply.channel or None, following + 1)
        options = []
        for table in await self.tables.get_all(ids[first:following]):
            scene, channel = self.scenes.of(table, say), self.api.channel_name(table.channel)
            options.append(scene.as_option(Tap("step", table.id), channel, lead=result.in_brief(scene)))
        if not options:
            raise Refusal("replay-none")
        buttons = [Button(say("button-newer"), Tap("replays", number=page - 1))] if page else []
        if len(ids) > following:
            buttons.append(Button(say("button-older"), Tap("replays", number=page + 1)))
        rows = [Select(say("pick-table"), options), *rows_of(buttons)]
        await reply.update(Screen(body=say("replay-which"), rows=rows))

    @button("replay")
    async def open_replay(self, reply: Reply, tap: Tap) -> None:
        await reply.send(await self._step(reply, tap))

    @button("step")
    async def go_to_step(self, reply: Reply, tap: Tap) -> None:
        await reply.update(await self._step(reply, tap))

    async def _step(self, reply: Reply, tap: Tap) -> Screen:
        scene = await self._scene(reply, tap)
        return replay(scene, (table for table, _ in await self.tables.history(tap.table)), tap.number)

    async def _scene(self, reply: Reply, tap: Tap) -> Scene:
        table = access.visible(reply, await self.tables.get(tap.table))
        if not table.ending:
            raise Refusal("not-finished")
        return self.scenes.of(table, reply.say)
