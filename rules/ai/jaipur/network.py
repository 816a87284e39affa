"""The evaluator: a small network that says how a round will end for the seat that has just moved."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from rules.ai.jaipur.features import Floats, Rows, describe

WEIGHTS = Path(__file__).with_name("weights.npz")

# Its outputs: the log-odds of winning, the final margin, and for each good how much likelier than by
# chance it is to be among the other's unknown cards (as a logarithm).
WIN, MARGIN, HUNCH, OUTPUTS = 0, 1, slice(2, 8), 8
MARGIN_UNIT = 10  # rupees
_BATCH = 1008  # rows at a time, which bounds the memory used

# Once glibc has freed a block this large, it keeps the layers' memory instead of asking the kernel for it
# anew in every batch, which took half of the time. The block is never touched, so it costs nothing.
np.empty(16 << 20, np.uint8)


@dataclass(frozen=True)
class Network:
    """Layers are matrices with the bias as the last column. A single one makes a linear evaluator.

    Otherwise the first is shared by the six goods, and the second sees those beside the whole table.
    """

    layers: list[Floats]

    def run(self, rows: Rows) -> tuple[list[Floats], Floats]:
        """What went into each layer, which training needs, and the outputs (output, row)."""
        by_good, whole, lead = describe(rows)
        *hidden, last = self.layers
        inputs = []
        if hidden:
            inputs.append(by_good.reshape(len(by_good), -1))
            by_good = _rectify(_apply(hidden[0], inputs[0]))
        inputs.append(np.concatenate((by_good.reshape(-1, len(rows)), whole)))
        for layer in hidden[1:]:
            inputs.append(_rectify(_apply(layer, inputs[-1])))
        outputs = _apply(last, inputs[-1])
        outputs[MARGIN] += lead / MARGIN_UNIT
        return inputs, outputs

    def judge(self, rows: Rows) -> Floats:
        """The outputs, with the chance of winning in place of its log-odds."""
        batches = [self.run(rows[first : first + _BATCH])[1] for first in range(0, len(rows), _BATCH)]
        outputs = np.concatenate(batches, axis=1)
        outputs[WIN] = chance(outputs[WIN])
        return outputs

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez_compressed(file, *(layer.astype(np.float16) for layer in self.layers))


@cache
def load(path: Path = WEIGHTS) -> Network:
    with np.load(path) as arrays:
        return Network([arrays[name].astype(np.float32) for name in arrays.files])


def chance(log_odds: Floats) -> Floats:
    chances: Floats = 0.5 + 0.5 * np.tanh(0.5 * log_odds)  # the logistic function, without overflow
    return chances


def _apply(layer: Floats, inputs: Floats) -> Floats:
    outputs: Floats = layer[:, :-1] @ inputs
    outputs += layer[:, -1:]
    return outputs


def _rectify(values: Floats) -> Floats:
    return np.maximum(values, 0, out=values)
