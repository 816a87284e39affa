"""Positions as rows of bytes, holding only what the seat to move knows.

The network evaluates afterstates: the table after a move, but before the market is refilled. A move is
encoded as a row to add to the position's row, so that one addition makes thousands of afterstates.
"""

from collections.abc import Sequence
from functools import cache
from itertools import chain
from operator import sub

import numpy as np
from numpy.typing import NDArray

from rules.jaipur.bazaar import Bazaar
from rules.jaipur.cards import BONUSES, CAMEL, CARDS, Cards, bonus_pile
from rules.jaipur.moves import Exchange, Move, Sell, Take

Rows = NDArray[np.uint8]

# The columns of a row. "My" means the seat to move, and "their" its opponent.
# The first five entries are blocks with a count for each Card: my gold is in column HAND + Card.GOLD.
HAND = 0  # with my herd under CAMEL
MARKET = 7
SOLD = 14
MY_HIDDEN = 21  # the cards in my hand that the opponent has not seen, before the move
THEIR_SEEN = 28  # the cards that I know the opponent to hold
THEIR_HAND_SIZE = 35
THEIR_HERD = 36
THEIR_TOKEN_RUPEES = 37  # from goods tokens
THEIR_BONUS_RUPEES = 38
THEIR_BONUS_COUNT = 39
MY_BONUS_RUPEES = 40
MY_BONUS_COUNT = 41
UNKNOWN_BONUSES = 42  # how many of the bonus tokens above are counted at their pile's mean value
DECK_SIZE = 43  # before the refill
TAKES_CAMELS = 44  # 1 if the move takes the camels
# The last two columns are not shown to the network. They decide the stalling penalty.
EXCHANGES_IN_A_ROW = 45  # before the move
GOODS_FOR_GOODS = 46  # 1 if the move is an exchange that gives no camel
ROW_WIDTH = 47

_MEAN_BONUS = tuple(sum(pile) // len(pile) for pile in BONUSES)


def encode_position(
    bazaar: Bazaar, hand: Cards, my_bonuses: Sequence[int], their_bonuses: Sequence[int] | None = None
) -> bytes:
    """The row of the seat to move. Bonuses are token values; a player does not know the opponent's."""
    me = bazaar.traders[bazaar.to_move]
    opponent = bazaar.traders[1 - bazaar.to_move]
    unknown_bonuses = 0
    if their_bonuses is None:
        their_bonuses = [_MEAN_BONUS[pile] for pile in opponent.bonuses]
        unknown_bonuses = len(their_bonuses)
    return bytes(
        (
            *hand,
            *bazaar.market,
            *bazaar.sold,
            *map(sub, hand, me.seen),
            *opponent.seen,
            opponent.held,
            opponent.herd,
            sum(opponent.tokens),
            sum(their_bonuses),
            len(opponent.bonuses),
            sum(my_bonuses),
            len(my_bonuses),
            unknown_bonuses,
            bazaar.deck,
            0,  # TAKES_CAMELS is set by the move.
            bazaar.exchanges,
            0,  # GOODS_FOR_GOODS is set by the move.
        )
    )


def afterstates(positions: Sequence[bytes], moves_by_position: Sequence[Sequence[Move]]) -> Rows:
    """One row for each move of each encoded position, in order."""
    move_counts = [len(moves) for moves in moves_by_position]
    all_moves = chain.from_iterable(moves_by_position)
    rows = _as_rows(b"".join(positions)).repeat(move_counts, axis=0)
    rows += _as_rows(b"".join(map(_encode_move, all_moves)))
    # How many camels are taken depends on the position, so the move's own row cannot say it.
    camels_taken = np.where(rows[:, TAKES_CAMELS], rows[:, MARKET + CAMEL], 0)
    rows[:, HAND + CAMEL] += camels_taken
    rows[:, MARKET + CAMEL] -= camels_taken
    return rows


@cache  # The cache stays small, because only about 25,000 different moves exist.
def _encode_move(move: Move) -> bytes:
    """What the move adds to each column of a position's row."""
    changes = [0] * ROW_WIDTH
    if isinstance(move, Exchange):
        for card in CARDS:
            gained = move.take[card] - move.give[card]
            changes[HAND + card] = gained
            changes[MARKET + card] = -gained
        if not move.give[CAMEL]:
            changes[GOODS_FOR_GOODS] = 1
    elif isinstance(move, Take):
        changes[HAND + move.good] = 1
        changes[MARKET + move.good] = -1
    elif isinstance(move, Sell):
        changes[HAND + move.good] = -move.count
        changes[SOLD + move.good] = move.count
        pile = bonus_pile(move.count)
        if pile is not None:
            changes[MY_BONUS_RUPEES] = _MEAN_BONUS[pile]
            changes[MY_BONUS_COUNT] = 1
            changes[UNKNOWN_BONUSES] = 1
    else:
        changes[TAKES_CAMELS] = 1
    # Byte addition wraps around, so adding 255 subtracts one.
    return bytes(change % 256 for change in changes)


def _as_rows(data: bytes) -> Rows:
    return np.frombuffer(data, np.uint8).reshape(-1, ROW_WIDTH)
