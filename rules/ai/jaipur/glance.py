"""Judging every move one move deep, in many positions at once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from rules.ai.jaipur.features import EXCHANGES, REVERSIBLE, Floats, Rows, after, sight
from rules.ai.jaipur.network import MARGIN, MARGIN_UNIT, WIN, Network
from rules.game import put
from rules.jaipur.bazaar import EXCHANGE_LIMIT, Bazaar, legal_moves
from rules.jaipur.cards import CAMEL, Cards
from rules.jaipur.match import View
from rules.jaipur.moves import Exchange, Move
from rules.jaipur.round import Round, score

PATIENCE = 8  # exchanges in a row, both seats' counted, after which the computer does something else
RUPEE = 0.002  # in chances of winning: enough to keep play sensible when a round is as good as decided
# Swapping goods for goods uses nothing up, so two seats could wait on each other for ever. Such an exchange
# must gain this much in chances of winning, and three times more for each exchange just before it.
TOLL = 0.005
_TOLLS = (TOLL * 3.0 ** np.minimum(np.arange(EXCHANGE_LIMIT + 1), PATIENCE)).astype(np.float32)


def options(bazaar: Bazaar, hand: Cards) -> list[Move]:
    """The legal moves that the computer will consider. One that is no exchange always exists."""
    moves = legal_moves(bazaar, hand)
    if bazaar.exchanges < PATIENCE:
        return moves
    return [move for move in moves if not isinstance(move, Exchange)]


def merit(outputs: Floats) -> Floats:
    """What the computer plays for."""
    merits: Floats = outputs[WIN] + RUPEE * MARGIN_UNIT * outputs[MARGIN]
    return merits


def outcome(round: Round, seat: int) -> tuple[float, float]:
    """The WIN and MARGIN outputs that a finished round makes true."""
    scored = score(round)
    margin = scored.takings[seat].rupees - scored.takings[1 - seat].rupees
    return float(scored.winner == seat), margin / MARGIN_UNIT


@dataclass(frozen=True)
class Glance:
    """The options in several rounds, end to end. Each is judged on what its mover knows."""

    moves: list[Move]
    counts: NDArray[np.intp]  # by round
    rows: Rows
    outputs: Floats

    @property
    def tolls(self) -> Floats:
        tolls: Floats = _TOLLS.take(self.rows[:, EXCHANGES]) * self.rows[:, REVERSIBLE]
        return tolls

    @property
    def merits(self) -> Floats:
        return merit(self.outputs) - self.tolls

    def best(self, merits: Floats) -> NDArray[np.intp]:
        """For each round, the index of its move of highest merit."""
        firsts = self.counts.cumsum() - self.counts
        tops = np.flatnonzero(merits == np.maximum.reduceat(merits, firsts).repeat(self.counts))
        best: NDArray[np.intp] = tops[tops.searchsorted(firsts)]
        return best


def movers_sight(round: Round) -> bytes:
    seat = round.bazaar.to_move
    return sight(round.bazaar, round.hands[seat], round.bonuses[seat])


def glance(network: Network, rounds: Sequence[Round], see: Callable[[Round], bytes] = movers_sight) -> Glance:
    by_round = [options(round.bazaar, round.hands[round.bazaar.to_move]) for round in rounds]
    return _judged(network, [see(round) for round in rounds], by_round)


def judge_moves(network: Network, view: View, moves: Sequence[Move]) -> Glance:
    return _judged(network, [sight(view.bazaar, view.hand, view.bonuses)], [moves])


def _judged(network: Network, sights: Sequence[bytes], by_round: Sequence[Sequence[Move]]) -> Glance:
    rows = after(sights, by_round)
    moves = list(chain.from_iterable(by_round))
    return Glance(moves, np.array([len(some) for some in by_round]), rows, network.judge(rows))


def face_up(round: Round) -> Round:
    """The same round with both hands known to both."""
    traders = tuple(
        replace(trader, seen=put(hand, CAMEL, 0))
        for trader, hand in zip(round.bazaar.traders, round.hands, strict=True)
    )
    return replace(round, bazaar=replace(round.bazaar, traders=traders))
