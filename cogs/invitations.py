"""A lobby's Invite button."""

from dataclasses import dataclass

from discord.ext import commands

from cogs.core import access
from cogs.core.api import DiscordApi
from cogs.core.errors import ApiError
from cogs.core.reply import Reply
from cogs.core.router import button
from cogs.core.tap import Tap, UnknownButton
from cogs.screens import lobby as screens
from cogs.screens.scene import Scenes
from cogs.screens.seats import seat_of
from cogs.sync.panels import Panels
from data.clock import Clock
from data.lobbies import Lobbies
from data.model import lobby
from data.model.table import Seat, Table
from data.tables import Tables
from rules.game import Refusal


@dataclass(eq=False)
class Invitations(commands.Cog):
    clock: Clock
    tables: Tables
    lobbies: Lobbies
    api: DiscordApi
    scenes: Scenes
    panels: Panels

    @button("invite")
    async def ask_whom(self, reply: Reply, tap: Tap) -> None:
        table = await self.tables.get(tap.table)
        lobby.check_host(table, reply.user)
        if lobby.full(table):
            raise Refusal("table-full")
        await reply.send(screens.guest_picker(self.scenes.of(table, reply.say)))

    @button("guests")
    async def invite(self, reply: Reply, tap: Tap) -> None:
        table, picked = await self.tables.get(tap.table), tap.text.strip().split(",")
        lobby.check_host(table, reply.user)
        if len(picked) > table.game.players[-1] or not all(map(str.isdecimal, picked)):
            raise UnknownButton
        guests = [await self._guest(table, int(user)) for user in dict.fromkeys(picked)]
        table = await self.lobbies.arrange(
            table.id, lambda newest: lobby.invite(newest, reply.user, guests, self.clock.now())
        )
        await self.panels.show(reply, table)

    async def _guest(self, table: Table, user: int) -> Seat:
        guild = self.api.guild(table.guild)
        try:
            member = guild and await self.api.member(guild, user)
        except ApiError as error:
            raise Refusal(
                "invite-unchecked" if error.temporary else "invite-unseen", user=str(user)
            ) from None
        if not member or not access.may_take_part(member, table):
            raise Refusal("invite-unseen", user=str(user))
        if member.bot:
            raise Refusal("invite-bot")
        return seat_of(member)
