"""Reading the records: a member's results, and a server's leaderboard."""

from itertools import accumulate
from operator import sub

from msgspec import Struct

from data.model.skill import Skill
from data.store.database import Connection
from rules.game import places

PROVISIONAL_GAMES = 5
CHARTED_GAMES = 100


class Leader(Struct, frozen=True):
    place: int  # Equal ratings share one.
    name: str
    rating: int
    games: int

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


class Tally(Struct, frozen=True):
    games: int
    wins: int


class Climber(Struct, frozen=True):
    place: int
    name: str
    gain: int
    tally: Tally


async def top(db: Connection, guild: int, game: str, limit: int) -> list[Leader]:
    rows = await db(
        "SELECT name, mu, games FROM (SELECT player, mu, games FROM ratings WHERE guild = ?1 AND game = ?2"
        " AND player NOT IN (SELECT id FROM players WHERE guild = ?1 AND unranked)"
        " ORDER BY games < ?3, mu DESC LIMIT ?4) JOIN players ON id = player ORDER BY games < ?3, mu DESC",
        *(guild, game, PROVISIONAL_GAMES, limit),
    )
    ranks = places([(games >= PROVISIONAL_GAMES, Skill(mu).points) for _, mu, games in rows])
    return [
        Leader(place, name, Skill(mu).points, games)
        for place, (name, mu, games) in zip(ranks, rows, strict=True)
    ]


async def top_of_month(db: Connection, guild: int, game: str, month: str, limit: int) -> list[Climber]:
    """By the rating that was gained in the rated games which ended in that month, such as "2026-03"."""
    rows = await db(
        "SELECT name, gain, games, wins FROM months CROSS JOIN players ON id = player"
        " WHERE months.guild = ? AND game = ? AND month = ? AND NOT unranked ORDER BY gain DESC LIMIT ?",
        *(guild, game, month, limit),
    )
    ranks = places([gain for _, gain, _, _ in rows])
    return [
        Climber(place, name, gain, Tally(games, wins))
        for place, (name, gain, games, wins) in zip(ranks, rows, strict=True)
    ]


async def cups_won(db: Connection, user: int, guild: int) -> dict[str, int]:
    """By game."""
    rows = await db(
        "SELECT game, count(*) FROM players CROSS JOIN entrants ON player = players.id"
        " CROSS JOIN cups ON cups.id = cup WHERE user = ? AND players.guild = ? AND champion GROUP BY game",
        *(user, guild),
    )
    return dict(rows)


async def is_unranked(db: Connection, user: int, guild: int) -> bool:
    return bool(await db("SELECT 1 FROM players WHERE user = ? AND guild = ? AND unranked", user, guild))


async def servers_of(db: Connection, user: int) -> list[int]:
    """Where a person has a record, the most played first. Their DM is server 0."""
    rows = await db(
        "SELECT guild FROM players CROSS JOIN seats ON player = id WHERE user = ? AND place NOT NULL"
        " GROUP BY guild ORDER BY count(*) DESC",
        user,
    )
    return [guild for (guild,) in rows]


async def tallies(db: Connection, user: int, guild: int, with_dms: bool) -> dict[tuple[str, str], Tally]:
    """By game, and by the strongest computer at the table: '' where people alone played."""
    rows = await db(
        "SELECT game, versus, count(*), sum(place = 1) FROM players CROSS JOIN seats ON player = id"
        " WHERE user = ? AND guild IN (?, ?) AND place NOT NULL GROUP BY game, versus",
        *(user, guild, 0 if with_dms else guild),
    )
    return {(game, versus): Tally(games, wins) for game, versus, games, wins in rows}


async def rating_history(db: Connection, user: int, guild: int, game: str) -> list[int]:
    """The latest ratings, oldest first. Counted back from today's, a voided game leaves no step."""
    rows = await db(
        "SELECT mu, change FROM players CROSS JOIN ratings ON ratings.player = id"
        " CROSS JOIN seats USING (player, game)"
        " WHERE user = ? AND players.guild = ? AND game = ? AND rating NOT NULL ORDER BY nth DESC LIMIT ?",
        *(user, guild, game, CHARTED_GAMES),
    )
    if not rows:
        return []
    backwards = accumulate((change for _, change in rows), sub, initial=Skill(rows[0][0]).points)
    return list(backwards)[::-1]


async def accuracies(db: Connection, user: int, guild: int | None, game: str) -> list[float]:
    """Of their latest reviewed games in their DM and on one server, or with None on all. Oldest first."""
    rows = await db(
        "SELECT accuracy FROM players CROSS JOIN seats ON player = id"
        " WHERE user = ?1 AND (?2 IS NULL OR guild IN (?2, 0)) AND game = ?3 AND accuracy NOT NULL"
        " ORDER BY table_id DESC LIMIT ?4",
        *(user, guild, game, CHARTED_GAMES),
    )
    return [accuracy for (accuracy,) in reversed(rows)]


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
