"""Monte Carlo search by racing, guided by the policy network.

The network plays soundly against anyone, but does not adapt. The rollouts exploit what has been learnt of
these rivals, but can be misled by a bluff. A move's utility is the sum of both opinions.

All candidates are rolled out in a batch of worlds, those that are clearly worse than the leader are
eliminated, and the rest go on to the next batch.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.random import Generator, default_rng

from rules.ai.tsar.arrays import Floats, Numeric
from rules.ai.tsar.beliefs import Beliefs
from rules.ai.tsar.policies import Style
from rules.ai.tsar.rollout import Rollouts, Worlds
from rules.ai.tsar.styles import PLAY_FOR_ZERO, TRAINED
from rules.game import SEED_BITS
from rules.tsar.court import ROUNDS
from rules.tsar.match import View, imagine
from rules.tsar.moves import Move, Place
from rules.tsar.round import Round, advance

CHANCE_PER_LOGIT = 0.007  # what one of the network's logits weighs, in chance of winning
_MAX_LOGIT_GAP = 12  # Training says little about how bad a move is that it never makes.
_MAX_CANDIDATES = 6
_MAX_SCORING_FOR_ZERO = 3  # With more favourites than this still scoring, a zero is out of reach.

_STANDARD_ERRORS = 1.7  # A candidate this far behind the leader is eliminated.
_NEGLIGIBLE_GAIN = 0.002  # A smaller gain in the chance of winning is not worth more rollouts.


class SearchSettings(NamedTuple):
    use_history: bool  # whether the rivals' lists and policies are inferred from their moves
    batches: int
    rollouts_per_batch: int  # shared among the plans that are still in the race


class Plan(NamedTuple):
    """A move, and the style in which the computer would play on after it."""

    move: Move
    style: Style


def search(
    view: View,
    legal: list[Move],
    logits: Numeric,
    settings: SearchSettings,
    rng: Random,
    has_time: Callable[[], bool],
) -> Move:
    """The move of highest utility. With no time, it is that of the highest logit."""
    priors = dict(zip(legal, prior_utilities(logits).tolist(), strict=True))
    candidates = without_equivalents(view, [legal[index] for index in np.argsort(-logits)])
    if not has_time():
        return candidates[0]
    styles = rollout_styles(view)
    if PLAY_FOR_ZERO not in styles:
        candidates = candidates[:_MAX_CANDIDATES]
    beliefs = Beliefs(view, default_rng(rng.getrandbits(SEED_BITS)), settings.use_history)

    def run_batch(plans: list[Plan]) -> Floats:
        seed = rng.getrandbits(SEED_BITS)
        world_count = settings.rollouts_per_batch // len(plans)
        values = np.empty((len(plans), world_count), np.float32)
        for style in styles:
            if rows := [row for row, plan in enumerate(plans) if plan.style is style]:
                # Every style starts from the same seed, so that all plans are compared in the same worlds.
                batch_rng = default_rng(seed)
                worlds = beliefs.sample_worlds(world_count, style, batch_rng)
                values[rows] = evaluate_moves(view, [plans[row].move for row in rows], worlds, batch_rng)
        values += [[priors[plan.move]] for plan in plans]
        return values

    plans = [Plan(move, style) for style in styles for move in candidates]
    return race(plans, run_batch, settings.batches, has_time).move


def prior_utilities(logits: Numeric) -> Numeric:
    return CHANCE_PER_LOGIT * np.maximum(logits - logits.max(), -_MAX_LOGIT_GAP)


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


def without_equivalents(view: View, legal: list[Move]) -> list[Move]:
    """The moves, with only the first favourite and the first other courtier left for each floor.

    No move has revealed anything about an unplaced courtier, so any of a kind can stand for the rest.
    """
    representatives: dict[Move | tuple[bool, int], Move] = {}
    for move in legal:
        if isinstance(move, Place):
            is_favourite = move.courtier in view.favourites
            representatives.setdefault((is_favourite, move.floor), move)
        else:
            representatives[move] = move
    return list(representatives.values())


def public_round(view: View) -> Round:
    """The round before any ballot of the open election. The other seats' lists in it are arbitrary."""
    return imagine(replace(view, voted=0), Random(0)).round


def evaluate_moves(view: View, moves: Sequence[Move], worlds: Worlds, rng: Generator) -> Floats:
    """The seat's chance to win the game, from one rollout for each (move, world)."""
    assert view.seat is not None
    round = public_round(view)
    positions = [advance(round, view.seat, move) for move in moves]
    rollouts = Rollouts(positions, view.castle.to_move, worlds, view.totals, view.number, rng)
    return np.asarray(rollouts.finish()[view.seat])


def race[T](
    candidates: list[T], run_batch: Callable[[list[T]], Floats], batches: int, has_time: Callable[[], bool]
) -> T:
    """The best candidate after at most so many batches, or the first one if there is no time for any.

    `run_batch` returns sampled values by (candidate, world).
    """
    samples = np.empty((len(candidates), 0), np.float32)
    for _ in range(batches):
        if len(candidates) == 1 or not has_time():
            break
        samples = np.hstack([samples, run_batch(candidates)])
        survivors = _survivors(samples)
        candidates = [candidates[index] for index in survivors]
        samples = samples[survivors]
    return candidates[0]


def _survivors(samples: Floats) -> list[int]:
    """The leader, and the candidates that may yet prove better, best first."""
    leader, *others = np.argsort(-samples.mean(axis=1), kind="stable").tolist()
    deficits = samples[leader] - samples
    error_margins = _STANDARD_ERRORS * deficits.std(axis=1) / np.sqrt(samples.shape[1])
    possible_gains = error_margins - deficits.mean(axis=1)
    return [leader] + [index for index in others if possible_gains[index] > _NEGLIGIBLE_GAIN]
