"""The luck of a refill, as a control variate.

It averages zero over all orders of the deck. Taking it out of a rollout's or a training game's result
therefore leaves the mean as it is, and removes much of the noise.
"""

from collections.abc import Sequence

import numpy as np

from rules.ai.jaipur.features import Floats
from rules.ai.jaipur.network import DRAW_EFFECTS, VALUE_SIZE
from rules.jaipur.cards import GOODS
from rules.jaipur.round import Round


def surprises(before: Sequence[Round], after: Sequence[Round]) -> Floats:
    """By (good, round), how many more cards the move turned up than it would have on average."""
    drawn = np.zeros((len(GOODS), len(before)), np.float32)
    for index, (old, new) in enumerate(zip(before, after, strict=True)):
        if count := len(old.deck) - len(new.deck):
            deck, share = bytes(old.deck), count / len(old.deck)
            drawn[:, index] = [deck.count(good, 0, count) - share * deck.count(good) for good in GOODS]
    return drawn


def draw_luck(outputs: Floats, surprises: Floats) -> Floats:
    """By (WIN or MARGIN, round), what the refill gave the mover. `outputs` are those of the move."""
    effects = outputs[DRAW_EFFECTS].reshape(VALUE_SIZE, len(GOODS), -1)
    luck: Floats = (effects * surprises).sum(axis=1)
    return luck
