"""A cup as rows, and finding cups."""

from collections.abc import Mapping

from msgspec import json
from msgspec.structs import astuple

from data.model.cups.cup import Cup, Entrant, Fixture
from data.model.cups.ranking import champion
from data.model.moment import Moment
from data.model.table import Seat
from data.store.database import Connection
from data.store.rows import UnavailableTable, write_player
from rules.game import AnyGame

OPEN = "phase IN ('signup', 'running')"
_SEAT = "coalesce(user, 0), coalesce(players.name, ''), coalesce(username, '')"


class UnknownCup(UnavailableTable):
    def __init__(self) -> None:
        super().__init__("no-such-cup")


async def fetch(db: Connection, id: int, games: Mapping[str, AnyGame]) -> Cup:
    found = await db(
        "SELECT cups.guild, channel, game, format, cups.name, language, pace, rounds, phase, version, active,"
        f" active_downtime, {_SEAT} FROM cups LEFT JOIN players ON players.id = organiser WHERE cups.id = ?",
        id,
    )
    if not found:
        raise UnknownCup
    guild, channel, game, format, name, language, pace, rounds, phase, version, time, downtime, *who = found[
        0
    ]
    entrants = await db(
        f"SELECT withdrawn, {_SEAT} FROM entrants LEFT JOIN players ON id = player"
        " WHERE cup = ? ORDER BY number",
        id,
    )
    fixtures = await db("SELECT state FROM fixtures WHERE cup = ? ORDER BY number", id)
    return Cup(
        id=id,
        guild=guild,
        channel=channel,
        game=games[game],
        format=format,
        name=name,
        language=language,
        pace=pace,
        rounds=rounds,
        organiser=_seat(*who),
        active=Moment(time, downtime),
        phase=phase,
        version=version,
        entrants=tuple(Entrant(_seat(*seat), bool(withdrawn)) for withdrawn, *seat in entrants),
        fixtures=tuple(json.decode(state, type=Fixture) for (state,) in fixtures),
    )


async def insert(db: Connection, cup: Cup) -> None:
    await db(
        "INSERT INTO cups VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)",
        *(cup.id, cup.guild, cup.channel, cup.game.name, cup.format, cup.name, cup.language, cup.pace),
        *(cup.rounds, cup.phase, cup.version, *astuple(cup.active)),
        await write_player(db, cup.guild, cup.organiser),
    )


async def update(db: Connection, before: Cup, cup: Cup) -> None:
    """Write what has changed, and mark the cup as due."""
    await db(
        "UPDATE cups SET rounds = ?, phase = ?, version = ?, active = ?, active_downtime = ?, wake = 0"
        " WHERE id = ?",
        *(cup.rounds, cup.phase, cup.version, *astuple(cup.active), cup.id),
    )
    if before.organiser.user and not cup.organiser.user:
        await db("UPDATE cups SET organiser = NULL WHERE id = ?", cup.id)
    if before.phase == "signup":
        await _write_field(db, before, cup)
    else:
        for number in set(before.remaining) - set(cup.remaining):
            await db("UPDATE entrants SET withdrawn = 1 WHERE cup = ? AND number = ?", cup.id, number)
    changed = [
        (cup.id, number, json.encode(fixture).decode())
        for number, fixture in enumerate(cup.fixtures)
        if number >= len(before.fixtures) or fixture != before.fixtures[number]
    ]
    await db.raw.executemany("INSERT OR REPLACE INTO fixtures VALUES (?, ?, ?)", changed)
    if (winner := champion(cup)) is not None:
        await db("UPDATE entrants SET champion = 1 WHERE cup = ? AND number = ?", cup.id, winner)


async def open_on_server(db: Connection, guild: int) -> list[int]:
    return [
        id for (id,) in await db(f"SELECT id FROM cups WHERE guild = ? AND {OPEN} ORDER BY id DESC", guild)
    ]


async def latest_ended(db: Connection, guild: int, limit: int) -> list[int]:
    """Of those that were started."""
    rows = await db(
        f"SELECT id FROM cups WHERE guild = ? AND NOT {OPEN}"
        " AND EXISTS (SELECT 1 FROM fixtures WHERE cup = id) ORDER BY id DESC LIMIT ?",
        *(guild, limit),
    )
    return [id for (id,) in rows]


async def count_organised(db: Connection, user: int) -> int:
    ((count,),) = await db(
        "SELECT count(*) FROM players JOIN cups ON organiser = players.id WHERE user = ?", user
    )
    return int(count)


async def open_with(db: Connection, user: int) -> list[int]:
    """The open cups that a person has entered, or organises."""
    rows = await db(
        "SELECT cups.id FROM players CROSS JOIN entrants ON player = players.id"
        f" CROSS JOIN cups ON cups.id = cup WHERE user = ?1 AND {OPEN}"
        " UNION SELECT cups.id FROM players JOIN cups ON organiser = players.id WHERE user = ?1",
        user,
    )
    return [id for (id,) in rows]


async def damaged_tables(db: Connection, cup: int) -> list[int]:
    return [id for (id,) in await db("SELECT id FROM tables WHERE phase = 'damaged' AND cup = ?", cup)]


async def _write_field(db: Connection, before: Cup, cup: Cup) -> None:
    """Until the start, entrants come and go, and the draw then changes their order."""
    count = len(before.entrants)
    if cup.entrants[:count] != before.entrants:
        count = 0
        await db("DELETE FROM entrants WHERE cup = ?", cup.id)
    for number, entrant in enumerate(cup.entrants[count:], count):
        player = await write_player(db, cup.guild, entrant.seat)
        await db("INSERT INTO entrants VALUES (?, ?, ?, 0, 0)", cup.id, number, player)


def _seat(user: int, name: str, username: str) -> Seat:
    return Seat(user, name, username=username)
