"""What moderators may do about a table or a member: close, void and unrank."""

import re
from dataclasses import dataclass
from typing import Literal

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice
from discord.ext import commands

from cogs.core import access
from cogs.core.api import DiscordApi
from cogs.core.commands import GAMES_ADMIN, command
from cogs.core.interactions import InteractionHandler
from cogs.core.reply import Reply
from cogs.core.router import button
from cogs.core.screen import OPTIONS_A_MENU, Button, Option, Screen, Select, Style
from cogs.core.tap import LARGEST_ID, Tap
from cogs.screens import result
from cogs.screens.scene import LABEL_LIMIT, Scenes
from data.lobbies import Lobbies
from data.model import lobby
from data.model.acts import Act
from data.model.standings import is_recorded, standings
from data.model.table import Table
from data.store import queries, ratings
from data.store.database import Database
from data.store.rows import UnknownTable
from data.tables import Tables
from render.catalogue import Say
from render.user_text import clipped
from rules.game import Refusal

Action = Literal["close", "void"]

SUGGESTED_NAMES_LIMIT = 55  # leaves a suggestion room for the channel and the time


@dataclass(eq=False)
class Moderation(commands.Cog):
    database: Database
    tables: Tables
    lobbies: Lobbies
    api: DiscordApi
    handler: InteractionHandler
    scenes: Scenes

    async def _suggest_open(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self._suggest(interaction, typed, "close")

    async def _suggest_recorded(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self._suggest(interaction, typed, "void")

    @command(GAMES_ADMIN)
    @app_commands.autocomplete(table=_suggest_open)
    async def close(self, reply: Reply, table: str = "") -> None:
        if id := _table_id(table):
            await self.close_table(reply, Tap("close", id))
        else:
            await self._offer_tables(reply, table, "close")

    @command(GAMES_ADMIN)
    @app_commands.autocomplete(table=_suggest_recorded)
    async def void(self, reply: Reply, table: str = "") -> None:
        if id := _table_id(table):
            await self.ask_to_void(reply, Tap("void", id))
        else:
            await self._offer_tables(reply, table, "void")

    @command(GAMES_ADMIN)
    async def unrank(self, reply: Reply, member: discord.User, undo: bool = False) -> None:
        access.require_moderator(reply)
        async with self.database.transaction() as db:
            if not await ratings.set_unranked(db, reply.guild, member.id, not undo):
                raise Refusal("unrank-unknown", user=str(member.id))
        await reply.note("unrank-undone" if undo else "unrank-done", user=str(member.id))

    @button("close")
    async def close_table(self, reply: Reply, tap: Tap) -> None:
        table = await self._moderated(reply, tap)
        if table.phase == "lobby":
            table = await self.lobbies.arrange(table.id, lobby.called_off)
        else:
            table = await self.tables.act(
                table.id, lambda newest: Act("close", newest.seat_of(reply.user)), reply.interaction.id
            )
        await reply.update(
            Screen(body=reply.say("close-own" if table.ending == "resigned" else "close-done"))
        )

    @button("void")
    async def ask_to_void(self, reply: Reply, tap: Tap) -> None:
        scene, say = self.scenes.of(await self._voidable(reply, tap), reply.say), reply.say
        buttons = [
            Button(say("button-confirm"), Tap("void-now", tap.table), Style.DANGER),
            Button(say("button-cancel"), Tap("keep")),
        ]
        await reply.update(Screen(result.game_text(scene), None, say("void-question"), [buttons]))

    @button("void-now")
    async def void_table(self, reply: Reply, tap: Tap) -> None:
        await self.tables.void((await self._voidable(reply, tap)).id)
        await reply.update(Screen(body=reply.say("void-done")))

    async def _moderated(self, reply: Reply, tap: Tap) -> Table:
        access.require_moderator(reply)
        table = await self.tables.get(tap.table)
        if table.guild != reply.guild:
            raise UnknownTable
        return table

    async def _voidable(self, reply: Reply, tap: Tap) -> Table:
        table = await self._moderated(reply, tap)
        if not is_recorded(table):
            raise Refusal("void-not-counted")
        if table.seat_of(reply.user) not in (None, *standings(table).winners):
            raise Refusal("void-own-loss")
        return table

    async def _offer_tables(self, reply: Reply, name: str, action: Action) -> None:
        access.require_moderator(reply)
        options = list((await self._search(reply.interaction, name, reply.say, action)).values())
        if not options:
            raise Refusal(f"{action}-none")
        menu = Select(reply.say("pick-table"), options)
        await reply.send(Screen(body=reply.say(f"{action}-which"), rows=[menu]))

    async def _suggest(self, interaction: Interaction, typed: str, action: Action) -> list[Choice[str]]:
        if not access.is_moderator(interaction):
            return []
        found = await self._search(interaction, typed, await self.handler.language_for(interaction), action)
        labels = {
            id: f"{clipped(one.label, SUGGESTED_NAMES_LIMIT)} · {one.detail}" for id, one in found.items()
        }
        return [Choice(name=clipped(label, LABEL_LIMIT), value=str(id)) for id, label in labels.items()]

    async def _search(
        self, interaction: Interaction, name: str, say: Say, action: Action
    ) -> dict[int, Option]:
        """The tables with a player of such a name, by id."""
        db, guild, name = self.database.read, interaction.guild_id or 0, name.strip()
        if action == "void":
            ids = await queries.search_recorded(db, guild, name, OPTIONS_A_MENU)
        else:
            ids = await queries.search(db, guild, interaction.channel_id or 0, name, OPTIONS_A_MENU)
        options = {}
        for table in await self.tables.for_menu(ids):
            visible = access.can_see_channel(interaction, table.channel)
            channel_name = self.api.channel_name(table.channel) if visible else ""
            options[table.id] = self.scenes.of(table, say).as_option(Tap(action, table.id), channel_name)
        return options


def _table_id(typed: str) -> int:
    """A suggestion sends the table's id. Anything else is a player's name, and gives 0."""
    return int(typed) if re.fullmatch("[0-9]{15,19}", typed) and int(typed) <= LARGEST_ID else 0
