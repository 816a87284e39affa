"""/games top"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial

from discord.ext import commands
from msgspec.structs import replace

from cogs.core.commands import GAME_CHOICES, GAMES, choices, command
from cogs.core.posting import Poster
from cogs.core.reply import Reply
from cogs.core.router import button
from cogs.core.screen import Button, Screen, lines, rows_of
from cogs.core.tap import Tap, UnknownButton
from cogs.screens.game_ui import AnyGameUI
from data.clock import Clock
from data.store import records
from data.store.database import Database
from data.store.records import Climber, Leader
from render.catalogue import Say
from render.user_text import escaped
from rules.game import Refusal

PERIODS = ("all", "month")
LEADERS = 15


@dataclass(eq=False)
class Leaderboards(commands.Cog):
    database: Database
    clock: Clock
    games: Mapping[str, AnyGameUI]
    poster: Poster

    @command(GAMES, game=GAME_CHOICES, period=choices("period", PERIODS))
    async def top(self, reply: Reply, game: str | None = None, period: str = "all") -> None:
        await self.show_top(reply, Tap("top", 0, PERIODS.index(period), game or next(iter(self.games))))

    @button("top")
    async def show_top(self, reply: Reply, tap: Tap) -> None:
        say, screen = reply.say, await self._leaderboard(reply, tap, reply.say)
        other_period = 1 - tap.number
        buttons = [
            Button(say(f"game-{name}"), replace(tap, text=name), emoji=game.emoji)
            for name, game in self.games.items()
            if name != tap.text
        ]
        buttons.append(Button(say(f"period-{PERIODS[other_period]}"), replace(tap, number=other_period)))
        buttons.append(Button(say("button-post"), replace(tap, verb="post-top")))
        await reply.update(replace(screen, rows=rows_of(buttons)))

    @button("post-top")
    async def post_top(self, reply: Reply, tap: Tap) -> None:
        await self.poster.post(reply, tap.verb, partial(self._leaderboard, reply, tap))

    async def _leaderboard(self, reply: Reply, tap: Tap, say: Say) -> Screen:
        """The tap's text is the game, and its number one of PERIODS."""
        db, game = self.database.read, tap.text
        if game not in self.games or tap.number >= len(PERIODS):
            raise UnknownButton
        if not reply.guild:
            raise Refusal("servers-only")
        title = say(f"game-{game}")
        if PERIODS[tap.number] == "all":
            told = [_leader_line(one, say) for one in await records.top(db, reply.guild, game, LEADERS)]
            return Screen(f"### {say('top-heading', game=title)}", None, lines(*told) or say("top-empty"))
        month = f"{datetime.fromtimestamp(self.clock.time(), UTC):%Y-%m}"
        climbers = await records.top_of_month(db, reply.guild, game, month, LEADERS)
        body = lines(*(_climber_line(one, say) for one in climbers)) or say("top-month-empty")
        head = f"### {say('top-month-heading', game=title, month=month)}"
        return Screen(head, None, lines(body, say("top-month-note")))


def _leader_line(leader: Leader, say: Say) -> str:
    return say(
        "top-provisional" if leader.provisional else "top-row",
        place=leader.place,
        name=escaped(leader.name) or say("nameless"),
        rating=str(leader.rating),
        games=leader.games,
    )


def _climber_line(climber: Climber, say: Say) -> str:
    return say(
        "top-month-row",
        place=climber.place,
        name=escaped(climber.name) or say("nameless"),
        gain=f"{climber.gain:+}",
        wins=climber.tally.wins,
        games=climber.tally.games,
    )
