"""The value network, which predicts how a round will end for the seat that has just moved."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from rules.ai.jaipur.encoding import Rows
from rules.ai.jaipur.features import Floats, extract_features

WEIGHTS = Path(__file__).with_name("weights.npz")

# The network's outputs, by index.
WIN = 0  # the chance of winning the round
MARGIN = 1  # the final lead, in units of MARGIN_UNIT
# For each good, the logarithm of how much likelier than by chance it is to be a hidden card of the opponent.
HAND_LOGITS = slice(2, 8)
OUTPUT_COUNT = 8

VALUE = slice(0, 2)  # A position's value is WIN and MARGIN together.
VALUE_SIZE = 2
MARGIN_UNIT = 10  # rupees

_BATCH_ROWS = 1008  # Evaluating no more rows than this at a time bounds the memory used.

# By default glibc returns each batch's arrays to the kernel and asks for them again, which takes half of
# the time. After it has freed one block this large, it keeps such memory instead. The block is never
# written to, so it costs nothing.
_LARGE_BLOCK_BYTES = 16 * 1024 * 1024
np.empty(_LARGE_BLOCK_BYTES, np.uint8)


@dataclass(frozen=True)
class Network:
    """A multilayer perceptron. Each layer is a matrix whose last column is the bias.

    The first layer is applied to each of the six goods separately, and the second takes those results
    together with the table's features. A network of one layer is a linear function of all the features.
    """

    layers: list[Floats]

    def forward(self, rows: Rows) -> tuple[list[Floats], Floats]:
        """Each layer's input, for backpropagation, and the outputs by (output, row) with WIN as a logit."""
        goods, table, lead = extract_features(rows)
        *hidden_layers, output_layer = self.layers
        inputs = []
        if hidden_layers:
            inputs.append(goods.reshape(len(goods), -1))
            goods = _relu(_affine(hidden_layers[0], inputs[0]))
        inputs.append(np.concatenate((goods.reshape(-1, len(rows)), table)))
        for layer in hidden_layers[1:]:
            inputs.append(_relu(_affine(layer, inputs[-1])))
        outputs = _affine(output_layer, inputs[-1])
        # The layers only have to predict how the present lead will change.
        outputs[MARGIN] += lead / MARGIN_UNIT
        return inputs, outputs

    def evaluate(self, rows: Rows) -> Floats:
        """The outputs by (output, row), with WIN as a probability."""
        batches = []
        for start in range(0, len(rows), _BATCH_ROWS):
            batches.append(self.forward(rows[start : start + _BATCH_ROWS])[1])
        outputs = np.concatenate(batches, axis=1)
        outputs[WIN] = sigmoid(outputs[WIN])
        return outputs

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez_compressed(file, *(layer.astype(np.float16) for layer in self.layers))


@cache
def load_network(path: Path = WEIGHTS) -> Network:
    with np.load(path) as arrays:
        return Network([arrays[name].astype(np.float32) for name in arrays.files])


def sigmoid(logits: Floats) -> Floats:
    # Unlike the usual form with exp, this one cannot overflow.
    probabilities: Floats = 0.5 + 0.5 * np.tanh(0.5 * logits)
    return probabilities


def _affine(layer: Floats, inputs: Floats) -> Floats:
    outputs: Floats = layer[:, :-1] @ inputs
    outputs += layer[:, -1:]
    return outputs


def _relu(values: Floats) -> Floats:
    return np.maximum(values, 0, out=values)
