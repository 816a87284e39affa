"""The bot: its parts put together, started and stopped."""

import asyncio
import logging
from collections.abc import Iterable
from pathlib import Path

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from cogs.commands import GameCog
from cogs.desk import Desk
from cogs.games.admin import AdminCog
from cogs.games.commands import GamesCog
from cogs.games.personal import Personal
from cogs.games.records import Records
from cogs.games.replays import Replays
from cogs.hosted import Hosted
from cogs.house import House
from cogs.play import Play
from cogs.reply import Reply
from cogs.router import Handler, Router
from cogs.seating import Seating
from cogs.translator import Translator
from cogs.upkeep.closing import Closing
from cogs.upkeep.computers import Computers
from cogs.upkeep.panels import Panels
from cogs.upkeep.pings import Pings
from cogs.upkeep.postman import Postman
from cogs.upkeep.publisher import Publisher
from cogs.upkeep.steward import Steward
from cogs.upkeep.strays import Strays
from cogs.upkeep.watch import Watch
from cogs.wire.calls import TIMEOUT
from rules.game import Refusal

log = logging.getLogger(__name__)

RATE = 50  # counted requests a second that Discord allows most bots
PAUSE = 1.2  # seconds for a computer's move
CONNECTIONS = 200  # a burst of taps must not run the process out of sockets
CLOSING_SECONDS = 4
REGISTER_AGAIN_SECONDS = 10


class Durbar(commands.AutoShardedBot):
    """Build it inside the event loop."""

    def __init__(
        self,
        games: Iterable[tuple[Hosted, type[GameCog]]],
        database: Path,
        rate: int = RATE,
        pause: float = PAUSE,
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
        )
        game_cogs = dict(games)
        self.house = house = House(
            self, game_cogs, database, rate, lambda: discord.utils.utcnow().timestamp()
        )
        self._desk = desk = Desk(house)
        self._steward = steward = Steward(house)
        self._registered: dict[str, app_commands.AppCommand] = {}
        self._opened = False

        postman = Postman(house)
        panels = Panels(house, postman, steward)
        publisher = Publisher(house, postman, panels, steward)
        duties = (
            panels,
            publisher,
            Pings(house, postman, panels),
            Computers(house, pause),
            Closing(house),
            Strays(house),
        )
        steward.duties = [duty.chores for duty in duties]
        house.tables.on_change = steward.attend
        house.clock.on_set_back = steward.wake_due

        seating, play = Seating(house, panels, steward), Play(house, panels, publisher, steward)
        records, replays, personal = (
            Records(house, publisher),
            Replays(house),
            Personal(house, steward, postman),
        )
        admin = AdminCog(house, desk)
        verbs: dict[str, Handler] = {
            "join": seating.join,
            "accept": seating.join,
            "leave": seating.leave,
            "decline": seating.leave,
            "add-computer": seating.ask_level,
            "computer": seating.add_computer,
            "versus": seating.versus,
            "start": seating.start,
            "cancel": seating.cancel,
            "manage": seating.manage,
            "remove": seating.remove,
            "term": seating.set_term,
            "rematch": seating.rematch,
            "play": play.panel,
            "refresh": play.panel,
            "hand": play.hand,
            "draft": play.draft,
            "move": play.move,
            "claim": play.go_on_without,
            "takeover": play.go_on_without,
            "return": play.come_back,
            "resign": play.ask_to_resign,
            "resign-now": play.resign,
            "board": play.board,
            "words": play.words,
            "rules": play.rules,
            "page": play.rules,
            "replay": replays.replay,
            "step": replays.replay,
            "review": replays.review,
            "top": records.top,
            "pref": personal.set_pref,
            "forget": personal.forget,
            "keep": personal.keep,
            "close": admin.close_table,
            "void": admin.ask_to_void,
            "void-now": admin.void_table,
        }
        router = Router(house, desk, publisher, verbs)
        self._parts = [
            router,
            *(cog(game, house, desk, seating, router) for game, cog in game_cogs.items()),
            GamesCog(house, desk, records, replays, personal, self._registered),
            admin,
            Watch(house, publisher),
        ]
        self.tree.error(self._command_failed)

    async def open_house(self) -> None:
        """Open the database. Done before logging in, a bad one costs no login."""
        if not self._opened:
            await self.house.open()
            self._opened = True

    async def setup_hook(self) -> None:
        await self.open_house()
        for part in self._parts:
            await self.add_cog(part)
        await self.tree.set_translator(Translator())
        await self._register(REGISTER_AGAIN_SECONDS)
        self.house.clock.note_activity()
        self._steward.wake_due()

    async def close(self) -> None:
        """Finish what is in hand, then let go of Discord and the database."""
        await self._desk.close(CLOSING_SECONDS)
        await self._steward.stop(CLOSING_SECONDS)
        if self._opened:
            self._opened = False
            await self.house.clock.close()
        await self.house.close()
        await super().close()

    async def _register(self, retry_seconds: float) -> None:
        try:
            async with asyncio.timeout(TIMEOUT):
                self._registered |= {command.name: command for command in await self.tree.sync()}
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            log.warning("The commands could not be registered (%s); trying again soon", type(error).__name__)
            asyncio.get_running_loop().call_later(
                retry_seconds, lambda: self._steward.spawn(self._register(min(2 * retry_seconds, 3600)))
            )

    async def _command_failed(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """The library could not even call a command: one from an older release, say."""

        async def refuse(reply: Reply) -> None:
            raise Refusal("no-such-command")

        if interaction.type is discord.InteractionType.application_command:
            await self._desk.serve(interaction, refuse)
