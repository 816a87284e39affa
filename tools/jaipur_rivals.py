"""The yardsticks that Jaipur's computer is measured against. Never make one weaker."""

from pathlib import Path
from random import Random

from rules.ai.jaipur.features import Floats
from rules.ai.jaipur.glance import Glance, judge_moves, options
from rules.ai.jaipur.network import MARGIN, MARGIN_UNIT, load
from rules.jaipur.bazaar import SOLD_OUT_LIMIT
from rules.jaipur.cards import CAMEL, GOODS, HAND_LIMIT, SMALLEST_SALE, Card
from rules.jaipur.match import Result, View, moves
from rules.jaipur.moves import Exchange, Move, Sell, Take, TakeCamels
from tools.arena import Player

LINEAR_WEIGHTS = Path(__file__).with_name("jaipur_linear.npz")


def script(view: View, rng: Random) -> Move:
    """The advice given to new players: dear goods first, cheap ones in sets, and sell up before the end."""
    bazaar, hand = view.bazaar, view.hand
    legal = options(bazaar, hand)
    held = sum(hand[:CAMEL])

    def dear(good: Card) -> bool:
        return SMALLEST_SALE[good] > 1 and bool(bazaar.piles[good])

    def proceeds(good: Card, count: int) -> int:
        return sum(bazaar.piles[good][:count]) + (0, 0, 0, 2, 5, 9)[min(count, 5)]

    def income(sale: Sell) -> int:
        return proceeds(sale.good, sale.count)

    def gain(move: Take | Exchange) -> float:
        """How much more the hand will sell for. A camel given counts as a rupee and a half."""
        if isinstance(move, Take):
            return proceeds(move.good, hand[move.good] + 1) - proceeds(move.good, hand[move.good])
        counts = {good: hand[good] + move.take[good] - move.give[good] for good in GOODS}
        change = sum(proceeds(good, counts[good]) - proceeds(good, hand[good]) for good in GOODS)
        return change - 1.5 * move.give[CAMEL]

    sales = [move for move in legal if isinstance(move, Sell) and move.count == hand[move.good]]
    sales.sort(key=income, reverse=True)
    purchase = max((move for move in legal if isinstance(move, Take | Exchange)), key=gain, default=None)
    closing = bazaar.deck <= 4 or bazaar.sold_out == SOLD_OUT_LIMIT - 1

    if sales and closing and income(sales[0]) >= 5:
        return sales[0]
    if purchase and gain(purchase) >= 5:
        return purchase
    for sale in sales:
        if dear(sale.good) or sale.count >= 4 or income(sale) >= 8:
            return sale
    if bazaar.market[CAMEL] >= 3 and held < HAND_LIMIT - 1:
        return TakeCamels()
    if purchase and gain(purchase) >= 3:
        return purchase
    if sales and held >= HAND_LIMIT - 1:
        return sales[0]
    if bazaar.market[CAMEL] >= 2:
        return TakeCamels()
    takes = [move for move in legal if isinstance(move, Take)]
    return max(takes, key=gain) if takes else legal[0]


def linear_merits(seen: Glance) -> Floats:
    """The final margin, which a weighted sum fits better than it fits the chance of winning."""
    merits: Floats = 0.03 * MARGIN_UNIT * seen.outputs[MARGIN]  # a rupee is about 3% in an even round
    return merits


def linear(view: View, rng: Random) -> Move:
    """A weighted sum of the network's own features, trained by the same self-play, one move deep."""
    legal = options(view.bazaar, view.hand)
    return legal[linear_merits(judge_moves(load(LINEAR_WEIGHTS), view, legal)).argmax()]


def network(view: View, rng: Random) -> Move:
    """The computer's evaluator, one move deep: what hard would be without its search."""
    legal = options(view.bazaar, view.hand)
    return legal[judge_moves(load(), view, legal).merits.argmax()]


def round_winner(result: Result) -> int:
    return result.score.winner


RIVALS: dict[str, Player] = {
    "random": lambda view, rng: rng.choice(moves(view)),
    "script": script,
    "linear": linear,
    "network": network,
}
