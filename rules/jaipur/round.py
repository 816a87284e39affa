"""One round of Jaipur, from an explicit deal to its score."""

from itertools import islice
from operator import add, sub
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.chance import shuffled
from rules.game import put
from rules.jaipur.bazaar import Bazaar, Trader
from rules.jaipur.cards import (
    BONUSES,
    CAMEL,
    CAMEL_TOKEN,
    MARKET_SIZE,
    NO_CARDS,
    OPENING_CAMELS,
    OPENING_HAND,
    PACK,
    TOKENS,
    Card,
    Cards,
    counted,
    spread,
)
from rules.jaipur.moves import Exchange, Move, Sell, Take

Decider = Literal["rupees", "bonuses", "tokens", "second"]
DECIDERS: tuple[Decider, ...] = ("rupees", "bonuses", "tokens", "second")


class Round(Struct, frozen=True, gc=False):
    bazaar: Bazaar
    hands: tuple[Cards, ...]  # herds included
    bonuses: tuple[tuple[int, ...], ...]  # the values that each seat has won
    deck: tuple[Card, ...]  # top first, like the piles
    bonus_piles: tuple[tuple[int, ...], ...]


class Takings(Struct, frozen=True):
    tokens: tuple[int, ...]
    bonuses: tuple[int, ...]
    camel_token: int

    @property
    def rupees(self) -> int:
        return sum(self.tokens) + sum(self.bonuses) + self.camel_token


class Score(Struct, frozen=True):
    takings: tuple[Takings, ...]
    winner: int
    by: Decider


def lay_out(
    market: Cards,
    hands: tuple[Cards, ...],
    deck: tuple[Card, ...],
    bonus_piles: tuple[tuple[int, ...], ...],
    starter: int,
) -> Round:
    traders = tuple(Trader(sum(hand[:CAMEL]), hand[CAMEL], NO_CARDS) for hand in hands)
    bonuses_left = tuple(map(len, bonus_piles))
    bazaar = Bazaar(market, traders, TOKENS, bonuses_left, len(deck), NO_CARDS, starter, starter)
    return Round(bazaar, hands, ((), ()), deck, bonus_piles)


def deal(seed: int, number: int, starter: int) -> Round:
    cards = shuffled(spread(put(PACK, CAMEL, PACK[CAMEL] - OPENING_CAMELS)), seed, f"jaipur/{number}/cards")
    undealt = iter(cards)
    hands = (counted(islice(undealt, OPENING_HAND)), counted(islice(undealt, OPENING_HAND)))
    market = [CAMEL] * OPENING_CAMELS + list(islice(undealt, MARKET_SIZE - OPENING_CAMELS))
    return lay_out(
        market=counted(market),
        hands=hands,
        deck=tuple(undealt),
        bonus_piles=tuple(
            shuffled(pile, seed, f"jaipur/{number}/bonus/{index}") for index, pile in enumerate(BONUSES)
        ),
        starter=starter,
    )


def advance(round: Round, move: Move) -> Round:
    """The round after a move that is known to be legal."""
    if isinstance(move, Exchange):
        return _exchange(round, move)
    if isinstance(move, Sell):
        return _sell(round, move)
    if isinstance(move, Take):
        return _take(round, move.good, 1)
    return _take(round, CAMEL, round.bazaar.market[CAMEL])


def _take(round: Round, card: Card, count: int) -> Round:
    bazaar = round.bazaar
    seat = bazaar.to_move
    hand, trader = round.hands[seat], bazaar.traders[seat]
    market = list(bazaar.market)
    market[card] -= count
    for drawn in round.deck[:count]:
        market[drawn] += 1
    if card is CAMEL:
        trader = replace(trader, herd=trader.herd + count)
    else:
        trader = replace(trader, held=trader.held + 1, seen=put(trader.seen, card, trader.seen[card] + 1))
    deck = round.deck[count:]
    bazaar = replace(
        bazaar,
        market=tuple(market),
        traders=put(bazaar.traders, seat, trader),
        deck=len(deck),
        to_move=1 - seat,
        exchanges=0,
    )
    hands = put(round.hands, seat, put(hand, card, hand[card] + count))
    return replace(round, bazaar=bazaar, hands=hands, deck=deck)


def _exchange(round: Round, move: Exchange) -> Round:
    bazaar = round.bazaar
    seat = bazaar.to_move
    trader = bazaar.traders[seat]
    gain = tuple(map(sub, move.take, move.give))
    camels = move.give[CAMEL]
    seen = tuple([count if count > 0 else 0 for count in map(add, trader.seen, gain)])
    trader = Trader(trader.held + camels, trader.herd - camels, seen, trader.tokens, trader.bonuses)
    bazaar = replace(
        bazaar,
        market=tuple(map(sub, bazaar.market, gain)),
        traders=put(bazaar.traders, seat, trader),
        to_move=1 - seat,
        exchanges=bazaar.exchanges + 1,
    )
    return replace(
        round, bazaar=bazaar, hands=put(round.hands, seat, tuple(map(add, round.hands[seat], gain)))
    )


def _sell(round: Round, sale: Sell) -> Round:
    bazaar, good, count = round.bazaar, sale.good, sale.count
    seat = bazaar.to_move
    hand, trader = round.hands[seat], bazaar.traders[seat]
    tokens, pile = bazaar.price(sale)
    won, bonus_piles, bonuses_left = round.bonuses, round.bonus_piles, bazaar.bonuses_left
    if pile is not None:
        won = put(won, seat, (*won[seat], bonus_piles[pile][0]))
        bonus_piles = put(bonus_piles, pile, bonus_piles[pile][1:])
        bonuses_left = put(bonuses_left, pile, bonuses_left[pile] - 1)
    trader = Trader(
        held=trader.held - count,
        herd=trader.herd,
        seen=put(trader.seen, good, max(0, trader.seen[good] - count)),
        tokens=trader.tokens + tokens,
        bonuses=trader.bonuses if pile is None else (*trader.bonuses, pile),
    )
    bazaar = replace(
        bazaar,
        traders=put(bazaar.traders, seat, trader),
        piles=put(bazaar.piles, good, bazaar.piles[good][count:]),
        bonuses_left=bonuses_left,
        sold=put(bazaar.sold, good, bazaar.sold[good] + count),
        to_move=1 - seat,
        exchanges=0,
    )
    hands = put(round.hands, seat, put(hand, good, hand[good] - count))
    return Round(bazaar, hands, won, round.deck, bonus_piles)


def score(round: Round) -> Score:
    traders = round.bazaar.traders
    takings = tuple(
        Takings(trader.tokens, round.bonuses[seat], CAMEL_TOKEN * (trader.herd > traders[1 - seat].herd))
        for seat, trader in enumerate(traders)
    )
    first, second = (
        (taken.rupees, len(taken.bonuses), len(taken.tokens), seat != round.bazaar.starter)
        for seat, taken in enumerate(takings)
    )
    by = next(by for by, one, other in zip(DECIDERS, first, second, strict=True) if one != other)
    return Score(takings, int(second > first), by)
