"""Reading the records: a member's results, and a server's leaderboard."""

from msgspec import Struct

from data.ratings import points
from data.store import Connection

PROVISIONAL_GAMES = 5
CHARTED_GAMES = 100


class Standing(Struct, frozen=True):
    user: int
    name: str
    rating: int
    games: int

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


class Tally(Struct, frozen=True):
    games: int
    wins: int


async def top(db: Connection, guild: int, game: str, limit: int) -> list[Standing]:
    rows = await db(
        "SELECT user, name, mu, games"
        " FROM (SELECT player, mu, games FROM ratings WHERE guild = ?1 AND game = ?2"
        " ORDER BY games < ?3, mu DESC LIMIT ?4) JOIN players ON id = player ORDER BY games < ?3, mu DESC",
        *(guild, game, PROVISIONAL_GAMES, limit),
    )
    return [Standing(user, name, points(mu), games) for user, name, mu, games in rows]


async def tallies(db: Connection, user: int, guild: int, with_dms: bool) -> dict[tuple[str, str], Tally]:
    """By game, and by the strongest computer at the table: '' where people alone played."""
    rows = await db(
        "SELECT game, versus, count(*), sum(place = 1) FROM players CROSS JOIN seats ON player = id"
        " WHERE user = ? AND guild IN (?, ?) AND place NOT NULL GROUP BY game, versus",
        *(user, guild, 0 if with_dms else guild),
    )
    return {(game, versus): Tally(games, wins) for game, versus, games, wins in rows}


async def rating_history(db: Connection, user: int, guild: int, game: str) -> list[int]:
    """The latest ratings, oldest first, led by the one before them."""
    rows = await db(
        "SELECT rating, change FROM players CROSS JOIN seats ON player = id"
        " WHERE user = ? AND guild = ? AND game = ? AND rating NOT NULL ORDER BY nth DESC LIMIT ?",
        *(user, guild, game, CHARTED_GAMES),
    )
    return [rows[-1][0] - rows[-1][1], *(rating for rating, _ in reversed(rows))] if rows else []


async def head_to_head(db: Connection, user: int, other: int, guild: int) -> dict[str, tuple[int, int, int]]:
    """By game: how often `user` finished ahead of, level with and behind `other`."""
    rows = await db(
        "SELECT a.game, sum(a.place < b.place), sum(a.place = b.place), sum(a.place > b.place)"
        " FROM seats a CROSS JOIN seats b ON b.table_id = a.table_id WHERE a.place NOT NULL"
        " AND a.player = (SELECT id FROM players WHERE user = ?1 AND guild = ?3)"
        " AND b.player = (SELECT id FROM players WHERE user = ?2 AND guild = ?3) GROUP BY a.game",
        *(user, other, guild),
    )
    return {game: (ahead, level, behind) for game, ahead, level, behind in rows}
