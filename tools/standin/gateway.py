"""The websocket over which the bot is told of events."""

import asyncio
import json
import math
from collections import Counter, deque
from contextlib import suppress
from enum import IntEnum

from aiohttp import WSCloseCode, WSMsgType, web

from tools.standin import payloads
from tools.standin.protocol import BOT_USER, Json
from tools.standin.world import World

# Discord does not say how long a session waits to be resumed, nor how many events it keeps.
RESUME_SECONDS = 180
REPLAYED_EVENTS = 1000
# discord.py notes a heartbeat's time after sending it, and takes a quicker answer for a very late one.
ACK_SECONDS = 0.2
ENDS_THE_SESSION = (WSCloseCode.OK, WSCloseCode.GOING_AWAY)


class Op(IntEnum):
    DISPATCH = 0
    HEARTBEAT = 1
    IDENTIFY = 2
    RESUME = 6
    INVALID_SESSION = 9
    HELLO = 10
    HEARTBEAT_ACK = 11


class Connection:
    """One websocket. While it is silent, what is sent to it is lost."""

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket, self._transport = socket, transport
        self._outbox = asyncio.Queue[str]()
        self.silent = False

    def send(self, frame: str) -> None:
        if not self.silent:
            self._outbox.put_nowait(frame)

    def send_op(self, op: Op, data: object = None) -> None:
        self.send(json.dumps({"op": op, "d": data}))

    def cut(self) -> None:
        self._transport.abort()

    async def deliver(self) -> None:
        with suppress(ConnectionError):
            while True:
                await self._socket.send_str(await self._outbox.get())


class Session:
    """The numbered events since one IDENTIFY. It outlives a connection that breaks."""

    def __init__(self, id: str, connection: Connection) -> None:
        self.id = id
        self.connection: Connection | None = connection
        self.expires = math.inf  # by the steady clock
        self._sequence = 0
        self._recent = deque[str](maxlen=REPLAYED_EVENTS)

    def add(self, event: str, data: Json) -> None:
        self._sequence += 1
        frame = json.dumps({"op": Op.DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._recent.append(frame)
        if self.connection:
            self.connection.send(frame)

    def resume(self, connection: Connection, last_seen: int) -> bool:
        """Replay the missed events. False if they are no longer all there."""
        first_missed = len(self._recent) - (self._sequence - last_seen)
        if first_missed < 0:
            return False
        self.connection, self.expires = connection, math.inf
        for frame in list(self._recent)[first_missed:]:
            connection.send(frame)
        self.add("RESUMED", {})
        return True


class Gateway:
    def __init__(self, world: World) -> None:
        self._world = world
        self._session: Session | None = None
        self.url = ""
        self.heartbeat_seconds = 41.25
        self.identified = asyncio.Event()
        self.tally = Counter[str]()  # "identified" and "resumed"

    @property
    def connected(self) -> bool:
        return bool(self._session and self._session.connection)

    @property
    def delivering(self) -> bool:
        """False also while a connection that is about to drop is silent, which the bot cannot know."""
        connection = self._session.connection if self._session else None
        return connection is not None and not connection.silent

    def dispatch(self, event: str, data: Json) -> None:
        """An event that happens while no bot is connected is lost, unless the session is resumed."""
        if self._session:
            self._session.add(event, data)

    async def drop(self, silent_for: float = 0, *, resumable: bool = True) -> None:
        """The connection delivers nothing for so many seconds, and then breaks."""
        session = self._session
        if not session or not (connection := session.connection):
            return
        connection.silent = True
        await asyncio.sleep(silent_for)
        connection.cut()
        self._detach(connection, resumable)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)  # discord.py accepts plain text frames
        await socket.prepare(request)
        assert request.transport
        connection, close_code = Connection(socket, request.transport), None
        sender = asyncio.create_task(connection.deliver())
        try:
            connection.send_op(Op.HELLO, {"heartbeat_interval": 1000 * self.heartbeat_seconds})
            while (frame := await socket.receive()).type is WSMsgType.TEXT:
                self._receive(connection, frame.json())
            if frame.type is WSMsgType.CLOSE:
                close_code = frame.data
        finally:
            sender.cancel()
            self._detach(connection, resumable=close_code not in ENDS_THE_SESSION)
        return socket

    def _receive(self, connection: Connection, frame: Json) -> None:
        match frame["op"]:
            case Op.HEARTBEAT:
                asyncio.get_running_loop().call_later(ACK_SECONDS, connection.send_op, Op.HEARTBEAT_ACK)
            case Op.IDENTIFY:
                self._begin(connection)
            case Op.RESUME if self._resume(connection, frame["d"]["session_id"], frame["d"]["seq"]):
                self.tally["resumed"] += 1
            case Op.RESUME:
                connection.send_op(Op.INVALID_SESSION, False)  # The bot then identifies again.

    def _resume(self, connection: Connection, session_id: str, last_seen: int) -> bool:
        session = self._session
        if not session or session.id != session_id or session.expires < self._world.clock.steady():
            return False
        return session.resume(connection, last_seen)

    def _detach(self, connection: Connection, resumable: bool) -> None:
        session = self._session
        if session and session.connection is connection:
            session.connection, session.expires = None, self._world.clock.steady() + RESUME_SECONDS
            if not resumable:
                self._session = None

    def _begin(self, connection: Connection) -> None:
        world = self._world
        self._session = session = Session(str(world.new_id()), connection)
        guilds = [guild for guild in world.guilds.values() if guild.has_bot]
        ready = {
            "v": 10,
            "user": payloads.user(world.user(BOT_USER)),
            "session_id": session.id,
            "shard": [0, 1],
            "resume_gateway_url": self.url,
            "application": {"id": str(BOT_USER), "flags": 0},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
        }
        session.add("READY", ready)
        for guild in guilds:
            session.add("GUILD_CREATE", payloads.guild(world, guild))
        self.tally["identified"] += 1
        self.identified.set()
