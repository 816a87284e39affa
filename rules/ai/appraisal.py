"""What the computer makes of a seat's choices, for hints and reviews.

A game that offers them has `appraise(view, also) -> list[Appraisal]`, best first, which includes the move
`also`. It is a function of the view alone, with no randomness of its own. It also has
`luck(state, seat, move) -> float`: what chance added to that seat's prospects as the move was made.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import Any, NamedTuple

STANDARD_ERRORS = 2
MODEL_ERROR = 0.02  # More rollouts would not shrink the estimate's own bias, so this is allowed for it.
SETTLED = 0.08  # A chance this near to 0 or 1 is as good as certain.


class Appraisal(NamedTuple):
    move: Any
    gap: float  # how much less chance of winning it gives than the best move
    error: float  # the standard error of that gap
    best_chance: float = 0.5

    @property
    def matters(self) -> bool:
        """Where the outcome is as good as settled, any move would count as accurate."""
        return SETTLED < self.best_chance < 1 - SETTLED or self.loss > 0

    @property
    def loss(self) -> float:
        """The part of the gap that noise cannot explain. Only a move with some is a mistake."""
        return max(0.0, self.gap - STANDARD_ERRORS * self.error - MODEL_ERROR)

    @property
    def percent(self) -> int:
        return round(100 * self.gap)


def accuracy(played: Sequence[Appraisal], worst_loss: float) -> float:
    """From 0 to 1. A move that loses `worst_loss` beyond the noise has none at all."""
    return fmean(max(0.0, 1 - one.loss / worst_loss) for one in played)


def of_move(appraisals: Sequence[Appraisal], move: object) -> Appraisal:
    return next(one for one in appraisals if one.move == move)
