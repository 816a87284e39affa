"""What the commands of every game share: finding the table that is meant, and suggesting."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from cogs.desk import Desk, Question
from cogs.hosted import Hosted
from cogs.house import House
from cogs.reply import Reply
from cogs.router import Router
from cogs.seating import Seating
from cogs.tap import Tap
from cogs.translator import choices
from cogs.wire.screen import OPTIONS, Screen, Select
from data import directory
from data.table import TURN_SECONDS, Table
from render.catalogue import Say
from rules.game import Refusal

PACES = choices("pace", TURN_SECONDS)

Suggestions = Iterable[tuple[str, Any]]  # names and values


class GameCog(commands.Cog):
    def __init__(self, game: Hosted, house: House, desk: Desk, seating: Seating, router: Router) -> None:
        super().__init__()
        self.game, self.desk, self.seating = game, desk, seating
        self._house, self._router = house, router

    async def order(self, interaction: discord.Interaction, text: Callable[[], str]) -> None:
        """Make a typed move. `text` reads the options, and may refuse them."""
        await self.desk.serve_move(interaction, lambda reply: self._at_my_table(reply, "move", text()))

    async def tap(self, interaction: discord.Interaction, verb: str) -> None:
        await self.desk.serve(interaction, self._at_my_table, verb)

    async def teach(self, interaction: discord.Interaction) -> None:
        await self.desk.serve(interaction, self._router.route, Tap("rules", text=self.game.rules.name))

    async def suggest(
        self, interaction: discord.Interaction, offer: Callable[[Any, Say], Suggestions]
    ) -> list[app_commands.Choice[Any]]:
        """What `offer` makes of the player's view, if they are awaited."""
        user = interaction.user.id
        with suppress(Refusal):
            channel = (interaction.channel_id or 0) if interaction.guild_id else 0
            tables = await self._meant(user, channel, to_move=True)
            if len(tables) == 1 and (seat := tables[0].seat_for(user)) in tables[0].awaited:
                offered = offer(tables[0].view(seat), await self._house.voice_for(interaction))
                return [app_commands.Choice(name=name, value=value) for name, value in offered][:OPTIONS]
        return []

    async def _at_my_table(self, reply: Reply, verb: str, text: str = "") -> None:
        house, name = self._house, self.game.rules.name
        tables = await self._meant(reply.user, reply.channel, to_move=verb == "move")
        if verb == "board" and reply.guild and not any(table.channel == reply.channel for table in tables):
            here = await directory.on_server(house.store.read, reply.guild, reply.channel, name)
            tables = await house.tables.get_all(here[:OPTIONS]) or tables
        if not tables:
            raise Refusal("no-table", game=name)
        taps = [Tap(verb, table.id, table.waiting.turn, text) for table in tables]
        if len(taps) > 1:
            options = [house.option(table, tap, reply.say) for table, tap in zip(tables, taps, strict=True)]
            raise Question(
                Screen(body=reply.say("which-table"), rows=[Select(reply.say("pick-table"), options)])
            )
        await self._router.route(reply, taps[0])

    async def _meant(self, user: int, channel: int, to_move: bool) -> list[Table]:
        """Their game here; else their lobby here, unless to move; else the one awaiting them; else all."""
        entries = await directory.of_person(self._house.store.read, user)
        entries = [entry for entry in entries if entry.game == self.game.rules.name]
        running = [entry for entry in entries if entry.phase == "running"]
        here = [entry for entry in running if entry.channel == channel]
        lobbies = [entry for entry in entries if entry.channel == channel and not entry.invited][:1]
        chosen = here or (running or lobbies if to_move else lobbies or running)
        tables = await self._house.tables.get_all([entry.id for entry in chosen[:OPTIONS]])
        awaiting = [table for table in tables if table.seat_of(user) in table.awaited]
        return awaiting if len(awaiting) == 1 else tables
