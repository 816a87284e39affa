"""Every request that Durbar makes of Discord, each with a time limit and one kind of failure.

They go to discord.py's HTTP layer directly. Its Views would be kept in a store that we do not use,
and following a panel would mean holding a whole Interaction where its token is enough.
"""

import asyncio
import io
import itertools
import logging
from collections.abc import Awaitable, Coroutine, Iterable, Iterator
from contextlib import closing
from datetime import UTC, datetime
from enum import IntEnum
from typing import Any, Final, TypeVar

import aiohttp
import discord
from discord.http import HTTPClient, MultipartParameters
from discord.webhook.async_ import async_context
from msgspec import json

from cogs.wire.easel import ANSWER, Easel
from cogs.wire.pacer import Pacer
from cogs.wire.screen import EPHEMERAL, FILENAME, Json, Screen, payload

log = logging.getLogger(__name__)

T = TypeVar("T")

TIMEOUT = 10.0
ANSWER_TIMEOUT = 1.8  # leaves time for a second try within Discord's three seconds
SWEEP_EVERY = 256
WEEK_IN_MINUTES: Final = 10080


class Code(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_GUILD = 10004
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_USER = 10013
    OLD_MESSAGE_THROTTLED = 30046
    DMS_TOO_FAST = 40003
    ALREADY_ANSWERED = 40060
    MISSING_ACCESS = 50001
    DMS_CLOSED = 50007
    MISSING_PERMISSION = 50013
    INVALID_BODY = 50035
    THREAD_ARCHIVED = 50083
    NO_SHARED_SERVER = 50278


class Answer(IntEnum):
    MESSAGE = 4
    THINKING = 5
    LATER = 6
    UPDATE = 7


class Failed(Exception):
    """Holds no URL, as those of interactions contain their tokens."""

    def __init__(self, status: int = 0, code: int = 0) -> None:
        super().__init__(f"status {status}, code {code}" if status else "no answer")
        self.code = code
        self.unanswered = not status  # it may have arrived, or may yet
        self.passing = (
            not status
            or status == 429
            or status >= 500
            or code in (Code.OLD_MESSAGE_THROTTLED, Code.DMS_TOO_FAST)
        )


class _Upload(discord.File):
    def close(self) -> None:
        """The library leaves the stream in a reference cycle, where a burst's pictures would pile up."""
        super().close()
        self.fp.close()


class Calls:
    def __init__(self, client: discord.Client, easel: Easel, rate: int) -> None:
        self._client, self._easel = client, easel
        self._gate = Pacer(rate)
        _sweep_buckets_rarely(client.http)

    def is_on(self, guild: int) -> bool:
        return not self._client.is_ready() or self._client.get_guild(guild) is not None

    async def prepare(self, screen: Screen) -> None:
        if screen.picture:
            await self._easel.draw(screen.picture, ANSWER)

    # These count against the global limit: take a turn from the pacer first.

    async def send(self, channel: int, screen: Screen, nonce: str) -> int:
        with await self._form(screen, {"nonce": nonce, "enforce_nonce": True}) as form:
            return int((await self._counted(self._client.http.send_message(channel, params=form)))["id"])

    async def edit(self, channel: int, message: int, screen: Screen) -> None:
        with await self._form(screen) as form:
            await self._counted(self._client.http.edit_message(channel, message, params=form))

    async def delete(self, channel: int, message: int) -> None:
        await self._counted(self._client.http.delete_message(channel, message))

    async def open_dm(self, user: int) -> int:
        return int((await self._counted(self._client.http.start_private_message(user)))["id"])

    async def open_thread(self, channel: int, name: str) -> int:
        request = self._client.http.start_thread_without_message(
            channel, name=name, auto_archive_duration=WEEK_IN_MINUTES, type=11
        )
        return int((await self._counted(request))["id"])

    async def archive_thread(self, thread: int) -> None:
        await self._counted(self._client.http.edit_channel(thread, archived=True))

    async def member(self, guild: discord.Guild, user: int) -> discord.Member:
        return await self._counted(guild.fetch_member(user))

    async def own_messages(self, channel: int, before: float) -> dict[int, list[str]]:
        """The custom ids on each of the bot's messages, among a channel's last hundred before a time."""

        async def read() -> list[discord.Message]:
            history = self._client.get_partial_messageable(channel).history
            return [message async for message in history(before=datetime.fromtimestamp(before, UTC))]

        mine = [one for one in await self._counted(read()) if one.author == self._client.user]
        return {message.id: list(_custom_ids(message.components)) for message in mine}

    async def _counted(self, request: Coroutine[Any, Any, T]) -> T:
        """Requests that took their turns apart may have bunched up again while their pictures were drawn."""
        with closing(request):
            await self._gate.turn()
            return await _call(request)

    # These go through an interaction's token, and are free.

    async def answer(
        self, interaction: discord.Interaction, kind: Answer, screen: Screen | None = None
    ) -> int:
        """Gives the id of the message that it made or changed, if any. A new one is always private."""
        flags = EPHEMERAL if kind in (Answer.MESSAGE, Answer.THINKING) else 0
        with await self._form(screen, flags=flags, answer=kind) as form:
            request = async_context.get().create_interaction_response(
                interaction.id, interaction.token, session=self._session, params=form
            )
            done = await _call(request, ANSWER_TIMEOUT)
        return int(done["interaction"].get("response_message_id") or 0)

    async def edit_answer(self, token: str, screen: Screen) -> int:
        with await self._form(screen) as form:
            request = async_context.get().edit_original_interaction_response(
                self._application, token, session=self._session, **form._asdict()
            )
            return int((await _call(request))["id"])

    async def delete_answer(self, token: str) -> None:
        hooks = async_context.get()
        await _call(
            hooks.delete_original_interaction_response(self._application, token, session=self._session)
        )

    async def follow_up(self, token: str, screen: Screen) -> None:
        with await self._form(screen, flags=EPHEMERAL) as form:
            request = async_context.get().execute_webhook(
                self._application, token, session=self._session, wait=True, **form._asdict()
            )
            await _call(request)

    @property
    def _application(self) -> int:
        assert self._client.application_id
        return self._client.application_id

    @property
    def _session(self) -> aiohttp.ClientSession:
        session: aiohttp.ClientSession = self._client.http._HTTPClient__session  # type: ignore[attr-defined]
        return session

    async def _form(
        self, screen: Screen | None, extra: Json | None = None, flags: int = 0, answer: Answer | None = None
    ) -> MultipartParameters:
        png = await self._easel.draw(screen.picture) if screen and screen.picture else None
        body: Json = payload(screen if png else screen.in_words()) if screen else {"flags": 0}
        body["flags"] |= flags
        body |= extra or {}
        if answer:
            body = {"type": int(answer), "data": body} if body["flags"] else {"type": int(answer)}
        if not png:
            return MultipartParameters(body, None, None)
        # As bytes, not as the file, which aiohttp would read through a thread.
        parts: list[dict[str, Any]] = [
            {"name": "payload_json", "value": json.encode(body).decode()},
            {"name": "files[0]", "value": png, "filename": FILENAME, "content_type": "image/png"},
        ]
        return MultipartParameters(None, parts, [_Upload(io.BytesIO(png), FILENAME)])


def _custom_ids(components: Iterable[Any]) -> Iterator[str]:
    for component in components:
        if id := getattr(component, "custom_id", None):
            yield id
        yield from _custom_ids(getattr(component, "children", ()))


def _sweep_buckets_rarely(http: HTTPClient) -> None:
    """The library looks through every channel's rate-limit bucket whenever it makes one."""
    sweep, made = http._try_clear_expired_ratelimits, itertools.count()
    http._try_clear_expired_ratelimits = lambda: None if next(made) % SWEEP_EVERY else sweep()  # type: ignore[method-assign]


async def _call(request: Awaitable[T], seconds: float = TIMEOUT) -> T:
    try:
        async with asyncio.timeout(seconds):
            return await request
    except discord.HTTPException as error:
        if error.code == Code.INVALID_BODY:
            log.error("Discord rejected the shape of a message: %s", error.text)
        raise Failed(error.status, error.code) from None
    except (aiohttp.ClientError, OSError):
        raise Failed from None
