"""The value network, which predicts how a round will end for the seat that has just moved."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np

from rules.ai.jaipur.encoding import Rows
from rules.ai.jaipur.features import Floats, extract_features
from rules.ai.layers import affine, read_layers, relu
from rules.jaipur.cards import GOODS

WEIGHTS = Path(__file__).with_name("weights.npz")
FILTER_WEIGHTS = Path(__file__).with_name("filter.npz")

# The network's outputs, by index.
WIN = 0  # the chance of winning the round
MARGIN = 1  # the final lead, in units of MARGIN_UNIT
# For each good, the logarithm of how much likelier than by chance it is to be a hidden card of the opponent.
HAND_LOGITS = slice(2, 8)
# For each good, what it adds to WIN if the refill turns it up instead of a camel. Then the same for MARGIN.
DRAW_EFFECTS = slice(8, 20)
WIN_DRAW_EFFECTS = slice(8, 14)
OUTPUT_COUNT = 20

VALUE = slice(0, 2)  # A position's value is WIN and MARGIN together.
VALUE_SIZE = 2
MARGIN_UNIT = 10  # rupees

_BATCH_ROWS = 1008  # Evaluating no more rows than this at a time bounds the memory used.


class Evaluator(Protocol):
    def evaluate(self, rows: Rows) -> Floats:
        """The outputs by (output, row)."""


class Layers(NamedTuple):
    """An array for each layer."""

    context: Floats  # from the table's features, added to `good_1`
    good_1: Floats
    good_2: Floats
    good_outputs: Floats
    table_1: Floats  # from the sum of `good_2` over the goods, and the table's features
    table_2: Floats
    value: Floats


@dataclass(frozen=True)
class Network:
    """A deep set: the same layers judge each of the six goods, and further layers judge their sum."""

    layers: Layers

    def forward(self, rows: Rows) -> tuple[Layers, Floats]:
        """Each layer's input, for backpropagation, and the outputs with WIN and its effects in logits."""
        goods, table, lead = extract_features(rows)
        layers, by_good = self.layers, (-1, len(GOODS), len(rows))
        goods = goods.reshape(len(goods), -1)
        good_1 = affine(layers.good_1, goods)
        good_1.reshape(by_good)[:] += affine(layers.context, table)[:, None]
        good_2 = relu(affine(layers.good_2, relu(good_1)))
        pooled = np.concatenate((good_2.reshape(by_good).sum(axis=1), table))
        table_1 = relu(affine(layers.table_1, pooled))
        table_2 = relu(affine(layers.table_2, table_1))
        good_outputs = affine(layers.good_outputs, good_2).reshape(-1, len(rows))
        outputs = np.concatenate((affine(layers.value, table_2), good_outputs))
        # The layers only have to predict how the present lead will change.
        outputs[MARGIN] += lead / MARGIN_UNIT
        return Layers(table, goods, good_1, good_2, pooled, table_1, table_2), outputs

    def evaluate(self, rows: Rows) -> Floats:
        starts = range(0, len(rows), _BATCH_ROWS)
        batches = [self.forward(rows[start : start + _BATCH_ROWS])[1] for start in starts]
        return from_logits(np.concatenate(batches, axis=1))


class Networks(NamedTuple):
    value: Evaluator
    filter: Evaluator | None  # a smaller one, which picks the moves that are worth the other's time


def load_networks() -> Networks:
    return Networks(load_network(), load_network(FILTER_WEIGHTS))


@cache
def load_network(path: Path = WEIGHTS) -> Network:
    return Network(Layers(*read_layers(path)))


def from_logits(outputs: Floats) -> Floats:
    """Turn WIN and its effects into probabilities, in place."""
    # Unlike the usual form of the sigmoid with exp, this one cannot overflow.
    outputs[WIN] = 0.5 + 0.5 * np.tanh(0.5 * outputs[WIN])
    outputs[WIN_DRAW_EFFECTS] *= outputs[WIN] * (1 - outputs[WIN])
    return outputs
