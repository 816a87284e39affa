"""How a cup's entrants stand."""

from collections import Counter
from itertools import combinations

from msgspec import Struct

from data.model.cups.cup import MOST, NO_PLACE, Cup, Fixture

TABLE_POINTS = 10  # for first place among three or more, falling evenly to none for last
ADVANCING = 2  # from each table of a knockout, where tables have three or more


class Standing(Struct, frozen=True):
    entrant: int
    points: int
    games: int  # that are decided
    round: int  # the latest that they were drawn in
    is_in: bool  # They have neither withdrawn nor been knocked out.


def ranking(cup: Cup) -> list[Standing]:
    """Best first, and no two alike. docs/cups.md states the order."""
    points, games, latest = Counter[int](), Counter[int](), dict[int, Fixture]()
    for fixture in cup.fixtures:
        for entrant in fixture.entrants:
            latest[entrant] = fixture
            if fixture.is_decided:
                points[entrant] += points_of(cup, fixture, entrant)
                games[entrant] += 1
    head_to_head, strength = Counter[int](), Counter[int]()
    for fixture in cup.fixtures:
        for winner, loser in _ahead_of(fixture):
            head_to_head[winner] += points[winner] == points[loser]
            strength[winner] += points[loser]
    contenders = set(cup.remaining) - _knocked_out(cup)

    def merit(entrant: int) -> tuple[int, ...]:
        last = latest[entrant]
        place = (last.is_decided and last.place_of(entrant)) or MOST
        if cup.format == "knockout":
            return entrant in contenders, last.round, -place, -entrant
        in_final = MOST + 1 - place if last.is_final else 0
        return (
            entrant in contenders,
            in_final,
            points[entrant],
            head_to_head[entrant],
            strength[entrant],
            -entrant,
        )

    return [
        Standing(entrant, points[entrant], games[entrant], latest[entrant].round, entrant in contenders)
        for entrant in sorted(latest, key=merit, reverse=True)
    ]


def champion(cup: Cup) -> int | None:
    """Nobody wins a cup by staying away, or without a place in its final."""
    if cup.phase != "over":
        return None
    best = ranking(cup)[0]
    theirs = [one for one in cup.fixtures if best.entrant in one.entrants]
    deciding = [one for one in theirs if one.is_final] or theirs
    has_placed = any(one.place_of(best.entrant) for one in deciding)
    dealt = [one for one in theirs if one.table]
    stayed_away = dealt and all(best.entrant in one.no_shows + one.unproven for one in dealt)
    return best.entrant if best.is_in and has_placed and not stayed_away else None


def points_of(cup: Cup, fixture: Fixture, entrant: int) -> int:
    place, rivals = fixture.place_of(entrant), len(fixture.entrants) - 1
    if place == NO_PLACE or fixture.is_final:
        return 0
    if cup.is_of_duels:
        return int(place == 1)
    return round(TABLE_POINTS * (1 - (place - 1) / max(rivals, 1)))


def advancing(cup: Cup, fixture: Fixture) -> list[int]:
    """Who goes on from a decided fixture of a knockout. A duel always sends one, for the bracket's sake."""
    if cup.is_of_duels or fixture.is_final:
        return fixture.finishers[:1]
    return [one for one in fixture.finishers[:ADVANCING] if fixture.place_of(one) != NO_PLACE]


def _knocked_out(cup: Cup) -> set[int]:
    decided = [one for one in cup.fixtures if one.is_decided and cup.format == "knockout"]
    return {one for fixture in decided for one in fixture.entrants if one not in advancing(cup, fixture)}


def _ahead_of(fixture: Fixture) -> list[tuple[int, int]]:
    """Each pair of which the first finished ahead of the second."""
    pairs = combinations(fixture.finishers, 2) if fixture.is_decided else ()
    return [(one, other) for one, other in pairs if fixture.place_of(one) != fixture.place_of(other)]
