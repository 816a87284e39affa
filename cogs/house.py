"""The services that every cog shares."""

from collections.abc import Awaitable, Callable, Iterable, Iterator
from datetime import UTC, datetime
from itertools import product
from pathlib import Path

import discord

from cogs.cooldowns import Cooldowns
from cogs.hosted import Hosted
from cogs.reply import Reply
from cogs.screens import lessons
from cogs.screens.scene import Scene
from cogs.tap import Tap
from cogs.upkeep.thinkers import Thinkers
from cogs.wire.calls import Calls
from cogs.wire.easel import Easel
from cogs.wire.pacer import Pacer
from cogs.wire.screen import Option, Screen
from data.clock import Clock
from data.forgetting import Eraser
from data.lobbies import Lobbies
from data.people import People
from data.posts import Ledgers
from data.store import Store
from data.table import Table
from data.tables import Tables
from render.catalogue import ENGLISH, Say, language_of, voice
from render.charts import Line, chart
from render.text import clipped
from rules.game import Refusal

Compose = Callable[[], Awaitable[Screen]]


class House:
    def __init__(
        self,
        client: discord.Client,
        games: Iterable[Hosted],
        database: Path,
        rate: int,
        time: Callable[[], float],
    ) -> None:
        self._client = client
        self.games = {game.rules.name: game for game in games}
        self.store = Store(database)
        self.clock = Clock(self.store, time)
        self.tables = Tables(self.store, self.clock, {name: game.rules for name, game in self.games.items()})
        self.people = People(self.store)
        self.lobbies = Lobbies(self.store, self.clock, self.tables)
        self.eraser = Eraser(self.store, self.clock, self.tables, self.lobbies, self.people)
        self.ledgers = Ledgers(self.store)
        self.cooldowns = Cooldowns(time)
        self.easel = Easel()
        self.calls = Calls(client, self.easel, rate)
        self.pacer = Pacer(rate)
        self.thinkers = Thinkers()

    def scene(self, table: Table, say: Say) -> Scene:
        return Scene(self.games[table.game.name], table, say, self.clock.now())

    def option(self, table: Table, tap: Tap, say: Say, named: bool = True) -> Option:
        """A table in a menu. Its place and last move tell it from others of the same players."""
        scene, name = self.scene(table, say), getattr(self._client.get_channel(table.channel), "name", "")
        when = f"{datetime.fromtimestamp(table.active.time, UTC):%Y-%m-%d %H:%M} UTC"
        where = f"#{clipped(name, 60)} · " if name and named else ""
        return Option(scene.label, tap.id, scene.game.emoji, detail=where + when)

    async def voice_for(self, interaction: discord.Interaction) -> Say:
        person = await self.people.get(interaction.user.id)
        return voice(person.language or language_of(interaction.locale.value))

    async def visible(self, reply: Reply, id: int) -> Table:
        """A table shows itself to its players, and to whoever acts in its channel."""
        table = await self.tables.get(id)
        if table.seat_of(reply.user) is None and not (table.channel and reply.channel == table.channel):
            raise Refusal("no-such-table")
        return table

    def composer(self, id: int, build: Callable[[Table], Screen]) -> Compose:
        """Gives the screen of a table's newest state, building it again only if the table has changed."""
        built: dict[int, Screen] = {}

        async def compose() -> Screen:
            table = await self.tables.get(id)
            return built.get(table.version) or built.setdefault(table.version, build(table))

        return compose

    async def open(self) -> None:
        self.easel.warm(self._rehearsal())
        await self.store.open()
        await self.clock.resume()
        await self.store.empty_wal()  # in case a `forget` could not
        await self.tables.retry_damaged()
        await self.ledgers.recall_interrupted(self.clock.time())

    async def close(self) -> None:
        self.thinkers.close()
        self.easel.close()
        await self.store.close()

    def _rehearsal(self) -> Iterator[object]:
        """Step by step, make what the first players would otherwise wait for."""
        for game in self.games.values():
            yield from game.pictures.warm()
        for game, page in product(self.games.values(), range(lessons.PAGES)):
            yield game.pictures.rule_page(page, voice(ENGLISH))
        yield chart("A", (Line("A", (1000, 1100)),))
