"""What lies open on a Jaipur table, and which moves that leaves to a hand."""

from functools import cache
from itertools import product

from msgspec import Struct

from rules.game import Refusal
from rules.jaipur.cards import (
    CAMEL,
    CARDS,
    GOODS,
    HAND_LIMIT,
    MARKET_SIZE,
    SMALLEST_SALE,
    Card,
    Cards,
    bonus_pile,
)
from rules.jaipur.moves import Exchange, Move, Sell, Take, TakeCamels

EXCHANGE_LIMIT = 100
SOLD_OUT_LIMIT = 3


class Trader(Struct, frozen=True, gc=False):
    """What everyone knows of one seat."""

    held: int  # goods in hand
    herd: int
    seen: Cards  # goods taken openly and not parted with since
    tokens: tuple[int, ...] = ()
    bonuses: tuple[int, ...] = ()  # the pile that each bonus token came from


class Bazaar(Struct, frozen=True, gc=False):
    market: Cards
    traders: tuple[Trader, ...]
    piles: tuple[tuple[int, ...], ...]  # goods tokens left, top first
    bonuses_left: tuple[int, ...]
    deck: int
    sold: Cards
    starter: int
    to_move: int
    exchanges: int = 0  # in a row

    @property
    def sold_out(self) -> int:
        return self.piles.count(())

    @property
    def over(self) -> bool:
        return self.sold_out >= SOLD_OUT_LIMIT or sum(self.market) < MARKET_SIZE

    def price(self, sale: Sell) -> tuple[tuple[int, ...], int | None]:
        """The goods tokens that a sale earns, and the pile of its bonus token if it earns one."""
        pile = bonus_pile(sale.count)
        if pile is not None and not self.bonuses_left[pile]:
            pile = None
        return self.piles[sale.good][: sale.count], pile


def legal_moves(bazaar: Bazaar, hand: Cards) -> list[Move]:
    """Every move of the seat to move. A hand counts its herd too, under CAMEL."""
    market = bazaar.market
    room = HAND_LIMIT - bazaar.traders[bazaar.to_move].held
    moves: list[Move] = [Take(good) for good in GOODS if market[good]] if room else []
    if market[CAMEL]:
        moves.append(TakeCamels())
    moves += _sales(hand[:CAMEL])
    if bazaar.exchanges < EXCHANGE_LIMIT:
        # Each camel given makes the hand one card larger.
        gives = _bundles((*hand[:CAMEL], min(hand[CAMEL], room, MARKET_SIZE)))
        moves += [
            Exchange(take, give)
            for takes, same_size in zip(_bundles((*market[:CAMEL], 0)), gives, strict=True)
            for take, kinds_taken in takes
            for give, kinds_given in same_size
            if not kinds_taken & kinds_given
        ]
    return moves


def check(bazaar: Bazaar, hand: Cards, move: Move) -> None:
    """Raise the reason why a move is not among the legal ones."""
    match move:
        case Exchange(take, give):
            _check_exchange(bazaar, hand, take, give)
        case Take(good):
            if good is CAMEL:
                raise Refusal("jaipur-camels-together")
            if not bazaar.market[good]:
                raise Refusal("jaipur-market-lacks", card=good.word, has=0)
            if bazaar.traders[bazaar.to_move].held >= HAND_LIMIT:
                raise Refusal("jaipur-hand-full")
        case TakeCamels():
            if not bazaar.market[CAMEL]:
                raise Refusal("jaipur-market-lacks", card=CAMEL.word, has=0)
        case Sell(good, count):
            _check_sale(hand, good, count)


def _check_sale(hand: Cards, good: Card, count: int) -> None:
    if good is CAMEL:
        raise Refusal("jaipur-camels-unsold")
    if not hand[good] or count > hand[good]:
        raise Refusal("jaipur-hand-lacks", card=good.word, has=hand[good])
    if count < 1:
        raise Refusal("jaipur-sell-nothing")
    if count < SMALLEST_SALE[good]:
        raise Refusal("jaipur-sell-pairs", card=good.word, has=hand[good])


def _check_exchange(bazaar: Bazaar, hand: Cards, take: Cards, give: Cards) -> None:
    if bazaar.exchanges >= EXCHANGE_LIMIT:
        raise Refusal("jaipur-exchange-limit", limit=EXCHANGE_LIMIT)
    if take[CAMEL]:
        raise Refusal("jaipur-exchange-camels")
    for card, taken, offered, given, held in zip(CARDS, take, bazaar.market, give, hand, strict=True):
        if taken > offered:
            raise Refusal("jaipur-market-lacks", card=card.word, has=offered)
        if given > held:
            raise Refusal("jaipur-hand-lacks", card=card.word, has=held)
        if taken and given:
            raise Refusal("jaipur-exchange-same", card=card.word)
    if sum(take) != sum(give):
        raise Refusal("jaipur-exchange-uneven", taken=sum(take), given=sum(give))
    if sum(take) < 2:
        raise Refusal("jaipur-exchange-single")
    if (after := bazaar.traders[bazaar.to_move].held + give[CAMEL]) > HAND_LIMIT:
        raise Refusal("jaipur-exchange-overfull", count=after)


@cache
def _sales(goods: Cards) -> tuple[Sell, ...]:
    return tuple(Sell(good, count) for good in GOODS for count in range(SMALLEST_SALE[good], goods[good] + 1))


@cache  # a few thousand hands exist
def _bundles(cards: Cards) -> tuple[tuple[tuple[Cards, int], ...], ...]:
    """Every choice of two to five of these cards, grouped by size."""
    choices = list(product(*(range(count + 1) for count in cards)))
    return tuple(
        tuple(_with_kinds(choice) for choice in choices if sum(choice) == size)
        for size in range(2, MARKET_SIZE + 1)
    )


@cache  # shared between hands, which keeps the cache above small
def _with_kinds(cards: Cards) -> tuple[Cards, int]:
    """The number has one bit for each kind among the cards."""
    return cards, sum(1 << card for card in CARDS if cards[card])
