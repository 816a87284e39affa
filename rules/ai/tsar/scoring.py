"""What a round's points are worth in the whole game. Arrays have the seat on their first axis."""

import numpy as np

from rules.ai.tsar.arrays import Floats, Numeric
from rules.tsar.court import BEST_SCORE, ROUNDS

# The lead, in points, that makes a win e times as likely, by the number of rounds still to come. It is above
# zero even after the last round, so that a seat that is far behind or far ahead still plays for points.
_TEMPERATURES = (1.0, 4.5, 6.0)
_MAX_LEAD = 12.0  # in points; a larger lead does not change how a seat plays


def round_scores(points: Numeric, round_number: int) -> Numeric:
    """`Castle.score` for an array of points: in the last round, exactly zero earns the best score."""
    if round_number < ROUNDS:
        return points
    return np.where(points == 0, np.float32(BEST_SCORE), points)


def standings(totals: Numeric, round_number: int) -> Floats:
    """Each seat's lead over its best rival, divided by the rounds that have not been scored yet."""
    ranked = np.sort(totals, axis=0)
    highest, second_highest = ranked[-1], ranked[-2]
    best_rival = np.where(totals == highest, second_highest, highest)
    lead = np.clip(totals - best_rival, -_MAX_LEAD, _MAX_LEAD)
    unscored_rounds = ROUNDS - round_number + 1
    return np.asarray(lead / unscored_rounds, np.float32)


def win_chances(totals: Floats, round_number: int) -> Floats:
    """Each seat's chance to win the game, as a softmax of the totals after that round."""
    temperature = _TEMPERATURES[ROUNDS - round_number]
    weights = np.exp((totals - totals.max(axis=0)) / temperature)
    return np.asarray(weights / weights.sum(axis=0))
