"""All that the simulation and the monkey know of the bot's insides. No other module there imports the bot."""

import asyncio
import inspect
import logging
import sqlite3
import threading
from collections import defaultdict
from collections.abc import Coroutine, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property, reduce
from pathlib import Path
from random import Random
from typing import Any, cast
from unittest import mock

from discord.gateway import KeepAliveHandler
from msgspec import json

from bot import games
from cogs.app import RATE, Durbar
from cogs.app import Games as Games
from cogs.computers import PAUSE
from cogs.core.screen import Picture
from data.model import acts
from data.model.skill import Skill
from data.model.table import TURN_SECONDS, Table
from data.store import rows
from data.store.database import Connection
from render import catalogue
from rules.ai.appraisal import Appraisal
from rules.jaipur import JAIPUR
from rules.jaipur.moves import Exchange
from tools.simulation.facts import PictureFacts, Progress, RatingFacts, SeatFacts, TableFacts
from tools.simulation.process import Process

log = logging.getLogger(__name__)

_FOLDERS = (catalogue.SHARED, *(cog.game.sentences for cog in games()))
CATALOGUES = [[folder / f"{language}.ftl" for folder in _FOLDERS] for language in catalogue.LANGUAGES]
# The sentences that tell one seat's secrets. Where one has a $name, it is that seat's.
SECRET_SENTENCES = (
    "jaipur-alt-hand",
    "jaipur-taking",
    "jaipur-alt-bonus-values",
    "tsar-if-crowned",
    "tsar-you-voted",
    "tsar-ballots-rules",
    "tsar-alt-list",
)
FORGOTTEN_SENTENCE = "forget-done"

START_SECONDS = 600
NEVER_SECONDS = 1e10
FACTS_MARK = b"\0drawn from\0"  # follows a picture's bytes, and is followed by its facts


@dataclass(frozen=True)
class BotOptions:
    """What the bot is built with. None stands for the bot's own default."""

    games: Games | None = None
    pause: float | None = None  # seconds before a computer's move
    rate: int | None = None  # counted requests a second


class Bot:
    """The bot on one database, through any number of starts. The database can be read while it is down."""

    def __init__(self, database: Path, identified: asyncio.Event, options: BotOptions) -> None:
        self.database, self._identified = database, identified
        self._games = options.games or games()
        self._pause = PAUSE if options.pause is None else options.pause
        self._rate = options.rate or RATE
        self.up = False
        self._process = Process()
        self._client: Durbar | None = None
        self._rules = {cog.game.name: cog.game.rules for cog in self._games}
        self.emoji_names = [one.name for cog in self._games for one in cog.game.button_emoji]
        self._replayed: dict[int, Table] = {}

    @property
    def client(self) -> Durbar:
        """The running bot itself. Each start makes a new one."""
        assert self._client, "the bot is down"
        return self._client

    async def start(self) -> None:
        self._identified.clear()
        self._process = Process()
        self._process.spawn(self._serve())
        await asyncio.wait_for(self._identified.wait(), START_SECONDS)
        self._query("SELECT 1 FROM tables")  # this opens the reading connection
        self.up = True

    async def stop(self) -> None:
        """As on SIGTERM: the bot finishes what is in hand."""
        self.up = False
        if self._client:
            await self.run(self._client.close())
        await self.crash()

    async def crash(self) -> None:
        self.up = False
        await self._process.kill()
        if client := self._client:
            self._client = None
            client.pool.close()  # A real process's workers end with it.
            await client.http.close()  # or aiohttp would log the unclosed session as an error
            for thread in threading.enumerate():
                if isinstance(thread, KeepAliveHandler) and thread.ws.loop is asyncio.get_running_loop():
                    thread.stop()

    async def run[T](self, work: Coroutine[Any, Any, T]) -> T:
        """Run a coroutine as part of the bot, so that the tasks and timers which it starts die with it."""
        return await self._process.spawn(work)

    async def close(self) -> None:
        await self.crash()
        self._reader.close()

    async def _serve(self) -> None:
        self._client = Durbar(self._games, self.database, rate=self._rate, pause=self._pause, warms_up=False)
        # No heartbeats are exchanged in virtual time, so the gateway's silence must not count as a fault.
        self._client._connection.heartbeat_timeout = NEVER_SECONDS
        try:
            await self._client.start("simulated")
        except Exception:
            log.exception("The bot has exited")

    def files(self) -> list[Path]:
        """Those that hold the database."""
        paths = (self.database, self.database.with_name(f"{self.database.name}-wal"))
        return [path for path in paths if path.exists()]

    def table(self, id: int) -> TableFacts | None:
        return next(iter(self._tables("id = ?", id)), None)

    def open_tables(self) -> list[TableFacts]:
        return self._tables("phase IN ('lobby', 'running')")

    def cup_phases(self) -> list[str]:
        return [phase for (phase,) in self._query("SELECT phase FROM cups")]

    def all_tables(self) -> list[TableFacts]:
        return self._tables("1")

    def finished_tables(self, channel: int) -> list[TableFacts]:
        return self._tables("phase = 'over' AND channel = ?", channel)

    def is_logged(self, table: int, interaction: int) -> bool:
        return bool(
            self._query("SELECT 1 FROM log WHERE table_id = ? AND interaction = ?", table, interaction)
        )

    async def progress(self, id: int) -> Progress | None:
        """Replayed from the database, so that asking does not touch what the bot holds in memory."""
        facts = self.table(id)
        if not facts or facts.phase not in ("running", "over"):
            return None

        async def query(sql: str, *values: object) -> list[Any]:
            return self._query(sql, *values)

        stored = await rows.fetch(cast(Connection, query), id)
        table = self._replayed.get(id) or stored.opening(self._rules)
        table = self._replayed[id] = reduce(acts.apply, stored.acts()[table.acts :], table)
        awaited = tuple(facts.seats[seat].user for seat in table.awaited)
        ending = table.ending or ""
        return Progress(table.acts, table.waiting.turn, awaited, TURN_SECONDS[table.pace], ending)

    def ratings(self) -> list[RatingFacts]:
        changes = defaultdict[tuple[int, str], list[int]](list)
        for player, game, change in self._query(
            "SELECT player, game, change FROM seats WHERE rating NOT NULL"
        ):
            changes[player, game].append(change)
        stored = {
            (player, game): (Skill(mu).points, count)
            for player, game, mu, count in self._query("SELECT player, game, mu, games FROM ratings")
        }
        found = []
        for player, game in sorted(stored.keys() | changes.keys()):
            points, count = stored.get((player, game), (None, 0))
            found.append(
                RatingFacts(f"player {player} at {game}", points, count, tuple(changes[player, game]))
            )
        return found

    def _tables(self, condition: str, *values: object) -> list[TableFacts]:
        found = self._query(
            f"SELECT id, game, channel, phase FROM tables WHERE {condition} ORDER BY id", *values
        )
        return [TableFacts(id, game, channel, phase, self._seats(id)) for id, game, channel, phase in found]

    def _seats(self, table: int) -> tuple[SeatFacts, ...]:
        found = self._query(
            "SELECT coalesce(user, 0), level NOT NULL, invited, open, place"
            " FROM seats LEFT JOIN players ON players.id = player WHERE table_id = ? ORDER BY seat",
            table,
        )
        return tuple(SeatFacts(*row) for row in found)

    def _query(self, sql: str, *values: object) -> list[Any]:
        return self._reader.execute(sql, values).fetchall()

    @cached_property
    def _reader(self) -> sqlite3.Connection:
        """While this is open, closing a crashed bot's connections does not tidy the write-ahead log away."""
        return sqlite3.connect(self.database)


@contextmanager
def shortcuts(rng: Random, real_pictures: bool, real_computers: bool) -> Iterator[None]:
    """Seeded deals, random computers and reviews, and pictures that say what they were drawn from."""

    def draw(picture: Picture) -> bytes:
        png = picture.draw(*picture.arguments) if real_pictures else None
        return (png or b"") + FACTS_MARK + json.encode(_drawn_from(picture))

    async def choose(pool: object, player: str, view: Any, level: str, legal: list[Any], name: object) -> Any:
        # The kind of move is drawn first, or Jaipur's many exchanges would keep its rounds from ending.
        by_kind = defaultdict[type, list[Any]](list)
        for move in legal:
            by_kind[type(move)].append(move)
        return rng.choice(rng.choice(list(by_kind.values())))

    async def review(pool: object, function: str, *arguments: Any) -> Any:
        package, _, name = function.partition(":")
        if name == "choose_by_seed":
            _, view, _, seed = arguments
            return Random(seed).choice(
                [move for move in JAIPUR.moves(view) if not isinstance(move, Exchange)]
            )
        if name != "appraise":
            return rng.random()
        rules = next(
            cog.game.rules for cog in games() if cog.game.coach and cog.game.coach.package == package
        )
        return [Appraisal(move, min(rank / 20, 1), 0) for rank, move in enumerate(rules.moves(arguments[0]))]

    replacements: dict[str, object] = {
        "data.lobbies.secrets": mock.Mock(randbits=rng.getrandbits),
        "cogs.cups.commands.secrets": mock.Mock(randbits=rng.getrandbits),
        "data.store.dailies.secrets": mock.Mock(token_bytes=rng.randbytes),
        "cogs.core.render_queue._draw": draw,
    }
    if not real_computers:
        replacements["cogs.core.ai_pool.AiPool.choose"] = choose
        replacements["cogs.core.ai_pool.AiPool.call"] = review
    with ExitStack() as stack:
        for target, replacement in replacements.items():
            stack.enter_context(mock.patch(target, replacement))
        yield


def picture_facts(uploaded: bytes) -> PictureFacts:
    return json.decode(uploaded.rpartition(FACTS_MARK)[2], type=PictureFacts)


def _drawn_from(picture: Picture) -> PictureFacts:
    given = dict(zip(inspect.signature(picture.draw).parameters, picture.arguments, strict=False))
    winners = given.get("winners")
    return PictureFacts(
        seat=given["view"].seat if "view" in given else None,
        all_secrets="views" in given,
        names=given.get("names", ()),
        winners=None if winners is None else tuple(given["names"][seat] for seat in winners),
    )
