"""Sending a player's command or tap to the bot once, and waiting for what comes of it."""

import asyncio
from contextlib import suppress

from cogs.run import until
from tools.demo.bot_host import BotHost
from tools.demo.refusal import Refused
from tools.standin import FakeDiscord, Interaction, Json
from tools.standin.protocol import InteractionType

# Discord allows three seconds. Here the bot shares a computer with a browser, and slowness is no fault.
PATIENCE_SECONDS = 30


class Interactions:
    def __init__(self, fake: FakeDiscord, host: BotHost) -> None:
        self._users, self._host = fake.users, host
        fake.interactions.grace_seconds = PATIENCE_SECONDS

    async def command(self, channel: int, player: int, name: str, values: Json) -> Interaction:
        data = self._users.picked_command(channel, player, name, values)
        return await self._send(InteractionType.COMMAND, channel, player, data)

    async def tap(
        self, message: Json, player: int, control: str, values: list[str] | None = None
    ) -> Interaction:
        data = self._users.component(control, values)
        return await self._send(InteractionType.COMPONENT, int(message["channel_id"]), player, data, message)

    async def autocomplete(
        self, channel: int, player: int, name: str, values: Json, focused: str
    ) -> list[Json]:
        data = self._users.picked_command(channel, player, name, values, focused)
        it = await self._send(InteractionType.AUTOCOMPLETE, channel, player, data)
        assert it.callback
        return list(it.callback["data"]["choices"])

    async def answer(self, it: Interaction) -> Json:
        """The message with the whole answer, which after a deferral comes later than the acknowledgement."""
        await self._wait_for(it.answered)
        assert it.answer
        return it.answer

    async def _send(
        self, type: InteractionType, channel: int, player: int, data: Json, message: Json | None = None
    ) -> Interaction:
        self._host.require_running()
        it = self._users.send(type, channel, player, data, message)
        await self._wait_for(it.acked)
        return it

    async def _wait_for(self, event: asyncio.Event) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                await until(event, self._until_stopped())
        if not event.is_set():
            raise Refused("The bot did not answer. See whether anything changed before you try again.")

    async def _until_stopped(self) -> None:
        await self._host.stopped.wait()
