"""The requests that Durbar makes of Discord. Each has a time limit, and fails only with an ApiError."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from datetime import UTC, datetime, timedelta
from functools import partial
from http import HTTPStatus
from typing import Any, Final

import discord
from cachetools import LRUCache
from discord import app_commands

from cogs.core import requests
from cogs.core.answers import Answers
from cogs.core.errors import ApiError
from cogs.core.payloads import Payloads
from cogs.core.rate_limiter import Permit, RateLimiter, Route
from cogs.core.screen import Screen
from cogs.core.traffic import Traffic

WEEK_IN_MINUTES: Final = 10080
# A channel takes only three edits in six seconds of messages over an hour old, and no header says so.
OLD_MESSAGE_AGE, OLD_EDIT_GAP_SECONDS = timedelta(hours=1), 2
TIMER_SLACK_SECONDS = 0.05  # The library's sleep may end this much before a pause does here.
REMEMBERED_CHANNELS = 10_000
PATIENCE_SECONDS = 10  # for a permit, while someone is looking at "thinking..."


class DiscordApi:
    def __init__(
        self, client: discord.Client, payloads: Payloads, limiter: RateLimiter, traffic: Traffic
    ) -> None:
        self._client, self._payloads, self._limiter, self._traffic = client, payloads, limiter, traffic
        self.answers = Answers(payloads)
        self._last_posts = LRUCache[int, int](REMEMBERED_CHANNELS)  # a message's id, by channel
        self._first_id = discord.utils.time_snowflake(discord.utils.utcnow())  # of this run's messages

    # What the library has cached.

    def is_on_server(self, guild: int) -> bool:
        return not self._client.is_ready() or self._client.get_guild(guild) is not None

    def channel_name(self, channel: int) -> str:
        return getattr(self._client.get_channel(channel), "name", "")

    def guild(self, id: int) -> discord.Guild | None:
        return self._client.get_guild(id)

    async def wait_for_cache(self) -> None:
        """After a start, jobs run before the servers' channels and threads have arrived."""
        await self._client.wait_until_ready()

    def own_threads(self, channel: int) -> list[discord.Thread]:
        """Those that the bot has opened there, and that are not archived."""
        threads: list[discord.Thread] = getattr(self._client.get_channel(channel), "threads", [])
        return [one for one in threads if self._client.user and one.owner_id == self._client.user.id]

    def text_channel(self, id: int) -> discord.TextChannel | None:
        channel = self._client.get_channel(id)
        return channel if isinstance(channel, discord.TextChannel) else None

    def may_post(self, channel: int, *also: str) -> bool:
        """Whether the bot may send messages there, and has these other permissions. A forum takes none."""
        place = self._client.get_channel(channel)
        if not isinstance(place, discord.TextChannel | discord.VoiceChannel | discord.Thread):
            return False
        held = place.permissions_for(place.guild.me) if place.guild.me else discord.Permissions.none()
        to_send = "send_messages_in_threads" if isinstance(place, discord.Thread) else "send_messages"
        return all(getattr(held, name) for name in (to_send, *also))

    def may_post_pictures(self, channel: int) -> bool:
        return self.may_post(channel, "attach_files") and not self.paused_for(Route("send", channel))

    # These count against Discord's limits, so each waits its turn.

    def permit(self, route: Route, urgent: bool = False) -> AbstractAsyncContextManager[Permit]:
        """`send` and `edit` are given their permit, so that a message can be composed after the wait."""
        return self._limiter.permit(route, urgent)

    def paused_for(self, route: Route) -> float:
        """For how many more seconds Discord wants no request there."""
        return self._limiter.blocked_for(route)

    @property
    def has_backlog(self) -> bool:
        return self._limiter.has_backlog

    async def send(self, permit: Permit, screen: Screen, nonce: str) -> int:
        channel = self._client.get_partial_messageable(permit.route.place)
        async with self._payloads.arguments(screen, editing=False) as arguments:
            message = await self._request(permit, partial(channel.send, nonce=nonce, **arguments))
        self._last_posts[channel.id] = max(message.id, self._last_posts.get(channel.id, 0))
        return message.id

    async def post(self, channel: int, screen: Screen, nonce: str) -> None:
        """A message that a person waits for, and that the bot keeps no record of."""
        async with self._permit_soon(Route("send", channel)) as permit:
            await self.send(permit, screen, nonce)

    async def edit(self, permit: Permit, message: int, screen: Screen) -> None:
        async with self._payloads.arguments(screen, editing=True) as arguments:
            await self._request(permit, partial(self._message(permit.route.place, message).edit, **arguments))
        if discord.utils.utcnow() - discord.utils.snowflake_time(message) > OLD_MESSAGE_AGE:
            self._limiter.block(permit.route, OLD_EDIT_GAP_SECONDS)

    async def delete(self, channel: int, message: int) -> None:
        """Taps on the message are answered first, or they would show as failed."""
        await self.answers.wait_for_taps_on(message)
        await self._in_turn(Route("delete", channel), self._message(channel, message).delete)

    async def open_dm(self, user: int, urgent: bool = False) -> int:
        request = partial(self._client.create_dm, discord.Object(user))
        return (await self._in_turn(Route("open-dm"), request, urgent)).id

    async def open_thread(self, channel: discord.TextChannel, name: str) -> discord.Thread:
        request = partial(
            channel.create_thread,
            name=name,
            type=discord.ChannelType.public_thread,
            auto_archive_duration=WEEK_IN_MINUTES,
        )
        return await self._soon_or_never(Route("thread", channel.id), request)

    async def archive_thread(self, id: int) -> None:
        """One that the library has not cached is archived already."""
        if isinstance(thread := self._client.get_channel(id), discord.Thread):
            await self._in_turn(Route("thread", id), partial(thread.edit, archived=True))

    async def delete_thread(self, thread: discord.Thread) -> None:
        await self._in_turn(Route("thread", thread.id), thread.delete)

    async def member(self, guild: discord.Guild, user: int) -> discord.Member:
        return await self._soon_or_never(Route("member", guild.id), partial(guild.fetch_member, user))

    async def own_messages(self, channel: int, before: float) -> dict[int, list[str]]:
        """The custom ids on each of the bot's messages, among a channel's last hundred before a time."""

        async def read() -> list[discord.Message]:
            history = self._client.get_partial_messageable(channel).history
            return [message async for message in history(before=datetime.fromtimestamp(before, UTC))]

        messages = await self._in_turn(Route("read", channel), read)
        return {
            one.id: list(_custom_ids(one.components)) for one in messages if one.author == self._client.user
        }

    async def last_message_if_not_own(self, channel: int) -> int | None:
        """The id of a channel's last message, if it is newer than all the bot's posts there."""
        found = await self._soon_or_never(
            Route("look", channel), partial(self._client.fetch_channel, channel)
        )
        last: int = getattr(found, "last_message_id", None) or 0
        async with self.permit(Route("send", channel)):  # A post that is on its way has yet to tell its id.
            return last if last > self._last_posts.get(channel, self._first_id) else None

    async def uploaded_emoji(self) -> dict[str, int]:
        """The ids of the application's emoji, by name."""
        found = await self._in_turn(Route("emoji"), self._client.fetch_application_emojis)
        return {one.name: one.id for one in found}

    async def upload_emoji(self, name: str, png: bytes) -> int:
        request = partial(self._client.create_application_emoji, name=name, image=png)
        return (await self._in_turn(Route("emoji"), request)).id

    def use_emoji(self, key: str, name: str, id: int) -> None:
        self._payloads.own_emoji[key] = discord.PartialEmoji(name=name, id=id)

    async def register(self, tree: app_commands.CommandTree[Any]) -> list[app_commands.AppCommand]:
        return await self._in_turn(Route("commands"), tree.sync)

    async def _in_turn[T](self, route: Route, request: Callable[[], Awaitable[T]], urgent: bool = False) -> T:
        async with self._limiter.permit(route, urgent) as permit:
            return await self._request(permit, request)

    async def _soon_or_never[T](self, route: Route, request: Callable[[], Awaitable[T]]) -> T:
        async with self._permit_soon(route) as permit:
            return await self._request(permit, request)

    @asynccontextmanager
    async def _permit_soon(self, route: Route) -> AsyncIterator[Permit]:
        """For a request that a person waits behind, which must not sit out a long pause."""
        try:
            async with asyncio.timeout(PATIENCE_SECONDS) as limit, self.permit(route, urgent=True) as permit:
                limit.reschedule(None)  # The request has a time limit of its own.
                yield permit
        except TimeoutError:
            raise ApiError(HTTPStatus.TOO_MANY_REQUESTS) from None

    async def _request[T](self, permit: Permit, request: Callable[[], Awaitable[T]]) -> T:
        def obey(pause: requests.Pause) -> None:
            self._limiter.block(None if pause.is_global else permit.route, pause.retry_after)
            self._traffic.note_pause(pause.retry_after)

        def before_try() -> None:
            """A pause may have begun while the picture was drawn, or while the library slept."""
            if self._limiter.blocked_for(permit.route) > TIMER_SLACK_SECONDS:
                raise ApiError(HTTPStatus.TOO_MANY_REQUESTS)

        try:
            answer = await requests.as_bot(request(), obey, before_try, partial(self._limiter.use, permit))
        except ApiError as error:
            self._traffic.note_failure(error)
            raise
        self._traffic.note_success()
        return answer

    def _message(self, channel: int, id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel).get_partial_message(id)


def _custom_ids(components: Iterable[Any]) -> Iterator[str]:
    for component in components:
        if id := getattr(component, "custom_id", None):
            yield id
        yield from _custom_ids(getattr(component, "children", ()))
