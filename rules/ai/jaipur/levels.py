"""How the three levels choose."""

from collections.abc import Callable
from random import Random

from rules.ai import Level
from rules.ai.jaipur.glance import judge_moves, options
from rules.ai.jaipur.network import MARGIN, MARGIN_UNIT, load
from rules.ai.jaipur.search import Effort, search
from rules.jaipur.match import View
from rules.jaipur.moves import Exchange, Move, Sell, TakeCamels

HARD = Effort(work=200_000, runners=6, reach=0.05, turns=2, closing_turns=4)
NORMAL_BLUR = 0.015  # in chances of winning


def choose(view: View, level: Level, rng: Random, go_on: Callable[[], bool] = lambda: True) -> Move:
    moves = options(view.bazaar, view.hand)
    if level == "easy":
        return _as_a_beginner(view, moves, rng)
    if level == "normal":
        return _roughly_best(moves, judge_moves(load(), view, moves).merits.tolist(), NORMAL_BLUR, rng)
    return moves[search(load(), view, moves, HARD, rng, go_on).merits.argmax()]


EASY_BLUR = 1.5  # in rupees
EASY_EXCHANGES = 0.3  # how often it looks for one
EASY_HASTE = 2.5  # in rupees


def _as_a_beginner(view: View, moves: list[Move], rng: Random) -> Move:
    """Overlooks most exchanges, sells too soon, undervalues camels and counts only roughly."""
    if rng.random() >= EASY_EXCHANGES:
        moves = [move for move in moves if not isinstance(move, Exchange)]
    # Keeping back part of a set is a finesse; made by accident, it would only look odd.
    moves = [move for move in moves if not isinstance(move, Sell) or move.count == view.hand[move.good]]
    margins = (MARGIN_UNIT * judge_moves(load(), view, moves).outputs[MARGIN]).tolist()
    liking = [
        margin + EASY_HASTE * (isinstance(move, Sell) - isinstance(move, TakeCamels) / 2)
        for move, margin in zip(moves, margins, strict=True)
    ]
    return _roughly_best(moves, liking, EASY_BLUR, rng)


def _roughly_best(moves: list[Move], values: list[float], blur: float, rng: Random) -> Move:
    """The best move after misjudging each. Exchanges are many, so only the two best get a chance."""
    ranked = sorted(zip(moves, values, strict=True), key=lambda pair: -pair[1])
    exchanges = [pair for pair in ranked if isinstance(pair[0], Exchange)]
    others = [pair for pair in ranked if not isinstance(pair[0], Exchange)]
    return max(others + exchanges[:2], key=lambda pair: rng.gauss(pair[1], blur))[0]
