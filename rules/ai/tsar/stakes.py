"""What a round's scores are worth in the whole game."""

import numpy as np

from rules.ai.tsar.habits import Array, Number
from rules.tsar.court import BEST_SCORE, ROUNDS

# By rounds still to come: the lead, in points, that makes a win e times as likely. The last is not
# zero, so that a seat that is far behind or ahead still plays for points.
_DOUBT = (1.0, 4.5, 6.0)
_FAR = 12.0


def scored(points: Number, number: int) -> Number:
    """`Castle.score`, for arrays of points."""
    return points + np.float32(BEST_SCORE) * (points == 0) if number == ROUNDS else points


def standings(totals: Number, number: int) -> Array:
    """Each seat's lead over its best rival (seats on the first axis), counting less before the last round."""
    ranked = np.sort(totals, axis=0)
    lead = totals - np.where(totals == ranked[-1], ranked[-2], ranked[-1])
    return np.asarray(np.clip(lead, -_FAR, _FAR) / (1 + ROUNDS - number), np.float32)


def chances(totals: Array, number: int) -> Array:
    """Each seat's chance to win the game with these totals after round `number`."""
    odds = np.exp((totals - totals.max(axis=0)) / _DOUBT[ROUNDS - number])
    return np.asarray(odds / odds.sum(axis=0))
