"""The two networks' losses, and their gradients by backpropagation."""

from typing import NamedTuple

import numpy as np

from rules.ai.jaipur.draws import draw_luck
from rules.ai.jaipur.encoding import HAND, MARKET, SOLD, THEIR_SEEN, Rows
from rules.ai.jaipur.features import Floats
from rules.ai.jaipur.network import (
    DRAW_EFFECTS,
    HAND_LOGITS,
    MARGIN,
    VALUE,
    VALUE_SIZE,
    Layers,
    Network,
    from_logits,
)
from rules.ai.jaipur.one_ply import MoveEvaluations
from rules.jaipur.cards import CAMEL, GOODS, PACK
from tools.training.optimiser import layer_gradient

# The loss on the chance of winning has a weight of 1.
MARGIN_LOSS_WEIGHT = 0.4
HAND_LOSS_WEIGHT = 0.05
SHARED_ERROR_IGNORED = 0.9  # An error that all moves of a position share does not change their order.
MAX_HAND_LOGIT = 20  # Clipping keeps exp() from overflowing.
TINY = 1e-12  # keeps a divisor away from zero


class Examples(NamedTuple):
    """Afterstates from self-play, and what became of them. The first axis of each array is the example."""

    rows: Rows
    values: Floats  # WIN and MARGIN, with the luck of the afterstate's own refill still in them
    surprises: Floats  # of that refill, by good
    hidden_goods: Floats  # the opponent's


def value_gradients(network: Network, batch: Examples) -> Layers:
    """The loss is squared error for MARGIN and the effects of draws, and cross-entropy for the rest."""
    inputs, outputs = network.forward(batch.rows)
    outputs = from_logits(outputs)
    deltas = np.empty_like(outputs)
    deltas[VALUE] = outputs[VALUE] + draw_luck(outputs, batch.surprises.T) - batch.values.T
    deltas[MARGIN] *= MARGIN_LOSS_WEIGHT
    deltas[DRAW_EFFECTS] = (deltas[VALUE, None] * batch.surprises.T).reshape(-1, len(batch.rows))

    seen = sum(batch.rows.T[block : block + CAMEL] for block in (HAND, MARKET, SOLD, THEIR_SEEN))
    unseen = np.array(PACK[:CAMEL], np.float32)[:, None] - seen
    weights = unseen * np.exp(np.clip(outputs[HAND_LOGITS], -MAX_HAND_LOGIT, MAX_HAND_LOGIT))
    predicted_goods = weights / (weights.sum(0) + TINY) * batch.hidden_goods.sum(1)
    deltas[HAND_LOGITS] = HAND_LOSS_WEIGHT * (predicted_goods - batch.hidden_goods.T)
    return backpropagate(network.layers, inputs, deltas / len(batch.rows))


def filter_gradients(network: Network, teacher: MoveEvaluations) -> Layers:
    """The filter imitates the value network. Mostly it is the differences within a position that count."""
    inputs, outputs = network.forward(teacher.rows)
    errors = from_logits(outputs)[VALUE] - teacher.outputs[VALUE]
    counts = teacher.move_counts
    mean_errors = np.add.reduceat(errors, counts.cumsum() - counts, axis=1) / counts
    deltas = np.zeros_like(outputs)
    deltas[VALUE] = (errors - SHARED_ERROR_IGNORED * mean_errors.repeat(counts, axis=1)) / (
        counts.repeat(counts) * len(counts)
    )
    deltas[MARGIN] *= MARGIN_LOSS_WEIGHT
    return backpropagate(network.layers, inputs, deltas)


def backpropagate(layers: Layers, inputs: Layers, deltas: Floats) -> Layers:
    """From the gradient at the outputs of `Network.forward`, the gradient of each layer's weights."""
    by_good = (-1, len(GOODS), deltas.shape[1])
    value = deltas[VALUE]
    good_outputs = deltas[VALUE_SIZE:].reshape(len(layers.good_outputs), -1)
    table_2 = (layers.value[:, :-1].T @ value) * (inputs.value > 0)
    table_1 = (layers.table_2[:, :-1].T @ table_2) * (inputs.table_2 > 0)
    pooled = layers.table_1[:, : len(layers.good_2)].T @ table_1
    good_2 = layers.good_outputs[:, :-1].T @ good_outputs
    good_2.reshape(by_good)[:] += pooled[:, None]
    good_2 *= inputs.good_outputs > 0
    good_1 = layers.good_2[:, :-1].T @ good_2
    good_1 *= inputs.good_2 > 0
    context = good_1.reshape(by_good).sum(axis=1)
    at_outputs = Layers(context, good_1, good_2, good_outputs, table_1, table_2, value)
    return Layers(*map(layer_gradient, at_outputs, inputs))
