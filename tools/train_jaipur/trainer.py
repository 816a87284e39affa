"""Self-play and learning, in turns."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from rules.ai.jaipur.encoding import ROW_WIDTH
from rules.ai.jaipur.features import Floats, extract_features
from rules.ai.jaipur.network import (
    FILTER_WEIGHTS,
    OUTPUT_COUNT,
    VALUE_SIZE,
    WEIGHTS,
    Layers,
    Network,
    Networks,
)
from rules.ai.layers import read_layers
from rules.jaipur.cards import GOODS
from tools.train_jaipur.gradients import Examples, filter_gradients, value_gradients
from tools.train_jaipur.self_play import SelfPlay
from tools.training.optimiser import Optimiser, random_layer


class Widths(NamedTuple):
    good_1: int
    good_2: int
    table_1: int
    table_2: int


VALUE_WIDTHS = Widths(128, 96, 256, 128)
FILTER_WIDTHS = Widths(24, 24, 48, 24)

BUFFER_SIZE = 1 << 20  # positions
RECENT_DIVISOR = 4  # Early positions are soon out of date, so only the latest quarter of all are sampled.
BATCH_SIZE = 1000

LEARNING_RATE = 2e-3  # It falls in a straight line to FINAL_RATE_SHARE of this.
FINAL_RATE_SHARE = 0.02
# λ falls during training, because a better network's own estimates deserve more trust.
FIRST_LAMBDA, LAST_LAMBDA = 0.55, 0.25


def random_layers(widths: Widths, rng: np.random.Generator) -> Layers:
    layer = partial(random_layer, rng)
    goods, table, _ = extract_features(np.zeros((1, ROW_WIDTH), np.uint8))
    return Layers(
        context=layer(len(table), widths.good_1, 0.5),
        good_1=layer(len(goods), widths.good_1),
        good_2=layer(widths.good_1, widths.good_2),
        good_outputs=layer(widths.good_2, (OUTPUT_COUNT - VALUE_SIZE) // len(GOODS), 0.05),
        table_1=layer(widths.good_2 + len(table), widths.table_1, 0.5),
        table_2=layer(widths.table_1, widths.table_2),
        value=layer(widths.table_2, VALUE_SIZE, 0.1),
    )


class ReplayBuffer:
    def __init__(self, like: Examples) -> None:
        self._arrays: list[Any] = [np.zeros((BUFFER_SIZE, array.shape[1]), array.dtype) for array in like]
        self._added = 0

    def add(self, examples: Examples) -> None:
        slots = np.arange(self._added, self._added + len(examples.rows)) % BUFFER_SIZE
        for stored, new in zip(self._arrays, examples, strict=True):
            stored[slots] = new
        self._added += len(slots)

    def sample(self, rng: np.random.Generator) -> Examples:
        ages = rng.integers(min(BUFFER_SIZE, self._added // RECENT_DIVISOR + 1), size=BATCH_SIZE)
        slots = (self._added - 1 - ages) % BUFFER_SIZE
        return Examples(*(array.take(slots, axis=0) for array in self._arrays))


class Trainer:
    def __init__(self, seed: int, from_committed: bool = False) -> None:
        self._rng = np.random.default_rng(seed)
        if from_committed:
            self._value = Optimiser(read_layers(WEIGHTS))
            self._filter = Optimiser(read_layers(FILTER_WEIGHTS))
        else:
            self._value = Optimiser(random_layers(VALUE_WIDTHS, self._rng))
            self._filter = Optimiser(random_layers(FILTER_WIDTHS, self._rng))
        self.files = {WEIGHTS.name: self._value.average, FILTER_WEIGHTS.name: self._filter.average}
        self.rounds = 0  # finished so far
        self._self_play = SelfPlay(seed, self._rng)
        self._buffer: ReplayBuffer | None = None

    def step(self, total_rounds: int) -> None:
        """Make a move at every table, then train each network on one batch."""
        progress = self.rounds / total_rounds
        learning_rate = LEARNING_RATE * (1 - progress * (1 - FINAL_RATE_SHARE))
        averages = Networks(_network(self._value.average), _network(self._filter.average))
        unfiltered = self._self_play.move(averages)
        self._filter.step(filter_gradients(_network(self._filter.layers), unfiltered), learning_rate)
        for examples in self._self_play.collect(FIRST_LAMBDA + progress * (LAST_LAMBDA - FIRST_LAMBDA)):
            self._buffer = self._buffer or ReplayBuffer(examples)
            self._buffer.add(examples)
            self.rounds += 1
        if self._buffer:
            batch = self._buffer.sample(self._rng)
            self._value.step(value_gradients(_network(self._value.layers), batch), learning_rate)


def _network(layers: Sequence[Floats]) -> Network:
    return Network(Layers(*layers))
