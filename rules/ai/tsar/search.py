"""Monte Carlo search by racing.

All candidates are rolled out in a batch of worlds, those that are clearly worse than the leader are
eliminated, and the rest go on to the next batch.
"""

from collections.abc import Callable, Sequence
from random import Random

import numpy as np
from msgspec.structs import replace
from numpy.random import Generator

from rules.ai.tsar.arrays import Floats
from rules.ai.tsar.rollout import Rollouts, Worlds
from rules.tsar.match import View, imagine
from rules.tsar.moves import Move
from rules.tsar.round import Round, advance

_STANDARD_ERRORS = 1.7  # A candidate this far behind the leader is eliminated.
_NEGLIGIBLE_GAIN = 0.002  # A smaller gain in the chance of winning is not worth more rollouts.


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


def evaluate_crowning(view: View, worlds: Worlds, rng: Generator) -> Floats:
    """The seat's chance to win the game in each world, if everyone votes Yes in the open election."""
    round = replace(public_round(view), ballots=(True,) * view.castle.players)
    rollouts = Rollouts([round], view.castle.to_move, worlds, view.totals, view.number, rng)
    return np.asarray(rollouts.finish()[view.seat, 0])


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
