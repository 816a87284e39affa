"""The one listener for every button and select. It keeps nothing, so old messages work after a restart."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any

import discord
from discord.ext import commands
from msgspec.structs import replace

from cogs import tap as taps
from cogs.desk import Desk
from cogs.house import House
from cogs.reply import Reply
from cogs.tap import MENU, Tap
from cogs.upkeep.publisher import Publisher
from rules.game import Refusal

Handler = Callable[[Reply, Tap], Awaitable[None]]


class Router(commands.Cog):
    def __init__(self, house: House, desk: Desk, publisher: Publisher, verbs: Mapping[str, Handler]) -> None:
        self._house, self._desk, self._publisher, self._verbs = house, desk, publisher, verbs

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        tap = Tap("unknown")
        with suppress(Refusal):
            tap = _read(interaction.data)
        if tap.verb == "move":
            await self._desk.serve_move(interaction, lambda reply: self.route(reply, tap))
        else:
            await self._desk.serve(interaction, self.route, tap)

    async def route(self, reply: Reply, tap: Tap) -> None:
        """A command comes through here too, as the tap that it stands for."""
        if tap.verb not in self._verbs:
            raise Refusal("no-such-button")
        if tap.table:
            table = await self._house.tables.get(tap.table)
            await self._publisher.reconsider(reply, table)
            if reply.on_board and _picked(reply.interaction.data):
                await self._publisher.redraw(table)
        await self._verbs[tap.verb](reply, tap)


def _picked(data: Any) -> list[str]:
    return list(data.get("values") or ())


def _read(data: Any) -> Tap:
    tap, values = taps.read(data["custom_id"]), _picked(data)
    if not values:
        return tap
    return (
        taps.read(values[0]) if tap.verb == MENU.verb else replace(tap, text=f"{tap.text} {','.join(values)}")
    )
