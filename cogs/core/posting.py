"""The Post button, by which a person shows the channel something of their own."""

from collections.abc import Awaitable, Callable

import discord
from msgspec.structs import replace

from cogs.core import permissions
from cogs.core.api import DiscordApi
from cogs.core.cooldown import Cooldown
from cogs.core.errors import ApiError
from cogs.core.reply import Reply
from cogs.core.screen import Screen, lines
from data.model.moment import MINUTE
from data.store import servers
from data.store.database import Database
from render.catalogue import Catalogue, Say
from rules.game import Refusal

POST_SECONDS = MINUTE  # between two posts of one kind by one person


class Poster:
    def __init__(self, database: Database, api: DiscordApi, catalogue: Catalogue) -> None:
        self._database, self._api, self._catalogue = database, api, catalogue
        self._posts = Cooldown(POST_SECONDS)

    async def post(self, reply: Reply, kind: str, build: Callable[[Say], Awaitable[Screen]]) -> None:
        """It is in the server's language, has no buttons, and says who posted it."""
        if not reply.guild:
            raise Refusal("post-in-dm")
        _require_voice(reply)
        permissions.require_membership(reply, self._api)
        permissions.require(reply)
        server = await servers.get(self._database.read, reply.guild)
        say = self._catalogue[server.language or reply.say.language]
        screen = await build(say)
        if not self._posts.begin((reply.user, kind)):
            raise Refusal("post-too-soon")
        body = lines(screen.body, say("post-by", user=str(reply.user)))
        try:
            await self._api.post(
                reply.channel, replace(screen, body=body, rows=()), str(reply.interaction.id)
            )
        except ApiError:
            raise Refusal("post-failed") from None
        await reply.note("post-done")


def _require_voice(reply: Reply) -> None:
    """The bot does not speak for someone who may not write there."""
    held, in_thread = reply.interaction.permissions, isinstance(reply.interaction.channel, discord.Thread)
    if not (held.administrator or (held.send_messages_in_threads if in_thread else held.send_messages)):
        raise Refusal("post-not-allowed")
