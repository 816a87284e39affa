"""Make a database that every later release must open and play on, with a note of what it holds.

    uv run -m tools.make_db_fixture tests/fixtures/format-3.sqlite3

Make one for each new migration, and never change an old one.
"""

import argparse
import asyncio
import json
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from operator import attrgetter
from pathlib import Path
from random import Random
from typing import Any

from data.model.standings import standings
from data.store import backups
from tools.loopback import Host, Party, stored_tables
from tools.standin import FakeDiscord, messages

GUILD = 1 << 40  # its channels follow
PLAYERS = range(11, 16)  # the first is a moderator
TABLES = (("jaipur", 2), ("tsar", 4), ("jaipur", 2), ("tsar", 5))  # the first two are played out
SECRETS = {"jaipur": attrgetter("hand", "bonuses"), "tsar": attrgetter("favourites", "vetoes")}


@asynccontextmanager
async def hosted(folder: Path) -> AsyncIterator[tuple[Host, list[Party]]]:
    async with FakeDiscord() as fake:
        channels, host = fake.add_guild(len(TABLES), GUILD), Host(fake, folder)
        for user in PLAYERS:
            fake.admin.add_member(GUILD, user, moderator=user == PLAYERS[0])
        await host.start()
        parties = [
            Party(fake, game, channel, dict.fromkeys(PLAYERS[:seats], "channel"), Random(channel))
            for channel, (game, seats) in zip(channels, TABLES, strict=True)
        ]
        yield host, parties
        assert await host.stop() == 0 and not host.errors()


async def contents(database: Path) -> list[dict[str, Any]]:
    """What a release makes of each table, in terms that do not depend on its sentences or pictures."""
    async with stored_tables(database) as (store, tables):
        found = await tables.get_all(id for (id,) in await store.read("SELECT id FROM tables ORDER BY id"))
    summary = [
        {
            "game": table.game.name,
            "acts": table.acts,
            "places": table.ending and standings(table).places,
            "seats": [(seat.user, seat.name, seat.rating) for seat in table.seats],
            "secrets": [SECRETS[table.game.name](table.view(seat)) for seat in range(len(table.seats))],
            "legal": [sorted(map(table.game.write, table.game.moves(table.view(s)))) for s in table.awaited],
        }
        for table in found
    ]
    return list(json.loads(json.dumps(summary)))


async def make(target: Path, folder: Path) -> None:
    async with hosted(folder) as (host, parties):
        for party in parties:
            await party.sit_down()
        await asyncio.gather(*(party.play() for party in parties[:2]))
        for party in parties[2:]:
            await party.play(_far_enough)
        await host.fake.slash(parties[0].channel, 12, "games prefs", pings=False)
        await host.fake.slash(parties[0].channel, 11, "games-admin settings", pace="slow")
        buttons = [messages.controls(party.board or {})[0]["custom_id"] for party in parties]
    backups.copy(host.database, target)
    note = {"buttons": buttons, "tables": await contents(host.database)}
    target.with_suffix(".json").write_text(json.dumps(note) + "\n")


def _far_enough(party: Party) -> bool:
    """A scored round lies behind, and in Tsar a vote is open."""
    shown = messages.text(party.board or {})
    return "Round 2" in shown and ("have voted" if party.game == "tsar" else "sold") in shown


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(make(parser.parse_args().file, Path(folder)))


if __name__ == "__main__":
    main()
