"""The computer's own styles, and its prior over the policies of a rival whom it has not yet seen play."""

from typing import NamedTuple

import numpy as np
from numpy.random import default_rng

from rules.ai.tsar.arrays import Floats
from rules.ai.tsar.policies import EPSILON, PlacePolicy, Policy, PromotePolicy, Style, VotePolicy

# The computer plays its own seat in this style in rollouts. tools/tune_tsar_rollouts.py prints it.
TRAINED = Style(
    PlacePolicy(
        favourite=3.31, favourite_height=-0.3, favourite_middle=3.76, other_height=0.12, other_middle=-1.02
    ),
    PromotePolicy(
        favourite=2.6,
        favourite_height=-2.24,
        other_height=1.87,
        favourite_throne=-0.47,
        other_throne=-1.85,
        favourite_threat=-1.36,
        other_threat=6.92,
        lead=-0.24,
        standing=-0.03,
    ),
    VotePolicy(
        bias=2.43, favourite=8.22, lead=0.14, par=-0.35, threat=2.41, spare_vetoes=1.01, standing=-0.05
    ),
)

# In the last round, zero points earn the best score. This style aims for that: it sends its favourites up to
# be voted out, and leaves those in the cellar alone.
PLAY_FOR_ZERO = Style(
    promote=PromotePolicy(favourite=5, favourite_height=4, other_height=1.5),
    vote=VotePolicy(bias=-7, favourite=-25, lead=0.5, par=-0.5, spare_vetoes=2),
)

# The easy level plays in this style. It shows its favourites, runs for the throne too soon, and votes more by
# who the candidate is than by the score.
BEGINNER = Style(
    PlacePolicy(favourite=2, favourite_height=1, other_height=-1),
    PromotePolicy(favourite=2.5, favourite_height=0.2, favourite_throne=-0.5, other_throne=-1, lead=0.15),
    VotePolicy(bias=1, favourite=2.5, lead=0.35),
)


class Archetype(NamedTuple):
    """A policy that some players are expected to follow."""

    weight: float  # how common it is, relative to the others of its type
    policy: Policy


_PLACE_ARCHETYPES = [
    # Plays at random.
    Archetype(2, PlacePolicy()),
    # Puts its favourites on top.
    Archetype(2, PlacePolicy(favourite=8, favourite_height=5, other_height=-5)),
    Archetype(1, PlacePolicy(favourite=8, favourite_height=5, other_height=5)),
    # Keeps its favourites off the top, where they would draw attention.
    Archetype(1, PlacePolicy(favourite=4, favourite_middle=3, other_height=-1)),
    Archetype(0.5, PlacePolicy(favourite=4, favourite_height=-1)),
    # Spends its turns on putting the other courtiers low.
    Archetype(1, PlacePolicy(favourite=-5, favourite_height=2, other_height=-4)),
    # Puts decoys on top.
    Archetype(0.5, PlacePolicy(favourite=-4, other_height=3)),
    # Picks any courtier, and puts a favourite high and another low.
    Archetype(1, PlacePolicy(favourite_height=2, other_height=-2)),
    # Resembles a player who searches.
    Archetype(
        3,
        PlacePolicy(
            favourite=0.4, favourite_height=-0.7, favourite_middle=1.6, other_height=0.6, other_middle=-2
        ),
    ),
    Archetype(1, BEGINNER.place),
]
_PROMOTE_ARCHETYPES = [
    # Plays at random.
    Archetype(2, PromotePolicy()),
    # Promotes its highest favourite.
    Archetype(1, PromotePolicy(favourite=18, favourite_height=4)),
    Archetype(1, PromotePolicy(favourite=18, favourite_height=4, other_height=-3)),
    # Promotes its lowest favourite.
    Archetype(1, PromotePolicy(favourite=12, favourite_height=-3, other_height=-1)),
    # Promotes any favourite.
    Archetype(1, PromotePolicy(favourite=6)),
    # Calls an election only when it is ahead.
    Archetype(1, PromotePolicy(favourite=6, favourite_throne=-4, other_throne=-4, lead=1)),
    Archetype(
        0.5, PromotePolicy(favourite=8, favourite_height=2, favourite_throne=-10, other_throne=-4, lead=1.5)
    ),
    # Sends other courtiers to the throne to draw out the No cards.
    Archetype(1, PromotePolicy(favourite=4, other_height=0.5, favourite_threat=-8, other_threat=7)),
    # Promotes decoys.
    Archetype(0.5, PromotePolicy(favourite=-2, other_height=1.5)),
    # Resembles a player who searches.
    Archetype(
        3,
        PromotePolicy(
            favourite=0.6,
            favourite_height=-0.4,
            other_height=1.2,
            favourite_throne=2.2,
            other_throne=-1.7,
            favourite_threat=-4,
            other_threat=1.2,
            lead=0.1,
            standing=0.05,
        ),
    ),
    Archetype(1, BEGINNER.promote),
]
_VOTE_ARCHETYPES = [
    # Votes at random.
    Archetype(1.5, VotePolicy()),
    # Vetoes all but its favourites.
    Archetype(2, VotePolicy(bias=6, favourite=12)),
    # Vetoes when its score is below par, give or take a few points.
    Archetype(1, VotePolicy(lead=1.5)),
    Archetype(1, VotePolicy(bias=4, lead=1.2)),
    Archetype(0.5, VotePolicy(bias=-4, lead=1.2)),
    # Vetoes when its score is below a fixed number.
    Archetype(1, VotePolicy(lead=1, par=-1)),
    Archetype(1, VotePolicy(favourite=6, lead=0.8, par=-0.8)),
    # Nearly always votes Yes, or nearly always No.
    Archetype(0.3, VotePolicy(bias=-3)),
    Archetype(0.3, VotePolicy(bias=3)),
    # Weighs the candidate, its score, its spare No cards and its standing together.
    Archetype(1.5, VotePolicy(bias=3, favourite=8, lead=0.2, par=-0.1, spare_vetoes=1.5, standing=0.25)),
    # Leaves the veto to a rival who still has one.
    Archetype(1, VotePolicy(bias=6, favourite=12, threat=8, spare_vetoes=0.3)),
    Archetype(1, BEGINNER.vote),
]

# A rival may also play the trained style, or a less decided one whose parameters are scaled down.
_TRAINED_WEIGHT = 1
_SOFTENED_WEIGHT = 1.5
_SOFTENED_SCALE = 0.4

# Nobody follows an archetype exactly, so each one comes with variations. In a variation, each parameter is
# multiplied by a log-normal factor and then gets Gaussian noise.
_VARIATIONS = 16
_FACTOR_LOG_MEAN = -0.2
_FACTOR_LOG_DEVIATION = 0.4
_MIN_EPSILON = 0.03  # Every policy sometimes moves at random, so no single move rules a list out.
# These are the standard deviations of the noise, except that `epsilon` is the largest epsilon to draw.
_VARIATION_NOISE = Style(
    PlacePolicy(
        epsilon=0.4,
        favourite=0.7,
        favourite_height=0.5,
        favourite_middle=0.5,
        other_height=0.5,
        other_middle=0.5,
    ),
    PromotePolicy(
        epsilon=0.4,
        favourite=0.6,
        favourite_height=0.4,
        other_height=0.4,
        favourite_throne=1,
        other_throne=1,
        favourite_threat=1,
        other_threat=1,
        lead=0.1,
        standing=0.03,
    ),
    VotePolicy(
        epsilon=0.3, bias=1, favourite=1, lead=0.1, par=0.1, threat=0.7, spare_vetoes=0.4, standing=0.05
    ),
)


class Population(NamedTuple):
    """All the policies of one type that a rival is thought able to follow."""

    policies: Floats  # by (policy, parameter)
    prior: Floats  # the probability of each


def build_populations(trained: Style) -> dict[type[Policy], Population]:
    populations: dict[type[Policy], Population] = {}
    archetypes_by_type = (_PLACE_ARCHETYPES, _PROMOTE_ARCHETYPES, _VOTE_ARCHETYPES)
    for archetypes, policy, noise in zip(
        archetypes_by_type, trained.policies, _VARIATION_NOISE.policies, strict=True
    ):
        policy_type = type(policy)
        softened = policy_type(*(_SOFTENED_SCALE * parameter for parameter in policy))
        like_the_computer = [Archetype(_TRAINED_WEIGHT, policy), Archetype(_SOFTENED_WEIGHT, softened)]
        populations[policy_type] = _with_variations(archetypes + like_the_computer, noise)
    return populations


def _with_variations(archetypes: list[Archetype], noise: Policy) -> Population:
    """Each archetype keeps half of its weight, and its variations share the other half."""
    rng = default_rng(0)
    policies = []
    weights = []
    for weight, policy in archetypes:
        exact = np.array(policy, float)
        variations = exact * rng.lognormal(_FACTOR_LOG_MEAN, _FACTOR_LOG_DEVIATION, (_VARIATIONS, len(exact)))
        variations += rng.normal(0, noise, variations.shape)
        exact[EPSILON] = _MIN_EPSILON
        variations[:, EPSILON] = rng.uniform(_MIN_EPSILON, noise.epsilon, _VARIATIONS)
        policies += [exact, *variations]
        weights += [weight] + [weight / _VARIATIONS] * _VARIATIONS
    return Population(np.array(policies, np.float32), np.array(weights, np.float32) / sum(weights))


POPULATIONS = build_populations(TRAINED)
