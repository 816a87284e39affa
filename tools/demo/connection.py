"""One page's websocket: updates go out as things change, and each request gets one reply."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

import msgspec
from aiohttp import WSCloseCode, web

from tools.demo import requests
from tools.demo.actions import Actions
from tools.demo.chat import Chat
from tools.demo.feed import Feed
from tools.demo.refusal import Refused
from tools.standin import Json
from tools.standin.users import CannotAct

log = logging.getLogger(__name__)

_DECODER = msgspec.json.Decoder(requests.Request)


class Connection:
    def __init__(
        self,
        socket: web.WebSocketResponse,
        chat: Chat,
        actions: Actions,
        feed_for: Callable[[int], Feed],
        player: int,
    ) -> None:
        self._socket, self._chat, self._actions, self._feed_for = socket, chat, actions, feed_for
        self._feed = feed_for(player)
        self._changed = asyncio.Event()
        self._replies: list[Json] = []

    async def serve(self) -> None:
        """Returns when the page has gone, and all that it asked for has been done."""
        self._chat.listeners.add(self._changed)
        self._changed.set()
        try:
            async with asyncio.TaskGroup() as tasks:
                sending = tasks.create_task(self._keep_sending())
                async for frame in self._socket:
                    try:
                        # Requests begin in the order in which they came, and none waits for another.
                        tasks.create_task(self._handle(_DECODER.decode(frame.data)))
                    except msgspec.DecodeError, TypeError:
                        await self._socket.close(code=WSCloseCode.UNSUPPORTED_DATA)
                sending.cancel()
        finally:
            self._chat.listeners.discard(self._changed)

    async def _handle(self, request: requests.Request) -> None:
        try:
            outcome = await self._perform(request)
        except Refused as refusal:
            outcome = {"refusal": str(refusal)}
        except CannotAct as refusal:
            outcome = {"refusal": f"{refusal}."}
        except Exception:
            log.exception("A request of the page failed")
            outcome = {"refusal": "The demo failed at that; the terminal says why."}
        self._replies.append({"type": "reply", "id": request.id, **outcome})
        self._chat.note_change()

    async def _perform(self, request: requests.Request) -> Json:
        if not isinstance(request, requests.Become):
            return await self._actions.perform(request, self._feed.player)
        if int(request.player) not in self._chat.players:
            raise Refused("There is no such player.")
        self._feed = self._feed_for(int(request.player))
        return {}

    async def _keep_sending(self) -> None:
        """The update goes before the replies, so that the page has the messages that they point at."""
        with suppress(ConnectionError):
            while await self._changed.wait():
                self._changed.clear()
                events = [self._feed.next_update(), *self._replies]
                self._replies = []
                for event in filter(None, events):
                    await self._socket.send_str(msgspec.json.encode(event).decode())
