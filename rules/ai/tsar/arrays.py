"""Array types, and Tsar's lists and points as arrays."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from rules.tsar.court import COURTIERS, POINTS
from rules.tsar.round import Favourites

Floats = NDArray[np.float32]
Bytes = NDArray[np.uint8]
Numeric = Any  # a number, or an array that broadcasts with the other operands

FLOOR_POINTS = np.array(POINTS, np.float32)


def favourite_matrix(lists: list[Favourites]) -> Floats:
    """A row for each courtier and a column for each list, with 1 where the list names the courtier."""
    matrix = np.zeros((len(COURTIERS), len(lists)), np.float32)
    matrix[np.array(lists).T, np.arange(len(lists))] = 1
    return matrix
