"""The baselines that `tools.arena` measures Jaipur's computer against.

Never weaken one: the strength that docs/computers.md states is relative to them.
"""

from functools import cache
from pathlib import Path
from random import Random

import numpy as np

from rules.ai.jaipur.encoding import Rows
from rules.ai.jaipur.features import Floats, extract_features
from rules.ai.jaipur.network import (
    MARGIN,
    MARGIN_UNIT,
    OUTPUT_COUNT,
    Networks,
    from_logits,
    load_network,
)
from rules.ai.jaipur.one_ply import candidate_moves, evaluate_moves
from rules.ai.jaipur.search import SearchSettings, search
from rules.ai.layers import affine, read_layers, relu
from rules.jaipur.bazaar import SOLD_OUT_LIMIT
from rules.jaipur.cards import CAMEL, GOODS, HAND_LIMIT, SMALLEST_SALE, Card, bonus_pile
from rules.jaipur.match import Result, View, moves
from rules.jaipur.moves import Exchange, Move, Sell, Take, TakeCamels
from tools.arena import Player

LINEAR_WEIGHTS = Path(__file__).with_name("jaipur_linear.npz")
FORMER_WEIGHTS = Path(__file__).with_name("jaipur_former.npz")
FORMER_SEARCH = SearchSettings(
    budget=200_000,
    max_candidates=6,
    max_gap=0.05,
    prior_worlds=40,
    min_worlds=20,
    turns_per_batch=128,
    turns=2,
    endgame_turns=4,
)

# The script's rules of thumb, in rupees.
BONUS_VALUES = (2, 5, 9)  # by bonus pile
CAMEL_VALUE = 1.5
GOOD_PURCHASE = 5
FAIR_PURCHASE = 3
GOOD_SALE = 8
GOOD_ENDGAME_SALE = 5
# And in cards.
LARGE_SET = 4
MANY_CAMELS = 3
SOME_CAMELS = 2
ENDGAME_DECK_SIZE = 4


def random(view: View, rng: Random) -> Move:
    return rng.choice(moves(view))


def script(view: View, rng: Random) -> Move:
    """The advice given to new players: precious goods first, cheap ones in sets, and sell before the end."""
    bazaar, hand = view.bazaar, view.hand

    def is_precious(good: Card) -> bool:
        return SMALLEST_SALE[good] > 1 and bool(bazaar.piles[good])

    def set_value(good: Card, count: int) -> int:
        pile = bonus_pile(count)
        bonus = 0 if pile is None else BONUS_VALUES[pile]
        return sum(bazaar.piles[good][:count]) + bonus

    def income(sale: Sell) -> int:
        return set_value(sale.good, sale.count)

    def added_value(good: Card, change: int) -> int:
        return set_value(good, hand[good] + change) - set_value(good, hand[good])

    def gain(move: Take | Exchange) -> float:
        """How much more the hand will sell for, less the value of any camels given."""
        if isinstance(move, Take):
            return added_value(move.good, 1)
        from_goods = sum(added_value(good, move.take[good] - move.give[good]) for good in GOODS)
        return from_goods - CAMEL_VALUE * move.give[CAMEL]

    legal = candidate_moves(bazaar, hand)
    sales = [move for move in legal if isinstance(move, Sell) and move.count == hand[move.good]]
    sales.sort(key=income, reverse=True)
    purchases = [move for move in legal if isinstance(move, Take | Exchange)]
    best_purchase = max(purchases, key=gain, default=None)
    is_endgame = bazaar.deck <= ENDGAME_DECK_SIZE or bazaar.sold_out == SOLD_OUT_LIMIT - 1
    hand_nearly_full = sum(hand[:CAMEL]) >= HAND_LIMIT - 1

    if sales and is_endgame and income(sales[0]) >= GOOD_ENDGAME_SALE:
        return sales[0]
    if best_purchase and gain(best_purchase) >= GOOD_PURCHASE:
        return best_purchase
    for sale in sales:
        if is_precious(sale.good) or sale.count >= LARGE_SET or income(sale) >= GOOD_SALE:
            return sale
    if bazaar.market[CAMEL] >= MANY_CAMELS and not hand_nearly_full:
        return TakeCamels()
    if best_purchase and gain(best_purchase) >= FAIR_PURCHASE:
        return best_purchase
    if sales and hand_nearly_full:
        return sales[0]
    if bazaar.market[CAMEL] >= SOME_CAMELS:
        return TakeCamels()
    takes = [move for move in legal if isinstance(move, Take)]
    return max(takes, key=gain) if takes else legal[0]


class Perceptron:
    """The baselines' kind of network, which predicts no effects of draws.

    The first layer is applied to each good, and the second takes those results side by side with the table's
    features. With only one layer, it is a linear function of all the features.
    """

    def __init__(self, path: Path) -> None:
        *self._hidden_layers, self._output_layer = read_layers(path)

    def evaluate(self, rows: Rows) -> Floats:
        goods, table, lead = extract_features(rows)
        if self._hidden_layers:
            goods = relu(affine(self._hidden_layers[0], goods.reshape(len(goods), -1)))
        values = np.concatenate((goods.reshape(-1, len(rows)), table))
        for layer in self._hidden_layers[1:]:
            values = relu(affine(layer, values))
        outputs = np.zeros((OUTPUT_COUNT, len(rows)), np.float32)
        outputs[: len(self._output_layer)] = affine(self._output_layer, values)
        outputs[MARGIN] += lead / MARGIN_UNIT
        return from_logits(outputs)


load_perceptron = cache(Perceptron)


def linear(view: View, rng: Random) -> Move:
    """One ply with a weighted sum of the network's own features, fitted to the final margin in self-play."""
    legal = candidate_moves(view.bazaar, view.hand)
    evaluations = evaluate_moves(load_perceptron(LINEAR_WEIGHTS), view, legal)
    return legal[int(evaluations.outputs[MARGIN].argmax())]


def network(view: View, rng: Random) -> Move:
    """One ply with the computer's network: the hard level without its search."""
    legal = candidate_moves(view.bazaar, view.hand)
    evaluations = evaluate_moves(load_network(), view, legal)
    return legal[evaluations.utilities.argmax()]


def former(view: View, rng: Random) -> Move:
    """The yardstick: a smaller network, under a search with no filter and no effects of draws."""
    network = load_perceptron(FORMER_WEIGHTS)
    legal = candidate_moves(view.bazaar, view.hand)
    one_ply = evaluate_moves(network, view, legal)
    searched = search(Networks(network, None), view, one_ply, FORMER_SEARCH, rng, lambda: True)
    return legal[searched.utilities.argmax()]


def former_network(view: View, rng: Random) -> Move:
    legal = candidate_moves(view.bazaar, view.hand)
    return legal[evaluate_moves(load_perceptron(FORMER_WEIGHTS), view, legal).utilities.argmax()]


def round_winner(result: Result) -> int:
    return result.score.winner


RIVALS: dict[str, Player] = {
    "random": random,
    "script": script,
    "linear": linear,
    "network": network,
    "former": former,
    "former-network": former_network,
}
