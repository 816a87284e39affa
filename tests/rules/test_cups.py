"""Pairings and standings, for every size of field, on seeded random results."""

from collections import Counter
from itertools import chain, combinations
from math import ceil, log2
from random import Random

import pytest
from msgspec.structs import replace

from data.model.cups import pairing, schedule, signup
from data.model.cups.cup import FEWEST, MOST, Cup, Entrant, Fixture
from data.model.cups.ranking import champion, ranking
from data.model.moment import Moment
from data.model.table import Seat
from rules.game import places, put
from rules.jaipur import JAIPUR
from rules.tsar import TSAR

SIZES = range(FEWEST, MOST + 1)
KINDS = [(JAIPUR, "swiss"), (JAIPUR, "knockout"), (TSAR, "swiss"), (TSAR, "knockout"), (JAIPUR, "league")]


def signed_up(game, format, size, pace="live", rounds=0):
    entrants = tuple(Entrant(Seat(user, f"P{user}")) for user in range(1, size + 1))
    return Cup(1, 1, 1, game, format, "Cup", "en", pace, rounds, Seat(), Moment(0, 0), entrants=entrants)


def steps(cup, seed, mishaps=0.0):
    """Each state of a cup whose games end in a random order. Mishaps are withdrawals and abandoned games."""
    rng = Random(seed)
    cup = schedule.advanced(signup.start(cup, seed))
    while cup.is_open:
        for number in schedule.due(cup):
            cup = schedule.dealt(cup, number, number + 1, number + 1)
        yield cup
        number = rng.choice([number for number, one in enumerate(cup.fixtures) if one.is_running])
        fixture = cup.fixtures[number]
        merits = rng.sample(range(9), len(fixture.seated))
        place_of = dict(zip(fixture.seated, places(merits), strict=True))
        if rng.random() < mishaps:
            cup = schedule.without_result(cup, fixture.table)
        else:
            fixture = replace(fixture, places=tuple(place_of.get(one, 0) for one in fixture.entrants))
            cup = replace(cup, fixtures=put(cup.fixtures, number, fixture))
        while cup.remaining and rng.random() < mishaps:
            cup = signup.withdraw(cup, cup.entrants[rng.choice(cup.remaining)].seat.user)
        cup = schedule.advanced(cup)
    yield cup


def played_out(*terms, **options):
    *_, cup = steps(signed_up(*terms, **options), seed=terms[-1])
    return cup


def rounds_of(cup):
    numbers = range(1, cup.fixtures[-1].round + 1)
    return [[one.entrants for one in cup.fixtures if one.round == round] for round in numbers]


def test_in_a_league_every_pair_meets_once_and_nobody_twice_in_a_round():
    for size in SIZES:
        rounds = pairing.round_robin(size)
        assert sorted(chain(*rounds)) == list(combinations(range(size), 2))
        assert all(len(set(sum(pairs, ()))) == 2 * (size // 2) for pairs in rounds)


@pytest.mark.parametrize(("pace", "most"), [("live", 1), ("slow", 3)])
def test_a_league_gives_a_player_only_so_many_games_at_once(pace, most):
    busiest = [
        max(
            Counter(
                one for fixture in cup.fixtures if fixture.is_running for one in fixture.entrants
            ).values()
        )
        for cup in steps(signed_up(JAIPUR, "league", 13, pace), seed=1)
        if cup.is_open
    ]
    assert max(busiest) == most and len(busiest) == 13 * 12 // 2


def test_swiss_repeats_no_pair_and_no_bye_and_leaves_at_most_one_unbeaten():
    for size in SIZES:
        cup = played_out(JAIPUR, "swiss", size)
        rounds = rounds_of(cup)
        assert len(rounds) == ceil(log2(size))
        assert all(sorted(sum(groups, ())) == list(range(size)) for groups in rounds)
        assert max(pairing.meetings(chain(*rounds)).values()) == 1, size
        assert sum(row.points == len(rounds) for row in ranking(cup)) <= 1, size


def test_a_knockout_has_its_byes_first_and_its_champion_never_loses():
    for size in SIZES:
        cup = played_out(JAIPUR, "knockout", size)
        first, *later = rounds_of(cup)
        assert sorted(sum(first, ())) == list(range(size)) and len(later) + 1 == ceil(log2(size))
        assert {len(group) for groups in later for group in groups} == {2}
        assert sum(bool(one.table) for one in cup.fixtures) == size - 1
        assert {one.place_of(champion(cup)) for one in cup.fixtures if champion(cup) in one.entrants} == {1}


@pytest.mark.parametrize("format", ["swiss", "knockout"])
def test_tsar_splits_the_field_evenly_and_ends_in_one_final(format):
    for size in SIZES:
        cup = played_out(TSAR, format, size)
        rounds = rounds_of(cup)
        assert sorted(sum(rounds[0], ())) == list(range(size))
        for groups in rounds:
            sizes = {len(group) for group in groups}
            assert min(sizes) >= 3 and max(sizes) <= 6 and max(sizes) - min(sizes) <= 1, size
        assert [one.is_final for one in cup.fixtures].count(True) == len(rounds[-1]) == 1
        assert [row.entrant for row in ranking(cup)][: len(rounds[-1][0])] == cup.fixtures[-1].finishers


def test_a_second_round_of_tsar_has_the_fewest_repeats_that_can_be():
    for size in SIZES:
        first, second, _ = rounds_of(played_out(TSAR, "swiss", size))
        # At best, each table's players are spread evenly over all the tables.
        spreads = [Counter(seat % len(first) for seat in range(len(group))) for group in first]
        fewest = sum(count * (count - 1) // 2 for spread in spreads for count in spread.values())
        assert len(pairing.meetings(first) & pairing.meetings(second)) == fewest, size


@pytest.mark.parametrize(("game", "format"), KINDS)
def test_a_cup_ends_whoever_withdraws_and_nobody_who_has_is_dealt_in_or_wins(game, format):
    for size in range(FEWEST, 16) if format == "league" else SIZES:
        gone, dealt = set(), set()
        for cup in steps(signed_up(game, format, size), seed=size, mishaps=0.3):
            gone = set(range(size)) - set(cup.remaining)
            for fixture in (one for one in cup.fixtures if one.table and one.table not in dealt):
                dealt.add(fixture.table)
                assert len(fixture.seated) >= 2 and gone.isdisjoint(fixture.seated)
        assert cup.phase == "over" and champion(cup) not in gone
        assert sorted(row.entrant for row in ranking(cup)) == list(range(size))


def test_ties_go_by_the_games_between_them_then_by_whom_they_beat_then_by_the_draw():
    def order(size, *wins):
        fixtures = tuple(Fixture(1, pair, places=(1, 2)) for pair in wins)
        return [row.entrant for row in ranking(replace(signed_up(JAIPUR, "swiss", size), fixtures=fixtures))]

    assert order(4, (1, 0), (0, 2), (0, 3), (1, 3), (2, 3))[:2] == [1, 0]
    assert order(5, (0, 3), (1, 2), (2, 4), (1, 4), (0, 4))[:2] == [1, 0]
    assert order(4, (1, 3), (0, 2)) == [0, 1, 2, 3]
