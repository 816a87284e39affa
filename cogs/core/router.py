"""Taking each tap to the method that declares its verb. Nothing is kept, so old buttons survive a restart."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, NamedTuple

import discord
from discord.ext import commands
from msgspec.structs import replace

from cogs.core.declarations import marked
from cogs.core.interactions import InteractionHandler, Kind
from cogs.core.reply import Reply
from cogs.core.tap import MENU, Tap, UnknownButton, parse

TapHandler = Callable[[Reply, Tap], Awaitable[None]]


class _Declaration(NamedTuple):
    verbs: tuple[str, ...]
    kind: Kind


def button[Method: Callable[[Any, Reply, Tap], Awaitable[None]]](
    *verbs: str, kind: Kind = "other"
) -> Callable[[Method], Method]:
    """Declare a cog's method as the handler of the buttons, and menu options, that have these verbs."""

    def declare(method: Method) -> Method:
        vars(method)["button"] = _Declaration(verbs, kind)
        return method

    return declare


class Router(commands.Cog):
    def __init__(self, handler: InteractionHandler) -> None:
        self._handler = handler
        self._handlers: dict[str, TapHandler] = {}
        self._kinds: dict[str, Kind] = {}
        self.before_each: list[TapHandler] = []

    def add_buttons(self, cog: commands.Cog) -> None:
        for method, declared in marked(cog, "button"):
            for verb in declared.verbs:
                if verb in self._handlers:
                    raise ValueError(f"Two methods handle the button {verb!r}.")
                self._handlers[verb], self._kinds[verb] = partial(method, cog), declared.kind

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            tap = _tap_of(interaction)
            kind = self._kinds.get(tap.verb, "other")
            await self._handler.handle(interaction, lambda reply: self.route(reply, tap), kind)

    async def route(self, reply: Reply, tap: Tap) -> None:
        """A game's commands come through here too, as the taps that they stand for."""
        if tap.verb not in self._handlers:
            raise UnknownButton
        for hook in self.before_each:
            await hook(reply, tap)
        await self._handlers[tap.verb](reply, tap)


def picked_values(interaction: discord.Interaction) -> list[str]:
    """Empty unless a select was used."""
    data: Any = interaction.data
    return list(data.get("values") or ())


def _tap_of(interaction: discord.Interaction) -> Tap:
    data: Any = interaction.data
    try:
        tap, values = parse(data["custom_id"]), picked_values(interaction)
        if values and tap.verb == MENU.verb:
            return parse(values[0])
    except UnknownButton:
        return Tap("unreadable")
    return replace(tap, text=f"{tap.text} {','.join(values)}") if values else tap
