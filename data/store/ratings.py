"""Writing a finished game into the records, and taking it out again."""

from itertools import combinations

from msgspec.structs import replace

from data.model.moment import DAY
from data.model.skill import POINTS_PER_MU, Skill, rate
from data.model.standings import RATED_GAMES_A_DAY, standings
from data.model.table import Table
from data.store.database import Connection
from rules.ai import LEVELS

# For an UPDATE of `seats`: it clears what a game says of its player's skill.
NO_FIGURES = "rating = NULL, change = NULL, sigma_change = NULL, nth = NULL, accuracy = NULL"


async def is_repeated(db: Connection, table: Table, now: float) -> bool:
    """Whether two of its players have had their rated games of the day. Asked once, at the deal."""
    users = [seat.user for seat in table.seats]
    rows = await db(
        "SELECT tables.id, user FROM tables CROSS JOIN seats ON table_id = tables.id"
        " LEFT JOIN players ON players.id = player"
        " WHERE tables.guild = ? AND tables.game = ? AND counted BETWEEN ? AND ?",
        *(table.guild, table.game.name, now - DAY, now),
    )
    games_of = {user: {id for id, seated in rows if seated == user} for user in (*users, None)}
    for one, other in combinations(users, 2):
        # Someone forgotten may be either of them, or `forget` would reset the count.
        with_forgotten = (games_of[one] | games_of[other]) & games_of[None]
        if len((games_of[one] & games_of[other]) | with_forgotten) >= RATED_GAMES_A_DAY:
            return True
    return False


async def record(db: Connection, table: Table) -> Table:
    """Gives the table with what was written on its seats."""
    result = standings(table)
    if result.unrated:
        await db("UPDATE tables SET counted = NULL WHERE id = ?", table.id)
    if not result.recorded:
        return table
    versus = max((seat.level for seat in table.seats if seat.level), key=LEVELS.index, default="")
    for index, place in enumerate(result.places):
        await db(
            "UPDATE seats SET place = ?, versus = ? WHERE table_id = ? AND seat = ?",
            *(place, versus, table.id, index),
        )
    seats = [replace(seat, place=place) for seat, place in zip(table.seats, result.places, strict=True)]
    if not result.unrated:
        for index, (rating, change) in (await _rate(db, table, result.places)).items():
            seats[index] = replace(seats[index], rating=rating, change=change)
        await _count_in_month(db, table, times=1)
    return replace(table, seats=tuple(seats))


async def void(db: Connection, table: Table) -> None:
    """Each player gets back what this game changed. Later games keep what they gave."""
    rows = await db(
        "SELECT player, change, coalesce(sigma_change, 0) FROM seats WHERE table_id = ? AND rating NOT NULL",
        table.id,
    )
    await _count_in_month(db, table, times=-1)
    for player, change, sigma_change in rows:
        await db(
            "UPDATE ratings SET mu = mu - ?, sigma = min(sigma - ?, ?), games = games - 1"
            " WHERE player = ? AND game = ?",
            *(change / POINTS_PER_MU, sigma_change, Skill().sigma, player, table.game.name),
        )
        await db("DELETE FROM ratings WHERE player = ? AND games = 0", player)
        await db("DELETE FROM months WHERE player = ? AND games = 0", player)
    await db(f"UPDATE seats SET place = NULL, versus = NULL, {NO_FIGURES} WHERE table_id = ?", table.id)
    await db("UPDATE tables SET excluded = 'voided', version = version + 1, wake = 0 WHERE id = ?", table.id)


async def set_accuracy(db: Connection, table: int, seat: int, accuracy: float) -> None:
    """This does nothing for a game that is in no record."""
    sql = (
        "UPDATE seats SET accuracy = ? WHERE table_id = ? AND seat = ? AND place NOT NULL AND player NOT NULL"
    )
    await db(sql, accuracy, table, seat)


async def set_unranked(db: Connection, guild: int, user: int, unranked: bool) -> bool:
    """False if they have never played on that server."""
    sql = "UPDATE players SET unranked = ? WHERE user = ? AND guild = ?"
    return bool(await db.change(sql, unranked, user, guild))


async def _count_in_month(db: Connection, table: Table, times: int) -> None:
    """Add a game to its players' month, or with -1 take it out again."""
    await db(
        "INSERT INTO months SELECT player, seats.game, coalesce(strftime('%Y-%m', active, 'unixepoch'), ''),"
        " guild, ?1 * change, ?1, ?1 * (place = 1) FROM tables CROSS JOIN seats ON table_id = id"
        " WHERE id = ?2 AND rating NOT NULL ON CONFLICT (player, game, month) DO UPDATE"
        " SET gain = gain + excluded.gain, games = games + excluded.games, wins = wins + excluded.wins",
        *(times, table.id),
    )


async def _rate(db: Connection, table: Table, places: tuple[int, ...]) -> dict[int, tuple[int, int]]:
    """By seat, the new rating and its change. Someone forgotten counts as a newcomer, and gets none."""
    rows = await db(
        "SELECT player, mu, sigma FROM seats LEFT JOIN ratings USING (player, game)"
        " WHERE table_id = ? ORDER BY seat",
        table.id,
    )
    before = [Skill() if mu is None else Skill(mu, sigma) for _, mu, sigma in rows]
    rated = {}
    for index, ((player, *_), old, new) in enumerate(zip(rows, before, rate(before, places), strict=True)):
        if player is None:
            continue
        await db(
            "INSERT INTO ratings VALUES (?, ?, ?, ?, ?, 1) ON CONFLICT (player, game)"
            " DO UPDATE SET mu = excluded.mu, sigma = excluded.sigma, games = games + 1",
            *(player, table.game.name, table.guild, new.mu, new.sigma),
        )
        rated[index] = new.points, new.points - old.points
        await db(
            "UPDATE seats SET rating = ?1, change = ?2, sigma_change = ?3, nth = 1 + ("
            "SELECT coalesce(max(nth), 0) FROM seats WHERE player = ?4 AND game = ?5 AND rating NOT NULL"
            ") WHERE table_id = ?6 AND seat = ?7",
            *(*rated[index], new.sigma - old.sigma, player, table.game.name, table.id, index),
        )
    return rated
