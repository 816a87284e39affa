"""What the evaluator is shown: the table as the mover knows it, after a move and before the refill.

A position is a row of bytes, and a move is a row to add to it, so thousands are described at once.
"""

from collections.abc import Sequence
from functools import cache
from itertools import chain
from operator import sub

import numpy as np
from numpy.typing import NDArray

from rules.jaipur.bazaar import SOLD_OUT_LIMIT, Bazaar
from rules.jaipur.cards import (
    BONUSES,
    CAMEL,
    CAMEL_TOKEN,
    GOODS,
    HAND_LIMIT,
    MARKET_SIZE,
    PACK,
    SMALLEST_SALE,
    TOKENS,
    Cards,
    bonus_pile,
)
from rules.jaipur.moves import Exchange, Move, Sell, Take

Rows = NDArray[np.uint8]
Floats = NDArray[np.float32]

# Where things are in a row. The first five hold a count for each Card.
HAND, MARKET, SOLD, SECRET, SHOWN = BY_CARD = range(0, 35, 7)
THEIR_HELD, THEIR_HERD, THEIR_RUPEES, THEIR_BONUS, THEIR_BONUSES = range(35, 40)
MY_BONUS, MY_BONUSES, FACE_DOWN, DECK, TAKES_CAMELS = range(40, 45)
EXCHANGES, REVERSIBLE, WIDTH = range(45, 48)  # for the toll; the evaluator is not shown these

_MEAN_BONUS = tuple(sum(pile) // len(pile) for pile in BONUSES)
_REACH = 32  # more cards of one good than any sum below
_PAID = np.array([sum(pile[:count]) for pile in TOKENS for count in range(_REACH)], np.float32)
_PAID_FROM = np.arange(len(GOODS))[:, None] * _REACH
_PACK = np.array(PACK, np.uint8)[:, None]
_PILES = np.array([len(pile) for pile in TOKENS], np.uint8)[:, None]
_SMALLEST = np.array(SMALLEST_SALE, np.uint8)[:, None]
_LEAD_STEPS = np.array([-12, -6, -2, 0, 2, 6, 12], np.float32)[:, None]


def sight(bazaar: Bazaar, hand: Cards, bonuses: Sequence[int], theirs: Sequence[int] | None = None) -> bytes:
    """The row of the seat to move. `theirs` are the other's bonus values, for one who may know them."""
    me, other = bazaar.traders[bazaar.to_move], bazaar.traders[1 - bazaar.to_move]
    their_bonus = sum(map(_MEAN_BONUS.__getitem__, other.bonuses) if theirs is None else theirs)
    face_down = len(other.bonuses) if theirs is None else 0
    return bytes(
        (
            *(hand + bazaar.market + bazaar.sold),
            *map(sub, hand, me.seen),
            *other.seen,
            *(other.held, other.herd, sum(other.tokens), their_bonus, len(other.bonuses)),
            *(sum(bonuses), len(bonuses), face_down, bazaar.deck, 0),
            *(bazaar.exchanges, 0),
        )
    )


@cache  # some 25,000 moves exist
def _effect(move: Move) -> bytes:
    row = [0] * WIDTH
    if isinstance(move, Exchange):
        row[HAND:MARKET] = map(sub, move.take, move.give)
        row[MARKET:SOLD] = map(sub, move.give, move.take)
        row[REVERSIBLE] = not move.give[CAMEL]
    elif isinstance(move, Take):
        row[HAND + move.good], row[MARKET + move.good] = 1, -1
    elif isinstance(move, Sell):
        row[HAND + move.good], row[SOLD + move.good] = -move.count, move.count
        if (pile := bonus_pile(move.count)) is not None:
            row[MY_BONUS], row[MY_BONUSES], row[FACE_DOWN] = _MEAN_BONUS[pile], 1, 1
    else:
        row[TAKES_CAMELS] = 1
    return bytes(change % 256 for change in row)  # bytes wrap round, so adding 255 takes one away


def after(sights: Sequence[bytes], moves: Sequence[Sequence[Move]]) -> Rows:
    """One row for each move of each position."""
    rows = _rows(b"".join(sights)).repeat([len(some) for some in moves], axis=0)
    rows += _rows(b"".join(map(_effect, chain.from_iterable(moves))))
    camels = rows[:, TAKES_CAMELS] * rows[:, MARKET + CAMEL]
    rows[:, HAND + CAMEL] += camels
    rows[:, MARKET + CAMEL] -= camels
    return rows


def describe(rows: Rows) -> tuple[Floats, Floats, Floats]:
    """Features by good (feature, good, row), features of the whole table (feature, row), and the lead."""
    raw = np.ascontiguousarray(rows.T)
    hand, market, sold, secret, shown = (raw[first : first + CAMEL] for first in BY_CARD)
    herd, camels, their_herd = raw[HAND + CAMEL], raw[MARKET + CAMEL], raw[THEIR_HERD]
    held, their_held = hand.sum(0, dtype=np.uint8), raw[THEIR_HELD]
    unseen = _PACK[:CAMEL] - hand - market - sold - shown
    unseen_goods = _real(unseen.sum(0, dtype=np.uint8))
    unseen_camels = _real(_PACK[CAMEL] - herd - camels - their_herd)
    hidden = their_held - shown.sum(0, dtype=np.uint8)
    draws = MARKET_SIZE - camels - market.sum(0, dtype=np.uint8)
    deck = _real(raw[DECK]) - draws
    left = _PILES - np.minimum(sold, _PILES)
    sold_out = (left == 0).sum(0, dtype=np.uint8)
    ends = (deck < 0) | (sold_out >= SOLD_OUT_LIMIT)
    goes_on = _real(~ends)

    top = _PAID_FROM + sold
    paid = _PAID.take(top)
    lead = paid.sum(0) - 2 * _real(raw[THEIR_RUPEES]) + raw[MY_BONUS] - raw[THEIR_BONUS]
    herd_lead = _real(herd) - their_herd
    final_lead = lead + CAMEL_TOKEN * np.sign(herd_lead)
    bonuses_lead = np.sign(_real(raw[MY_BONUSES]) - raw[THEIR_BONUSES])
    verdict = np.clip((final_lead + 0.4 * bonuses_lead) / (0.3 + 0.3 * _real(raw[FACE_DOWN])), -6, 6) / 3

    def worth(count: Rows) -> Floats:
        return (_PAID.take(top + count) - paid) * np.float32(0.1)

    share = unseen / np.maximum(unseen_goods, 1)
    camel_odds = unseen_camels / np.maximum(_real(raw[DECK]), 1)
    mine, theirs = worth(hand), worth(shown)
    my_sale, their_sale = mine * (hand >= _SMALLEST), theirs * (shown >= _SMALLEST)
    of_goods = (
        *(mine, theirs, my_sale, their_sale),
        worth(hand + market) - mine,
        worth(shown + market) - theirs,
        worth(hand + shown) - theirs,  # mine, if they sell first
        worth(np.ones_like(hand)),
        *(share * hidden, share * (draws * (1 - camel_odds)), unseen * np.float32(0.25)),
        *(left * np.float32(0.2), np.minimum(secret, hand)),
        np.broadcast_to(_SMALLEST - 1, hand.shape),
        np.broadcast_to(deck / 40, hand.shape),
        *(
            (left > 0) & (hand >= np.maximum(left, _SMALLEST)),
            (left > 0) & (shown >= np.maximum(left, _SMALLEST)),
        ),
    )
    by_good = np.concatenate(
        (
            of_goods,
            *(_steps(hand, 5), _steps(market, 3), _steps(shown, 5), _steps(left, 3), _steps(unseen, 2)),
            _steps(shown + market, 5)[2:],
        ),
        dtype=np.float32,
    )
    by_good *= goes_on  # once the round is over, only the score matters

    soon = 1 / np.sqrt(np.maximum(deck, 0) + 2)
    of_table = (
        *(deck / 20, 2 * soon, lead * soon / 5, verdict * soon, herd_lead / 4, np.sign(herd_lead) * soon * 2),
        *(camel_odds * 2, unseen_camels / 4, np.clip(herd_lead / (unseen_camels + camels + 1), -1.5, 1.5)),
        *(my_sale.sum(0) / 2, their_sale.sum(0) / 2, my_sale.max(0), their_sale.max(0), verdict / 2),
        *(deck < camels, _real(raw[DECK] - draws & 1) * soon, _real(herd) / 4, _real(their_herd) / 4),
        np.minimum(herd, HAND_LIMIT - held) / np.float32(3),
        np.minimum(their_herd, HAND_LIMIT - their_held) / np.float32(3),
    )
    whole = np.concatenate(
        (
            (lead / 20, _real(ends), ends * verdict, ends * (final_lead - lead) / 5),
            of_table,
            np.clip((final_lead - _LEAD_STEPS) / 4, -1, 1) * soon * 2,
            *(_steps(held, 7), _steps(their_held, 7), _steps(hidden, 3), _steps(sold_out, 2)),
            *(_steps(herd, 4), _steps(their_herd, 4), _steps(camels, 5), _steps(draws, 5)),
            *(_steps(np.maximum(deck, 0), 6), _steps(herd_lead + 3, 6)),
        ),
        dtype=np.float32,
    )
    whole[4:] *= goes_on
    return by_good, whole, lead


def _rows(data: bytes) -> Rows:
    return np.frombuffer(data, np.uint8).reshape(-1, WIDTH)


def _real(counts: NDArray[np.generic]) -> Floats:
    return counts.astype(np.float32)


def _steps(counts: Rows | Floats, most: int) -> NDArray[np.bool]:
    """Whether a count is at least 1, at least 2, and so on."""
    return counts > np.arange(most, dtype=np.uint8).reshape(-1, *[1] * counts.ndim)
