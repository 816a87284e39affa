"""The baselines that `tools.arena` measures Jaipur's computer against.

Never weaken one: the strength that docs/computers.md states is relative to them.
"""

from pathlib import Path
from random import Random

from rules.ai.jaipur.features import Floats
from rules.ai.jaipur.network import MARGIN, MARGIN_UNIT, load_network
from rules.ai.jaipur.one_ply import MoveEvaluations, candidate_moves, evaluate_moves
from rules.jaipur.bazaar import SOLD_OUT_LIMIT
from rules.jaipur.cards import CAMEL, GOODS, HAND_LIMIT, SMALLEST_SALE, Card, bonus_pile
from rules.jaipur.match import Result, View, moves
from rules.jaipur.moves import Exchange, Move, Sell, Take, TakeCamels
from tools.arena import Player

LINEAR_WEIGHTS = Path(__file__).with_name("jaipur_linear.npz")
WIN_CHANCE_PER_RUPEE = 0.03  # roughly, in an even round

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


def linear_utilities(evaluations: MoveEvaluations) -> Floats:
    """Utility from the final margin alone, which a weighted sum fits better than the chance of winning."""
    utilities: Floats = WIN_CHANCE_PER_RUPEE * MARGIN_UNIT * evaluations.outputs[MARGIN]
    return utilities


def linear(view: View, rng: Random) -> Move:
    """One ply with a weighted sum of the network's own features, trained by the same self-play."""
    legal = candidate_moves(view.bazaar, view.hand)
    evaluations = evaluate_moves(load_network(LINEAR_WEIGHTS), view, legal)
    return legal[linear_utilities(evaluations).argmax()]


def network(view: View, rng: Random) -> Move:
    """One ply with the computer's network: the hard level without its search."""
    legal = candidate_moves(view.bazaar, view.hand)
    evaluations = evaluate_moves(load_network(), view, legal)
    return legal[evaluations.utilities.argmax()]


def round_winner(result: Result) -> int:
    return result.score.winner


RIVALS: dict[str, Player] = {"random": random, "script": script, "linear": linear, "network": network}
