"""A cup as rows, and finding cups."""

from collections.abc import Mapping

from msgspec import DecodeError, json
from msgspec.structs import astuple

from data.model.cups.cup import FORMATS, Cup, Entrant, Fixture
from data.model.cups.ranking import champion
from data.model.moment import Moment
from data.model.table import Seat
from data.store.database import Connection
from data.store.rows import UnavailableTable, write_player
from rules.game import AnyGame

OPEN = "phase IN ('signup', 'running')"
_COLUMNS = (
    *("guild", "channel", "game", "format", "name", "language", "pace", "rounds"),
    *("phase", "version", "active", "active_downtime"),
)
_SEAT = "coalesce(user, 0), coalesce(players.name, ''), coalesce(username, '')"


class UnknownCup(UnavailableTable):
    def __init__(self) -> None:
        super().__init__("no-such-cup")


class DamagedCup(UnavailableTable):
    def __init__(self) -> None:
        super().__init__("cup-damaged")


class UnreadableCup(Exception):
    """Its rows make no sense, and it has yet to be set aside."""


async def fetch(db: Connection, id: int, games: Mapping[str, AnyGame]) -> Cup:
    found = await db(f"SELECT {', '.join(_COLUMNS)} FROM cups WHERE id = ?", id)
    if not found:
        raise UnknownCup
    row = dict(zip(_COLUMNS, found[0], strict=True))
    if row["phase"] == "damaged":
        raise DamagedCup
    (organiser,) = await db(
        f"SELECT {_SEAT} FROM cups LEFT JOIN players ON players.id = organiser WHERE cups.id = ?", id
    )
    entrants = await db(
        f"SELECT withdrawn, {_SEAT} FROM entrants LEFT JOIN players ON id = player"
        " WHERE cup = ? ORDER BY number",
        id,
    )
    states = await db("SELECT state FROM fixtures WHERE cup = ? ORDER BY number", id)
    try:
        fixtures = tuple(json.decode(state, type=Fixture) for (state,) in states)
    except DecodeError, TypeError:
        raise UnreadableCup from None
    drawn = {entrant for fixture in fixtures for entrant in fixture.entrants}
    if row["game"] not in games or row["format"] not in FORMATS or not drawn <= set(range(len(entrants))):
        raise UnreadableCup
    return Cup(
        id=id,
        guild=row["guild"],
        channel=row["channel"],
        game=games[row["game"]],
        format=row["format"],
        name=row["name"],
        language=row["language"],
        pace=row["pace"],
        rounds=row["rounds"],
        organiser=_seat(*organiser),
        active=Moment(row["active"], row["active_downtime"]),
        phase=row["phase"],
        version=row["version"],
        entrants=tuple(Entrant(_seat(*seat), bool(withdrawn)) for withdrawn, *seat in entrants),
        fixtures=fixtures,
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
        f"SELECT count(*) FROM players JOIN cups ON organiser = players.id WHERE user = ? AND {OPEN}", user
    )
    return int(count)


async def open_with(db: Connection, user: int) -> list[int]:
    """The open cups that a person has entered, or organises."""
    rows = await db(
        "SELECT cups.id FROM players CROSS JOIN entrants ON player = players.id"
        f" CROSS JOIN cups ON cups.id = cup WHERE user = ?1 AND {OPEN}"
        f" UNION SELECT cups.id FROM players JOIN cups ON organiser = players.id WHERE user = ?1 AND {OPEN}",
        user,
    )
    return [id for (id,) in rows]


async def damaged_tables(db: Connection, cup: int) -> list[int]:
    return [id for (id,) in await db("SELECT id FROM tables WHERE phase = 'damaged' AND cup = ?", cup)]


async def ended_tables(db: Connection, cup: Cup) -> list[int]:
    """Those whose result the cup does not have yet."""
    running = [fixture.table for fixture in cup.fixtures if fixture.is_running]
    rows = await db(
        "SELECT value FROM json_each(?) CROSS JOIN tables ON tables.id = value WHERE phase = 'over'",
        str(running),
    )
    return [id for (id,) in rows]


async def set_aside(db: Connection, id: int) -> None:
    await db(f"UPDATE cups SET phase = iif({OPEN}, 'damaged', phase), wake = NULL WHERE id = ?", id)


async def bring_back_damaged(db: Connection) -> None:
    await db(
        "UPDATE cups SET phase = iif(EXISTS (SELECT 1 FROM fixtures WHERE cup = id), 'running', 'signup'),"
        " wake = 0 WHERE phase = 'damaged'"
    )


async def _write_field(db: Connection, before: Cup, cup: Cup) -> None:
    """Until the start, entrants come and go, and the draw then changes their order."""
    count = len(before.entrants)
    if cup.entrants[:count] != before.entrants:
        count = 0
        await db("DELETE FROM entrants WHERE cup = ?", cup.id)
    for number, entrant in enumerate(cup.entrants[count:], count):
        # They have no id if they were forgotten while the cup was set aside.
        player = await write_player(db, cup.guild, entrant.seat) if entrant.seat.user else None
        await db("INSERT INTO entrants VALUES (?, ?, ?, 0, 0)", cup.id, number, player)


def _seat(user: int, name: str, username: str) -> Seat:
    return Seat(user, name, username=username)
