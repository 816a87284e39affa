"""/games-admin check: really doing, in one channel, everything that play needs."""

import platform
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.metadata import version

import discord
from discord.ext import commands

from cogs.core import access, permissions
from cogs.core.api import DiscordApi
from cogs.core.background import BackgroundTasks
from cogs.core.commands import GAMES_ADMIN, command
from cogs.core.cooldown import Cooldown
from cogs.core.errors import ApiError, Code
from cogs.core.rate_limiter import Route
from cogs.core.reply import Reply
from cogs.core.screen import Picture, Screen, lines
from render.charts import Line, chart
from render.user_text import clipped, escaped
from rules.game import Refusal

COOLDOWN_SECONDS = 30
LONGEST_WAIT_SECONDS = 10  # for a pause that Discord has asked for
CLEAN_UP_TRIES = 4
ERROR_LIMIT = 200

CURES: dict[int, str] = {
    Code.MISSING_ACCESS: "check-cure-access",
    Code.MISSING_PERMISSION: "check-cure-permission",
    Code.DMS_CLOSED: "check-cure-dms",
    Code.NO_SHARED_SERVER: "check-cure-dms",
    Code.INVALID_BODY: "check-cure-words",
}


@dataclass(eq=False)
class Check(commands.Cog):
    api: DiscordApi
    tasks: BackgroundTasks
    _checks: Cooldown = field(default_factory=lambda: Cooldown(COOLDOWN_SECONDS))

    @command(GAMES_ADMIN)
    async def check(self, reply: Reply) -> None:
        access.require_moderator(reply)
        if not self._checks.begin(reply.channel):
            raise Refusal("check-just-run")
        await reply.send(_sample(reply, 0))
        steps = await _Trial(reply, self.api, self.tasks).run()
        # No id or name goes into the report, so that it can be pasted into a bug report.
        versions = (
            f"-# Durbar {version('durbar')} · discord.py {discord.__version__}"
            f" · Python {platform.python_version()} · SQLite {sqlite3.sqlite_version}"
        )
        await reply.update(Screen(f"### {reply.say('check-heading')}", None, lines(*steps, versions)))


class _Skipped(Exception):
    """A step cannot be tried here. Its argument is the sentence that says why."""


class _Trial:
    def __init__(self, reply: Reply, api: DiscordApi, tasks: BackgroundTasks) -> None:
        self._reply, self._api, self._tasks = reply, api, tasks
        self._posted: dict[int, int] = {}  # by channel
        self._thread: discord.Thread | None = None

    async def run(self) -> list[str]:
        """One entry for each step."""
        steps = {
            "server": self._be_on_server,
            "permissions": self._have_permissions,
            "post": lambda: self._post(self._reply.channel),
            "replace": self._replace_picture,
            "answer": self._edit_answer,
            "dm": self._send_dm,
            "thread": self._use_thread,
            "clean": self._clean_up,
        }
        try:
            return [await self._try(name, step) for name, step in steps.items()]
        finally:
            if self._posted or self._thread:  # The clean-up has failed, or has to wait.
                self._tasks.start(self._clean_up_later())

    async def _try(self, name: str, step: Callable[[], Awaitable[str | None]]) -> str:
        say = self._reply.say
        label = say(f"check-step-{name}")
        try:
            remark = await step()
        except _Skipped as skipped:
            return lines(f"➖ {label}", f"-# {say(str(skipped))}")
        except Refusal as refusal:
            return lines(f"❌ **{label}**", say(refusal.key, **refusal.details))
        except ApiError as error:
            cure = "check-cure-wait" if error.temporary else CURES.get(error.code, "check-cure-report")
            return lines(
                f"❌ **{label}**", f"-# Discord: {escaped(clipped(str(error), ERROR_LIMIT))}", say(cure)
            )
        return lines(f"✅ {label}", f"-# {say(remark)}" if remark else "")

    async def _be_on_server(self) -> None:
        permissions.require_membership(self._reply, self._api)

    async def _have_permissions(self) -> None:
        permissions.require(self._reply)

    async def _post(self, channel: int) -> None:
        async with self._api.permit(self._unpaused(Route("send", channel)), urgent=True) as permit:
            nonce = f"{self._reply.interaction.id}-{len(self._posted)}"
            self._posted[channel] = await self._api.send(permit, _sample(self._reply, 0), nonce)

    async def _replace_picture(self) -> None:
        channel = self._reply.channel
        if channel not in self._posted:
            raise _Skipped("check-nothing-posted")
        async with self._api.permit(self._unpaused(Route("edit", channel)), urgent=True) as permit:
            await self._api.edit(permit, self._posted[channel], _sample(self._reply, 1))

    async def _edit_answer(self) -> None:
        await self._api.answers.edit_answer(
            self._reply.interaction, _sample(self._reply, 1), or_in_words=False
        )

    async def _send_dm(self) -> None:
        self._unpaused(Route("open-dm"))
        await self._post(await self._api.open_dm(self._reply.user, urgent=True))

    async def _use_thread(self) -> None:
        channel = self._reply.interaction.channel
        if not isinstance(channel, discord.TextChannel):
            raise _Skipped("check-no-threads")
        if lacking := permissions.missing_among(self._reply.interaction, permissions.TO_OPEN_THREADS):
            raise Refusal("check-cure-threads", names=permissions.named(lacking, self._reply.say))
        self._unpaused(Route("thread", channel.id))
        self._thread = await self._api.open_thread(channel, self._reply.say("check-heading"))
        await self._post(self._thread.id)

    async def _clean_up(self) -> str | None:
        for channel in self._posted:
            self._unpaused(Route("delete", channel))
        return await self._remove_all()

    async def _clean_up_later(self) -> None:
        for _ in range(CLEAN_UP_TRIES):
            with suppress(ApiError):
                await self._remove_all()

    async def _remove_all(self) -> str | None:
        """Gives the key of a remark for the report, if there is one."""
        for channel, message in list(self._posted.items()):
            try:
                await self._api.delete(channel, message)
            except ApiError as error:
                if not error.temporary:
                    del self._posted[channel]
                raise
            del self._posted[channel]
        thread, self._thread = self._thread, None
        if not thread:
            return None
        if self._reply.interaction.app_permissions.manage_threads:
            await self._api.delete_thread(thread)
            return None
        await self._api.archive_thread(thread.id)
        return "check-thread-archived"

    def _unpaused(self, route: Route) -> Route:
        """Refuses a route with a long pause, for which the report must not wait."""
        if (seconds := self._api.paused_for(route)) > LONGEST_WAIT_SECONDS:
            raise Refusal("check-paused", seconds=round(seconds))
        return route


def _sample(reply: Reply, number: int) -> Screen:
    """A message with a picture like any other, which differs with the number."""
    picture = Picture(
        chart, ("Durbar", (Line("Durbar", (0, 1, 2 - 2 * number)),)), reply.say("check-sample-alt")
    )
    return Screen(picture=picture, body=reply.say("check-sample"))
