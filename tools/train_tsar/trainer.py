"""Self-play and learning, in turns."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from rules.ai.layers import read_layers
from rules.ai.tsar.features import extract_features, position_of
from rules.ai.tsar.network import ACTIONS, WEIGHTS, Layers
from rules.tsar import TSAR
from rules.tsar.court import ROUNDS
from tools.train_tsar.gradients import gradients
from tools.train_tsar.self_play import Examples, SelfPlay
from tools.training.optimiser import Optimiser, random_layer
from tools.tsar_tables import random_tables

COURTIER_WIDTH, TABLE_WIDTH = 48, 128
WORLDS = 700  # played in lockstep
BATCH_SIZE = 2500  # decisions, at least
LEARNING_RATE = 2e-3  # It falls in a straight line to FINAL_RATE_SHARE of this.
FINAL_RATE_SHARE = 0.03
FIRST_TEMPERATURE, LAST_TEMPERATURE = 0.016, 0.005  # in chance of winning


def random_layers(rng: np.random.Generator) -> Layers:
    layer = partial(random_layer, rng)
    courtiers, table = extract_features(position_of(TSAR.view(TSAR.start(TSAR.players[0], 0, {}), 0)))
    return Layers(
        context_1=layer(len(table), COURTIER_WIDTH, 0.5),
        courtier_1=layer(len(courtiers), COURTIER_WIDTH),
        table=layer(COURTIER_WIDTH + len(table), TABLE_WIDTH),
        context_2=layer(TABLE_WIDTH, COURTIER_WIDTH),
        courtier_2=layer(COURTIER_WIDTH, COURTIER_WIDTH),
        logits=layer(COURTIER_WIDTH, ACTIONS, 0.1),
        value=layer(TABLE_WIDTH, 1, 0.1),
    )


class Trainer:
    def __init__(self, seed: int, from_committed: bool = False) -> None:
        self._rng = np.random.default_rng(seed)
        self._optimiser = Optimiser(read_layers(WEIGHTS) if from_committed else random_layers(self._rng))
        self.files = {WEIGHTS.name: self._optimiser.average}
        self.rounds = 0

    def step(self, total_rounds: int) -> None:
        """Play first, second and third rounds, and learn from their decisions, each at most once."""
        progress = self.rounds / total_rounds
        learning_rate = LEARNING_RATE * (1 - progress * (1 - FINAL_RATE_SHARE))
        temperature = FIRST_TEMPERATURE * (LAST_TEMPERATURE / FIRST_TEMPERATURE) ** progress
        layers = Layers(*self._optimiser.layers)
        turns = []
        for round_number in range(1, ROUNDS + 1):
            turns += SelfPlay(layers, random_tables(WORLDS, round_number, self._rng), self._rng).examples()
            self.rounds += WORLDS
        for batch in _batches([turns[index] for index in self._rng.permutation(len(turns))]):
            self._optimiser.step(gradients(layers, batch, temperature), learning_rate)


def _batches(turns: list[Examples]) -> Iterator[Examples]:
    """Those left over at the end are dropped, since a small batch would give a noisy step."""
    batch: list[Examples] = []
    for turn in turns:
        batch.append(turn)
        if sum(len(one.chosen) for one in batch) >= BATCH_SIZE:
            yield Examples(*(np.concatenate(arrays, axis=-1) for arrays in zip(*batch, strict=True)))
            batch = []
