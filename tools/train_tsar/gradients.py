"""The loss of proximal policy optimisation, and its gradient by backpropagation."""

import numpy as np

from rules.ai.tsar.arrays import Floats
from rules.ai.tsar.features import Features
from rules.ai.tsar.network import Layers, forward
from rules.tsar.court import COURTIERS
from tools.train_tsar.self_play import Examples, softmax
from tools.training.optimiser import layer_gradient

CLIP = 0.25  # A move whose probability has already changed by this share is pushed no further.
MAX_RATIO = 2  # CLIP does not bound the push against a bad move that has become likelier, so this does.
VALUE_LOSS_WEIGHT = 1.5


def gradients(layers: Layers, batch: Examples, temperature: float) -> Layers:
    """The policy tends to a softmax of the moves' values at this temperature, which makes it bluff."""
    logits, values, inputs = forward(layers, Features(batch.courtiers, batch.table))
    count = len(values)
    chosen = batch.chosen, np.arange(count)
    probabilities = softmax(logits.reshape(-1, count), batch.legal)
    ratios = probabilities[chosen] / batch.probabilities
    is_clipped = (ratios - 1) * np.sign(batch.advantages) > CLIP
    pushes = np.where(is_clipped, 0, np.minimum(ratios, MAX_RATIO) * batch.advantages)

    logarithms = np.log(probabilities + 1e-20)
    entropy = -(probabilities * logarithms).sum(axis=0)
    at_logits = probabilities * (pushes + temperature * (logarithms + entropy))
    at_logits[chosen] -= pushes
    at_values = VALUE_LOSS_WEIGHT * (values - batch.values - batch.advantages)
    return backpropagate(layers, inputs, at_logits.reshape(len(logits), -1) / count, at_values[None] / count)


def backpropagate(layers: Layers, inputs: Layers, logits: Floats, value: Floats) -> Layers:
    """From the gradient at the outputs of `forward`, the gradient of each layer's weights."""
    by_courtier = (-1, len(COURTIERS), value.shape[1])
    courtier_2 = layers.logits[:, :-1].T @ logits
    courtier_2 *= inputs.logits > 0
    context_2 = courtier_2.reshape(by_courtier).sum(axis=1)
    table = layers.context_2[:, :-1].T @ context_2 + layers.value[:, :-1].T @ value
    table *= inputs.value > 0
    pooled = layers.table[:, : len(layers.courtier_1)].T @ table / len(COURTIERS)
    courtier_1 = layers.courtier_2[:, :-1].T @ courtier_2
    courtier_1.reshape(by_courtier)[:] += pooled[:, None]
    courtier_1 *= inputs.courtier_2 > 0
    context_1 = courtier_1.reshape(by_courtier).sum(axis=1)
    at_outputs = Layers(context_1, courtier_1, table, context_2, courtier_2, logits, value)
    return Layers(*map(layer_gradient, at_outputs, inputs))
