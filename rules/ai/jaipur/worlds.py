"""Guesses at what a seat cannot see: the other's unknown cards, and the order of the deck."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import exp
from random import Random

from msgspec.structs import replace

from rules.game import put
from rules.jaipur.cards import GOODS, Card
from rules.jaipur.match import View, imagine, unseen
from rules.jaipur.round import Round

# Stepping round the unit interval by irrational strides covers it more evenly than chance would,
# so that a few worlds hold each next card about as often as they should.
_STRIDES = tuple(prime**0.5 % 1 for prime in (2, 3, 7, 13, 19, 29, 31, 41, 43, 53, 59))
_DEALT = 5  # nobody ever has more unknown cards than these


def worlds(view: View, hunches: Sequence[float], rng: Random) -> Iterator[Round]:
    """Rounds that fit the view of the seat to move, without end. `hunches` are the network's, by good."""
    bazaar, other = view.bazaar, 1 - view.bazaar.to_move
    trader, cards = bazaar.traders[other], unseen(view)
    # Not fully trusted, since they come from how the computer plays, and others play differently.
    odds = [exp(0.75 * min(4, max(-4, hunch))) for hunch in hunches]
    dice = [rng.random() for _ in _STRIDES]
    while True:
        dice = [(die + stride) % 1 for die, stride in zip(dice, _STRIDES, strict=True)]
        hand, left = list(trader.seen), list(cards)
        for die in dice[-_DEALT:][: trader.held - sum(trader.seen)]:
            good = _pick([odds[good] * left[good] for good in GOODS], die)
            hand[good] += 1
            left[good] -= 1
        guessed = replace(bazaar, traders=put(bazaar.traders, other, replace(trader, seen=tuple(hand))))
        round = imagine(replace(view, bazaar=guessed), rng).round
        yield replace(round, bazaar=bazaar, deck=_stacked(round.deck, dice[:-_DEALT], rng))


def _pick(weights: Sequence[float], die: float) -> int:
    totals = list(accumulate(weights))
    return bisect_right(totals, die * totals[-1])


def _stacked(deck: Sequence[Card], dice: Sequence[float], rng: Random) -> tuple[Card, ...]:
    """The deck shuffled again, with the dice drawing its top cards."""
    rest = sorted(deck)
    top = [rest.pop(int(die * len(rest))) for die in dice[: len(deck)]]
    rng.shuffle(rest)
    return (*top, *rest)
