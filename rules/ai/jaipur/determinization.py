"""Samples worlds: rounds with a guess filled in for the opponent's hidden cards and the deck's order."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import exp
from random import Random

from msgspec.structs import replace

from rules.game import put
from rules.jaipur.bazaar import Trader
from rules.jaipur.cards import GOODS, Card, Cards
from rules.jaipur.match import View, imagine, unseen
from rules.jaipur.round import Round

# Cards are drawn by quasi-random numbers, each of which steps around the unit interval by its own irrational
# stride. That covers the interval more evenly than chance would, so that even a few worlds hold each card
# about as often as they should.
_STRIDES = tuple(prime**0.5 % 1 for prime in (2, 3, 7, 13, 19, 29, 31, 41, 43, 53, 59))
# The first six numbers draw the top of the deck. The other five draw the opponent's hidden cards, of which
# there are never more than the five that were dealt.
_DECK_DRAWS = 6

# The network learnt to guess hands from the computer's own play. People play differently, so its logits are
# clipped and scaled down.
_MAX_HAND_LOGIT = 4
_HAND_LOGIT_SCALE = 0.75


def sample_worlds(view: View, hand_logits: Sequence[float], rng: Random) -> Iterator[Round]:
    """An endless series of rounds that fit the view of the seat to move. `hand_logits` are by good."""
    bazaar = view.bazaar
    opponent_seat = 1 - bazaar.to_move
    opponent = bazaar.traders[opponent_seat]
    unseen_cards = unseen(view)
    weights = [_weight(logit) for logit in hand_logits]
    uniforms = [rng.random() for _ in _STRIDES]
    while True:
        uniforms = [(uniform + stride) % 1 for uniform, stride in zip(uniforms, _STRIDES, strict=True)]
        hand = _sample_hand(opponent, unseen_cards, weights, uniforms[_DECK_DRAWS:])
        # `imagine` deals hidden cards uniformly. To make it deal this hand, the hand is passed off as seen,
        # and the true bazaar is put back afterwards.
        traders = put(bazaar.traders, opponent_seat, replace(opponent, seen=hand))
        round = imagine(replace(view, bazaar=replace(bazaar, traders=traders)), rng).round
        deck = _reshuffle(round.deck, uniforms[:_DECK_DRAWS], rng)
        yield replace(round, bazaar=bazaar, deck=deck)


def _weight(hand_logit: float) -> float:
    clipped = min(_MAX_HAND_LOGIT, max(-_MAX_HAND_LOGIT, hand_logit))
    return exp(_HAND_LOGIT_SCALE * clipped)


def _sample_hand(
    opponent: Trader, unseen_cards: Cards, weights: Sequence[float], uniforms: Sequence[float]
) -> Cards:
    """The goods that the opponent is known to hold, and a draw from the unseen ones for each other card."""
    hand = list(opponent.seen)
    remaining = list(unseen_cards)
    hidden_count = opponent.held - sum(opponent.seen)
    for uniform in uniforms[:hidden_count]:
        good = _weighted_index([weights[good] * remaining[good] for good in GOODS], uniform)
        hand[good] += 1
        remaining[good] -= 1
    return tuple(hand)


def _weighted_index(weights: Sequence[float], uniform: float) -> int:
    cumulative = list(accumulate(weights))
    return bisect_right(cumulative, uniform * cumulative[-1])


def _reshuffle(deck: Sequence[Card], uniforms: Sequence[float], rng: Random) -> tuple[Card, ...]:
    """The deck with one top card drawn by each of the `uniforms`, and the rest shuffled."""
    rest = sorted(deck)
    top = []
    for uniform in uniforms[: len(deck)]:
        top.append(rest.pop(int(uniform * len(rest))))
    rng.shuffle(rest)
    return (*top, *rest)
