"""Uploading the games' pieces as the application's own emoji, for the buttons."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass

from discord.ext import commands

from cogs.core.api import DiscordApi
from cogs.core.background import BackgroundTasks
from cogs.core.errors import ApiError
from data.model.moment import MINUTE
from render.emoji import Emoji

log = logging.getLogger(__name__)

RETRY_SECONDS = 10 * MINUTE


@dataclass(eq=False)
class EmojiUpload(commands.Cog):
    """Those of earlier art are left in place, since old messages still show them."""

    emoji: Sequence[Emoji]
    api: DiscordApi
    tasks: BackgroundTasks

    async def cog_load(self) -> None:
        self.tasks.start(self._upload_missing())

    async def _upload_missing(self) -> None:
        try:
            ids = await self.api.uploaded_emoji()
            for one in self.emoji:
                if self.tasks.stopping:
                    return
                if one.name not in ids:
                    ids[one.name] = await self.api.upload_emoji(one.name, await asyncio.to_thread(one.to_png))
        except ApiError as error:
            log.warning("The buttons' emoji were not uploaded (%s); ordinary ones serve instead", error)
            if error.temporary:
                self.tasks.later(RETRY_SECONDS, self._upload_missing)
            return
        for one in self.emoji:
            self.api.use_emoji(one.key, one.name, ids[one.name])
