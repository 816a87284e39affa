"""/games"""

from collections.abc import Mapping

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from cogs.desk import Desk
from cogs.games.personal import AUTOMATIC, Personal, chosen_language
from cogs.games.records import Records
from cogs.games.replays import Replays
from cogs.house import House
from cogs.reply import Reply
from cogs.tap import Tap
from cogs.translator import choices, text
from cogs.wire.screen import Button, Screen, lines, rows_of
from render.catalogue import LANGUAGES, voice

LANGUAGE_CHOICES = [
    app_commands.Choice(name=text("language-auto"), value=AUTOMATIC),
    *(app_commands.Choice(name=voice(name)("language-name"), value=name) for name in LANGUAGES),
]


class GamesCog(commands.Cog):
    games = app_commands.Group(name="games", description=text("command-games"))

    def __init__(
        self,
        house: House,
        desk: Desk,
        records: Records,
        replays: Replays,
        personal: Personal,
        registered: Mapping[str, app_commands.AppCommand],
    ) -> None:
        self._house, self._desk, self._registered = house, desk, registered
        self._records, self._replays, self._personal = records, replays, personal
        for command in (self.stats, self.top):
            app_commands.choices(game=choices("game", house.games))(command)

    @games.command(name="list", description=text("command-games-list"))
    async def tables(self, interaction: Interaction) -> None:
        await self._desk.serve(interaction, self._records.tables)

    @games.command(description=text("command-games-stats"))
    @app_commands.describe(member=text("option-member"), game=text("option-game"))
    async def stats(
        self, interaction: Interaction, member: discord.User | None = None, game: str | None = None
    ) -> None:
        who = member or interaction.user
        await self._desk.serve(interaction, self._records.stats, who.id, who.display_name, game)

    @games.command(description=text("command-games-top"))
    @app_commands.describe(game=text("option-game"))
    async def top(self, interaction: Interaction, game: str | None = None) -> None:
        await self._desk.serve(
            interaction, self._records.top, Tap("top", text=game or next(iter(self._house.games)))
        )

    @games.command(description=text("command-games-replay"))
    async def replay(self, interaction: Interaction) -> None:
        await self._desk.serve(interaction, self._replays.choose)

    @games.command(description=text("command-games-prefs"))
    @app_commands.describe(
        language=text("option-my-language"),
        pings=text("option-pings"),
        dms=text("option-dms"),
        words=text("option-words"),
        challenges=text("option-challenges"),
    )
    @app_commands.choices(language=LANGUAGE_CHOICES)
    async def prefs(
        self,
        interaction: Interaction,
        language: str | None = None,
        pings: bool | None = None,
        dms: bool | None = None,
        words: bool | None = None,
        challenges: bool | None = None,
    ) -> None:
        changes = given(
            language=language and chosen_language(language),
            pings=pings,
            dms=dms,
            words=words,
            challenges=challenges,
        )
        await self._desk.serve(interaction, self._personal.prefs, changes)

    @games.command(description=text("command-games-forget"))
    async def forget(self, interaction: Interaction) -> None:
        await self._desk.serve(interaction, self._personal.ask_to_forget)

    @games.command(description=text("command-games-help"))
    async def help(self, interaction: Interaction) -> None:
        await self._desk.serve(interaction, self._help)

    async def _help(self, reply: Reply) -> None:
        say, games = reply.say, self._house.games
        sections = [
            lines(f"**{game.emoji} {say(f'game-{name}')}** · {say(f'{name}-pitch')}", self._mentions(name))
            for name, game in games.items()
        ]
        sections += [lines(say(f"help-{name}"), self._mentions(name)) for name in ("games", "games-admin")]
        buttons = [
            Button(say("help-rules", game=say(f"game-{name}")), Tap("rules", text=name), emoji=game.emoji)
            for name, game in games.items()
        ]
        await reply.tell(
            Screen(lines("### Durbar", say("help-lead")), None, "\n\n".join(sections), rows_of(buttons))
        )

    def _mentions(self, name: str) -> str:
        if name not in self._registered:
            return f"/{name}"
        command = self._registered[name]
        return " ".join(f"</{name} {option.name}:{command.id}>" for option in command.options)


def given(**options: object) -> dict[str, object]:
    return {name: value for name, value in options.items() if value is not None}
