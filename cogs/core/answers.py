"""Requests through an interaction's token. They are free, and what they show is always private."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import discord

from cogs.core import requests
from cogs.core.errors import ApiError
from cogs.core.payloads import Payloads
from cogs.core.render_queue import Priority
from cogs.core.screen import Screen

ANSWER_TIMEOUT = 1.8  # leaves time for a second try within Discord's three seconds


class Answers:
    def __init__(self, payloads: Payloads) -> None:
        self._payloads = payloads
        self._unanswered_taps: dict[int, set[asyncio.Event]] = {}  # by message

    async def wait_for_taps_on(self, message: int) -> None:
        for acknowledged in list(self._unanswered_taps.get(message, ())):
            await acknowledged.wait()

    async def draw_ahead(self, screen: Screen) -> None:
        """Draw an answer's picture before those that nobody is waiting for."""
        if screen.picture:
            await self._payloads.renderer.draw(screen.picture, Priority.ANSWER)

    @contextmanager
    def answering_tap(self, message: int) -> Iterator[None]:
        """Holds back the deletion of a tapped message."""
        acknowledged = asyncio.Event()
        taps = self._unanswered_taps.setdefault(message, set())
        taps.add(acknowledged)
        try:
            yield
        finally:
            acknowledged.set()
            taps.remove(acknowledged)
            if not taps:
                del self._unanswered_taps[message]

    async def answer(self, interaction: discord.Interaction, screen: Screen, *, in_place: bool) -> int:
        """Replace the tapped message, or send a new one. Gives its id, if Discord tells it."""
        response = interaction.response
        send = response.edit_message if in_place else partial(response.send_message, ephemeral=True)
        return _message_id(await self._by_token(send, screen, editing=in_place, seconds=ANSWER_TIMEOUT))

    async def defer(self, interaction: discord.Interaction, *, in_place: bool) -> int:
        """Unless it is in place, this shows a private "thinking...", which the answer then replaces."""
        request = interaction.response.defer(ephemeral=True, thinking=not in_place)
        return _message_id(await requests.as_interaction(request, ANSWER_TIMEOUT))

    async def edit_answer(
        self, interaction: discord.Interaction, screen: Screen, or_in_words: bool = True
    ) -> int:
        send = self._by_token if or_in_words else self._by_token_once
        return (await send(interaction.edit_original_response, screen, editing=True)).id

    async def delete_answer(self, interaction: discord.Interaction) -> None:
        await requests.as_interaction(interaction.delete_original_response())

    async def follow_up(self, interaction: discord.Interaction, screen: Screen) -> None:
        await self._by_token(partial(interaction.followup.send, ephemeral=True), screen, editing=False)

    async def _by_token[T](
        self,
        send: Callable[..., Awaitable[T]],
        screen: Screen,
        editing: bool,
        seconds: float = requests.TIMEOUT,
    ) -> T:
        """If its picture is refused, the screen goes out in words."""
        try:
            return await self._by_token_once(send, screen, editing, seconds)
        except ApiError as error:
            if not (screen.picture and error.may_be_the_picture):
                raise
        return await self._by_token_once(send, screen.in_words(), editing, seconds)

    async def _by_token_once[T](
        self,
        send: Callable[..., Awaitable[T]],
        screen: Screen,
        editing: bool,
        seconds: float = requests.TIMEOUT,
    ) -> T:
        async with self._payloads.arguments(screen, editing) as arguments:
            return await requests.as_interaction(send(**arguments), seconds)


def _message_id(response: discord.InteractionCallbackResponse[Any] | None) -> int:
    return (response and response.message_id) or 0
