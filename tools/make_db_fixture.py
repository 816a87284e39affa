"""Make a database that every later release must open and play on, with a note of what it holds.

    uv run -m tools.make_db_fixture tests/fixtures/format-6.sqlite3

Make one for each new migration, and never change an old one.
"""

import argparse
import asyncio
import json
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from operator import attrgetter
from pathlib import Path
from random import Random
from typing import NamedTuple

from data.model.standings import standings
from data.model.table import Table
from data.store import backups
from tools.loopback import Host, Party, button_id, stored_tables, whole_answer
from tools.standin import FakeDiscord, Json, messages

GUILD = 1 << 40  # Its channels have the ids that follow.
PLAYERS = range(11, 16)
MODERATOR = PLAYERS[0]
CUP_NAME = "Old Cup"
SETTLING_SECONDS = 2
# Each table's game and number of players.
FINISHED = (("jaipur", 2), ("tsar", 4))
RUNNING = (("jaipur", 2), ("tsar", 5))
SECRETS = {"jaipur": attrgetter("hand", "bonuses"), "tsar": attrgetter("favourites", "vetoes")}


class Server(NamedTuple):
    host: Host
    finished: list[Party]
    running: list[Party]


@asynccontextmanager
async def fixture_server(folder: Path) -> AsyncIterator[Server]:
    """The server that every fixture is made on. Only what is stored matters, so it is not harsh."""
    async with FakeDiscord(harsh=False) as fake:
        channels = iter(fake.add_guild(len(FINISHED) + len(RUNNING), GUILD))
        for user in PLAYERS:
            fake.admin.add_member(GUILD, user, moderator=user == MODERATOR)

        def party(game: str, players: int) -> Party:
            channel = next(channels)
            return Party(fake, game, channel, dict.fromkeys(PLAYERS[:players], "channel"), Random(channel))

        host = Host(fake, folder, warms_up=False)
        await host.start()
        yield Server(host, [party(*table) for table in FINISHED], [party(*table) for table in RUNNING])
        assert await host.stop() == 0
        assert not host.errors()


async def contents(path: Path) -> list[Json]:
    """What a release makes of each table, in terms that do not depend on its sentences or pictures."""
    async with stored_tables(path) as (database, tables):
        ids = await database.read("SELECT id FROM tables ORDER BY id")
        summaries = [_summary(table) for table in await tables.get_all(id for (id,) in ids)]
    return list(json.loads(json.dumps(summaries)))  # Tuples become lists, as they are in the note.


def _summary(table: Table) -> Json:
    game = table.game
    return {
        "game": game.name,
        "acts": table.acts,
        "places": standings(table).places if table.ending else None,
        "seats": [(seat.user, seat.name, seat.rating) for seat in table.seats],
        "secrets": [SECRETS[game.name](table.view(seat)) for seat in range(len(table.seats))],
        "legal": [sorted(map(game.write, game.moves(table.view(seat)))) for seat in table.awaited],
    }


async def make(target: Path, folder: Path) -> None:
    async with fixture_server(folder) as (host, finished, running):
        for party in finished + running:
            await party.sit_down()
        await asyncio.gather(*(party.play() for party in finished))
        for party in running:
            await party.play(partial(_is_far_enough, party))
        await host.fake.slash(finished[0].channel, PLAYERS[1], "games prefs", pings=False)
        await host.fake.slash(finished[0].channel, MODERATOR, "games-admin settings", pace="slow")
        buttons = [messages.controls(party.board or {})[0]["custom_id"] for party in finished + running]
        await _start_a_cup(host.fake, finished[0].channel)
        await host.fake.slash(running[1].channel, MODERATOR, "tsar vote", choice="yes", courtier="all")
        await whole_answer(await host.fake.slash(finished[0].channel, PLAYERS[-1], "jaipur daily"))
    backups.copy(host.database, target)
    note = {"buttons": buttons, "tables": await contents(host.database)}
    target.with_suffix(".json").write_text(json.dumps(note) + "\n")


async def _start_a_cup(fake: FakeDiscord, channel: int) -> None:
    """A knockout for five, so it has byes and one running game."""
    await fake.slash(channel, MODERATOR, "games prefs", notify="all")
    await fake.slash(channel, MODERATOR, "cup open", game="jaipur", format="knockout", name=CUP_NAME)
    await asyncio.sleep(SETTLING_SECONDS)
    message = fake.seen_by(channel)[-1]
    for user, verb in (*((user, "cup-join") for user in PLAYERS), (MODERATOR, "cup-start")):
        await fake.click(message, user, button_id(message, verb) or "")
    await asyncio.sleep(SETTLING_SECONDS)


def _is_far_enough(party: Party) -> bool:
    """A scored round lies behind. In Jaipur something has just been sold, and in Tsar a vote is open."""
    shown = messages.text(party.board or {})
    wanted = "have voted" if party.game == "tsar" else "sold"
    return "Round 2" in shown and wanted in shown


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    target = parser.parse_args().file
    if target.exists():
        parser.error(f"{target} exists, and a fixture is never replaced")
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(make(target, Path(folder)))


if __name__ == "__main__":
    main()
