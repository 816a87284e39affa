"""How each of the three levels chooses a move."""

from collections.abc import Callable
from random import Random

from rules.ai import Level
from rules.ai.jaipur.network import MARGIN, MARGIN_UNIT, load_network
from rules.ai.jaipur.one_ply import candidate_moves, evaluate_moves
from rules.ai.jaipur.search import SearchSettings, search
from rules.jaipur.match import View
from rules.jaipur.moves import Exchange, Move, Sell, TakeCamels

HARD_SEARCH = SearchSettings(budget=200_000, max_candidates=6, max_gap=0.05, turns=2, endgame_turns=4)

NORMAL_NOISE = 0.015  # a standard deviation, in utility

EASY_NOISE = 1.5  # a standard deviation, in rupees
EASY_SALE_BIAS = 2.5  # in rupees
EASY_CAMEL_BIAS = -1.25  # in rupees
EASY_EXCHANGE_CHANCE = 0.3  # the share of turns in which it considers exchanges

# Exchanges far outnumber the other moves. If each one got its own noise, one of them would win too often.
_NOISY_EXCHANGES = 2


def choose(view: View, level: Level, rng: Random, has_time: Callable[[], bool] = lambda: True) -> Move:
    """A move for the seat to move, from nothing but what that seat knows."""
    moves = candidate_moves(view.bazaar, view.hand)
    if level == "easy":
        return _choose_easy(view, moves, rng)
    if level == "normal":
        utilities = evaluate_moves(load_network(), view, moves).utilities
        return _noisy_best(moves, utilities.tolist(), NORMAL_NOISE, rng)
    utilities = search(load_network(), view, moves, HARD_SEARCH, rng, has_time).utilities
    return moves[utilities.argmax()]


def _choose_easy(view: View, moves: list[Move], rng: Random) -> Move:
    """Play like a beginner: overlook most exchanges, sell too soon, undervalue camels and count roughly."""
    if rng.random() >= EASY_EXCHANGE_CHANCE:
        moves = [move for move in moves if not isinstance(move, Exchange)]
    # Selling only part of a set is an expert's move. Chosen by noise, it would just look odd.
    moves = [move for move in moves if not _is_partial_sale(move, view)]
    outputs = evaluate_moves(load_network(), view, moves).outputs
    margins = (MARGIN_UNIT * outputs[MARGIN]).tolist()
    values = [margin + _easy_bias(move) for move, margin in zip(moves, margins, strict=True)]
    return _noisy_best(moves, values, EASY_NOISE, rng)


def _is_partial_sale(move: Move, view: View) -> bool:
    return isinstance(move, Sell) and move.count < view.hand[move.good]


def _easy_bias(move: Move) -> float:
    if isinstance(move, Sell):
        return EASY_SALE_BIAS
    if isinstance(move, TakeCamels):
        return EASY_CAMEL_BIAS
    return 0.0


def _noisy_best(moves: list[Move], values: list[float], noise: float, rng: Random) -> Move:
    """The best move after Gaussian noise has been added to each value."""
    best_first = sorted(range(len(moves)), key=lambda index: -values[index])
    exchanges = [index for index in best_first if isinstance(moves[index], Exchange)]
    others = [index for index in best_first if not isinstance(moves[index], Exchange)]
    considered = others + exchanges[:_NOISY_EXCHANGES]
    chosen = max(considered, key=lambda index: rng.gauss(values[index], noise))
    return moves[chosen]
