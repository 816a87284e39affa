"""How each level chooses a move."""

from collections.abc import Callable
from itertools import combinations
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.random import default_rng

from rules.ai import Level, Name
from rules.ai.tsar.arrays import Numeric, favourite_matrix
from rules.ai.tsar.characters import CHARACTERS
from rules.ai.tsar.likelihood import Decision
from rules.ai.tsar.network import move_logits
from rules.ai.tsar.policies import POLICY_TYPES
from rules.ai.tsar.scoring import standings
from rules.ai.tsar.search import SearchSettings, public_round, search
from rules.ai.tsar.styles import BEGINNER
from rules.game import SEED_BITS
from rules.tsar.court import COURTIERS, FAVOURITES, ROUNDS
from rules.tsar.match import View, moves
from rules.tsar.moves import Move, Vote


class Strength(NamedTuple):
    # It scales the randomness and the character's leaning. Even hard has some, so no bluff is sure to work.
    noise: float
    search: SearchSettings


CASUAL_LAPSE_CHANCE = 0.5  # On so many of its turns, casual moves as easy would.
NORMAL = Strength(noise=1.5, search=SearchSettings(use_history=False, batches=1, rollouts_per_batch=1200))
HARD = Strength(noise=0.3, search=SearchSettings(use_history=True, batches=3, rollouts_per_batch=1800))


def choose(
    view: View,
    level: Level,
    rng: Random,
    has_time: Callable[[], bool] = lambda: True,
    name: Name | None = None,
) -> Move:
    """A move for an awaited seat, from nothing but what that seat knows."""
    legal = moves(view)
    if len(legal) == 1:
        return legal[0]
    if view.castle.candidate is not None and _crowning_is_a_certain_loss(view):
        return Vote(False)
    # The largest of logit + Gumbel noise is a sample from the softmax.
    noise = default_rng(rng.getrandbits(SEED_BITS)).gumbel(size=len(legal))
    whims = noise + [CHARACTERS[name].bias(view, move) for move in legal]
    if level == "easy" or (level == "casual" and rng.random() < CASUAL_LAPSE_CHANCE):
        return legal[int(np.argmax(_beginners_logits(view, legal) + whims))]
    strength = HARD if level == "hard" else NORMAL
    logits = move_logits(view, legal) + strength.noise * whims
    return search(view, legal, logits, strength.search, rng, has_time)


def _crowning_is_a_certain_loss(view: View) -> bool:
    """It would end the game with some rival ahead, even if that rival had the poorest list there is."""
    if view.number < ROUNDS or view.seat is None:
        return False
    poorest = min(view.castle.score(one, ROUNDS) for one in combinations(COURTIERS, FAVOURITES))
    best_rival = max(total for seat, total in enumerate(view.totals) if seat != view.seat)
    return best_rival + poorest > view.totals[view.seat] + view.castle.score(view.favourites, ROUNDS)


def _beginners_logits(view: View, legal: list[Move]) -> Numeric:
    assert view.seat is not None
    standing = standings(np.array(view.totals), view.number)[view.seat]
    decision = Decision(public_round(view), view.seat, view.number, standing)
    policies = np.array([BEGINNER.policies[POLICY_TYPES.index(decision.policy_type)]], np.float32)
    favourites = favourite_matrix([view.favourites])
    return np.log([decision.probability(move, policies, favourites).item() for move in legal])
