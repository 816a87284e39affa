"""Making one of the library's requests with a time limit, and learning of 429s on the way.

discord.py sets no time limit, and sleeps inside a request when Discord asks for a pause. Cancelling it during
a global pause would block every later request for good. So the limit must apply only while a request is
on the network, which aiohttp's trace hooks tell.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass

import aiohttp
import discord
from msgspec import DecodeError, Struct, field, json

from cogs.core.errors import ApiError, TokenBlocked

TIMEOUT = 10.0
LONGEST_PAUSE = 30.0  # For a longer one the library raises instead of sleeping. It allows no lower setting.


class Pause(Struct):
    """The body of a 429."""

    retry_after: float
    is_global: bool = field(default=False, name="global")


@dataclass
class _Watch:
    on_pause: Callable[[Pause], None]
    timeout: asyncio.Timeout | None = None
    on_try: Callable[[], None] | None = None
    on_sent: Callable[[], None] | None = None
    response: aiohttp.ClientResponse | None = None

    def allow(self, seconds: float) -> None:
        if self.timeout and not self.timeout.expired():
            self.timeout.reschedule(asyncio.get_running_loop().time() + seconds)


_watch = ContextVar[_Watch | None]("watch", default=None)


def trace_config() -> aiohttp.TraceConfig:
    """Give this to the client, with `max_ratelimit_timeout=LONGEST_PAUSE`."""
    config = aiohttp.TraceConfig()
    config.on_request_start.append(_on_start)
    config.on_request_headers_sent.append(_on_sent)
    config.on_request_end.append(_on_headers)
    config.on_response_chunk_received.append(_on_body)
    return config


async def as_bot[T](
    request: Awaitable[T],
    on_pause: Callable[[Pause], None],
    on_try: Callable[[], None],
    on_sent: Callable[[], None],
) -> T:
    """A request that carries the bot's token, and counts against the global limit.

    `on_try` is called before it and before each of the library's retries, and may raise an ApiError.
    `on_sent` is called when each of those has got a connection and leaves.
    """
    timeout = asyncio.timeout(LONGEST_PAUSE + TIMEOUT)
    return await _watched(request, timeout, _Watch(on_pause, timeout, on_try, on_sent))


async def as_interaction[T](request: Awaitable[T], seconds: float = TIMEOUT) -> T:
    """A request through an interaction's token. The library may be cancelled at any point of these."""
    loop, paused_until = asyncio.get_running_loop(), 0.0

    def note(pause: Pause) -> None:
        nonlocal paused_until
        paused_until = loop.time() + pause.retry_after

    try:
        return await _watched(request, asyncio.timeout(seconds), _Watch(note))
    except ApiError:
        if loop.time() < paused_until:
            raise TokenBlocked from None
        raise


async def _watched[T](request: Awaitable[T], time_limit: asyncio.Timeout, watch: _Watch) -> T:
    reset = _watch.set(watch)
    try:
        async with time_limit:
            return await request
    except discord.RateLimited:
        raise ApiError(429) from None
    except discord.HTTPException as error:
        # Without a code, the text is some proxy's whole error page.
        raise ApiError(error.status, error.code, error.text if error.code else "") from None
    except aiohttp.ClientError, OSError:  # TimeoutError is an OSError.
        raise ApiError from None
    finally:
        watch.timeout = None
        _watch.reset(reset)


async def _on_start(session: object, context: object, params: object) -> None:
    if watch := _watch.get():
        watch.allow(TIMEOUT)
        if watch.on_try:
            watch.on_try()


async def _on_sent(session: object, context: object, params: object) -> None:
    if (watch := _watch.get()) and watch.on_sent:
        watch.on_sent()


async def _on_headers(session: object, context: object, params: aiohttp.TraceRequestEndParams) -> None:
    if watch := _watch.get():
        watch.response = params.response


async def _on_body(
    session: object, context: object, params: aiohttp.TraceResponseChunkReceivedParams
) -> None:
    if not (watch := _watch.get()) or not watch.response:
        return
    watch.allow(LONGEST_PAUSE + TIMEOUT)  # From here on the library at most sleeps.
    if watch.response.status == 429:
        try:
            watch.on_pause(json.decode(params.chunk, type=Pause))
        except DecodeError:  # Discord's firewall answers with a page, and bans the whole address.
            with suppress(KeyError, ValueError):
                watch.on_pause(Pause(float(watch.response.headers["Retry-After"]), is_global=True))
