"""One-ply lookahead: the network evaluates the afterstate of every move, in many positions at once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from rules.ai.jaipur.encoding import EXCHANGES_IN_A_ROW, GOODS_FOR_GOODS, Rows, afterstates, encode_position
from rules.ai.jaipur.features import Floats
from rules.ai.jaipur.network import MARGIN, MARGIN_UNIT, WIN, Evaluator, Networks
from rules.game import put
from rules.jaipur.bazaar import EXCHANGE_LIMIT, Bazaar, legal_moves
from rules.jaipur.cards import CAMEL, HAND_LIMIT, Cards
from rules.jaipur.match import View
from rules.jaipur.moves import Exchange, Move, Sell
from rules.jaipur.round import Round, score

# Utility is the chance of winning plus this much for each rupee of margin. The margin keeps play sensible
# when a round is as good as decided.
UTILITY_PER_RUPEE = 0.002

# Swapping goods for goods uses nothing up, so two seats could stall for ever. Such an exchange therefore
# loses some utility, and the loss grows with each exchange that either seat has made just before it.
STALLING_PENALTY = 0.005
STALLING_PENALTY_GROWTH = 3.0
MAX_EXCHANGES_IN_A_ROW = 8  # After so many, the computer considers no exchange of any kind.

# A sale that earns nothing is a way to pass. It looks like a blunder, so it must be better by this much.
# Rollouts and training leave this penalty out: it is only for the move that a person gets to see.
IDLE_SALE_PENALTY = 0.03

# A position has 32 moves on average. Where many positions are evaluated, a small network filters them first.
_FILTER_MOVES = 5
_FILTER_GAP = 0.06  # in utility, below the filter's own best

_RUN_LENGTHS = np.minimum(np.arange(EXCHANGE_LIMIT + 1), MAX_EXCHANGES_IN_A_ROW)
_PENALTY_BY_RUN_LENGTH = (STALLING_PENALTY * STALLING_PENALTY_GROWTH**_RUN_LENGTHS).astype(np.float32)


def candidate_moves(bazaar: Bazaar, hand: Cards) -> list[Move]:
    """The legal moves that the computer considers. There is always one that is not an exchange."""
    moves = legal_moves(bazaar, hand)
    if bazaar.exchanges < MAX_EXCHANGES_IN_A_ROW:
        return moves
    return [move for move in moves if not isinstance(move, Exchange)]


def idle_sale_penalties(view: View, moves: Sequence[Move]) -> NDArray[np.float64]:
    return np.array([IDLE_SALE_PENALTY * _is_idle_sale(move, view) for move in moves])


def _is_idle_sale(move: Move, view: View) -> bool:
    """Making room in a full hand is a reason that anyone can see."""
    has_room = sum(view.hand[:CAMEL]) < HAND_LIMIT
    return isinstance(move, Sell) and has_room and view.bazaar.price(move) == ((), None)


def utility(values: Floats) -> Floats:
    """The one number that the computer maximises, from an array with WIN and MARGIN on its first axis."""
    utilities: Floats = values[WIN] + UTILITY_PER_RUPEE * MARGIN_UNIT * values[MARGIN]
    return utilities


def terminal_value(round: Round, seat: int) -> tuple[float, float]:
    """The true WIN and MARGIN of a finished round."""
    scored = score(round)
    win = 1.0 if scored.winner == seat else 0.0
    margin = scored.takings[seat].rupees - scored.takings[1 - seat].rupees
    return win, margin / MARGIN_UNIT


@dataclass(frozen=True)
class MoveEvaluations:
    """The evaluated moves of one or more positions. All of one position's moves come before the next's."""

    moves: list[Move]
    move_counts: NDArray[np.intp]  # by position
    rows: Rows  # each move's afterstate
    outputs: Floats  # the network's, by (output, move)
    filtered_out: int = 0  # how many more moves there were, which only the filter has evaluated

    @property
    def stalling_penalties(self) -> Floats:
        penalties = _PENALTY_BY_RUN_LENGTH.take(self.rows[:, EXCHANGES_IN_A_ROW])
        return np.where(self.rows[:, GOODS_FOR_GOODS], penalties, 0)

    @property
    def utilities(self) -> Floats:
        return utility(self.outputs) - self.stalling_penalties

    def best_indices(self, utilities: Floats) -> NDArray[np.intp]:
        """For each position, the index in `moves` of its first move of highest utility."""
        starts = self.move_counts.cumsum() - self.move_counts
        highest = np.maximum.reduceat(utilities, starts)
        tied_for_best = np.flatnonzero(utilities == highest.repeat(self.move_counts))
        first_best: NDArray[np.intp] = tied_for_best[tied_for_best.searchsorted(starts)]
        return first_best


def encode_for_mover(round: Round) -> bytes:
    """The round as the seat to move knows it."""
    seat = round.bazaar.to_move
    return encode_position(round.bazaar, round.hands[seat], round.bonuses[seat])


def evaluate_rounds(
    network: Evaluator, rounds: Sequence[Round], encode: Callable[[Round], bytes] = encode_for_mover
) -> MoveEvaluations:
    """Evaluate every candidate move of the seat to move in each round."""
    positions = [encode(round) for round in rounds]
    moves = [candidate_moves(round.bazaar, round.hands[round.bazaar.to_move]) for round in rounds]
    return _evaluate(network, positions, moves)


def evaluate_promising(
    networks: Networks, rounds: Sequence[Round], encode: Callable[[Round], bytes] = encode_for_mover
) -> MoveEvaluations:
    """Like `evaluate_rounds`, for only those moves that the filter lets through, if there is a filter."""
    if networks.filter is None:
        return evaluate_rounds(networks.value, rounds, encode)
    rough = evaluate_rounds(networks.filter, rounds, encode)
    utilities, counts = rough.utilities, rough.move_counts
    positions = np.arange(len(counts)).repeat(counts)
    best_first = np.lexsort((-utilities, positions))
    starts = (counts.cumsum() - counts).repeat(counts)
    ranks = np.arange(len(utilities)) - starts
    gaps = utilities[best_first[starts]] - utilities[best_first]
    kept = best_first[(ranks < _FILTER_MOVES) & (gaps <= _FILTER_GAP)]
    rows = rough.rows[kept]
    return MoveEvaluations(
        moves=[rough.moves[index] for index in kept.tolist()],
        move_counts=np.bincount(positions[kept]),
        rows=rows,
        outputs=networks.value.evaluate(rows),
        filtered_out=len(rough.moves) - len(kept),
    )


def evaluate_moves(network: Evaluator, view: View, moves: Sequence[Move]) -> MoveEvaluations:
    position = encode_position(view.bazaar, view.hand, view.bonuses)
    return _evaluate(network, [position], [moves])


def _evaluate(
    network: Evaluator, positions: Sequence[bytes], moves_by_position: Sequence[Sequence[Move]]
) -> MoveEvaluations:
    rows = afterstates(positions, moves_by_position)
    return MoveEvaluations(
        moves=list(chain.from_iterable(moves_by_position)),
        move_counts=np.array([len(moves) for moves in moves_by_position]),
        rows=rows,
        outputs=network.evaluate(rows),
    )


def with_open_hands(round: Round) -> Round:
    """The same round with each hand known to the opponent."""
    traders = tuple(
        replace(trader, seen=put(hand, CAMEL, 0))
        for trader, hand in zip(round.bazaar.traders, round.hands, strict=True)
    )
    return replace(round, bazaar=replace(round.bazaar, traders=traders))
