"""Tsar's computer plays legally and sensibly, sees no secrets, and its rollouts follow the rules."""

from collections.abc import Iterator
from functools import partial
from itertools import count
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace
from numpy.random import default_rng

from rules.ai import LEVELS, Level
from rules.ai.tsar import choose, levels
from rules.ai.tsar.arrays import favourite_matrix
from rules.ai.tsar.beliefs import Beliefs
from rules.ai.tsar.likelihood import Decision
from rules.ai.tsar.rollout import Rollouts, Worlds
from rules.ai.tsar.scoring import round_scores
from rules.ai.tsar.search import public_round
from rules.ai.tsar.styles import POPULATIONS, TRAINED
from rules.game import Waiting
from rules.tsar import TSAR
from rules.tsar.castle import Castle, legal_moves
from rules.tsar.court import CELLAR, COURTIERS, OUT, ROOM, THRONE
from rules.tsar.match import Match, View, imagine, moves, play, start, status, view
from rules.tsar.moves import Move, Place, Promote, Vote
from rules.tsar.round import Election, Round, advance
from tools import tsar_habits
from tools.arena import FIRST_SEED, Player, play_deals
from tools.gallery import played
from tools.tsar_rivals import RIVALS, greedy, random

SCALED = {"vetoes": "scaled"}


def positions(seats: int, options: dict[str, str], mover: Player = random) -> Iterator[tuple[Match, View]]:
    """Every decision of one game, with the view of the seat that makes it."""
    match = start(players=seats, seed=seats, options=options)
    rng = Random(0)
    while isinstance(waiting := status(match), Waiting):
        seat = rng.choice(waiting.seats)
        seen = view(match, seat)
        yield match, seen
        match, _ = play(match, seat, mover(seen, rng))


def level_to_test(turn: int) -> Level:
    """Searching is slow, so hard and normal each get only one turn in 47."""
    return {0: "hard", 15: "normal"}.get(turn % 47, "easy")


@pytest.mark.parametrize("options", [{}, SCALED])
@pytest.mark.parametrize("seats", TSAR.players)
def test_every_level_moves_legally(seats: int, options: dict[str, str], long: bool) -> None:
    for turn, (_, seen) in enumerate(positions(seats, options)):
        assert choose(seen, level_to_test(turn), Random(turn)) in moves(seen)
        if long or turn % 7 == 0:
            assert choose(seen, "hard", Random(turn), lambda: False) in moves(seen)


@pytest.mark.parametrize("level", LEVELS)
def test_secrets_do_not_change_the_choice(level: Level) -> None:
    changed_ballots = False
    for turn, (match, seen) in list(enumerate(positions(4, SCALED)))[::13]:
        other = imagine(seen, Random(turn))
        assert other.seed != match.seed and other.round.lists != match.round.lists
        if other.round.ballots != match.round.ballots:
            changed_ballots = True
        assert choose(view(other, seen.seat), level, Random(turn)) == choose(seen, level, Random(turn))
    assert changed_ballots


@pytest.mark.parametrize("allowed", [0, 1, 2])
def test_thinking_stops_when_told(allowed: int) -> None:
    _, seen = next(positions(4, {}))
    asked = count()
    assert choose(seen, "hard", Random(0), lambda: next(asked) < allowed) in moves(seen)
    assert next(asked) == allowed + 1


def likely_worlds(seen: View, size: int) -> Worlds:
    return Beliefs(seen, default_rng(0), use_history=True).sample_worlds(size, TRAINED, default_rng(0))


def replay_step(round: Round, rollouts: Rollouts, position: int, world: int) -> Round:
    """Play through the real rules the move and the ballots that one rollout has just made, and compare."""
    floors = rollouts.floors[:, position, world].tolist()
    vetoes = rollouts.vetoes[:, position, world].tolist()

    def make(seat: int, move: Move) -> Round:
        assert move in legal_moves(round.castle, round.vetoes[seat])
        return advance(round, seat, move)

    if round.castle.tsar is None and round.castle.candidate is None:
        assert rollouts.mover == round.castle.to_move
        (moved,) = [one for one in COURTIERS if floors[one] != round.castle.floors[one]]
        move = Place(moved, floors[moved]) if round.castle.placements else Promote(moved)
        round = make(rollouts.mover, move)
    for seat, ballot in enumerate(round.ballots):
        if round.castle.candidate is not None and ballot is None:
            kept_its_vetoes = vetoes[seat] == round.vetoes[seat]
            round = make(seat, Vote(yes=kept_its_vetoes))
    assert (floors, vetoes) == (list(round.castle.floors), list(round.vetoes))
    assert rollouts.crowds[:, position, world].tolist() == list(round.castle.crowds)
    assert rollouts.running[position, world] == (round.castle.tsar is None)
    return round


@pytest.mark.parametrize("options", [{}, SCALED])
@pytest.mark.parametrize("seats", TSAR.players)
def test_rollouts_follow_the_rules(seats: int, options: dict[str, str]) -> None:
    world_count = 3
    for _, seen in list(positions(seats, options))[::23]:
        worlds = likely_worlds(seen, world_count)
        starts = [advance(public_round(seen), seen.seat, move) for move in moves(seen)[:4]]
        rollouts = Rollouts(starts, seen.castle.to_move, worlds, seen.totals, seen.number, default_rng(0))
        rounds = {}
        for position, round in enumerate(starts):
            for world in range(world_count):
                if round.castle.candidate is None:
                    rounds[position, world] = round
                else:
                    # Rollouts finish an open election as soon as they are created.
                    rounds[position, world] = replay_step(round, rollouts, position, world)
        while rollouts.running.any():
            rollouts.step()
            for (position, world), round in rounds.items():
                rounds[position, world] = replay_step(round, rollouts, position, world)
        for (position, world), round in rounds.items():
            lists = [np.flatnonzero(favourites[:, world]) for favourites in worlds.favourites]
            scores = [round.castle.score(favourites, seen.number) for favourites in lists]
            assert round_scores(rollouts.points[:, position, world], seen.number).tolist() == scores


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_zero_is_scored_as_the_rules_score_it(number: int) -> None:
    all_in_the_cellar = start(3, 0, {}).round.castle
    assert round_scores(np.zeros(1), number) == all_in_the_cellar.score(COURTIERS[:6], number)


def test_each_policys_probabilities_add_up_to_one() -> None:
    for match, seen in list(positions(5, {}))[::9]:
        decision = Decision(public_round(seen), seen.seat, seen.number, standing=2.0)
        policies = POPULATIONS[decision.policy_type].policies
        favourites = favourite_matrix(list(match.round.lists))
        if len(decision.moves) > 1:
            total = sum(decision.probability(move, policies, favourites) for move in decision.moves)
            assert np.allclose(total, 1, atol=1e-4)


def test_lists_are_inferred_from_moves_but_never_for_certain() -> None:
    match = [match for match, seen in positions(4, SCALED, greedy) if seen.number == 2][-1]
    chances = likely_worlds(view(match, 0), 2000).favourites.mean(axis=2)  # by (seat, courtier)
    for seat in (1, 2, 3):
        assert chances[seat, list(match.round.lists[seat])].mean() > 0.6
        assert 0 < chances[seat].min() < chances[seat].max() < 1


def endgame(number: int, floors: tuple[int, ...]) -> View:
    """Seat 0 favours the first six courtiers, is to move or vote, and alone still holds a No card."""
    crowds = tuple(floors.count(floor) for floor in range(len(ROOM)))
    candidate = COURTIERS[floors.index(THRONE)] if THRONE in floors else None
    spent = (Election(COURTIERS[0], (True, False, False)), Election(COURTIERS[1], (False, False, False)))
    seen = view(start(3, 0, {}), 0)
    castle = Castle(floors, crowds, players=3, to_move=0, placements=0, candidate=candidate)
    return replace(seen, favourites=COURTIERS[:6], vetoes=1, castle=castle, number=number, memory=spent)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_plays_for_the_zero_in_the_last_round_only(level: Level, monkeypatch: pytest.MonkeyPatch) -> None:
    # The made-up memory holds no moves to learn from.
    monkeypatch.setattr(levels, "HARD", levels.HARD._replace(search=levels.NORMAL.search))
    floors = (OUT, OUT, OUT, OUT, CELLAR, THRONE, 5, 5, 5, 4, 4, 3, 3)
    assert choose(endgame(1, floors), level, Random(0)) == Vote(True)
    assert choose(endgame(3, floors), level, Random(0)) == Vote(False)


@pytest.mark.parametrize("name", RIVALS)
def test_baselines_move_legally(name: str) -> None:
    for _, seen in list(positions(4, SCALED))[::11]:
        assert RIVALS[name](seen, Random(0)) in moves(seen)


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_votes_for_their_own_certain_loss(level: Level) -> None:
    last_round = [
        one for one in played(TSAR, 4, 1) if one.number == 3 and one.round.castle.candidate is not None
    ]
    seen = TSAR.view(last_round[0], 0)
    behind = replace(seen.results[-1], totals=(0, 40, 0, 0))
    seen = replace(seen, vetoes=2, results=(seen.results[0], behind))
    assert {choose(seen, level, Random(seed)) for seed in range(20)} == {Vote(False)}


def test_normal_computers_contest_most_rounds_and_each_has_its_own_habit(monkeypatch) -> None:
    monkeypatch.setattr(tsar_habits, "choose", partial(choose, has_time=lambda: False))  # for speed
    census = tsar_habits.take_census("normal", range(FIRST_SEED, FIRST_SEED + 40))
    assert census.contested.share > 0.8

    def ranked(habit):
        return sorted(census.habits, key=lambda name: habit(census.habits[name]) / census.habits[name].rounds)

    assert ranked(lambda one: one.nominated_favourites)[-1] == "Pip"
    most_sparing, *_, most_vetoing = ranked(lambda one: one.first_elections_vetoed)
    assert (most_sparing, most_vetoing) == ("Dot", "Zed")
    assert ranked(lambda one: one.nominated_others)[-1] == "Bix"
    least_loyal, *_, most_loyal = ranked(lambda one: one.rounds * one.steps_of_favourites / one.steps)
    assert (least_loyal, most_loyal) == ("Kit", "Jot")


def test_the_bluff_does_not_pay_against_the_network() -> None:
    *_, tally = play_deals(
        TSAR, RIVALS["bluffer"], RIVALS["network"], range(FIRST_SEED, FIRST_SEED + 10), 4, {}
    )
    assert tally.games.share < 0.2
