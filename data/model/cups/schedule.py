"""Taking a running cup forward: results, walkovers, the next round, and which fixtures can begin."""

from collections import Counter
from itertools import batched
from random import Random

from msgspec.structs import replace

from data.model.cups import pairing, signup
from data.model.cups.cup import NO_PLACE, Cup, Fixture
from data.model.cups.ranking import advancing, ranking
from data.model.standings import standings
from data.model.table import Table
from rules.game import places, put

GAMES_AT_ONCE = {"live": 1, "slow": 3}  # for one entrant. Only a league has so many to offer.
NO_SHOWS = 2  # After so many, an entrant is withdrawn.
SMALL_FIELD, SMALL_FINAL = 12, 4  # Up to so many entrants, a final has so many. Above, its table is full.


def advanced(cup: Cup) -> Cup:
    """The cup after all that follows without a game being played."""
    while cup.phase == "running":
        cup = _with_walkovers(_without_no_shows(cup))
        if not all(fixture.is_decided for fixture in cup.fixtures):
            break
        following = _next_fixtures(cup)
        cup = replace(cup, fixtures=(*cup.fixtures, *following)) if following else signup.close(cup, "over")
    return cup


def due(cup: Cup) -> list[int]:
    """The numbers of the fixtures that can begin now."""
    if cup.phase != "running":
        return []
    playing = Counter(one for fixture in cup.fixtures if fixture.is_running for one in fixture.entrants)
    numbers = []
    for number, fixture in enumerate(cup.fixtures):
        is_waiting = not (fixture.table or fixture.is_decided)
        if is_waiting and all(playing[one] < GAMES_AT_ONCE[cup.pace] for one in fixture.entrants):
            numbers.append(number)
            playing.update(fixture.entrants)
    return numbers


def dealt(cup: Cup, number: int, table: int, channel: int) -> Cup:
    fixture = cup.fixtures[number]
    seated = tuple(one for one in fixture.entrants if not cup.entrants[one].withdrawn)
    return _with_fixture(cup, number, replace(fixture, table=table, channel=channel, seated=seated))


def with_result(cup: Cup, table: Table) -> Cup:
    """The same cup if it has that table's result already."""
    number = _running_at(cup, table.id)
    if number is None:
        return cup
    fixture, result = cup.fixtures[number], standings(table)
    seats = dict(enumerate(fixture.seated))  # Any computers sit after these.
    finished = [seat for seat in seats if result.places and result.forfeits[seat] not in ("resigned", "away")]
    ranks = places([-result.places[seat] for seat in finished])
    place_of = {seats[seat]: rank for seat, rank in zip(finished, ranks, strict=True)}
    unmoved = [seat for seat in seats if not table.seats[seat].moves]
    fixture = replace(
        fixture,
        places=tuple(place_of.get(one, NO_PLACE) for one in fixture.entrants),
        no_shows=tuple(seats[seat] for seat in unmoved if table.seats[seat].away),
        unproven=tuple(seats[seat] for seat in unmoved if seat in finished and table.ending == "claimed"),
    )
    return _with_fixture(cup, number, fixture)


def without_result(cup: Cup, table: int) -> Cup:
    """For a table that can no longer be played."""
    number = _running_at(cup, table)
    if number is None:
        return cup
    fixture = cup.fixtures[number]
    return _with_fixture(cup, number, replace(fixture, places=(NO_PLACE,) * len(fixture.entrants)))


def _running_at(cup: Cup, table: int) -> int | None:
    found = (number for number, one in enumerate(cup.fixtures) if one.table == table and one.is_running)
    return next(found, None) if cup.phase == "running" else None


def _with_fixture(cup: Cup, number: int, fixture: Fixture) -> Cup:
    return replace(cup, fixtures=put(cup.fixtures, number, fixture))


def _without_no_shows(cup: Cup) -> Cup:
    missed = Counter(one for fixture in cup.fixtures for one in fixture.no_shows)
    # One absence costs all the games that a player has at once, and that counts as one.
    limit = NO_SHOWS + (GAMES_AT_ONCE[cup.pace] - 1 if cup.format == "league" else 0)
    entrants = tuple(
        replace(entrant, withdrawn=True) if missed[index] >= limit else entrant
        for index, entrant in enumerate(cup.entrants)
    )
    return replace(cup, entrants=entrants)


def _with_walkovers(cup: Cup) -> Cup:
    """Whoever has nobody left to play wins. That covers byes too."""
    remaining = set(cup.remaining)

    def settled(fixture: Fixture) -> Fixture:
        if fixture.table or fixture.is_decided or len(remaining.intersection(fixture.entrants)) > 1:
            return fixture
        return replace(fixture, places=tuple(1 if one in remaining else NO_PLACE for one in fixture.entrants))

    return replace(cup, fixtures=tuple(map(settled, cup.fixtures)))


def _next_fixtures(cup: Cup) -> list[Fixture]:
    """There are none when the cup is over."""
    if cup.format == "league":
        rounds = [] if cup.fixtures else pairing.round_robin(len(cup.entrants))
        return [Fixture(round, pair) for round, pairs in enumerate(rounds, 1) for pair in pairs]
    if cup.fixtures and cup.fixtures[-1].is_final:
        return []
    round = cup.fixtures[-1].round + 1 if cup.fixtures else 1
    if cup.format == "knockout":
        groups = _knockout(cup)
        return [Fixture(round, group, is_final=len(groups) == 1) for group in groups]
    return [Fixture(round, group, is_final=round > cup.rounds) for group in _swiss(cup, round)]


def _knockout(cup: Cup) -> list[pairing.Group]:
    through = [one for fixture in cup.latest_round for one in advancing(cup, fixture)]
    if cup.is_of_duels:
        return list(batched(through, 2, strict=True)) if cup.fixtures else pairing.bracket(len(cup.entrants))
    return _tables(cup, [one for one in through if one in cup.remaining] if cup.fixtures else cup.remaining)


def _swiss(cup: Cup, round: int) -> list[pairing.Group]:
    rows = [row for row in ranking(cup) if row.is_in]
    ranked = [row.entrant for row in rows] if cup.fixtures else cup.remaining
    if len(ranked) < 2 or (round > cup.rounds and cup.is_of_duels):
        return []
    if round > cup.rounds:
        return [tuple(ranked[: SMALL_FINAL if len(cup.entrants) <= SMALL_FIELD else cup.game.players[-1]])]
    if not cup.is_of_duels:
        return _tables(cup, ranked)
    points = dict.fromkeys(ranked, 0) | {row.entrant: row.points for row in rows}
    return pairing.swiss(ranked, points, _meetings(cup))


def _tables(cup: Cup, players: list[int]) -> list[pairing.Group]:
    rng = Random(len(cup.fixtures))
    return pairing.tables(players, cup.game.players[-1], _meetings(cup), rng) if players else []


def _meetings(cup: Cup) -> pairing.Meetings:
    return pairing.meetings(fixture.entrants for fixture in cup.fixtures)
