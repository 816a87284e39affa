"""The bot: its parts put together, started and stopped. No other module holds more than it uses."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from cogs.activity import Activity
from cogs.announcements import Announcements
from cogs.backups import Backups
from cogs.calls import Calls
from cogs.check import Check
from cogs.computers import PAUSE, Computers
from cogs.connection import Connection
from cogs.core import requests
from cogs.core.ai_pool import AiPool
from cogs.core.analyses import Analyses
from cogs.core.api import DiscordApi
from cogs.core.background import BackgroundTasks
from cogs.core.commands import CommandRegistry
from cogs.core.interactions import InteractionHandler
from cogs.core.payloads import Payloads
from cogs.core.posting import Poster
from cogs.core.rate_limiter import RateLimiter
from cogs.core.render_queue import RenderQueue
from cogs.core.router import Router
from cogs.core.scheduler import Scheduler
from cogs.core.traffic import Traffic
from cogs.cups.commands import CupCommands
from cogs.cups.director import Director
from cogs.daily import Daily
from cogs.deadlines import Deadlines
from cogs.directory import Directory
from cogs.emoji import EmojiUpload
from cogs.game_cog import GameCog
from cogs.help import Help
from cogs.hints import Hints
from cogs.history import History
from cogs.invitations import Invitations
from cogs.lapses import Lapses
from cogs.leaderboards import Leaderboards
from cogs.lessons import Lessons
from cogs.lobby import Lobby
from cogs.moderation import Moderation
from cogs.play import Play
from cogs.prefs import Prefs
from cogs.privacy import Privacy
from cogs.records import Records
from cogs.repairs import Repairs
from cogs.replays import Replays
from cogs.reviews import Reviews
from cogs.screens.scene import Scenes
from cogs.server_settings import ServerSettings
from cogs.sync.boards import Boards
from cogs.sync.message_sync import MessageSync
from cogs.sync.panels import Panels
from cogs.sync.pings import Pings
from cogs.sync.strays import Strays
from cogs.sync.talk import Talk
from cogs.sync.tokens import PanelTokens
from cogs.table_list import TableList
from data.clock import Clock
from data.cups import Cups
from data.forgetting import Eraser
from data.lobbies import Lobbies
from data.model.table import Table
from data.settings import DEFAULT_BACKUP_DAYS, StartupError
from data.store.backups import DailyBackups
from data.store.database import Database
from data.store.messages import OF_CUPS, MessageStore
from data.store.people import People
from data.tables import Tables
from render.catalogue import ENGLISH, Catalogue
from render.charts import Line, chart

Games = Sequence[type[GameCog[Any]]]

RATE = 50  # counted requests a second that Discord allows most bots
CONNECTIONS = 200  # A burst of taps must not run the process out of sockets.
CLOSING_SECONDS = 4


class Durbar(commands.AutoShardedBot):
    """Build it inside the event loop."""

    def __init__(
        self,
        games: Games,
        database: Path,
        rate: int = RATE,
        pause: float = PAUSE,
        backup_days: int = DEFAULT_BACKUP_DAYS,
        warms_up: bool = True,
    ) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            connector=aiohttp.TCPConnector(limit=CONNECTIONS),
            http_trace=requests.trace_config(),
            max_ratelimit_timeout=requests.LONGEST_PAUSE,
        )
        self._game_cogs, self._pause, self._opened = games, pause, False
        self._warms_up = warms_up
        self.games = {cog.game.name: cog.game for cog in games}
        self.catalogue = Catalogue(*(game.sentences for game in self.games.values()))
        self._check_sentences()

        # What is stored
        self.database = Database(database)
        self.clock = Clock(self.database, lambda: discord.utils.utcnow().timestamp())
        rules = {name: game.rules for name, game in self.games.items()}
        self.tables = Tables(self.database, self.clock, rules)
        self.lobbies = Lobbies(self.database, self.clock, self.tables)
        self.cups = Cups(self.database, self.clock, self.lobbies, rules)
        self.people = People(self.database)
        self.messages = MessageStore(self.database)
        self.cup_messages = MessageStore(self.database, OF_CUPS)

        # What speaks to Discord, and what works in the background
        self.tasks = BackgroundTasks()
        self.renderer = RenderQueue()
        self.pool = AiPool()
        self.traffic = Traffic()
        self.api = DiscordApi(self, Payloads(self.renderer), RateLimiter(rate), self.traffic)
        self.handler = InteractionHandler(self.api, self.catalogue, self.people)
        self.router = Router(self.handler)
        self.registry = CommandRegistry(self.tree, self.handler, self.catalogue, self.games)
        self.scheduler = Scheduler(self.clock, self.tables.get, self.messages, self.tasks)
        self.cup_scheduler = Scheduler(self.clock, self.cups.get, self.cup_messages, self.tasks)
        self.cups.on_change = self.cup_scheduler.run_jobs
        self.clock.on_set_back = self._wake_due
        self.activity_log = Activity(self, self.database, self.traffic, self.tasks)
        self.backups = Backups(DailyBackups(database, backup_days), self.clock, self.tasks)
        self.tables.on_change = self._on_table_change

        # What keeps each table's messages true. These add their jobs to the scheduler.
        tokens = PanelTokens(self.clock.time)
        self.scenes = Scenes(self.games, self.catalogue, self.clock)
        self.sync = MessageSync(self.api, self.messages, tokens, self.people, self.scheduler, self.clock.time)
        self.cup_sync = MessageSync(
            self.api, self.cup_messages, tokens, self.people, self.cup_scheduler, self.clock.time
        )
        self.panels = Panels(self.sync, self.scheduler, tokens, self.tables, self.people, self.scenes)
        self.boards = Boards(
            self.sync, self.scheduler, self.api, self.tables, self.people, self.scenes, self.panels
        )
        self.talk = Talk(self.api, self.sync, self.clock, self.tasks)
        self.pings = Pings(
            self.sync, self.scheduler, tokens, self.tables, self.people, self.scenes, self.clock, self.talk
        )
        self.strays = Strays(self.sync, self.scheduler, self.api, self.database, self.people, self.clock)

    def _features(self) -> Iterator[commands.Cog]:
        """A new cog is added here. /games help lists the commands in this order."""
        database, clock, people = self.database, self.clock, self.people
        tables, lobbies = self.tables, self.lobbies
        api, scheduler, scenes, sync = self.api, self.scheduler, self.scenes, self.sync
        lobby = Lobby(database, clock, tables, lobbies, people, api, scenes, sync, self.boards, self.panels)
        yield lobby
        for game_cog in self._game_cogs:
            yield game_cog(database, tables, api, self.handler, self.router, scenes, lobby)
        yield Play(clock, tables, people, api, scenes, sync, self.boards, self.panels)
        yield History(tables, scenes)
        yield Computers(clock, tables, scheduler, scenes, self.pool, self._pause)
        yield Deadlines(clock, tables, people, scheduler, sync)
        yield TableList(database, tables, api, scenes, self.boards)
        yield Directory(database, tables, api, scenes, self.boards)
        yield Invitations(clock, tables, lobbies, api, scenes, self.panels)
        yield Lapses(clock, tables, lobbies, people, scheduler, scenes, sync)
        yield Calls(database, clock, api, scheduler, scenes, sync)
        yield Announcements(tables, api, scheduler, scenes, sync)
        poster = Poster(database, api, self.catalogue)
        yield Records(database, self.games, poster)
        yield Leaderboards(database, clock, self.games, poster)
        yield Replays(database, tables, api, scenes)
        analyses = Analyses(self.pool)
        yield Reviews(database, tables, scenes, analyses)
        yield Hints(tables, scenes, self.panels, analyses)
        yield Lessons(database, people, scenes)
        if "jaipur" in self.games:
            yield Daily(database, clock, tables, lobbies, people, scheduler, scenes, self.panels, poster)
        director = Director(
            database,
            clock,
            tables,
            self.cups,
            api,
            self.games,
            self.catalogue,
            scheduler,
            self.cup_scheduler,
            self.cup_sync,
        )
        yield director
        yield CupCommands(database, self.cups, people, api, self.router, director)
        yield Prefs(database, tables, people, scheduler, list(self.games))
        eraser = Eraser(database, clock, tables, lobbies, self.cups, people)
        yield Privacy(database, clock, tables, eraser, api, self.handler, sync, self.tasks)
        yield Help(self.games, self.registry)
        yield ServerSettings(database)
        yield Moderation(database, tables, lobbies, api, self.handler, scenes)
        yield Check(api, self.tasks)
        yield Repairs(database, tables, self.router, scheduler, sync)
        yield Connection(clock, self._wake_due)
        yield EmojiUpload([one for game in self.games.values() for one in game.button_emoji], api, self.tasks)
        yield self.activity_log
        yield self.backups

    async def open_database(self) -> None:
        """Call this before logging in, and a bad database costs no login."""
        if self._opened:
            return
        if self._warms_up:
            self.renderer.warm_up(self._warm_up_steps())
        await self.database.open()
        await self.clock.resume()
        await self.tables.retry_damaged()
        for messages in (self.messages, self.cup_messages):
            await messages.open(self.clock.time())
        self._opened = True

    async def setup_hook(self) -> None:
        await self.open_database()
        for cog in (self.router, *self._features()):
            await self.add_cog(cog)
            self.router.add_buttons(cog)
            self.registry.add_commands(cog, cog.game.name if isinstance(cog, GameCog) else "")
        await self.registry.register(self.api, self.tasks)
        self.clock.note_activity()

    async def close(self) -> None:
        """Finish what is in hand, then let go of the database and of Discord."""
        await self.handler.close(CLOSING_SECONDS)
        await self.tasks.stop(CLOSING_SECONDS)
        if self._opened:
            self._opened = False
            await self.clock.close()
        await self.release_resources()
        await super().close()

    async def release_resources(self) -> None:
        """The workers, the threads and the file, which the system would free if the process died."""
        self.pool.close()
        self.renderer.close()
        await self.database.close()

    def _wake_due(self) -> None:
        self.scheduler.wake_due()
        self.cup_scheduler.wake_due()

    def _on_table_change(self, table: Table) -> None:
        self.scheduler.run_jobs(table)
        self.activity_log.note_change(table)
        self.talk.note_change(table)

    def _check_sentences(self) -> None:
        english = self.catalogue[ENGLISH]
        for game in self.games.values():
            if missing := [key for key in game.required_sentences() if not english.has(key)]:
                raise StartupError(f"{game.sentences / 'en.ftl'} lacks {', '.join(missing)}.")

    def _warm_up_steps(self) -> Iterator[object]:
        """Step by step, draw what the first players would otherwise wait for."""
        english = self.catalogue[ENGLISH]
        for game in self.games.values():
            yield from game.pictures.warm(english)
        for game in self.games.values():
            for page in range(game.rule_pages):
                yield game.pictures.rule_page(page, english)
        yield chart("A", (Line("A", (1000, 1100)),))
