"""Whole games against the real process, through crashes, failing requests, and doubled and stale taps.

    uv run -m tools.soak --tables 200 --kills 100

The seed fixes the players, their choices and the faults' odds; the deals and the timing are the bot's own.
"""

import argparse
import asyncio
import re
import sqlite3
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import closing
from hashlib import blake2b
from pathlib import Path
from random import Random

from bot import games
from cogs.core.views import build_view
from cogs.screens.board import board
from cogs.screens.scene import Scene
from data.model.moment import Moment
from data.store.database import Database
from data.tables import Tables
from render.catalogue import ENGLISH, Catalogue
from tools.loopback import Host, Party, Style, stored_tables
from tools.standin import EPHEMERAL, V2, ApiError, Call, Dropped, FakeDiscord, Json, messages

FAILING = 0.1
AT_ONCE = 80  # tables in play; as one ends, the next sits down
MOVES_A_TABLE = 70  # well under the average, so that the last kill comes before the last move
STYLES: tuple[Style, ...] = ("dm", "channel", "typed")
PRIVATE = re.compile(r"You hold|holds|Bonus values|favour[is]\w*:|favours|No cards left|You voted|you score")


class Weather:
    """Fails one request in ten, before or after it takes effect, and notes what the bot tried to say."""

    def __init__(self, fake: FakeDiscord, rng: Random, hang: float) -> None:
        self._fake, self._rng, self._hang = fake, rng, hang
        self.faults = Counter[str]()
        self.requests = 0
        self.first_answers: dict[str, bool] = {}  # by interaction: whether it confirmed a move
        self.public: defaultdict[int, set[tuple[str, str]]] = defaultdict(set)  # text and alt, by channel
        self.pictures: dict[bool, set[bytes]] = {True: set(), False: set()}  # by whether they were private
        fake.before, fake.after, fake.watch = self._before, self._strike, self._watch

    async def _before(self, call: Call) -> None:
        self._fake.calls.clear()
        self.requests += 1
        token = call.interaction
        said = call.body.get("data", call.body) if token and call.body else {}
        if token and "components" in said:
            self.first_answers.setdefault(token, bool(messages.alt(said)) and "⚠️" not in messages.text(said))
        await self._strike(call)

    async def _strike(self, call: Call) -> None:
        logging_in = call.method == "GET"  # the bot exits if that fails, and its host starts it again
        if logging_in or self._rng.random() >= FAILING / 2:
            return
        fault = self._rng.choice(("500", "503", "429", "dropped", "hung"))
        self.faults[fault] += 1
        if fault == "hung":
            await asyncio.sleep(self._rng.uniform(0.5, self._hang))
        elif fault == "dropped":
            raise Dropped
        else:
            raise ApiError(int(fault), retry_after=0.2)

    def _watch(self, message: Json, files: dict[str, bytes]) -> None:
        channel = int(message["channel_id"])
        private = bool(message["flags"] & EPHEMERAL) or self._fake.world.is_dm(channel)
        if "You hold" in messages.text(message) or "Your favourites" in messages.text(message) or not private:
            self.pictures[private].update(blake2b(png).digest() for png in files.values())
        if not private:
            self.public[channel].add((messages.text(message), messages.alt(message)))


async def soak(folder: Path, tables: int, kills: int, hang: float, seed: int) -> bool:
    rng, began = Random(seed), time.monotonic()
    async with FakeDiscord() as fake:
        parties = [_party(fake, channel, n, rng) for n, channel in enumerate(fake.add_guild(tables))]
        weather, host = Weather(fake, rng, hang), Host(fake, folder)
        await host.start()
        room = asyncio.Semaphore(AT_ONCE)
        playing = asyncio.gather(*(_play(party, room) for party in parties))
        killed = 0
        while not playing.done():
            await asyncio.wait([playing], timeout=rng.uniform(0.2, 1))
            confirmed = sum(weather.first_answers.get(it.id, 0) for p in parties for w in p.tries for it in w)
            if killed < kills and confirmed > (killed + 0.5) * tables * MOVES_A_TABLE / kills:
                await host.kill()
                await host.start()
                killed += 1
                done = sum(party.offers("rematch") for party in parties)
                print(f"kill {killed}: {confirmed} moves confirmed, {done} tables finished", flush=True)
            assert host.process.returncode is None, "the bot died by itself"
        await playing
        while _is_busy(host.database):  # the faults go on while it catches up
            await asyncio.wait([asyncio.ensure_future(host.process.wait())], timeout=1)
        await asyncio.sleep(hang)
        found = Counter({"unclean exits": await host.stop() != 0, "errors logged": len(host.errors())})
        found["payloads over a limit"] = len(fake.over_limits)
        found["pictures both public and private"] = len(weather.pictures[True] & weather.pictures[False])
        async with stored_tables(host.database) as (store, stored):
            moves = await _audit(store, stored, parties, weather, found)

    taps = sum(len(wish) for party in parties for wish in party.tries)
    print(
        f"{tables} tables, {moves} moves from {taps} tries, {killed} kills, {time.monotonic() - began:.0f} s"
    )
    print(f"{weather.faults.total()} faults in {weather.requests} requests: {dict(weather.faults)}")
    for name, count in found.items():
        print(f"{name}: {int(count)}")
    print(*host.errors()[:10], sep="\n")
    return not any(found.values()) and killed == kills


def _party(fake: FakeDiscord, channel: int, number: int, rng: Random) -> Party:
    game, seats = ("tsar", 3 + number // 2 % 4) if number % 2 else ("jaipur", 2)
    styles = {10_000 + 10 * number + seat: rng.choice(STYLES) for seat in range(seats)}
    fake.closed_dms |= {user for user, style in styles.items() if style == "channel"}
    return Party(fake, game, channel, styles, Random(rng.random()), mischief=0.1, haste=0.7, patience=0.25)


async def _play(party: Party, room: asyncio.Semaphore) -> None:
    async with room:
        await party.sit_down()
        await party.play()


def _is_busy(database: Path) -> bool:
    with closing(sqlite3.connect(database)) as db:
        return bool(db.execute("SELECT count(*) FROM tables WHERE wake NOT NULL").fetchone()[0])


async def _audit(
    store: Database, tables: Tables, parties: list[Party], weather: Weather, found: Counter[str]
) -> int:
    """Compare what players were told, and what the channels show, with the logs that the bot left."""
    hosted = {cog.game.name: cog.game for cog in games()}
    english = Catalogue(*(game.sentences for game in hosted.values()))[ENGLISH]
    moves, now = 0, Moment(time.time(), 0)
    for party in parties:
        ((id,),) = await store.read("SELECT id FROM tables WHERE channel = ?", party.channel)
        history, table = await tables.history(id), await tables.get(id)
        logged = Counter(str(act.interaction) for _, act in history if act)
        moves += logged.total()
        tried = {it.id for wish in party.tries for it in wish}
        found["confirmed moves lost"] += sum(weather.first_answers.get(it, 0) > logged[it] for it in tried)
        found["moves applied twice"] += sum(sum(logged[it.id] for it in wish) > 1 for wish in party.tries)
        found["moves that nobody made"] += len(logged.keys() - tried)
        found["tables not played out"] += table.ending != "played"

        scenes = [Scene(hosted[party.game], step, english, now) for step, _ in history]
        true, shown = board(Scene(hosted[party.game], table, english, now)), party.board or {}
        assert true.picture
        found["final boards untrue"] += shown["components"] != build_view(true).to_components() or [
            *party.fake.files[shown["id"]].values()
        ] != [true.picture.draw(*true.picture.arguments)]
        spectators = {scene.position(scene.table.view(None)).alt for scene in scenes}
        found["secrets in public"] += sum(
            bool(PRIVATE.search(text + alt)) or ("· Round" in text and alt not in spectators)
            for text, alt in weather.public[party.channel]
        )
        found["messages doubled or left over"] += (
            len(party.fake.seen_by(party.channel)) != len(table.results) + 1
        )
        for user in party.styles.keys() - party.fake.closed_dms:
            dms = party.fake.seen_by(user)
            found["messages doubled or left over"] += len(dms) != 1
            found["final panels untrue"] += not (dms[0]["flags"] & V2 and "rematch" in messages.verbs(dms[0]))
    return moves


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--hang", type=float, default=15, help="the longest that a request hangs, in seconds")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="an empty folder to leave the database and the log in")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).resolve()
        sys.exit(not asyncio.run(soak(folder, options.tables, options.kills, options.hang, options.seed)))


if __name__ == "__main__":
    main()
