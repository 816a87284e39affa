"""/games-admin"""

import re
from typing import Any

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice
from discord.ext import commands

from cogs.commands import PACES
from cogs.desk import Desk
from cogs.games.commands import LANGUAGE_CHOICES, given
from cogs.games.personal import chosen_language
from cogs.house import House
from cogs.reply import Reply
from cogs.screens import result
from cogs.tap import Tap
from cogs.translator import text
from cogs.wire.screen import OPTIONS, Button, Option, Screen, Select, Style, lines
from data import directory, lobby, ratings, servers
from data.acts import Act
from data.standings import standings
from data.table import Table
from render.catalogue import Say, voice
from render.text import clipped
from rules.game import Refusal


class AdminCog(commands.Cog):
    admin = app_commands.Group(
        name="games-admin",
        description=text("command-games-admin"),
        guild_only=True,
        default_permissions=discord.Permissions(manage_guild=True),
    )

    def __init__(self, house: House, desk: Desk) -> None:
        self._house, self._desk = house, desk

    @admin.command(description=text("command-games-admin-settings"))
    @app_commands.describe(
        language=text("option-server-language"),
        pace=text("option-default-pace"),
        threads=text("option-threads"),
    )
    @app_commands.choices(language=LANGUAGE_CHOICES, pace=PACES)
    async def settings(
        self,
        interaction: Interaction,
        language: str | None = None,
        pace: str | None = None,
        threads: bool | None = None,
    ) -> None:
        changes = given(language=language and chosen_language(language), pace=pace, threads=threads)
        await self._desk.serve(interaction, self._settings, changes)

    @admin.command(description=text("command-games-admin-close"))
    @app_commands.describe(table=text("option-table"))
    async def close(self, interaction: Interaction, table: str = "") -> None:
        await self._desk.serve(interaction, self._ask_which, table)

    @admin.command(description=text("command-games-admin-void"))
    @app_commands.describe(table=text("option-finished-table"))
    async def void(self, interaction: Interaction, table: str = "") -> None:
        await self._desk.serve(interaction, self._ask_which_to_void, table)

    @admin.command(description=text("command-games-admin-unrank"))
    @app_commands.describe(member=text("option-unranked-member"), undo=text("option-undo"))
    async def unrank(self, interaction: Interaction, member: discord.User, undo: bool = False) -> None:
        await self._desk.serve(interaction, self._unrank, member.id, undo)

    @close.autocomplete("table")
    async def _open_tables(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self._suggest(interaction, typed, "close")

    @void.autocomplete("table")
    async def _finished_tables(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self._suggest(interaction, typed, "void")

    async def close_table(self, reply: Reply, tap: Tap) -> None:
        house, table = self._house, await self._own_table(reply, tap)
        if table.phase == "lobby":
            table = await house.lobbies.arrange(table.id, lobby.called_off)
        else:
            table = await house.tables.act(
                table.id, lambda newest: Act("close", newest.seat_of(reply.user)), reply.interaction.id
            )
        await reply.update(
            Screen(body=reply.say("close-own" if table.ending == "resigned" else "close-done"))
        )

    async def ask_to_void(self, reply: Reply, tap: Tap) -> None:
        scene, say = self._house.scene(await self._voidable(reply, tap), reply.say), reply.say
        buttons = [
            Button(say("button-confirm"), Tap("void-now", tap.table), Style.DANGER),
            Button(say("button-cancel"), Tap("keep")),
        ]
        await reply.update(Screen(result.game_text(scene), None, say("void-question"), [buttons]))

    async def void_table(self, reply: Reply, tap: Tap) -> None:
        await self._house.tables.void((await self._voidable(reply, tap)).id)
        await reply.update(Screen(body=reply.say("void-done")))

    async def _voidable(self, reply: Reply, tap: Tap) -> Table:
        table = await self._own_table(reply, tap)
        if not (table.ending and standings(table).recorded):
            raise Refusal("void-not-counted")
        if table.seat_of(reply.user) not in (None, *standings(table).winners):
            raise Refusal("void-own-loss")
        return table

    async def _own_table(self, reply: Reply, tap: Tap) -> Table:
        _check(reply)
        table = await self._house.tables.get(tap.table)
        if table.guild != reply.guild:
            raise Refusal("no-such-table")
        return table

    async def _unrank(self, reply: Reply, user: int, undo: bool) -> None:
        _check(reply)
        async with self._house.store.transaction() as db:
            if not await ratings.set_unranked(db, reply.guild, user, not undo):
                raise Refusal("unrank-unknown", user=str(user))
        await reply.note("unrank-undone" if undo else "unrank-done", user=str(user))

    async def _suggest(self, interaction: Interaction, typed: str, verb: str) -> list[Choice[str]]:
        if not _moderates(interaction):
            return []
        found = await self._search(interaction, typed, await self._house.voice_for(interaction), verb)
        return [
            Choice(name=clipped(f"{clipped(one.label, 55)} · {one.detail}", 100), value=str(id))
            for id, one in found.items()
        ]

    async def _settings(self, reply: Reply, changes: dict[str, Any]) -> None:
        _check(reply)
        store, say = self._house.store, reply.say
        server = await (
            servers.change(store, reply.guild, **changes) if changes else servers.get(store.read, reply.guild)
        )
        language = voice(server.language)("language-name") if server.language else say("settings-openers")
        body = lines(
            say("settings-language", language=language),
            say("settings-pace", pace=say(f"pace-{server.pace}")),
            say("settings-threads", on=int(server.threads)),
            f"-# {say('settings-note')}",
        )
        await reply.tell(Screen(f"### {say('settings-heading')}", None, body))

    async def _ask_which(self, reply: Reply, typed: str) -> None:
        _check(reply)
        if id := _table_id(typed):
            await self.close_table(reply, Tap("close", id))
        else:
            await self._offer(reply, typed, "close")

    async def _ask_which_to_void(self, reply: Reply, typed: str) -> None:
        _check(reply)
        if id := _table_id(typed):
            await self.ask_to_void(reply, Tap("void", id))
        else:
            await self._offer(reply, typed, "void")

    async def _offer(self, reply: Reply, name: str, verb: str) -> None:
        options = list((await self._search(reply.interaction, name, reply.say, verb)).values())
        if not options:
            raise Refusal(f"{verb}-none")
        menu = Select(reply.say("pick-table"), options)
        await reply.tell(Screen(body=reply.say(f"{verb}-which"), rows=[menu]))

    async def _search(self, interaction: Interaction, name: str, say: Say, verb: str) -> dict[int, Option]:
        house, guild = self._house, interaction.guild_id or 0
        if verb == "void":
            ids = await directory.search_recorded(house.store.read, guild, name.strip(), OPTIONS)
        else:
            ids = await directory.search(
                house.store.read, guild, interaction.channel_id or 0, name.strip(), OPTIONS
            )
        return {
            table.id: house.option(table, Tap(verb, table.id), say, _sees(interaction, table.channel))
            for table in await house.tables.get_all(ids)
        }


def _table_id(typed: str) -> int:
    """A suggestion sends the table's id. Anything else is a player's name, and gives 0."""
    return int(typed) if re.fullmatch("[0-9]{15,19}", typed) and int(typed) < 1 << 63 else 0


def _sees(interaction: Interaction, id: int) -> bool:
    """Managing a server does not open its private channels, whose names may be private too."""
    member, channel = interaction.user, interaction.guild and interaction.guild.get_channel_or_thread(id)
    if id == interaction.channel_id:
        return True
    if not channel or not isinstance(member, discord.Member):
        return False
    held = channel.permissions_for(member)
    private = isinstance(channel, discord.Thread) and channel.is_private()
    return held.view_channel and (held.manage_threads or not private)


def _moderates(interaction: Interaction) -> bool:
    held = interaction.permissions
    return bool(interaction.guild_id) and (held.manage_guild or held.administrator)


def _check(reply: Reply) -> None:
    if not _moderates(reply.interaction):
        raise Refusal("moderators-only")
