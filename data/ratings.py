"""What a finished game leaves in the records."""

from msgspec.structs import replace
from openskill.models import PlackettLuce

from data.store import Connection
from data.table import Seat, Table
from rules.ai import LEVELS
from rules.game import places

STAND_IN_LIMIT = 3
_MODEL = PlackettLuce()


def points(mu: float) -> int:
    """The rating that people see: a newcomer has 1000."""
    return round(1000 + 20 * (mu - _MODEL.mu))


def forfeits(seat: Seat) -> bool:
    return seat.gone or seat.stand_ins >= STAND_IN_LIMIT


def objection(table: Table) -> str:
    """Why a game with a winner does not count, as a catalogue key; empty if it does."""
    if not all(seat.moved or seat.level for seat in table.seats):
        return "unrated"
    return "unrated-all-last" if all(map(forfeits, table.seats)) else ""


async def record(db: Connection, table: Table) -> Table:
    """Write places, and ratings if people alone played. Gives the table with its seats' new ratings."""
    assert table.ending
    seats = table.seats
    if not table.ending.places or objection(table):
        return table
    ranks = places(
        [
            (0, 0) if forfeits(seat) else (1, -place)
            for seat, place in zip(seats, table.ending.places, strict=True)
        ]
    )
    versus = max((seat.level for seat in seats if seat.level), key=LEVELS.index, default="")
    for index, rank in enumerate(ranks):
        await db(
            "UPDATE seats SET place = ?, versus = ? WHERE table_id = ? AND seat = ?",
            *(rank, versus, table.id, index),
        )
    return table if versus else await _rate(db, table, ranks)


async def _rate(db: Connection, table: Table, ranks: tuple[int, ...]) -> Table:
    rows = await db(
        "SELECT player, mu, sigma FROM seats LEFT JOIN ratings USING (player, game)"
        " WHERE table_id = ? ORDER BY seat",
        table.id,
    )
    rated = _MODEL.rate([[_MODEL.rating(mu, sigma)] for _, mu, sigma in rows], ranks=list(ranks))
    seats = list(table.seats)
    for index, ((player, mu, _), (new,)) in enumerate(zip(rows, rated, strict=True)):
        if player is None:
            continue
        ((nth,),) = await db(
            "INSERT INTO ratings VALUES (?, ?, ?, ?, ?, 1)"
            " ON CONFLICT DO UPDATE SET mu = excluded.mu, sigma = excluded.sigma, games = games + 1"
            " RETURNING games",
            *(player, table.game.name, table.guild, new.mu, new.sigma),
        )
        rating = points(new.mu)
        change = rating - points(_MODEL.mu if mu is None else mu)
        await db(
            "UPDATE seats SET rating = ?, change = ?, nth = ? WHERE table_id = ? AND seat = ?",
            *(rating, change, nth, table.id, index),
        )
        seats[index] = replace(seats[index], rating=rating, change=change)
    return replace(table, seats=tuple(seats))
