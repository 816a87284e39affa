"""/games-admin"""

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
from cogs.tap import Tap
from cogs.translator import text
from cogs.wire.screen import OPTIONS, Option, Screen, Select, lines
from data import directory, lobby, servers
from data.acts import Act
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

    @close.autocomplete("table")
    async def _tables(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        if not _moderates(interaction):
            return []
        found = await self._search(interaction, typed, await self._house.voice_for(interaction))
        return [
            Choice(name=clipped(f"{clipped(one.label, 55)} · {one.detail}", 100), value=str(id))
            for id, one in found.items()
        ]

    async def close_table(self, reply: Reply, tap: Tap) -> None:
        _check(reply)
        tables = self._house.tables
        table = await tables.get(tap.table)
        if table.guild != reply.guild:
            raise Refusal("no-such-table")
        if table.phase == "lobby":
            await tables.arrange(table.id, lambda newest: lobby.broken_up(newest, "cancelled"))
        else:
            # Closing one's own table is resigning, or it would be a way out of a loss.
            await tables.act(
                table.id, lambda newest: Act("close", newest.seat_of(reply.user)), reply.interaction.id
            )
        own = table.phase == "running" and table.seat_of(reply.user) is not None
        await reply.update(Screen(body=reply.say("close-own" if own else "close-done")))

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
        if typed in map(str, await directory.on_server(self._house.store.read, reply.guild)):
            await self.close_table(reply, Tap("close", int(typed)))
            return
        options = list((await self._search(reply.interaction, typed, reply.say)).values())
        if not options:
            raise Refusal("close-none")
        await reply.tell(
            Screen(body=reply.say("close-which"), rows=[Select(reply.say("pick-table"), options)])
        )

    async def _search(self, interaction: Interaction, name: str, say: Say) -> dict[int, Option]:
        house = self._house
        place = (interaction.guild_id or 0, interaction.channel_id or 0)
        tables = await house.tables.get_all(
            await directory.search(house.store.read, *place, name.strip(), OPTIONS)
        )
        return {
            table.id: house.option(table, Tap("close", table.id), say, _sees(interaction, table.channel))
            for table in tables
        }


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
