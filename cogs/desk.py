"""Where every command and tap comes in: once, in the player's language, and never left unanswered."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Concatenate, ParamSpec

import discord

from cogs.house import House
from cogs.reply import Reply
from cogs.wire.calls import Failed
from cogs.wire.screen import Screen, note
from data.recent import Recent
from rules.game import Refusal

log = logging.getLogger(__name__)

P = ParamSpec("P")

CROWD = 20  # with more than this in hand, acknowledge first and work afterwards
LULL, LONGEST_RUSH, STRIDE = 0.02, 3, 0.005  # seconds
ONE_PERSONS_SHARE = 5
REMEMBERED = 20_000


class Question(Exception):
    """The command cannot go on until the player has picked something."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen


class Desk:
    def __init__(self, house: House) -> None:
        self._house = house
        self._seen = Recent[int, bool](REMEMBERED)
        self._in_hand: set[asyncio.Task[Any]] = set()
        self._by_user = Counter[int]()
        self._closing = False
        self._queue = asyncio.Lock()
        self._last_deferred = 0.0

    async def serve(
        self,
        interaction: discord.Interaction,
        handler: Callable[Concatenate[Reply, P], Awaitable[None]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        await self._serve(interaction, lambda reply: handler(reply, *args, **kwargs), is_move=False)

    async def serve_move(
        self, interaction: discord.Interaction, handler: Callable[[Reply], Awaitable[None]]
    ) -> None:
        """A move is never refused for being quick."""
        await self._serve(interaction, handler, is_move=True)

    def is_repeat(self, interaction: discord.Interaction) -> bool:
        """Discord may deliver an event twice."""
        repeat = self._seen.get(interaction.id)
        self._seen.put(interaction.id, True)
        return bool(repeat)

    async def close(self, patience: float) -> None:
        self._closing = True
        if self._in_hand:
            await asyncio.wait(self._in_hand, timeout=patience)
        for task in self._in_hand:
            task.cancel()

    async def _serve(
        self, interaction: discord.Interaction, handler: Callable[[Reply], Awaitable[None]], is_move: bool
    ) -> None:
        if self.is_repeat(interaction):
            return
        reply, task = Reply(interaction, self._house.calls), asyncio.current_task()
        assert task
        self._in_hand.add(task)
        self._by_user[reply.user] += 1
        try:
            with suppress(Failed):  # whatever was done is stored, and the messages catch up
                await self._answer(reply, handler, is_move)
        finally:
            reply.close()
            self._in_hand.discard(task)
            self._by_user[reply.user] -= 1
            if not self._by_user[reply.user]:
                del self._by_user[reply.user]

    async def _answer(self, reply: Reply, handler: Callable[[Reply], Awaitable[None]], is_move: bool) -> None:
        people = self._house.people
        try:
            if self._closing:
                raise Refusal("restarting")
            if not is_move and self._by_user[reply.user] > ONE_PERSONS_SHARE:
                raise Refusal("too-quick")
            if len(self._in_hand) > CROWD:
                await self._wait_in_line(reply)
            reply.person = await people.remember(reply.user, locale=reply.locale)
            await handler(reply)
        except Refusal as refusal:
            await reply.tell(note(reply.say(refusal.key, **refusal.details)))
        except Question as question:
            await reply.tell(question.screen)
        except Failed:
            raise
        except Exception:
            log.exception("An interaction failed")
            await reply.note("went-wrong")

    async def _wait_in_line(self, reply: Reply) -> None:
        """Discord gives an acknowledgement three seconds, and the answer fifteen minutes."""
        now = asyncio.get_running_loop().time
        latest = now() + LONGEST_RUSH
        await reply.defer()
        self._last_deferred = now()
        async with self._queue:
            await asyncio.sleep(STRIDE)
            while (wait := min(self._last_deferred + LULL, latest) - now()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(wait)
