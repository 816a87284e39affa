"""A person's results, and a server's leaderboard."""

from collections.abc import Mapping
from dataclasses import dataclass

import discord
from discord.ext import commands

from cogs.core.commands import GAME_CHOICES, GAMES, command
from cogs.core.reply import Reply
from cogs.core.router import button
from cogs.core.screen import Button, Picture, Screen, lines, rows_of
from cogs.core.tap import Tap, UnknownButton
from cogs.screens.game_ui import AnyGameUI
from cogs.screens.names import written_name
from data.store import records
from data.store.database import Database
from data.store.records import PROVISIONAL_GAMES, Leader, Tally
from render.catalogue import Say
from render.charts import Line, chart, has_room
from render.labels import drawn_name
from render.user_text import cleaned, clipped, escaped
from rules.ai import LEVELS
from rules.game import Refusal

LEADERS = 15
LISTED_SERVERS = 6  # Their records fit in a message.
SERVER_NAME_LIMIT = 40


@dataclass(eq=False)
class Records(commands.Cog):
    database: Database
    games: Mapping[str, AnyGameUI]

    @command(GAMES, game=GAME_CHOICES)
    async def stats(self, reply: Reply, member: discord.User | None = None, game: str | None = None) -> None:
        who, games = member or reply.interaction.user, [game] if game else list(self.games)
        if reply.guild:
            await self._stats_here(reply, who, games)
        elif who.id == reply.user:
            await self._stats_by_server(reply, games)
        else:
            raise Refusal("servers-only")

    @command(GAMES, game=GAME_CHOICES)
    async def top(self, reply: Reply, game: str | None = None) -> None:
        await self.show_top(reply, Tap("top", text=game or next(iter(self.games))))

    @button("top")
    async def show_top(self, reply: Reply, tap: Tap) -> None:
        shown, say = tap.text, reply.say
        if shown not in self.games:
            raise UnknownButton
        if not reply.guild:
            raise Refusal("servers-only")
        leaders = await records.top(self.database.read, reply.guild, shown, LEADERS)
        others = [
            Button(say(f"game-{name}"), Tap("top", text=name), emoji=game.emoji)
            for name, game in self.games.items()
            if name != shown
        ]
        head = f"### {say('top-heading', game=say(f'game-{shown}'))}"
        body = lines(*(_leader_line(leader, say) for leader in leaders)) or say("top-empty")
        await reply.update(Screen(head, None, body, rows_of(others)))

    async def _stats_here(self, reply: Reply, who: discord.abc.User, games: list[str]) -> None:
        db, say, name = self.database.read, reply.say, cleaned(who.display_name)
        drawn, mine = drawn_name(name, who.name, 0, say, has_room), who.id == reply.user
        tallies = await records.tallies(db, who.id, reply.guild, with_dms=mine)
        duels = {} if mine else await records.head_to_head(db, reply.user, who.id, reply.guild)
        body, charts = [], []
        for game in games:
            ratings = await records.rating_history(db, who.id, reply.guild, game)
            body += _record(self.games[game], tallies, ratings, say)
            if game in duels:
                ahead, level, behind = duels[game]
                body.append(say("stats-duel", ahead=ahead, level=level, behind=behind))
            if ratings:
                charts.append(_chart(game, drawn, ratings, say))
        if await records.is_unranked(db, who.id, reply.guild):
            body.append(say("stats-unranked"))
        head = f"### {say('stats-heading', name=escaped(written_name(name, drawn, say)))}"
        await reply.send(Screen(head, charts[0] if charts else None, lines(*body)))
        for picture in charts[1:]:
            await reply.follow_up(Screen(picture=picture))

    async def _stats_by_server(self, reply: Reply, games: list[str]) -> None:
        db, say = self.database.read, reply.say
        guilds, body = await records.servers_of(db, reply.user), []
        for guild in guilds[:LISTED_SERVERS]:
            body.append(f"### {_server_name(reply, guild)}")
            tallies = await records.tallies(db, reply.user, guild, with_dms=False)
            for game in games:
                ratings = await records.rating_history(db, reply.user, guild, game)
                body += _record(self.games[game], tallies, ratings, say)
        if len(guilds) > LISTED_SERVERS:
            body.append(say("stats-more-servers"))
        name = escaped(cleaned(reply.interaction.user.display_name))
        await reply.send(
            Screen(f"## {say('stats-heading', name=name)}", None, lines(*body) or say("stats-none"))
        )


def _server_name(reply: Reply, id: int) -> str:
    if guild := reply.interaction.client.get_guild(id):
        return escaped(clipped(cleaned(guild.name), SERVER_NAME_LIMIT))
    return reply.say("stats-other-server" if id else "stats-in-dms")


def _leader_line(leader: Leader, say: Say) -> str:
    return say(
        "top-provisional" if leader.provisional else "top-row",
        place=leader.place,
        name=escaped(leader.name) or say("nameless"),
        rating=str(leader.rating),
        games=leader.games,
    )


def _record(
    game: AnyGameUI, tallies: dict[tuple[str, str], Tally], ratings: list[int], say: Say
) -> list[str]:
    told = []
    if (tally := tallies.get((game.name, ""))) and ratings:
        key = "stats-provisional" if tally.games < PROVISIONAL_GAMES else "stats-rated"
        told.append(say(key, rating=str(ratings[-1]), wins=tally.wins, games=tally.games))
    for level in LEVELS:
        if tally := tallies.get((game.name, level)):
            told.append(say("stats-computer", level=level, wins=tally.wins, games=tally.games))
    return [f"**{game.emoji} {say(f'game-{game.name}')}**", *(told or [say("stats-none")])]


def _chart(game: str, name: str, ratings: list[int], say: Say) -> Picture:
    title = say("stats-chart", game=say(f"game-{game}"))
    first, best, last = str(ratings[0]), str(max(ratings)), str(ratings[-1])
    alt = say("stats-chart-alt", title=title, first=first, best=best, last=last)
    return Picture(chart, (title, (Line(name, tuple(ratings)),)), alt)
