"""/games-admin settings"""

from dataclasses import dataclass

from discord.ext import commands

from cogs.core import access
from cogs.core.commands import GAMES_ADMIN, LANGUAGE_CHOICES, PACE_CHOICES, command, given, stored_language
from cogs.core.reply import Reply
from cogs.core.screen import Screen, lines
from data.store import servers
from data.store.database import Database
from render.catalogue import language_name


@dataclass(eq=False)
class ServerSettings(commands.Cog):
    database: Database

    @command(GAMES_ADMIN, language=LANGUAGE_CHOICES, pace=PACE_CHOICES)
    async def settings(
        self, reply: Reply, language: str | None = None, pace: str | None = None, threads: bool | None = None
    ) -> None:
        access.require_moderator(reply)
        if changes := given(language=stored_language(language), pace=pace, threads=threads):
            await servers.change(self.database, reply.guild, **changes)
        server, say = await servers.get(self.database.read, reply.guild), reply.say
        boards_in = language_name(server.language) if server.language else say("settings-openers")
        body = lines(
            say("settings-language", language=boards_in),
            say("settings-pace", pace=say(f"pace-{server.pace}")),
            say("settings-threads", on=int(server.threads)),
            f"-# {say('settings-note')}",
        )
        await reply.send(Screen(f"### {say('settings-heading')}", None, body))
