"""Stepping through a finished game, and reviewing it."""

from dataclasses import dataclass

from discord.ext import commands

from cogs.core import access
from cogs.core.analyses import Analyses
from cogs.core.api import DiscordApi
from cogs.core.commands import GAMES, command
from cogs.core.reply import Reply
from cogs.core.router import button
from cogs.core.screen import Screen, Select, lines
from cogs.core.tap import Tap, UnknownButton
from cogs.screens.game_ui import FinishedGame, Step
from cogs.screens.replay import replay
from cogs.screens.scene import Scene, Scenes
from data.store import queries
from data.store.database import Database
from data.tables import Tables
from rules.game import Refusal

LISTED_GAMES = 10


@dataclass(eq=False)
class Replays(commands.Cog):
    database: Database
    tables: Tables
    api: DiscordApi
    scenes: Scenes
    analyses: Analyses

    @command(GAMES, name="replay")
    async def choose(self, reply: Reply) -> None:
        say = reply.say
        ids = await queries.finished(self.database.read, reply.user, reply.channel or None, LISTED_GAMES)
        options = [
            self.scenes.of(table, say).as_option(Tap("step", table.id), self.api.channel_name(table.channel))
            for table in await self.tables.get_all(ids)
        ]
        if not options:
            raise Refusal("replay-none")
        await reply.send(Screen(body=say("replay-which"), rows=[Select(say("pick-table"), options)]))

    @button("replay")
    async def open_replay(self, reply: Reply, tap: Tap) -> None:
        await reply.send(await self._step(reply, tap))

    @button("step")
    async def go_to_step(self, reply: Reply, tap: Tap) -> None:
        await reply.update(await self._step(reply, tap))

    @button("review")
    async def review(self, reply: Reply, tap: Tap) -> None:
        scene = await self._scene(reply, tap)
        if not scene.game.reviewer:
            raise UnknownButton
        steps = [Step(table.state, act) for table, act in await self.tables.history(tap.table)]
        game = FinishedGame(scene.table, steps, scene.names.full, scene.table.seat_of(reply.user))
        picture, text = await scene.game.reviewer(game, reply.say, self.analyses)
        head = f"### {reply.say('review-heading', game=scene.title)}"
        await reply.send(scene.screen(head, picture, lines(scene.outcome, text)))

    async def _step(self, reply: Reply, tap: Tap) -> Screen:
        scene = await self._scene(reply, tap)
        return replay(scene, (table for table, _ in await self.tables.history(tap.table)), tap.number)

    async def _scene(self, reply: Reply, tap: Tap) -> Scene:
        table = access.visible(reply, await self.tables.get(tap.table))
        if not table.ending:
            raise Refusal("not-finished")
        return self.scenes.of(table, reply.say)
