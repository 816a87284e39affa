"""The Hint button."""

from dataclasses import dataclass

from discord.ext import commands

from cogs.core.analyses import Analyses
from cogs.core.reply import Reply
from cogs.core.router import button
from cogs.core.tap import Tap, UnknownButton
from cogs.screens.advice import recommendation
from cogs.screens.panel import Draft
from cogs.screens.scene import Scenes
from cogs.sync.panels import Panels
from data.model import acts
from data.model.acts import Act
from data.model.table import Table
from data.tables import Tables
from rules.game import Refusal


@dataclass(eq=False)
class Hints(commands.Cog):
    tables: Tables
    scenes: Scenes
    panels: Panels
    analyses: Analyses

    @button("hint")
    async def hint(self, reply: Reply, tap: Tap) -> None:
        def decide(table: Table) -> Act:
            seat = acts.helped_seat(table, reply.user)
            acts.check_turn(table, tap.number)
            if seat not in table.awaited:
                raise Refusal("not-your-turn")
            return Act("hint", seat)

        table = await self.tables.get(tap.table)
        game = self.scenes.games[table.game.name]
        if not game.coach:
            raise UnknownButton
        try:
            decide(table)
            if table.excluded != "helped":  # The game is marked before the hint is shown, and only once.
                table = await self.tables.act(table.id, decide, reply.interaction.id)
        except acts.StaleTurn as refusal:
            await self.panels.show(reply, table, refusal=refusal)
            return
        view = table.view_of(reply.user)
        appraisals = await self.analyses.appraise(game.coach.package, view)
        told = f"💡 {recommendation(game, view, appraisals, reply.say)}"
        draft = Draft(tap.number, game.write_order(appraisals[0].move), is_whole=True, hint=told)
        await self.panels.show(reply, table, draft)
