"""Monte Carlo search by racing.

The moves that look best at one ply are rolled out in batch after batch of sampled worlds. After each batch,
those that are clearly worse than the leader are eliminated, so the budget goes to the close decisions.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

import numpy as np
from numpy.typing import NDArray

from rules.ai.jaipur.determinization import sample_worlds
from rules.ai.jaipur.features import Floats
from rules.ai.jaipur.network import HAND_LOGITS, VALUE, VALUE_SIZE, Networks
from rules.ai.jaipur.one_ply import MoveEvaluations, utility
from rules.ai.jaipur.rollout import Rollouts
from rules.jaipur.bazaar import SOLD_OUT_LIMIT, Bazaar
from rules.jaipur.match import View

_COST_PER_WORLD = 25  # of sampling it, in the unit of `Rollouts.cost`

_STANDARD_ERRORS = 2.0  # A move this far behind the leader is eliminated.
_NEGLIGIBLE_GAIN = 0.0005  # A gain in utility smaller than this is not worth more rollouts.

_ENDGAME_DECK_SIZE = 6
_ENDGAME_GAP_FACTOR = 2  # `max_gap` is this many times wider in the endgame.


@dataclass(frozen=True)
class SearchSettings:
    budget: int  # in the unit of `Rollouts.cost`
    max_candidates: int
    max_gap: float  # A move further than this below the best one-ply utility is not searched.
    prior_worlds: int  # The one-ply estimate weighs as much as the rollouts in this many worlds.
    min_worlds: int  # No move is eliminated before it has been rolled out in so many.
    turns_per_batch: int  # The clock and the budget are checked only between batches.
    turns: int  # a rollout's length, in turns of each seat
    endgame_turns: int  # its length near the end of a round


def search(
    networks: Networks,
    view: View,
    one_ply: MoveEvaluations,
    settings: SearchSettings,
    rng: Random,
    has_time: Callable[[], bool],
) -> MoveEvaluations:
    """The moves' one-ply evaluations, with WIN and MARGIN corrected by the rollouts."""
    prior_values = one_ply.outputs[VALUE]
    prior_utilities = one_ply.utilities

    max_gap = settings.max_gap
    turns = settings.turns
    if is_endgame(view.bazaar):
        max_gap *= _ENDGAME_GAP_FACTOR
        turns = settings.endgame_turns
    candidates = _shortlist(prior_utilities, settings.max_candidates, max_gap)

    rollouts = Rollouts(networks)
    worlds = sample_worlds(view, one_ply.outputs[HAND_LOGITS, candidates[0]].tolist(), rng)
    # A residual is a rollout's value minus the one-ply value, by (WIN or MARGIN, candidate, world).
    residuals = np.zeros((VALUE_SIZE, len(candidates), 0), np.float32)
    corrections = np.zeros_like(prior_values)
    while len(candidates) > 1 and rollouts.cost < settings.budget and has_time():
        batch_size = max(1, settings.turns_per_batch // (turns * len(candidates)))
        batch = list(islice(worlds, batch_size))
        rollouts.cost += _COST_PER_WORLD * batch_size
        values = rollouts.run(one_ply, candidates.tolist(), batch, turns)
        residuals = np.concatenate((residuals, values - prior_values[:, candidates, None]), axis=2)

        world_count = residuals.shape[2]
        sample_size = world_count + settings.prior_worlds
        mean_residuals = residuals.sum(axis=2) / sample_size
        # Rollouts measure only the differences between candidates well. So the candidates' mean correction
        # is kept where it was, which keeps them comparable with the moves that are out of the race.
        offset = corrections[:, candidates].mean(1, keepdims=True) - mean_residuals.mean(1, keepdims=True)
        corrections[:, candidates] = mean_residuals + offset

        if world_count >= settings.min_worlds:
            utilities = prior_utilities + utility(corrections)
            survivors = _survivors(utilities[candidates], utility(residuals), sample_size)
            candidates = candidates[survivors]
            residuals = residuals[:, survivors]
    return replace(one_ply, outputs=prior_values + corrections)


def is_endgame(bazaar: Bazaar) -> bool:
    return bazaar.deck <= _ENDGAME_DECK_SIZE or bazaar.sold_out == SOLD_OUT_LIMIT - 1


def _shortlist(utilities: Floats, max_count: int, max_gap: float) -> NDArray[np.intp]:
    """The indices of the moves that are worth searching, best first."""
    best = np.argsort(-utilities, kind="stable")[:max_count]
    close_enough: NDArray[np.intp] = best[utilities[best] >= utilities.max() - max_gap]
    return close_enough


def _survivors(utilities: Floats, samples: Floats, sample_size: int) -> list[int]:
    """The leader, and the candidates that may yet prove better. `samples` are by (candidate, world)."""
    leader = int(utilities.argmax())
    deviations = (samples - samples[leader]).std(axis=1)
    upper_bounds = utilities + _STANDARD_ERRORS * deviations / sample_size**0.5
    may_be_better = upper_bounds - _NEGLIGIBLE_GAIN > utilities[leader]
    return [index for index in range(len(utilities)) if index == leader or may_be_better[index]]
