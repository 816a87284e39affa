"""/jaipur daily: one round a day against the hard computer, with the same deal for everyone."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial

from discord.ext import commands
from msgspec.structs import replace

from cogs.core.commands import command
from cogs.core.posting import Poster
from cogs.core.reply import Reply
from cogs.core.router import button
from cogs.core.scheduler import Scheduler
from cogs.core.screen import Button, Picture, Screen, lines
from cogs.core.tap import Tap, UnknownButton
from cogs.screens.scene import Scenes, timestamp
from cogs.screens.seats import seat_of
from cogs.sync.panels import Panels
from data.clock import Clock
from data.lobbies import Lobbies
from data.model.moment import DAY, NEVER
from data.model.table import Seat, Table
from data.store import dailies
from data.store.database import Database
from data.store.people import People
from data.tables import Tables
from render.catalogue import Say
from render.jaipur.daily import card
from render.user_text import escaped
from rules.game import Refusal
from rules.jaipur import JAIPUR

LEADERS = 10


@dataclass(eq=False)
class Daily(commands.Cog):
    database: Database
    clock: Clock
    tables: Tables
    lobbies: Lobbies
    people: People
    scheduler: Scheduler
    scenes: Scenes
    panels: Panels
    poster: Poster

    async def cog_load(self) -> None:
        self.scheduler.add_job(self.record_margin)

    @command(JAIPUR.name, kind="opening")
    async def daily(self, reply: Reply) -> None:
        """A round that is still running comes first, whichever day it began on."""
        today, latest = int(self.clock.time() // DAY), await dailies.latest(self.database.read, reply.user)
        if latest and (latest.is_running or latest.day == today):
            table = await self.tables.get(latest.table)
        else:
            table = await self._deal(reply, today)
        if table.ending:
            await self.show_results(reply, Tap("daily-results", table.id))
        else:
            await self._enter(reply, table)
            await self.panels.show(reply, table)

    @button("daily-results")
    async def show_results(self, reply: Reply, tap: Tap) -> None:
        table, say = await self._finished(reply, tap), reply.say
        await self._enter(reply, table)
        scene, screen = self.scenes.of(table, say), await self._card(reply.user, table, say)
        tomorrow = timestamp((self.clock.time() // DAY + 1) * DAY)
        body = lines(
            screen.body, *await self._table_of_the_day(reply, table), say("daily-next", when=tomorrow)
        )
        buttons = [scene.button("replay", emoji="🎞️"), *scene.review_buttons]
        if reply.guild and table.results:
            buttons.insert(0, Button(say("button-post"), Tap("post-daily", table.id)))
        await reply.send(replace(screen, body=body, rows=[buttons]))

    @button("post-daily")
    async def post(self, reply: Reply, tap: Tap) -> None:
        await self.poster.post(
            reply, tap.verb, partial(self._card, reply.user, await self._finished(reply, tap))
        )

    async def record_margin(self, table: Table) -> float:
        if table.daily and table.results:
            async with self.database.transaction() as db:
                await dailies.finish(db, table.id, *_outcome(table))
        return NEVER

    async def _deal(self, reply: Reply, day: int) -> Table:
        reply.person, now = await self.people.change(reply.user, locale=reply.locale), self.clock.now()
        table = Table(
            id=reply.interaction.id,
            game=JAIPUR,
            guild=0,
            channel=0,
            language=reply.say.language,
            pace="live",
            options={"length": "round"},
            seats=(seat_of(reply.interaction.user), Seat(level="hard")),
            since=now,
            active=now,
            daily=day,
            phase="running",
        )
        seed = await dailies.seed_of(self.database, day)
        return await self.lobbies.open(table, partial(dailies.begin, table=table), seed)

    async def _enter(self, reply: Reply, table: Table) -> None:
        if reply.guild:
            async with self.database.transaction() as db:
                await dailies.enter(db, table, reply.guild, seat_of(reply.interaction.user))

    async def _finished(self, reply: Reply, tap: Tap) -> Table:
        table = await self.tables.get(tap.table)
        table.require_seat(reply.user)
        if not table.daily:
            raise UnknownButton
        if not table.ending:
            raise Refusal("not-finished")
        await self.record_margin(table)  # Its job may not have run yet.
        return table

    async def _card(self, user: int, table: Table, say: Say) -> Screen:
        assert table.daily
        scene, date = self.scenes.of(table, say), f"{datetime.fromtimestamp(table.daily * DAY, UTC):%Y-%m-%d}"
        head = f"### {scene.title} · {date}"
        if not table.results:
            return scene.screen(head, None, say("daily-unfinished"))
        (margin, won), streak = _outcome(table), await dailies.streak(self.database.read, user, table.daily)
        told = say("daily-won" if won else "daily-lost", margin=f"{margin:+}", streak=streak)
        return scene.screen(head, Picture(card, (date, margin, won, streak, say), told), "")

    async def _table_of_the_day(self, reply: Reply, table: Table) -> list[str]:
        say = reply.say
        if not reply.guild:
            return [say("daily-in-dm")]
        scores = await dailies.scores(self.database.read, reply.guild, table.daily or 0)
        rows = [
            say("daily-row", place=one.place, name=escaped(one.name), margin=f"{one.margin:+}")
            for index, one in enumerate(scores)
            if index < LEADERS or one.table == table.id
        ]
        return [say("daily-table", count=len(scores)), *rows]


def _outcome(table: Table) -> tuple[int, bool]:
    """The player's margin in rupees, and whether they won, which at a margin of 0 a tie-break decides."""
    score = table.results[0].score
    return score.takings[0].rupees - score.takings[1].rupees, score.winner == 0
