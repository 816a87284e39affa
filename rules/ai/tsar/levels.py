"""How each level chooses a move."""

from collections.abc import Callable
from itertools import combinations
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.random import default_rng

from rules.ai import Level
from rules.ai.tsar.arrays import Floats, favourite_matrix
from rules.ai.tsar.beliefs import Beliefs
from rules.ai.tsar.likelihood import Decision
from rules.ai.tsar.policies import POLICY_TYPES, Style
from rules.ai.tsar.scoring import standings
from rules.ai.tsar.search import evaluate_crowning, evaluate_moves, public_round, race
from rules.ai.tsar.styles import BEGINNER, PLAY_FOR_ZERO, TRAINED
from rules.game import SEED_BITS
from rules.tsar.court import COURTIERS, FAVOURITES, ROUNDS
from rules.tsar.match import View, moves
from rules.tsar.moves import Move, Place, Vote


class SearchSettings(NamedTuple):
    use_history: bool  # whether the rivals' lists and policies are inferred from their moves
    batches: int
    rollouts_per_batch: int  # shared among the plans that are still in the race
    # A rival who has always vetoed may be waiting for the others to rely on it. So in this share of a vote's
    # worlds, no rival does.
    distrust: float


class Plan(NamedTuple):
    """A move, and the style in which the computer would play on after it."""

    move: Move
    style: Style


CASUAL_LAPSE_CHANCE = 0.5  # On so many of its turns, casual moves as easy would.
SEARCH_SETTINGS = {
    "casual": SearchSettings(use_history=False, batches=1, rollouts_per_batch=1200, distrust=0.5),
    "normal": SearchSettings(use_history=False, batches=1, rollouts_per_batch=1200, distrust=0.5),
    "hard": SearchSettings(use_history=True, batches=5, rollouts_per_batch=3000, distrust=0),
}
_MAX_SCORING_FOR_ZERO = 3  # With more favourites than this still scoring, a zero is out of reach.


def choose(view: View, level: Level, rng: Random, has_time: Callable[[], bool] = lambda: True) -> Move:
    """A move for an awaited seat, from nothing but what that seat knows."""
    legal = moves(view)
    if len(legal) == 1:
        return legal[0]
    if view.castle.candidate is not None and _crowning_is_a_certain_loss(view):
        return Vote(False)
    # Ties go by the order of this list. Left in alphabetical order, they would give favourites away.
    rng.shuffle(legal)
    if level == "easy" or (level == "casual" and rng.random() < CASUAL_LAPSE_CHANCE):
        return rng.choices(legal, _move_probabilities(view, legal, BEGINNER))[0]

    styles = rollout_styles(view)
    candidates = without_equivalents(view, legal)
    probabilities = dict(zip(candidates, _move_probabilities(view, candidates, styles[0]), strict=True))
    candidates.sort(key=lambda move: -probabilities[move])
    if not has_time():
        return candidates[0]

    settings = SEARCH_SETTINGS[level]
    beliefs = Beliefs(view, default_rng(rng.getrandbits(SEED_BITS)), settings.use_history)

    def run_batch(plans: list[Plan]) -> Floats:
        seed = rng.getrandbits(SEED_BITS)
        world_count = settings.rollouts_per_batch // len(plans)
        values = np.empty((len(plans), world_count), np.float32)
        for style in styles:
            rows = [row for row, plan in enumerate(plans) if plan.style is style]
            if not rows:
                continue
            # Every style starts from the same seed, so that all plans are compared in the same worlds.
            batch_rng = default_rng(seed)
            worlds = beliefs.sample_worlds(world_count, style, batch_rng)
            values[rows] = evaluate_moves(view, [plans[row].move for row in rows], worlds, batch_rng)
            for row in rows:
                if settings.distrust and plans[row].move == Vote(True):
                    values[row] += settings.distrust * (
                        evaluate_crowning(view, worlds, batch_rng) - values[row]
                    )
        return values

    plans = [Plan(move, style) for style in styles for move in candidates]
    return race(plans, run_batch, settings.batches, has_time).move


def _crowning_is_a_certain_loss(view: View) -> bool:
    """It would end the game with some rival ahead, even if that rival had the poorest list there is."""
    if view.number < ROUNDS or view.seat is None:
        return False
    poorest = min(view.castle.score(one, ROUNDS) for one in combinations(COURTIERS, FAVOURITES))
    best_rival = max(total for seat, total in enumerate(view.totals) if seat != view.seat)
    return best_rival + poorest > view.totals[view.seat] + view.castle.score(view.favourites, ROUNDS)


def rollout_styles(view: View) -> list[Style]:
    """The styles in which the computer might play on, with the most promising first."""
    if view.number < ROUNDS or view.castle.placements:
        return [TRAINED]
    scoring = [favourite for favourite in view.favourites if view.castle.points([favourite]) > 0]
    if len(scoring) > _MAX_SCORING_FOR_ZERO:
        return [TRAINED]
    if scoring:
        return [TRAINED, PLAY_FOR_ZERO]
    return [PLAY_FOR_ZERO, TRAINED]


def _move_probabilities(view: View, candidates: list[Move], style: Style) -> list[float]:
    """How likely a player of this style is to make each move, without any search."""
    assert view.seat is not None
    standing = standings(np.array(view.totals), view.number)[view.seat]
    decision = Decision(public_round(view), view.seat, view.number, standing)
    policy = style.policies[POLICY_TYPES.index(decision.policy_type)]
    policies = np.array([policy], np.float32)
    favourites = favourite_matrix([view.favourites])
    return [decision.probability(move, policies, favourites).item() for move in candidates]


def without_equivalents(view: View, legal: list[Move]) -> list[Move]:
    """The moves, with only one favourite and one other courtier left to be placed on each floor.

    No move has revealed anything about an unplaced courtier, so any of a kind can stand for the rest.
    """
    representatives: dict[Move | tuple[bool, int], Move] = {}
    for move in legal:
        if isinstance(move, Place):
            is_favourite = move.courtier in view.favourites
            representatives[is_favourite, move.floor] = move
        else:
            representatives[move] = move
    return list(representatives.values())
