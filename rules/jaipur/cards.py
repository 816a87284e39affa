"""Jaipur's cards and tokens."""

from collections.abc import Iterable
from enum import IntEnum
from functools import cached_property


class Card(IntEnum):
    DIAMOND = 0
    GOLD = 1
    SILVER = 2
    CLOTH = 3
    SPICE = 4
    LEATHER = 5
    CAMEL = 6

    @cached_property
    def word(self) -> str:
        """The card's name in notation, catalogue keys and art files."""
        return self.name.lower()


Cards = tuple[int, ...]  # how many of each Card

CARDS = tuple(Card)
CAMEL = Card.CAMEL
GOODS = CARDS[:CAMEL]
BY_WORD = {card.word: card for card in CARDS}
NO_CARDS: Cards = (0,) * len(CARDS)
PACK: Cards = (6, 6, 6, 8, 8, 10, 11)

TOKENS = (  # by good, top first
    (7, 7, 5, 5, 5),
    (6, 6, 5, 5, 5),
    (5, 5, 5, 5, 5),
    (5, 3, 3, 2, 2, 1, 1),
    (5, 3, 3, 2, 2, 1, 1),
    (4, 3, 2, 1, 1, 1, 1, 1, 1),
)
SMALLEST_SALE = (2, 2, 2, 1, 1, 1)
BONUSES = ((1, 1, 2, 2, 2, 3, 3), (4, 4, 5, 5, 6, 6), (8, 8, 9, 10, 10))  # for 3, 4, and 5 or more cards
CAMEL_TOKEN = 5
HAND_LIMIT = 7
MARKET_SIZE = 5
OPENING_HAND = 5
OPENING_CAMELS = 3  # in the market
SMALLEST_BONUS_SALE = 3


def counted(cards: Iterable[Card]) -> Cards:
    counts = [0] * len(CARDS)
    for card in cards:
        counts[card] += 1
    return tuple(counts)


def spread(cards: Cards) -> list[Card]:
    """The cards one by one, dearest first and camels last."""
    return [card for card in CARDS for _ in range(cards[card])]


def bonus_pile(count: int) -> int | None:
    """Which bonus pile a sale of so many cards draws from."""
    if count < SMALLEST_BONUS_SALE:
        return None
    return min(count - SMALLEST_BONUS_SALE, len(BONUSES) - 1)
