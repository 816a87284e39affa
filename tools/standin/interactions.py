"""Interactions that have been dispatched, and the routes that answer them through their tokens."""

import asyncio
from collections import OrderedDict
from contextlib import suppress
from dataclasses import dataclass, field
from typing import ClassVar

from tools.standin.message_store import MessageStore
from tools.standin.protocol import EPHEMERAL, LOADING, Call, CallbackType, Json, Refused, Route
from tools.standin.world import World

TOKEN_SECONDS = 15 * 60


@dataclass
class Interaction:
    """`callback` and `latency` stay None if it was not acknowledged in time."""

    ACK_SECONDS: ClassVar[float] = 3

    id: str  # also its token
    channel: int
    user: int
    message: Json | None  # the clicked message, and later the "original response"
    sent: float  # by the steady clock
    acked: asyncio.Event = field(default_factory=asyncio.Event)
    answered: asyncio.Event = field(default_factory=asyncio.Event)  # later than `acked`, after a deferral
    answer: Json | None = None  # the message that first showed the user more than a deferral
    latency: float | None = None
    callback: Json | None = None
    event: Json | None = None  # kept, to deliver it again, if the stand-in records

    @property
    def thinking(self) -> bool:
        return bool(self.message and self.message["flags"] & LOADING)

    async def is_acked_in_time(self) -> bool:
        """Wait for the acknowledgement as long as Discord's app does."""
        return await _is_set_within(self.acked, self.ACK_SECONDS)

    async def is_answered_within(self, seconds: float) -> bool:
        return await _is_set_within(self.answered, seconds)

    def note_answer(self, message: Json | None) -> None:
        if not self.answered.is_set():
            self.answer = message
            self.answered.set()


class Interactions:
    def __init__(self, world: World, store: MessageStore) -> None:
        self._world, self._store = world, store
        self._live = OrderedDict[str, Interaction]()
        self.grace_seconds = 0.0  # an acknowledgement may be this much later than Discord allows

    def routes(self) -> list[Route]:
        message = r"/webhooks/\d+/(\d+)/messages/(\d+|@original)"
        return [
            Route("POST", r"/interactions/(\d+)/\d+/callback", self._callback),
            Route("PATCH", message, self._edit),
            Route("DELETE", message, self._delete),
            Route("GET", message, self._message),
            Route("POST", r"/webhooks/\d+/(\d+)", self._follow_up),
        ]

    def begin(self, channel: int, user: int, clicked: Json | None) -> Interaction:
        while self._live and self._expired(next(iter(self._live.values()))):
            self._live.popitem(last=False)
        current = clicked and self._store.by_id.get(clicked["id"], clicked)
        it = Interaction(str(self._world.new_id()), channel, user, current, self._world.clock.steady())
        self._live[it.id] = it
        return it

    def _callback(self, call: Call, id: str) -> Json:
        it = self._live.get(id)
        if it and it.callback:
            raise Refused.ALREADY_ANSWERED.error()
        allowed = Interaction.ACK_SECONDS + self.grace_seconds
        if not it or (latency := self._world.clock.steady() - it.sent) > allowed:
            raise Refused.UNKNOWN_INTERACTION.error()
        kind = call.body["type"]
        message = self._apply_callback(it, kind, call)
        it.callback, it.latency = call.body, latency
        it.acked.set()
        if kind not in (CallbackType.THINKING, CallbackType.DEFERRED_UPDATE):
            it.note_answer(message)
        summary: Json = {"id": id}
        if message is None:
            return {"interaction": summary}
        summary |= {
            "response_message_id": message["id"],
            "response_message_loading": it.thinking,
            "response_message_ephemeral": bool(message["flags"] & EPHEMERAL),
        }
        if it.thinking:
            return {"interaction": summary}
        return {"interaction": summary, "resource": {"type": kind, "message": message}}

    def _apply_callback(self, it: Interaction, kind: int, call: Call) -> Json | None:
        """Gives the message that the callback made or changed, if any."""
        data = call.body.get("data") or {}
        if kind == CallbackType.UPDATE:
            return self._store.edit(self._original(it), data, call.files)
        if kind == CallbackType.THINKING:
            data = {"flags": data.get("flags", 0) | LOADING}
        elif kind != CallbackType.MESSAGE:
            return None
        it.message = self._store.create(self._world.channel(it.channel), data, call.files, viewer=it.user)
        return it.message

    def _follow_up(self, call: Call, token: str) -> Json:
        it = self._acknowledged(token)
        if it.thinking:
            # The first follow-up takes the place of "thinking...", and keeps its visibility.
            message = self._store.edit(self._original(it), call.body, call.files)
        else:
            channel = self._world.channel(it.channel)
            message = self._store.create(channel, call.body, call.files, viewer=it.user)
        it.note_answer(message)
        return message

    def _message(self, call: Call, token: str, id: str) -> Json:
        it = self._acknowledged(token)
        return self._original(it) if id == "@original" else self._store.get(id)

    def _edit(self, call: Call, token: str, id: str) -> Json:
        message = self._store.edit(self._message(call, token, id), call.body, call.files)
        self._live[token].note_answer(message)
        return message

    def _delete(self, call: Call, token: str, id: str) -> None:
        self._store.delete(self._message(call, token, id))

    def _original(self, it: Interaction) -> Json:
        if it.message is None:
            raise Refused.UNKNOWN_MESSAGE.error()
        return self._store.get(it.message["id"])

    def _acknowledged(self, token: str) -> Interaction:
        it = self._live.get(token)
        if not it or self._expired(it):
            raise Refused.TOKEN_EXPIRED.error()
        if not it.callback:
            raise Refused.UNKNOWN_WEBHOOK.error()
        return it

    def _expired(self, it: Interaction) -> bool:
        return self._world.clock.steady() > it.sent + TOKEN_SECONDS


async def _is_set_within(event: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()
