"""Deciding when each request may leave, so that Discord need not answer 429.

Discord has a global limit, which discord.py learns of only from 429s, and a limit for each action in each
channel. The library keeps to the second: a request that uses up the allowance does not return until there is
more. So requests on one route take turns here, in the order in which they came, and each message can be
composed at the last moment, when its turn comes.
"""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal, NamedTuple
from weakref import WeakValueDictionary

WINDOW_SECONDS = 1.2  # a fifth more than Discord's, since requests do not arrive as evenly as they leave


class Route(NamedTuple):
    action: Literal[
        "send", "edit", "delete", "read", "open-dm", "thread", "member", "commands", "emoji", "look"
    ]
    place: int = 0  # a channel or a server


class Permit:
    """The right to make one request."""

    def __init__(self, route: Route) -> None:
        self.route = route
        self.used = False


class RateLimiter:
    def __init__(self, per_second: int) -> None:
        self._per_second, self._loop = per_second, asyncio.get_running_loop()
        self._recent_requests = deque[float]()
        self._unused_permits = 0
        self._urgent, self._ordinary = deque[asyncio.Future[None]](), deque[asyncio.Future[None]]()
        self._timer: asyncio.TimerHandle | None = None
        self._queues = WeakValueDictionary[Route, asyncio.Lock]()
        self._routes_blocked_until: dict[Route, float] = {}
        self._all_blocked_until = 0.0

    @asynccontextmanager
    async def permit(self, route: Route, urgent: bool = False) -> AsyncIterator[Permit]:
        """Call `use` when the request leaves. Urgent ones go first when the global limit binds."""
        async with self._queues.setdefault(route, asyncio.Lock()):
            while (wait := self._routes_blocked_until.get(route, 0) - self._loop.time()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(wait)
            await self._wait_for_global_limit(urgent)
            permit = Permit(route)
            try:
                yield permit
            finally:
                if not permit.used:
                    self._give_back()

    def use(self, permit: Permit) -> None:
        """The global limit counts from now, however long the request waited for its picture or a connection.

        Each of the library's retries counts too.
        """
        self._recent_requests.append(self._loop.time())
        if not permit.used:
            permit.used = True
            self._give_back()

    def block(self, route: Route | None, seconds: float) -> None:
        """Let nothing leave for so long: on one route, or on any."""
        now = self._loop.time()
        if route is None:
            self._all_blocked_until = max(self._all_blocked_until, now + seconds)
            return
        blocked = {one: until for one, until in self._routes_blocked_until.items() if until > now}
        self._routes_blocked_until = blocked | {route: now + seconds}

    @property
    def has_backlog(self) -> bool:
        """Requests are waiting for the global limit."""
        return bool(self._urgent or self._ordinary)

    def blocked_for(self, route: Route) -> float:
        until = max(self._all_blocked_until, self._routes_blocked_until.get(route, 0))
        return max(until - self._loop.time(), 0)

    async def _wait_for_global_limit(self, urgent: bool) -> None:
        admitted = self._loop.create_future()
        (self._urgent if urgent else self._ordinary).append(admitted)
        self._admit()
        try:
            await admitted
        except asyncio.CancelledError:
            if not admitted.cancelled():
                self._give_back()
            raise

    def _give_back(self) -> None:
        self._unused_permits -= 1
        self._admit()

    def _admit(self) -> None:
        now, recent = self._loop.time(), self._recent_requests
        while recent and recent[0] + WINDOW_SECONDS <= now:
            recent.popleft()
        while waiting := self._urgent or self._ordinary:
            if now < self._all_blocked_until:
                self._admit_at(self._all_blocked_until)
                return
            if len(recent) + self._unused_permits >= self._per_second:
                if recent:
                    self._admit_at(recent[0] + WINDOW_SECONDS)
                return
            if not (admitted := waiting.popleft()).done():
                self._unused_permits += 1
                admitted.set_result(None)

    def _admit_at(self, when: float) -> None:
        def ring() -> None:
            self._timer = None
            self._admit()

        self._timer = self._timer or self._loop.call_at(when, ring)
