"""The policy network, which says how often to make each move. It was trained in self-play."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from rules.ai.layers import affine, read_layers, relu
from rules.ai.tsar.arrays import Floats
from rules.ai.tsar.features import Features, extract_features, position_of
from rules.tsar.court import OPEN_FLOORS
from rules.tsar.match import View
from rules.tsar.moves import Move, Place, Promote

WEIGHTS = Path(__file__).with_name("weights.npz")

# The network has these logits for each courtier, after one for placing them on each of the OPEN_FLOORS.
PROMOTE, VOTE_NO, VOTE_YES = range(len(OPEN_FLOORS), len(OPEN_FLOORS) + 3)
ACTIONS = VOTE_YES + 1


class Layers(NamedTuple):
    """A deep set: the same layers judge each courtier, before and after a look at the whole table."""

    context_1: Floats  # from the table's features, added to `courtier_1`
    courtier_1: Floats
    table: Floats  # from the mean of `courtier_1`, and the table's features
    context_2: Floats  # from `table`, added to `courtier_2`
    courtier_2: Floats
    logits: Floats
    value: Floats  # from `table`; only training uses it


class Outputs(NamedTuple):
    logits: Floats  # by (action, courtier, decision)
    values: Floats  # the reward that the deciding seat can expect
    inputs: Layers  # of each layer, for backpropagation


def forward(layers: Layers, features: Features) -> Outputs:
    courtiers, table = features
    by_courtier = (-1, *courtiers.shape[1:])
    courtiers = courtiers.reshape(len(courtiers), -1)
    first = affine(layers.courtier_1, courtiers)
    first.reshape(by_courtier)[:] += affine(layers.context_1, table)[:, None]
    pooled = np.concatenate((relu(first).reshape(by_courtier).mean(axis=1), table))
    summary = relu(affine(layers.table, pooled))
    second = affine(layers.courtier_2, first)
    second.reshape(by_courtier)[:] += affine(layers.context_2, summary)[:, None]
    logits = affine(layers.logits, relu(second)).reshape(by_courtier)
    inputs = Layers(table, courtiers, pooled, summary, first, second, summary)
    return Outputs(logits, affine(layers.value, summary)[0], inputs)


@cache
def load_layers(path: Path = WEIGHTS) -> Layers:
    return Layers(*read_layers(path))


def move_logits(view: View, moves: Sequence[Move]) -> Floats:
    logits = forward(load_layers(), extract_features(position_of(view))).logits
    return np.array([logits[*_index(view, move), 0] for move in moves])


def _index(view: View, move: Move) -> tuple[int, int]:
    if isinstance(move, Place):
        return OPEN_FLOORS.index(move.floor), move.courtier
    if isinstance(move, Promote):
        return PROMOTE, move.courtier
    assert view.castle.candidate is not None
    return (VOTE_YES if move.yes else VOTE_NO), view.castle.candidate
