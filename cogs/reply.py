"""Answering one interaction: always in time, and always in private.

An interaction's "original response" is never a public message. A tap on a public one is deferred as a
private "thinking", not as an update, so that no later edit through its token can put a hand on a board.
"""

import asyncio
from contextlib import suppress

import discord

from cogs.wire.calls import Answer, Calls, Code, Failed
from cogs.wire.screen import Screen, note
from data.people import Person
from render.catalogue import Say, language_of, voice

PATIENCE = 0.9  # seconds before deferring
RETRIES = (1, 3)


class Reply:
    def __init__(self, interaction: discord.Interaction, calls: Calls) -> None:
        self.interaction, self._calls = interaction, calls
        self.user = interaction.user.id
        self.guild = interaction.guild_id or 0
        self.channel = (interaction.channel_id or 0) if self.guild else 0
        self.locale = language_of(interaction.locale.value)
        self.person = Person(self.user)
        tapped = interaction.message
        self.on_dm_panel = bool(
            tapped and not self.guild and tapped.flags.components_v2 and not tapped.flags.ephemeral
        )
        self.in_place = self.on_dm_panel or bool(
            tapped and tapped.flags.ephemeral and tapped.flags.components_v2
        )
        self.on_board = bool(tapped and self.guild and not tapped.flags.ephemeral)
        self.message = tapped.id if tapped and self.in_place else 0  # the original response
        self.acknowledged = self._deferred = False
        self._sending = asyncio.Lock()
        self._deferring: asyncio.Task[None] | None = None
        self._patience = asyncio.get_running_loop().call_later(PATIENCE, self._lose_patience)

    @property
    def say(self) -> Say:
        return voice(self.person.language or self.locale)

    async def note(self, key: str, /, **arguments: str | int) -> None:
        await self.tell(note(self.say(key, **arguments)))

    async def tell(self, screen: Screen) -> None:
        """Answer with a new private message."""
        await self._deliver(Answer.MESSAGE, screen)

    async def update(self, screen: Screen) -> None:
        """Replace the private message that was tapped; where there is none, answer with a new one."""
        await self._deliver(Answer.UPDATE if self.in_place else Answer.MESSAGE, screen)

    async def add(self, screen: Screen) -> None:
        """One more private message, after the answer."""
        await self._calls.follow_up(
            self.interaction.token, screen.in_words() if self.person.words else screen
        )

    async def defer(self) -> None:
        async with self._sending:
            self._deferred = True
            for _ in range(2):
                if not self.acknowledged:
                    with suppress(Failed):
                        await self._acknowledge(Answer.LATER if self.in_place else Answer.THINKING)

    def close(self) -> None:
        self._patience.cancel()

    def _lose_patience(self) -> None:
        self._deferring = asyncio.create_task(self.defer())

    async def _deliver(self, kind: Answer, screen: Screen) -> None:
        screen = screen.in_words() if self.person.words else screen
        await self._calls.prepare(screen)  # outside the lock: a queue at the easel must not hold up a defer
        beside = kind == Answer.MESSAGE and self.in_place  # the tapped message stays as it is
        async with self._sending:
            if not self.acknowledged:
                with suppress(Failed):
                    # Words that have arrived once need no edit; a panel's gives its id.
                    said = beside or not (screen.accent or self._deferred)
                    if await self._acknowledge(kind, screen) or said:
                        return
        await self.defer()
        if not self.acknowledged:
            raise Failed
        if beside:
            await self.add(screen)
            return
        for pause in (*RETRIES, None):
            try:
                self.message = await self._calls.edit_answer(self.interaction.token, screen)
                return
            except Failed as failure:
                # A panel in place is mended by its publisher; "thinking..." has nobody else.
                if pause is None or self.in_place or not failure.passing:
                    raise
                await asyncio.sleep(pause)

    async def _acknowledge(self, kind: Answer, screen: Screen | None = None) -> bool:
        """False if an earlier try turns out to have arrived."""
        try:
            message = await self._calls.answer(self.interaction, kind, screen)
        except Failed as failure:
            if failure.code != Code.ALREADY_ANSWERED:
                raise
            self.acknowledged = True
            return False
        self.acknowledged, self.message = True, self.message or message
        return True
