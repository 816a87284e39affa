"""A game's slash commands. A game that adds none of its own gets start, hand, board, rules and resign."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import ClassVar

import discord
from discord.app_commands import Choice
from discord.ext import commands

from cogs.core.api import DiscordApi
from cogs.core.commands import PACE_CHOICES, choices, command
from cogs.core.interactions import InteractionHandler
from cogs.core.reply import Reply, channel_of
from cogs.core.router import Router
from cogs.core.screen import OPTIONS_A_MENU, Screen, Select
from cogs.core.tap import Tap
from cogs.lobby import Lobby
from cogs.screens.game_ui import AnyGameUI
from cogs.screens.scene import Scenes
from data.model.moment import MINUTE
from data.model.table import Table
from data.store import queries
from data.store.database import Database
from data.tables import Tables
from render.catalogue import Say
from rules.ai import LEVELS, Level
from rules.game import Refusal

DAILY_IN_MIND_SECONDS = 15 * MINUTE  # after its last move

type Suggestions[Value] = Iterable[tuple[str, Value]]  # labels and values


@dataclass(eq=False)
class GameCog[View](commands.Cog):
    """A game's subclass sets `game`. Each command stands for a tap at the table that it must mean."""

    game: ClassVar[AnyGameUI]

    database: Database
    tables: Tables
    api: DiscordApi
    handler: InteractionHandler
    router: Router
    scenes: Scenes
    lobby: Lobby

    @command(kind="opening", computer=choices("level", LEVELS), pace=PACE_CHOICES)
    async def start(
        self,
        reply: Reply,
        opponent: discord.User | None = None,
        computer: str | None = None,
        pace: str | None = None,
    ) -> None:
        await self.lobby.open(reply, self.game, pace, {}, computer_seats(computer), opponent)

    @command()
    async def hand(self, reply: Reply) -> None:
        await self._route(reply, "hand", await self._meant(reply.user, reply.channel))

    @command()
    async def board(self, reply: Reply) -> None:
        """Someone who does not play here means the tables of others."""
        tables = await self._meant(reply.user, reply.channel)
        if reply.guild and not any(table.channel == reply.channel for table in tables):
            here = await queries.on_server(self.database.read, reply.guild, reply.channel, self.game.name)
            tables = await self.tables.get_all(here[:OPTIONS_A_MENU]) or tables
        await self._route(reply, "board", tables)

    @command()
    async def rules(self, reply: Reply) -> None:
        await self.router.route(reply, Tap("rules", text=self.game.name))

    @command()
    async def resign(self, reply: Reply) -> None:
        await self._route(reply, "resign", await self._meant(reply.user, reply.channel))

    async def move(self, reply: Reply, order: str) -> None:
        """For a game's own commands: make the move that `GameUI.read_order` reads from this text."""
        await self._route(reply, "move", await self._meant(reply.user, reply.channel, to_move=True), order)

    async def act_out_of_turn(self, reply: Reply, verb: str, text: str) -> None:
        """For a game's own commands that need no turn, so a table that awaits the person is no likelier."""
        await self._route(reply, verb, await self._candidates(reply.user, reply.channel, to_move=True), text)

    async def suggest[Value: (str, int)](
        self, interaction: discord.Interaction, offer: Callable[[View, Say], Suggestions[Value]]
    ) -> list[Choice[Value]]:
        """For a game's own autocomplete: what `offer` makes of the player's view, if they are awaited."""
        user = interaction.user.id
        tables = await self._meant(user, channel_of(interaction), to_move=True)
        if len(tables) != 1 or (seat := tables[0].seat_of(user)) not in tables[0].awaited:
            return []
        offered = offer(tables[0].view(seat), await self.handler.language_for(interaction))
        return [Choice(name=label, value=value) for label, value in offered][:OPTIONS_A_MENU]

    async def _route(self, reply: Reply, verb: str, tables: list[Table], text: str = "") -> None:
        """Send the tap that a command stands for. With several tables, a menu offers it for each."""
        if not tables:
            raise Refusal("no-table", game=self.game.name)
        taps = [Tap(verb, table.id, table.waiting.turn, text) for table in tables]
        if len(taps) == 1:
            await self.router.route(reply, taps[0])
            return
        options = [
            self.scenes.of(table, reply.say).as_option(tap, self.api.channel_name(table.channel))
            for table, tap in zip(tables, taps, strict=True)
        ]
        await reply.send(
            Screen(body=reply.say("which-table"), rows=[Select(reply.say("pick-table"), options)])
        )

    async def _meant(self, user: int, channel: int, to_move: bool = False) -> list[Table]:
        """The tables that a person's command may mean. If just one of several awaits them, it is that one."""
        tables = await self._candidates(user, channel, to_move)
        awaiting = [table for table in tables if table.seat_of(user) in table.awaited]
        # A move in the daily round cannot be taken back, so it is never guessed to be there or elsewhere.
        return awaiting if len(awaiting) == 1 and not any(table.daily for table in tables) else tables

    async def _candidates(self, user: int, channel: int, to_move: bool) -> list[Table]:
        entries = await queries.of_person(self.database.read, user)
        entries = [entry for entry in entries if entry.game == self.game.name]
        likeliest = _likeliest([entry for entry in entries if not entry.daily], channel, to_move)
        tables = await self.tables.get_all(entry.id for entry in likeliest[: OPTIONS_A_MENU - 1])
        dailies = await self.tables.get_all(entry.id for entry in entries if entry.daily)
        since = discord.utils.utcnow().timestamp() - DAILY_IN_MIND_SECONDS
        return tables + [daily for daily in dailies if not tables or daily.active.time > since]


def computer_seats(level: str | None) -> tuple[Level, ...]:
    """What the option `computer` asks for: one seat at that level, or none if it was left out."""
    return tuple(known for known in LEVELS if known == level)


def _likeliest(entries: list[queries.Entry], channel: int, to_move: bool) -> list[queries.Entry]:
    running = [entry for entry in entries if entry.phase == "running"]
    if running_here := [entry for entry in running if entry.channel == channel]:
        return running_here
    newest_lobby_here = [entry for entry in entries if entry.channel == channel and not entry.invited][:1]
    if to_move:
        return running or newest_lobby_here
    return newest_lobby_here or running
