"""The websocket over which the bot is told of events."""

import asyncio
import itertools
import json
from contextlib import suppress
from enum import IntEnum

from aiohttp import WSMsgType, web

from tools.standin import payloads
from tools.standin.protocol import BOT_USER, Json
from tools.standin.world import World


class Op(IntEnum):
    DISPATCH = 0
    HEARTBEAT = 1
    IDENTIFY = 2
    RESUME = 6
    INVALID_SESSION = 9
    HELLO = 10
    HEARTBEAT_ACK = 11


class Session:
    """The numbered events since one IDENTIFY. It ends with its connection, so it cannot be resumed."""

    def __init__(self) -> None:
        self._sequence = itertools.count(1)
        self._outbox = asyncio.Queue[str]()

    def add(self, event: str, data: Json) -> None:
        frame = {"op": Op.DISPATCH, "t": event, "s": next(self._sequence), "d": data}
        self._outbox.put_nowait(json.dumps(frame))

    async def send_to(self, socket: web.WebSocketResponse) -> None:
        with suppress(ConnectionError):
            while True:
                await socket.send_str(await self._outbox.get())


class Gateway:
    def __init__(self, world: World) -> None:
        self._world = world
        self._session: Session | None = None
        self.url = ""
        self.heartbeat_seconds = 41.25
        self.identified = asyncio.Event()

    @property
    def connected(self) -> bool:
        return self._session is not None

    def dispatch(self, event: str, data: Json) -> None:
        """An event that happens while no bot is connected is lost."""
        if self._session:
            self._session.add(event, data)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)  # discord.py accepts plain text frames
        await socket.prepare(request)
        session = Session()
        sender = asyncio.create_task(session.send_to(socket))
        try:
            with suppress(ConnectionError):
                await self._converse(socket, session)
        finally:
            sender.cancel()
            if self._session is session:
                self._session = None
        return socket

    async def _converse(self, socket: web.WebSocketResponse, session: Session) -> None:
        await socket.send_json({"op": Op.HELLO, "d": {"heartbeat_interval": 1000 * self.heartbeat_seconds}})
        async for frame in socket:
            match frame.json()["op"] if frame.type is WSMsgType.TEXT else None:
                case Op.HEARTBEAT:
                    await socket.send_json({"op": Op.HEARTBEAT_ACK})
                case Op.RESUME:
                    # Refusing makes the bot identify again.
                    await socket.send_json({"op": Op.INVALID_SESSION, "d": False})
                case Op.IDENTIFY:
                    self._begin(session)

    def _begin(self, session: Session) -> None:
        world, self._session = self._world, session
        guilds = [guild for guild in world.guilds.values() if guild.has_bot]
        ready = {
            "v": 10,
            "user": payloads.user(world.user(BOT_USER)),
            "session_id": str(world.new_id()),
            "shard": [0, 1],
            "resume_gateway_url": self.url,
            "application": {"id": str(BOT_USER), "flags": 0},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
        }
        session.add("READY", ready)
        for guild in guilds:
            session.add("GUILD_CREATE", payloads.guild(world, guild))
        self.identified.set()
