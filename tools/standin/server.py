"""The HTTP server: it reads a request, passes it through the delay, limits and hooks, and finds its route."""

import asyncio
import json
import re
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from http import HTTPStatus
from random import Random
from typing import Any, Self

from aiohttp import web

from tools.standin import limits
from tools.standin.gateway import Gateway
from tools.standin.listener import Listener
from tools.standin.protocol import HOST, ApiError, Call, Clock, Dropped, RateLimited, Refused, Route
from tools.standin.rate_limits import RateLimits

Hook = Callable[[Call], Awaitable[object]]

DELAY_SECONDS = (0.1, 0.4)  # of a call: half on the way there, and half on the way back
LARGEST_REQUEST = 10 << 20
VIA = {"Via": "1.1 stand-in"}  # discord.py takes a 429 without it for a ban by Cloudflare


class Server:
    def __init__(
        self, gateway: Gateway, routes: Iterable[Route], clock: Clock, rng: Random, record: bool
    ) -> None:
        self.gateway, self.rate_limits = gateway, RateLimits(clock)
        self.clock, self._rng = clock, rng
        self.delay_seconds: tuple[float, float] | None = DELAY_SECONDS
        self.record = record  # whether to keep every call in `calls`
        self.check_limits = record  # whether to refuse payloads that break Discord's limits
        self.before: Hook | None = None  # may sleep, or raise ApiError or Dropped
        self.after: Hook | None = None  # the same, once the call has taken effect
        self.on_answer: Callable[[Call], None] | None = None  # is told of every answer, 429s included
        self.in_flight = 0  # calls that have not been answered yet
        self.calls: list[Call] = []
        self.tally = Counter[str]()  # "counted", "free" and "429"
        self.unknown: list[str] = []  # routes that the bot used and that are not modelled
        self.over_limits: list[str] = []  # why each payload was refused
        self.port = 0
        self._routes = [(route, re.compile(route.pattern)) for route in routes]

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=LARGEST_REQUEST)
        app.router.add_get("/", self._serve_gateway)
        app.router.add_route("*", "/api/v10{path:/.*}", self._serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        assert self._runner.server
        self._listener = Listener(self._runner.server)
        await self._listener.open()
        self.port = self._listener.port
        self.gateway.url = f"ws://{HOST}:{self.port}/"
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._listener.close()
        await self._runner.cleanup()

    async def outage(self, seconds: float) -> None:
        """For so long, REST and the gateway refuse connections. Those that are open are cut."""
        self._listener.refuse()
        await asyncio.sleep(seconds)
        await self._listener.open()

    async def _serve_gateway(self, request: web.Request) -> web.WebSocketResponse:
        self._refuse_web_pages(request)
        return await self.gateway.serve(request)

    def _refuse_web_pages(self, request: web.Request) -> None:
        """A page in a browser can reach loopback too. It sends an Origin, or its own site as the Host."""
        if "Origin" in request.headers or request.headers.get("Host") != f"{HOST}:{self.port}":
            raise web.HTTPForbidden

    async def _serve(self, request: web.Request) -> web.Response:
        self._refuse_web_pages(request)
        call = Call(request.method, request.match_info["path"], query=request.query, sent=self.clock.steady())
        if self.delay_seconds:
            call.delay = self._rng.uniform(*self.delay_seconds)
        self.in_flight += 1
        try:
            await _read_body(request, call)
            if self.record:
                self.calls.append(call)
            await self._travel(call)
            response = await self._respond(call)
            await self._travel(call)
        except Dropped, ConnectionError:  # the second, when the bot dies during an upload
            if request.transport:
                request.transport.abort()
            return web.Response(status=HTTPStatus.BAD_REQUEST)
        finally:
            self.in_flight -= 1
        if request.transport:  # Otherwise the bot has died, or has given up waiting.
            call.answered = self.clock.steady()
            if self.on_answer:
                self.on_answer(call)
        return response

    async def _travel(self, call: Call) -> None:
        """One way. A request that is on its way takes effect even if the bot dies meanwhile."""
        if call.delay:
            await asyncio.sleep(call.delay / 2)
        if not self._listener.is_open:
            raise Dropped

    async def _respond(self, call: Call) -> web.Response:
        try:
            body = await self._answer(call)
            status = int(HTTPStatus.OK if body else HTTPStatus.NO_CONTENT)
        except ApiError as error:
            status, body = error.status, json.dumps(error.body)
            if isinstance(error, RateLimited):
                call.rate_limited = error
        headers = self.rate_limits.headers(call) | VIA
        if not body:
            return web.Response(status=status, headers=headers)
        # discord.py parses JSON only if the content type has no charset, which a text body would add.
        return web.Response(
            status=status, body=body.encode(), content_type="application/json", headers=headers
        )

    async def _answer(self, call: Call) -> str:
        self._admit(call)
        if self.before:
            await self.before(call)
        if self.check_limits:
            self._check_limits(call)
        result = self._route(call)
        # Encoded at once, because the message may be edited while the hook waits.
        body = "" if result is None else json.dumps(result)
        if self.after:
            await self.after(call)
        return body

    def _admit(self, call: Call) -> None:
        try:
            self.rate_limits.admit(call)
        except RateLimited:
            self.tally["429"] += 1
            raise
        self.tally["counted" if call.counted else "free"] += 1

    def _check_limits(self, call: Call) -> None:
        try:
            limits.check_request(call.body)
        except limits.OverLimit as why:
            self.over_limits.append(f"{call.method} {call.path}: {why}")
            raise Refused.INVALID_BODY.error() from None

    def _route(self, call: Call) -> Any:
        for route, pattern in self._routes:
            if route.method == call.method and (match := pattern.fullmatch(call.path)):
                return route.handler(call, *match.groups())
        self.unknown.append(f"{call.method} {call.path}")
        raise ApiError(HTTPStatus.NOT_FOUND, 0, f"The stand-in does not model {self.unknown[-1]}")


async def _read_body(request: web.Request, call: Call) -> None:
    raw = await request.read()
    # `request.content_type` is avoided, because parsing the header costs more than all the rest of a request.
    if not request.headers.get("Content-Type", "").startswith("multipart/form-data"):
        call.body = json.loads(raw) if raw else None
        return
    # The form is split by hand, because aiohttp's reader would be the bottleneck under load.
    boundary = raw[: raw.index(b"\r\n")]
    for part in raw.split(boundary)[1:-1]:
        head, _, content = part.removesuffix(b"\r\n").partition(b"\r\n\r\n")
        if name := re.search(rb'filename="(.*?)"', head):
            call.files[name[1].decode()] = content
        else:
            call.body = json.loads(content)
