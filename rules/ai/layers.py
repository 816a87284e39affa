"""What the games' neural networks share. A layer is a matrix whose last column is the bias."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

# By default glibc returns each batch's arrays to the kernel and asks for them again, which takes half of
# the time. After it has freed one block this large, it keeps such memory instead. The block is never
# written to, so it costs nothing.
_LARGE_BLOCK_BYTES = 16 * 1024 * 1024
np.empty(_LARGE_BLOCK_BYTES, np.uint8)


def affine(layer: Floats, inputs: Floats) -> Floats:
    outputs: Floats = layer[:, :-1] @ inputs
    outputs += layer[:, -1:]
    return outputs


def relu(values: Floats) -> Floats:
    return np.maximum(values, 0, out=values)


def read_layers(path: Path) -> list[Floats]:
    with np.load(path) as arrays:
        return [arrays[name].astype(np.float32) for name in arrays.files]


def write_layers(path: Path, layers: Iterable[Floats]) -> None:
    np.savez_compressed(path, *(layer.astype(np.float16) for layer in layers))
