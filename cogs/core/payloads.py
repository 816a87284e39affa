"""What is sent for a screen: its picture drawn, and our own emoji for as long as Discord takes them."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import discord

from cogs.core.cooldown import Cooldown
from cogs.core.errors import ApiError, Code, EmojiRefused
from cogs.core.render_queue import RenderQueue
from cogs.core.screen import Screen
from cogs.core.views import message_arguments
from data.model.moment import HOUR

log = logging.getLogger(__name__)


class Payloads:
    def __init__(self, renderer: RenderQueue) -> None:
        self.renderer = renderer
        self.own_emoji: dict[str, discord.PartialEmoji] = {}
        self._picture_warnings = Cooldown(HOUR)

    @asynccontextmanager
    async def arguments(self, screen: Screen, editing: bool) -> AsyncIterator[dict[str, Any]]:
        png = await self.renderer.draw(screen.picture) if screen.picture else None
        with_own_emoji = bool(self.own_emoji)
        try:
            with message_arguments(screen, png, self.own_emoji, editing=editing) as arguments:
                yield arguments
        except ApiError as error:
            if with_own_emoji and error.code == Code.INVALID_BODY and "emoji" in str(error).casefold():
                log.warning("Discord rejected an emoji (%s); ordinary ones serve until a restart", error)
                self.own_emoji.clear()
                raise EmojiRefused(error.status) from None
            if error.code == Code.INVALID_BODY and not png:
                log.error("Discord rejected a message (%s)", error)
            elif error.code == Code.INVALID_BODY and self._picture_warnings.begin(None):
                log.warning("Discord rejected a message with a picture (%s); such go out in words", error)
            raise
