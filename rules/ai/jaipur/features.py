"""The network's inputs, computed from many encoded afterstates at once.

The last axis of every array is the afterstate. The constant factors in the lists of features only bring
each one to a size of about 1. The weights were trained on exactly these features, in this order and at
these scales, so any change here needs a new training run.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.ai.jaipur import encoding
from rules.ai.jaipur.encoding import Rows
from rules.jaipur.bazaar import SOLD_OUT_LIMIT
from rules.jaipur.cards import CAMEL, CAMEL_TOKEN, GOODS, HAND_LIMIT, MARKET_SIZE, PACK, SMALLEST_SALE, TOKENS

Floats = NDArray[np.float32]
Counts = NDArray[np.uint8]

ROUND_ENDS = 1  # the index of the table feature that is 1 if the move ends the round

# The rupees that the first n tokens of a good's pile pay are at _RUPEES_PAID[_PILE_OFFSETS[good] + n].
_PILE_STRIDE = 32  # larger than any n that is looked up
_RUPEES_PAID = np.array([sum(pile[:count]) for pile in TOKENS for count in range(_PILE_STRIDE)], np.float32)
_PILE_OFFSETS = np.arange(len(GOODS))[:, None] * _PILE_STRIDE

_PACK = np.array(PACK, np.uint8)[:, None]
_PILE_SIZES = np.array([len(pile) for pile in TOKENS], np.uint8)[:, None]
_SMALLEST_SALE = np.array(SMALLEST_SALE, np.uint8)[:, None]
_LEAD_THRESHOLDS = np.array([-12, -6, -2, 0, 2, 6, 12], np.float32)[:, None]  # in rupees

_TIE_BREAK_RUPEES = 0.4  # Having more bonus tokens wins a tie, so it counts for less than one rupee.
_BASE_UNCERTAINTY = 0.3  # of the final lead, in rupees
_UNCERTAINTY_PER_BONUS = 0.3  # added for each bonus token of unknown value


class Features(NamedTuple):
    goods: Floats  # (feature, good, afterstate)
    table: Floats  # (feature, afterstate)
    lead: Floats  # my rupees minus theirs, without the camel token


def extract_features(rows: Rows) -> Features:
    state = _Afterstates(rows)
    return Features(_goods_features(state), _table_features(state), state.lead)


class _Afterstates:
    """The quantities that the features are made of. "My" means the seat that has just moved."""

    def __init__(self, rows: Rows) -> None:
        columns = np.ascontiguousarray(rows.T)

        # These count cards or tokens by (good, afterstate).
        self.hand = _goods_block(columns, encoding.HAND)
        self.market = _goods_block(columns, encoding.MARKET)
        self.my_hidden = _goods_block(columns, encoding.MY_HIDDEN)
        self.their_seen = _goods_block(columns, encoding.THEIR_SEEN)
        sold = _goods_block(columns, encoding.SOLD)
        self.unseen = _PACK[:CAMEL] - self.hand - self.market - sold - self.their_seen
        self.tokens_left = _PILE_SIZES - np.minimum(sold, _PILE_SIZES)

        self.my_hand_size = _total(self.hand)
        self.their_hand_size = columns[encoding.THEIR_HAND_SIZE]
        self.their_hidden_count = self.their_hand_size - _total(self.their_seen)

        self.my_herd = columns[encoding.HAND + CAMEL]
        self.their_herd = columns[encoding.THEIR_HERD]
        self.herd_lead = _floats(self.my_herd) - self.their_herd
        self.market_camels = columns[encoding.MARKET + CAMEL]
        self.deck_camels = _floats(_PACK[CAMEL] - self.my_herd - self.market_camels - self.their_herd)

        deck_before = columns[encoding.DECK_SIZE]
        self.camel_draw_chance = self.deck_camels / np.maximum(_floats(deck_before), 1)
        self.refill_size = MARKET_SIZE - self.market_camels - _total(self.market)
        self.deck_size = _floats(deck_before) - self.refill_size  # negative if the refill falls short
        self.deck_parity = _floats((deck_before - self.refill_size) & 1)

        self.piles_sold_out = _total(self.tokens_left == 0)
        self.round_ends = (self.deck_size < 0) | (self.piles_sold_out >= SOLD_OUT_LIMIT)
        # Once the round is over only the score matters, so this mask sets all other features to zero.
        self.round_continues = _floats(~self.round_ends)

        self._pile_tops = _PILE_OFFSETS + sold
        self._already_paid = _RUPEES_PAID.take(self._pile_tops)
        # Whatever the piles have paid and the opponent does not hold is mine.
        token_lead = self._already_paid.sum(0) - 2 * _floats(columns[encoding.THEIR_TOKEN_RUPEES])
        self.lead = token_lead + columns[encoding.MY_BONUS_RUPEES] - columns[encoding.THEIR_BONUS_RUPEES]
        self.final_lead = self.lead + CAMEL_TOKEN * np.sign(self.herd_lead)
        self.result_if_ended = _result_if_ended(self.final_lead, columns)

        self.my_hand_value = self.sale_value(self.hand)
        self.their_hand_value = self.sale_value(self.their_seen)
        # The masks leave out a single diamond, gold or silver, which may not be sold.
        self.my_sellable_value = self.my_hand_value * (self.hand >= _SMALLEST_SALE)
        self.their_sellable_value = self.their_hand_value * (self.their_seen >= _SMALLEST_SALE)

    def sale_value(self, cards: Counts) -> Floats:
        """What the goods tokens would pay for so many cards of each good, in tens of rupees."""
        return (_RUPEES_PAID.take(self._pile_tops + cards) - self._already_paid) * np.float32(0.1)

    def can_empty_pile(self, cards: Counts) -> NDArray[np.bool]:
        return (self.tokens_left > 0) & (cards >= np.maximum(self.tokens_left, _SMALLEST_SALE))


def _result_if_ended(final_lead: Floats, columns: Counts) -> Floats:
    """Who would win if the round ended now: from -2 for a sure loss to 2 for a sure win."""
    bonus_count_lead = _floats(columns[encoding.MY_BONUS_COUNT]) - columns[encoding.THEIR_BONUS_COUNT]
    lead = final_lead + _TIE_BREAK_RUPEES * np.sign(bonus_count_lead)
    uncertainty = _BASE_UNCERTAINTY + _UNCERTAINTY_PER_BONUS * _floats(columns[encoding.UNKNOWN_BONUSES])
    result: Floats = np.clip(lead / uncertainty, -6, 6) / 3
    return result


def _goods_features(state: _Afterstates) -> Floats:
    hand, market, their_seen = state.hand, state.market, state.their_seen
    share_of_unseen = state.unseen / np.maximum(_floats(_total(state.unseen)), 1)
    goods_in_refill = state.refill_size * (1 - state.camel_draw_chance)
    quantities = (
        state.my_hand_value,
        state.their_hand_value,
        state.my_sellable_value,
        state.their_sellable_value,
        state.sale_value(hand + market) - state.my_hand_value,  # what the market's cards would add for me
        state.sale_value(their_seen + market) - state.their_hand_value,  # and for the opponent
        state.sale_value(hand + their_seen) - state.their_hand_value,  # my hand, if the opponent sells first
        state.sale_value(np.ones_like(hand)),  # the top token
        share_of_unseen * state.their_hidden_count,  # cards expected in the opponent's hidden hand
        share_of_unseen * goods_in_refill,  # cards expected in the refill
        state.unseen * np.float32(0.25),
        state.tokens_left * np.float32(0.2),
        np.minimum(state.my_hidden, hand),  # my hidden cards that are left after the move
        np.broadcast_to(_SMALLEST_SALE - 1, hand.shape),  # 1 for diamonds, gold and silver
        np.broadcast_to(state.deck_size / 40, hand.shape),
        state.can_empty_pile(hand),
        state.can_empty_pile(their_seen),
    )
    features: Floats = np.concatenate(
        (
            quantities,
            _thermometer(hand, 5),
            _thermometer(market, 3),
            _thermometer(their_seen, 5),
            _thermometer(state.tokens_left, 3),
            _thermometer(state.unseen, 2),
            _thermometer(their_seen + market, 5)[2:],  # whether the opponent could gather 3, 4 or 5
        ),
        dtype=np.float32,
    )
    features *= state.round_continues
    return features


def _table_features(state: _Afterstates) -> Floats:
    score_features = (
        state.lead / 20,
        _floats(state.round_ends),
        np.where(state.round_ends, state.result_if_ended, 0),
        np.where(state.round_ends, state.final_lead - state.lead, 0) / CAMEL_TOKEN,
    )
    cards_to_come = np.maximum(state.deck_size, 0)
    lateness = 1 / np.sqrt(cards_to_come + 2)  # A lead is safer the fewer cards are to come.
    free_camels = state.deck_camels + state.market_camels
    quantities = (
        state.deck_size / 20,
        2 * lateness,
        state.lead * lateness / 5,
        state.result_if_ended * lateness,
        state.herd_lead / 4,
        np.sign(state.herd_lead) * lateness * 2,
        state.camel_draw_chance * 2,
        state.deck_camels / 4,
        np.clip(state.herd_lead / (free_camels + 1), -1.5, 1.5),  # how safe the larger herd is
        state.my_sellable_value.sum(0) / 2,
        state.their_sellable_value.sum(0) / 2,
        state.my_sellable_value.max(0),
        state.their_sellable_value.max(0),
        state.result_if_ended / 2,
        state.deck_size < state.market_camels,  # whether taking the camels would end the round
        state.deck_parity * lateness,
        _floats(state.my_herd) / 4,
        _floats(state.their_herd) / 4,
        _tradable_camels(state.my_herd, state.my_hand_size) / np.float32(3),
        _tradable_camels(state.their_herd, state.their_hand_size) / np.float32(3),
    )
    features: Floats = np.concatenate(
        (
            score_features,
            quantities,
            np.clip((state.final_lead - _LEAD_THRESHOLDS) / 4, -1, 1) * lateness * 2,
            _thermometer(state.my_hand_size, HAND_LIMIT),
            _thermometer(state.their_hand_size, HAND_LIMIT),
            _thermometer(state.their_hidden_count, 3),
            _thermometer(state.piles_sold_out, SOLD_OUT_LIMIT - 1),
            _thermometer(state.my_herd, 4),
            _thermometer(state.their_herd, 4),
            _thermometer(state.market_camels, MARKET_SIZE),
            _thermometer(state.refill_size, MARKET_SIZE),
            _thermometer(cards_to_come, 6),
            _thermometer(state.herd_lead + 3, 6),  # from two camels behind to three ahead
        ),
        dtype=np.float32,
    )
    features[len(score_features) :] *= state.round_continues
    return features


def _tradable_camels(herd: Counts, hand_size: Counts) -> Counts:
    """How many camels could be exchanged for goods without overfilling the hand."""
    return np.minimum(herd, HAND_LIMIT - hand_size)


def _thermometer(counts: Counts | Floats, levels: int) -> NDArray[np.bool]:
    """Whether a count is at least 1, at least 2, and so on up to `levels`, along a new first axis."""
    shape = (levels,) + (1,) * counts.ndim
    return counts > np.arange(levels, dtype=np.uint8).reshape(shape)


def _goods_block(columns: Counts, block: int) -> Counts:
    return columns[block : block + CAMEL]


def _total(by_good: Counts | NDArray[np.bool]) -> Counts:
    total: Counts = by_good.sum(0, dtype=np.uint8)
    return total


def _floats(values: NDArray[np.generic]) -> Floats:
    return values.astype(np.float32)
