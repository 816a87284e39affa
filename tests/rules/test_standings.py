"""One ranking for every way that a game can end, and ratings that follow it."""

from collections import Counter
from contextlib import suppress
from itertools import combinations, permutations
from random import Random

import pytest
from msgspec.structs import replace

from data.model import acts
from data.model.acts import Act
from data.model.moment import DAY, Moment
from data.model.skill import Skill, rate
from data.model.standings import EARNEST_MOVES, STAND_IN_LIMIT, standings
from data.model.table import Seat, Table
from rules.game import Refusal, places
from rules.jaipur import JAIPUR
from rules.tsar import TSAR

START, LATE = Moment(0, 0), Moment(2 * DAY, 0)


def random_table(rng):
    """A game in which, now and then, someone is late, comes back, resigns or closes the table."""
    game = rng.choice([JAIPUR, TSAR])
    seats = [Seat(user, f"P{user}") for user in range(1, rng.choice(game.players) + 1)]
    if rng.random() < 0.25:
        seats[-1] = Seat(level="easy")
    table = Table(1, game, 1, 1, "en", "live", {}, tuple(seats), START, START)
    table, unrest = acts.dealt(table, rng.getrandbits(64)), rng.choice([0, 0.01, 0.03, 0.3])
    while not table.ending:
        with suppress(Refusal):
            table = acts.apply(table, upset(table, rng) if rng.random() < unrest else move(table, rng))
    return table


def move(table, rng):
    seat = rng.choice(table.waiting.seats)
    moves = table.game.moves(table.view(seat))
    text = table.game.write(rng.choice(moves[:8]))  # Jaipur's exchanges come last, and would only prolong it.
    return Act("move" if table.seats[seat].present else "computer", seat, text)


def upset(table, rng):
    user = rng.choice([seat.user for seat in table.seats if seat.user])
    kind = rng.choices(["takeover", "return", "claim", "resign", "close", "idle"], [12, 12, 2, 4, 1, 0.3])[0]
    if kind in ("takeover", "claim"):
        return acts.go_on_without(table, user, kind, table.waiting.turn, LATE)
    if kind == "close":
        return Act("close", rng.choice([None, table.seat_of(user)]))
    if kind == "idle":
        return Act("idle")
    return acts.come_back(table, user) if kind == "return" else acts.resign(table, user)


@pytest.fixture(scope="module")
def ended():
    rng = Random(1)
    return [random_table(rng) for _ in range(500)]


def test_the_sample_has_every_ending_forfeit_and_verdict(ended):
    results = list(map(standings, ended))
    assert {table.ending for table in ended} == {"played", "resigned", "claimed", "closed", "idle"}
    assert {one for result in results for one in result.forfeits} == {None, "resigned", "away", "stood-in"}
    assert {result.unrated for result in results} == {None, "abandoned", "unmoved", "computers", "short"}
    assert any(len(set(result.places)) < len(result.places) for result in results)


def test_a_game_has_winners_unless_it_was_abandoned(ended):
    for table in ended:
        result = standings(table)
        assert bool(result.winners) == (table.ending not in ("closed", "idle"))
        assert result.places == places([-place for place in result.places])
        assert result.winners or not result.recorded


def test_whoever_resigns_places_below_all_who_were_still_in_the_game(ended):
    for table in ended:
        ranked = zip(table.seats, standings(table).places, strict=False)
        for (one, place), (other, others_place) in permutations(ranked, 2):
            if one.resigned and not 0 < other.resigned_at < one.resigned_at:
                assert place > others_place


def test_those_who_played_for_themselves_place_by_their_scores_above_the_rest(ended):
    for table in ended:
        scores, result = table.game.scores(table.state), standings(table)
        own = [not seat.gone and seat.computer_moves < STAND_IN_LIMIT for seat in table.seats]
        for one, other in permutations(range(len(result.places)), 2):
            if own[one] and (not own[other] or scores[one] > scores[other]):
                assert result.places[one] < result.places[other]


def test_a_game_between_people_is_rated_once_two_have_really_played(ended):
    for table in ended:
        result, moves = standings(table), sorted(seat.moves for seat in table.seats)
        if result.winners and not table.has_computers:
            assert (not result.unrated) == (moves[0] > 0 and moves[-2] >= EARNEST_MOVES)


def test_being_forgotten_changes_no_place(ended):
    for table in ended:
        nameless = tuple(replace(seat, user=0, name="") for seat in table.seats)
        assert standings(replace(table, seats=nameless)) == standings(table)


@pytest.mark.parametrize("why", ["repeated", "voided"])
def test_an_excluded_game_keeps_its_places_and_counts_nowhere(ended, why):
    for table in ended:
        result = standings(replace(table, excluded=why))
        assert result.places == standings(table).places and not result.recorded


def test_what_an_earlier_release_recorded_stands(ended):
    table = next(one for one in ended if standings(one).unrated == "short" and len(one.seats) == 2)
    seats = tuple(replace(seat, place=1) for seat in table.seats)
    result = standings(replace(table, seats=seats))
    assert (result.places, result.unrated) == ((1, 1), None)


def random_field(rng):
    """Two to six players of a few different skills, with many ties."""
    skills = [Skill(), *(Skill(rng.uniform(10, 40), rng.uniform(1, 8)) for _ in range(rng.randrange(3)))]
    size = rng.randint(2, 6)
    return rng.choices(skills, k=size), places(rng.choices(range(size), k=size))


def test_among_equally_rated_players_a_better_place_earns_more_and_equal_places_the_same():
    rng, seen = Random(2), Counter()
    for _ in range(400):
        skills, ranks = random_field(rng)
        after = rate(skills, ranks)
        for one, other in combinations(sorted(range(len(ranks)), key=ranks.__getitem__), 2):
            if skills[one] == skills[other]:
                tied = ranks[one] == ranks[other]
                seen[tied] += 1
                assert after[one].points == after[other].points if tied else after[one].mu > after[other].mu
    assert min(seen[True], seen[False]) > 100


def test_a_sole_winner_never_loses_rating_and_a_sole_loser_never_gains():
    rng = Random(3)
    for _ in range(400):
        skills, ranks = random_field(rng)
        for before, after, place in zip(skills, rate(skills, ranks), ranks, strict=True):
            if ranks.count(place) == 1:
                assert place != 1 or after.mu > before.mu
                assert place != len(ranks) or after.mu < before.mu


def test_six_newcomers_with_a_shared_win():
    changes = [skill.points - 1000 for skill in rate([Skill()] * 6, (1, 1, 3, 4, 5, 6))]
    assert changes == [42, 42, 11, -11, -32, -53]
