"""Trains the style in which Tsar's computer plays its own seat in rollouts, and prints it for `styles.py`.

    uv run -m tools.tune_tsar_rollouts

The method is evolution strategies with antithetic sampling. Each world tries its own small perturbation of
the style, once added and once subtracted, with the same random numbers. Some rivals are drawn from the
populations of `styles.py`, and the rest play the style as trained so far.
"""

import argparse
import sys

import numpy as np
from numpy.random import Generator, default_rng

from rules.ai.tsar.arrays import Floats, Numeric
from rules.ai.tsar.policies import POLICY_TYPES, PlacePolicy, PromotePolicy, Style, VotePolicy
from rules.ai.tsar.rollout import Rollouts
from rules.tsar.court import ROUNDS
from tools.tsar_tables import random_tables, random_worlds

WORLDS = 3000  # in each step
LEARNING_RATE = 8.0
WEIGHT_DECAY = 0.001  # Without it, the logits would grow for ever.
STEPS_PER_REPORT = 50

# The standard deviation of each parameter's perturbation, which is also the unit of the trained weights.
# Epsilon stays at zero, because nothing is gained by random moves.
PERTURBATION = Style(
    PlacePolicy(favourite=1, favourite_height=0.7, favourite_middle=1, other_height=0.7, other_middle=1),
    PromotePolicy(
        favourite=1,
        favourite_height=0.5,
        other_height=0.5,
        favourite_throne=1.5,
        other_throne=1.5,
        favourite_threat=2,
        other_threat=2,
        lead=0.3,
        standing=0.2,
    ),
    VotePolicy(bias=1, favourite=1.5, lead=0.25, par=0.2, threat=1.5, spare_vetoes=0.7, standing=0.2),
)
# The weights are one vector with the parameters of all three policies.
UNITS: Numeric = np.concatenate(PERTURBATION)
POLICY_BOUNDARIES = np.cumsum([len(policy) for policy in PERTURBATION])[:-1]


def as_style(weights: Numeric) -> Style:
    parameters = (weights * UNITS).round(2) + 0.0  # Adding zero turns -0.0 into 0.0.
    by_policy = zip(POLICY_TYPES, np.split(parameters, POLICY_BOUNDARIES), strict=True)
    return Style._make(policy_type(*values.tolist()) for policy_type, values in by_policy)


def estimate_gradient(weights: Numeric, rng: Generator) -> tuple[Floats, float]:
    """The gradient at one random table, and the chance to win there. Both are in multiples of 1 / seats."""
    tables = random_tables(WORLDS, int(rng.integers(ROUNDS)) + 1, rng)
    seats = len(tables.totals)
    learner = int(rng.integers(seats))
    rollout_seed = rng.integers(1 << 63)
    worlds = random_worlds(tables, as_style(weights), rng)

    def win_chances(weights_by_world: Numeric) -> Numeric:
        place, promote, vote = np.split(weights_by_world * UNITS[:, None], POLICY_BOUNDARIES)
        worlds.place[learner] = place
        worlds.promote[learner] = promote
        worlds.vote[learner] = vote
        opening, last_mover, totals, round_number = tables
        rollouts = Rollouts([opening], last_mover, worlds, totals, round_number, default_rng(rollout_seed))
        return rollouts.finish()[learner, 0]

    perturbations = rng.normal(size=(len(weights), WORLDS))
    when_added = win_chances(weights[:, None] + perturbations)
    when_subtracted = win_chances(weights[:, None] - perturbations)
    gradient = perturbations @ (when_added - when_subtracted) * seats / (2 * WORLDS)
    return gradient, float(np.mean([when_added, when_subtracted])) * seats


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--steps", type=int, default=600)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    rng = default_rng(args.seed)
    weights = np.zeros(len(UNITS))
    shares = []
    for step in range(args.steps):
        gradient, share = estimate_gradient(weights, rng)
        learning_rate = LEARNING_RATE * (1 - step / args.steps)
        weights += learning_rate * (gradient - WEIGHT_DECAY * weights)
        shares.append(share)
        if len(shares) == STEPS_PER_REPORT:
            print(f"step {step + 1}: wins {np.mean(shares):.2f} of a fair share", file=sys.stderr, flush=True)
            shares.clear()
    print(f"TRAINED = {as_style(weights)}")


if __name__ == "__main__":
    main()
