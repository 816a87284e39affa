"""/games stats"""

from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean

import discord
from discord.ext import commands
from msgspec.structs import replace

from cogs.core.commands import GAME_CHOICES, GAMES, command
from cogs.core.posting import Poster
from cogs.core.reply import Reply
from cogs.core.router import button
from cogs.core.screen import Button, Picture, Screen, lines
from cogs.core.tap import Tap
from cogs.screens.game_ui import AnyGameUI
from cogs.screens.names import written_name
from data.store import records
from data.store.database import Database
from data.store.records import PROVISIONAL_GAMES, Tally
from render.catalogue import Say
from render.charts import Line, chart, has_room
from render.labels import drawn_name
from render.user_text import cleaned, clipped, escaped
from rules.ai import LEVELS
from rules.game import Refusal

LISTED_SERVERS = 6  # Their records fit in a message.
SERVER_NAME_LIMIT = 40


@dataclass(eq=False)
class Records(commands.Cog):
    database: Database
    games: Mapping[str, AnyGameUI]
    poster: Poster

    @command(GAMES, game=GAME_CHOICES)
    async def stats(self, reply: Reply, member: discord.User | None = None, game: str | None = None) -> None:
        who, games = member or reply.interaction.user, [game] if game else list(self.games)
        if not reply.guild:
            if who.id != reply.user:
                raise Refusal("servers-only")
            await self._stats_by_server(reply, games)
            return
        screen, *charts = await self._stats_here(reply, who, games, reply.say, is_public=False)
        post = Button(reply.say("button-post"), Tap("post-stats", text=game or ""))
        await reply.send(replace(screen, rows=[[post]] if who.id == reply.user else []))
        for chart_screen in charts:
            await reply.follow_up(chart_screen)

    @button("post-stats")
    async def post_stats(self, reply: Reply, tap: Tap) -> None:
        games = [tap.text] if tap.text in self.games else list(self.games)

        async def build(say: Say) -> Screen:
            return (await self._stats_here(reply, reply.interaction.user, games, say, is_public=True))[0]

        await self.poster.post(reply, tap.verb, build)

    async def _stats_here(
        self, reply: Reply, who: discord.abc.User, games: list[str], say: Say, is_public: bool
    ) -> list[Screen]:
        """The record with its first chart, and then a screen for each other chart."""
        db, name = self.database.read, cleaned(who.display_name)
        drawn, mine = drawn_name(name, who.name, 0, say, has_room), who.id == reply.user
        is_private = mine and not is_public  # Only then are games in their DM shown, and what reviews found.
        tallies = await records.tallies(db, who.id, reply.guild, with_dms=is_private)
        duels = {} if mine else await records.head_to_head(db, reply.user, who.id, reply.guild)
        cups = await records.cups_won(db, who.id, reply.guild)
        body, charts = [], []
        for game in games:
            ratings = await records.rating_history(db, who.id, reply.guild, game)
            body += _record(self.games[game], tallies, ratings, cups.get(game, 0), say)
            if game in duels:
                ahead, level, behind = duels[game]
                body.append(say("stats-duel", ahead=ahead, level=level, behind=behind))
            if ratings:
                charts.append(_chart(game, drawn, ratings, say))
            if is_private and (figures := await records.accuracies(db, who.id, reply.guild, game)):
                body.append(_accuracy_line(figures, say))
                charts.append(_accuracy_chart(game, drawn, figures, say))
        if await records.is_unranked(db, who.id, reply.guild):
            body.append(say("stats-unranked"))
        head = f"### {say('stats-heading', name=escaped(written_name(name, drawn, say)))}"
        first = Screen(head, charts[0] if charts else None, lines(*body))
        return [first, *(Screen(picture=picture) for picture in charts[1:])]

    async def _stats_by_server(self, reply: Reply, games: list[str]) -> None:
        db, say = self.database.read, reply.say
        guilds, body = await records.servers_of(db, reply.user), []
        for guild in guilds[:LISTED_SERVERS]:
            body.append(f"### {_server_name(reply, guild)}")
            tallies = await records.tallies(db, reply.user, guild, with_dms=False)
            cups = await records.cups_won(db, reply.user, guild)
            for game in games:
                ratings = await records.rating_history(db, reply.user, guild, game)
                body += _record(self.games[game], tallies, ratings, cups.get(game, 0), say)
        if len(guilds) > LISTED_SERVERS:
            body.append(say("stats-more-servers"))
        name = escaped(cleaned(reply.interaction.user.display_name))
        await reply.send(
            Screen(f"## {say('stats-heading', name=name)}", None, lines(*body) or say("stats-none"))
        )
        drawn = drawn_name(reply.interaction.user.display_name, reply.interaction.user.name, 0, say, has_room)
        for game in games:
            if figures := await records.accuracies(db, reply.user, None, game):
                picture = _accuracy_chart(game, drawn, figures, say)
                await reply.follow_up(Screen(picture=picture, body=_accuracy_line(figures, say)))


def _server_name(reply: Reply, id: int) -> str:
    if guild := reply.interaction.client.get_guild(id):
        return escaped(clipped(cleaned(guild.name), SERVER_NAME_LIMIT))
    return reply.say("stats-other-server" if id else "stats-in-dms")


def _record(
    game: AnyGameUI, tallies: dict[tuple[str, str], Tally], ratings: list[int], cups: int, say: Say
) -> list[str]:
    told = []
    if (tally := tallies.get((game.name, ""))) and ratings:
        key = "stats-provisional" if tally.games < PROVISIONAL_GAMES else "stats-rated"
        told.append(say(key, rating=str(ratings[-1]), wins=tally.wins, games=tally.games))
    for level in LEVELS:
        if tally := tallies.get((game.name, level)):
            told.append(say("stats-computer", level=level, wins=tally.wins, games=tally.games))
    if cups:
        told.append(say("stats-cups", count=cups))
    return [f"**{game.emoji} {say(f'game-{game.name}')}**", *(told or [say("stats-none")])]


def _chart(game: str, name: str, ratings: list[int], say: Say) -> Picture:
    title = say("stats-chart", game=say(f"game-{game}"))
    first, best, last = str(ratings[0]), str(max(ratings)), str(ratings[-1])
    alt = say("stats-chart-alt", title=title, first=first, best=best, last=last)
    return Picture(chart, (title, (Line(name, tuple(ratings)),)), alt)


def _accuracy_line(figures: list[float], say: Say) -> str:
    return say(
        "stats-accuracy", last=round(100 * figures[-1]), mean=round(100 * fmean(figures)), games=len(figures)
    )


def _accuracy_chart(game: str, name: str, figures: list[float], say: Say) -> Picture:
    title = say("stats-accuracy-chart", game=say(f"game-{game}"))
    percents = [round(100 * one) for one in figures]
    alt = say("stats-chart-alt", title=title, first=percents[0], best=max(percents), last=percents[-1])
    return Picture(chart, (title, (Line(name, tuple(percents)),)), alt)
