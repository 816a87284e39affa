"""Answering one interaction: always in time, and always in private.

An interaction's "original response" is never a public message. A tap on a public one is deferred as a
private "thinking", not as an update, so that no later edit through its token can put a hand on a board.
"""

import asyncio
from collections.abc import Awaitable
from contextlib import ExitStack, suppress

import discord

from cogs.core.api import DiscordApi
from cogs.core.errors import ApiError, Code
from cogs.core.screen import Screen, plain
from data.store.people import Person
from render.catalogue import Catalogue, Say, language_of

DEFER_AFTER_SECONDS = 0.9
DEFER_TRIES = 2
EDIT_RETRY_SECONDS = (1, 3)


class Reply:
    """Who acted and where, and the means to answer them."""

    def __init__(self, interaction: discord.Interaction, api: DiscordApi, catalogue: Catalogue) -> None:
        self.interaction, self._api, self._catalogue = interaction, api, catalogue
        self.user = interaction.user.id
        self.guild = interaction.guild_id or 0  # 0 in a DM, like the channel
        self.channel = channel_of(interaction)
        self.locale = language_of(interaction.locale.value)
        self.person = Person(self.user)

        tapped = interaction.message
        private = bool(tapped and (tapped.flags.ephemeral or not self.guild))
        self.on_public_message = bool(tapped) and not private
        # Only a private screen may be replaced by the answer. A ping is a plain message, and stays.
        self.in_place = bool(tapped and private and tapped.flags.components_v2)
        self.message = tapped.id if tapped and self.in_place else 0  # the one that holds the answer

        self.acknowledged = self._deferred = False
        self.answer_is_ready = False  # From then on it only waits for Discord.
        self._until_acknowledged = ExitStack()
        if tapped:
            self._until_acknowledged.enter_context(api.answers.answering_tap(tapped.id))
        self._responding = asyncio.Lock()
        self._deferring: asyncio.Task[None] | None = None
        self._defer_timer = asyncio.get_running_loop().call_later(DEFER_AFTER_SECONDS, self._start_deferring)

    @property
    def say(self) -> Say:
        return self._catalogue[self.person.language or self.locale]

    def leave_tapped_message(self) -> None:
        """Make `update` answer with a new message, unless the tap has been deferred as an update already."""
        if not self._deferred:
            self.in_place, self.message = False, 0

    async def note(self, key: str, /, **arguments: str | int) -> None:
        """Answer with one sentence."""
        await self.send(plain(self.say(key, **arguments)))

    async def send(self, screen: Screen) -> None:
        """Answer with a new private message."""
        screen = await self._prepare(screen)
        if await self._answer_at_once(screen, in_place=False):
            return
        if self.in_place:  # The deferral stands for the tapped message, which must stay as it is.
            await self._api.answers.follow_up(self.interaction, screen)
        else:
            await self._fill_in(screen)

    async def update(self, screen: Screen) -> None:
        """Replace the private message that was tapped. Where there is none, answer with a new one."""
        screen = await self._prepare(screen)
        if not await self._answer_at_once(screen, self.in_place):
            await self._fill_in(screen)

    async def follow_up(self, screen: Screen) -> None:
        """One more private message, after the answer."""
        await self._api.answers.follow_up(self.interaction, await self._prepare(screen))

    async def defer(self) -> None:
        async with self._responding:
            if self._deferred:
                return
            self._deferred = True
            for _ in range(DEFER_TRIES):
                if not self.acknowledged:
                    with suppress(ApiError):
                        await self._acknowledge(
                            self._api.answers.defer(self.interaction, in_place=self.in_place)
                        )

    def close(self) -> None:
        self._defer_timer.cancel()
        self._until_acknowledged.close()
        self.interaction.message = None  # A panel keeps its interaction for a while, and this is most of it.

    def _start_deferring(self) -> None:
        self._deferring = asyncio.create_task(self.defer())

    async def _prepare(self, screen: Screen) -> Screen:
        """The picture is drawn before the lock is taken, so that a queue of pictures holds up no deferral."""
        screen = screen.in_words() if self.person.words else screen
        await self._api.answers.draw_ahead(screen)
        self.answer_is_ready = True
        return screen

    async def _answer_at_once(self, screen: Screen, in_place: bool) -> bool:
        """False if the interaction has been deferred instead, so that the screen is still to be sent."""
        async with self._responding:
            if not self.acknowledged:
                with suppress(ApiError):
                    answer = self._api.answers.answer(self.interaction, screen, in_place=in_place)
                    if await self._acknowledge(answer):
                        return True
                    # The library sent it twice, and the first arrived. That is enough for a sentence.
                    # A screen is written once more, since that tells its id.
                    beside_tapped = self.in_place and not in_place
                    if beside_tapped or (screen.is_plain and not self._deferred):
                        return True
        await self.defer()
        if not self.acknowledged:
            raise ApiError
        return False

    async def _acknowledge(self, response: Awaitable[int]) -> bool:
        """False if an earlier try turns out to have arrived."""
        first = True
        try:
            message = await response
            self.message = self.message or message
        except ApiError as error:
            if error.code != Code.ALREADY_ANSWERED:
                raise
            first = False
        self.acknowledged = True
        self._until_acknowledged.close()
        return first

    async def _fill_in(self, screen: Screen) -> None:
        # A tapped panel is repaired by its table's jobs, but nothing else would replace "thinking...".
        pauses = [] if self.in_place else list(EDIT_RETRY_SECONDS)
        while True:
            try:
                self.message = await self._api.answers.edit_answer(self.interaction, screen)
                return
            except ApiError as error:
                if not (pauses and error.temporary):
                    raise
                await asyncio.sleep(pauses.pop(0))


def channel_of(interaction: discord.Interaction) -> int:
    """As a table stores it: 0 for a DM."""
    return (interaction.channel_id or 0) if interaction.guild_id else 0
