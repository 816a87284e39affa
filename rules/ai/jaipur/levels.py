"""How each level chooses a move."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from rules.ai import Level, Name
from rules.ai.jaipur.endgame import solve
from rules.ai.jaipur.network import MARGIN, MARGIN_UNIT, WIN, load_network, load_networks
from rules.ai.jaipur.one_ply import candidate_moves, evaluate_moves, idle_sale_penalties
from rules.ai.jaipur.search import SearchSettings, search
from rules.jaipur.match import View
from rules.jaipur.moves import Exchange, Move, Sell, TakeCamels

# The network sometimes underrates a move by ten points or more, so many moves get a brief trial.
HARD_SEARCH = SearchSettings(
    budget=240_000,
    max_candidates=24,
    max_gap=0.25,
    prior_worlds=4,
    min_worlds=8,
    turns_per_batch=240,
    turns=5,
    endgame_turns=8,
)

NORMAL_NOISE = 0.015  # a standard deviation, in utility


class Handicap(NamedTuple):
    """How a beginner misjudges. All but the last are in rupees."""

    noise: float  # a standard deviation
    sale_bias: float
    camel_bias: float
    exchange_chance: float  # the share of turns in which it considers exchanges


HANDICAPS = {
    "easy": Handicap(noise=1.5, sale_bias=2.5, camel_bias=-1.25, exchange_chance=0.3),
    "casual": Handicap(noise=1.0, sale_bias=1.3, camel_bias=-0.7, exchange_chance=0.6),
}

# Exchanges far outnumber the other moves. If each one got its own noise, one of them would win too often.
_NOISY_EXCHANGES = 2


def choose(
    view: View,
    level: Level,
    rng: Random,
    has_time: Callable[[], bool] = lambda: True,
    name: Name | None = None,
) -> Move:
    """A move for the seat to move, from nothing but what that seat knows. All names play alike."""
    moves = candidate_moves(view.bazaar, view.hand)
    if level in HANDICAPS:
        return _choose_as_beginner(view, moves, HANDICAPS[level], rng)
    evaluations = evaluate_moves(load_network(), view, moves)
    solution = solve(view, evaluations)
    if solution.winning is not None:
        return solution.winning
    solution.write_chances(evaluations.outputs[WIN], moves)
    if level == "hard":
        evaluations = search(load_networks(), view, evaluations, HARD_SEARCH, rng, has_time)
    utilities = evaluations.utilities - idle_sale_penalties(view, moves)
    if level == "normal":
        return _noisy_best(moves, utilities.tolist(), NORMAL_NOISE, rng)
    return moves[utilities.argmax()]


def _choose_as_beginner(view: View, moves: list[Move], handicap: Handicap, rng: Random) -> Move:
    """Overlook some exchanges, sell too soon, undervalue camels and count roughly."""
    if rng.random() >= handicap.exchange_chance:
        moves = [move for move in moves if not isinstance(move, Exchange)]
    # Selling only part of a set is an expert's move. Chosen by noise, it would just look odd.
    moves = [move for move in moves if not _is_partial_sale(move, view)]
    outputs = evaluate_moves(load_network(), view, moves).outputs
    margins = (MARGIN_UNIT * outputs[MARGIN]).tolist()
    values = [margin + _bias(move, handicap) for move, margin in zip(moves, margins, strict=True)]
    return _noisy_best(moves, values, handicap.noise, rng)


def _is_partial_sale(move: Move, view: View) -> bool:
    return isinstance(move, Sell) and move.count < view.hand[move.good]


def _bias(move: Move, handicap: Handicap) -> float:
    if isinstance(move, Sell):
        return handicap.sale_bias
    if isinstance(move, TakeCamels):
        return handicap.camel_bias
    return 0.0


def _noisy_best(moves: list[Move], values: list[float], noise: float, rng: Random) -> Move:
    """The best move after Gaussian noise has been added to each value."""
    best_first = sorted(range(len(moves)), key=lambda index: -values[index])
    exchanges = [index for index in best_first if isinstance(moves[index], Exchange)]
    others = [index for index in best_first if not isinstance(moves[index], Exchange)]
    considered = others + exchanges[:_NOISY_EXCHANGES]
    chosen = max(considered, key=lambda index: rng.gauss(values[index], noise))
    return moves[chosen]
