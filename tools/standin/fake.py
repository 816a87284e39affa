"""The stand-in's parts, put together."""

import asyncio
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from random import Random
from typing import Any

from tools.standin import launcher
from tools.standin.admin import Admin
from tools.standin.application_routes import ApplicationRoutes
from tools.standin.channel_routes import ChannelRoutes
from tools.standin.emoji_routes import EmojiRoutes
from tools.standin.gateway import Gateway
from tools.standin.interactions import Interactions
from tools.standin.message_store import MessageStore, Watcher
from tools.standin.protocol import V2, Clock, Json
from tools.standin.rate_limits import GLOBAL_LIMIT
from tools.standin.server import DELAY_SECONDS, Server
from tools.standin.users import Users
from tools.standin.world import World

START_SECONDS = 60


class FakeDiscord(Server):
    """With `harsh` off, calls take no time and meet no rate limit. The seed fixes the calls' delays.

    Under load, turn `record` off: no calls or files are then kept, and payload limits are not checked.
    """

    def __init__(
        self, *, harsh: bool = True, record: bool = True, clock: Clock | None = None, seed: int = 1
    ) -> None:
        self.world = world = World(clock or Clock())
        self.store = store = MessageStore(world, keep_files=record)
        self.commands: dict[str, Json] = {}  # as the bot registered them, by top-level name
        gateway, interactions = Gateway(world), Interactions(world, store)
        self.interactions = interactions
        self.admin = admin = Admin(world, store, gateway)
        self.users = users = Users(world, store, gateway, interactions, admin, self.commands, record)
        routes = [
            *interactions.routes(),
            *ChannelRoutes(world, store, admin).routes(),
            *ApplicationRoutes(world, gateway, self.commands).routes(),
            *EmojiRoutes(world).routes(),
        ]
        super().__init__(gateway, routes, world.clock, Random(f"delays {seed}"), record)
        self.harsh = harsh
        self._processes: list[asyncio.subprocess.Process] = []

        # What most tests need is offered here under a short name.
        self.add_guild = admin.add_guild
        self.slash, self.click, self.autocomplete = users.slash, users.click, users.autocomplete
        self.command, self.interact, self.repeat = users.command, users.interact, users.repeat
        self.messages, self.files, self.owners = store.by_id, store.files, store.owners
        self.seen_by, self.delete = store.seen_by, store.delete
        self.closed_dms = world.closed_dms

    async def __aexit__(self, *exception: object) -> None:
        for process in self._processes:
            if process.returncode is None:
                process.kill()
            await process.wait()
        await super().__aexit__(*exception)

    @property
    def harsh(self) -> bool:
        """It can be changed at any time."""
        return self.rate_limits.enforce_buckets

    @harsh.setter
    def harsh(self, harsh: bool) -> None:
        self.rate_limits.enforce_buckets = self.rate_limits.throttle_old_edits = harsh
        self.global_limit = GLOBAL_LIMIT if harsh else None
        self.delay_seconds = DELAY_SECONDS if harsh else None

    @contextmanager
    def lenient(self) -> Iterator[None]:
        """Not harsh for a while, so that a scene is set quickly."""
        harsh, global_limit = self.harsh, self.global_limit
        self.harsh = False
        try:
            yield
        finally:
            self.harsh, self.global_limit = harsh, global_limit

    @property
    def watch(self) -> Watcher | None:
        return self.store.watch

    @watch.setter
    def watch(self, watcher: Watcher | None) -> None:
        self.store.watch = watcher

    @property
    def global_limit(self) -> int | None:
        return self.rate_limits.global_limit

    @global_limit.setter
    def global_limit(self, per_second: int | None) -> None:
        self.rate_limits.global_limit = per_second

    async def spawn(self, *argv: str, **options: Any) -> asyncio.subprocess.Process:
        """Start a Python program that is redirected to this server, and wait until it has identified."""
        self.gateway.identified.clear()
        process = await asyncio.create_subprocess_exec(
            sys.executable, launcher.__file__, str(self.port), *argv, **options
        )
        self._processes.append(process)
        await asyncio.wait_for(self.gateway.identified.wait(), START_SECONDS)
        return process

    def preload_emoji(self, names: Iterable[str]) -> None:
        """As if an earlier run had uploaded them, so that the uploads disturb no count of calls."""
        for name in sorted(set(names) - {one.name for one in self.world.emoji.values()}):
            self.world.add_emoji(name)

    def post(self, channel: int) -> Json:
        """A message that the bot is supposed to have sent earlier."""
        return self.store.create(self.world.channel(channel), {"flags": V2}, {})

    def guild_of(self, channel: int) -> int:
        guild = self.world.channels[channel].guild
        assert guild
        return guild.id
