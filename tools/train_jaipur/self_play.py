"""Rounds of the network against itself, turned into training examples."""

from typing import NamedTuple

import numpy as np

from rules.ai.jaipur.draws import draw_luck, surprises
from rules.ai.jaipur.encoding import THEIR_SEEN, Rows
from rules.ai.jaipur.features import Floats
from rules.ai.jaipur.network import VALUE, Networks
from rules.ai.jaipur.one_ply import (
    MoveEvaluations,
    evaluate_promising,
    evaluate_rounds,
    terminal_value,
    with_open_hands,
)
from rules.jaipur.cards import CAMEL
from rules.jaipur.round import Round, advance, deal
from tools.train_jaipur.gradients import Examples

TABLES = 256  # rounds played in lockstep
OPEN_HANDS_EVERY = 16  # One round in so many has open hands, because the review's chart evaluates those.
# Moves are explored by adding Gumbel noise to their utilities: a little always, and a lot at a few tables
# each time. Those tables also do without the filter, so that the network meets bad moves too.
SMALL_NOISE = 0.004
LARGE_NOISE = 0.04
EXPLORING_TABLES = 12


class Ply(NamedTuple):
    """One move, from the point of view of the seat that made it. Values are WIN and MARGIN."""

    row: Rows  # the afterstate
    played: Floats  # the network's value of this move
    best: Floats  # and of the move that it rated best
    luck: Floats  # what the refill added to the value
    surprises: Floats
    opponents_hand: tuple[int, ...]


class SelfPlay:
    def __init__(self, seed: int, rng: np.random.Generator) -> None:
        self._seed, self._rng = seed, rng
        self._dealt = 0
        self._rounds = [self._deal() for _ in range(TABLES)]
        self._plies: list[list[Ply]] = [[] for _ in range(TABLES)]

    def move(self, networks: Networks) -> MoveEvaluations:
        """Make one move at every table. Returns the evaluations of all moves at the exploring ones."""
        tables = self._rng.permutation(TABLES).tolist()
        exploring, others = tables[:EXPLORING_TABLES], tables[EXPLORING_TABLES:]
        unfiltered = evaluate_rounds(networks.value, [self._rounds[table] for table in exploring])
        filtered = evaluate_promising(networks, [self._rounds[table] for table in others])
        self._play(exploring, unfiltered, LARGE_NOISE)
        self._play(others, filtered, SMALL_NOISE)
        return unfiltered

    def collect(self, td_lambda: float) -> list[Examples]:
        """The examples of each round that has ended. Its table gets a new deal."""
        finished = []
        for table, round in enumerate(self._rounds):
            if round.bazaar.over:
                finished.append(examples(round, self._plies[table], td_lambda))
                self._rounds[table], self._plies[table] = self._deal(), []
        return finished

    def _deal(self) -> Round:
        self._dealt += 1
        round = deal(self._seed, self._dealt, starter=0)
        return round if self._dealt % OPEN_HANDS_EVERY else with_open_hands(round)

    def _play(self, tables: list[int], evaluations: MoveEvaluations, noise: float) -> None:
        utilities, outputs = evaluations.utilities, evaluations.outputs
        best = evaluations.best_indices(utilities)
        noisy = utilities + self._rng.gumbel(0, noise, len(utilities)).astype(np.float32)
        played = evaluations.best_indices(noisy)
        before = [self._rounds[table] for table in tables]
        after = list(map(advance, before, [evaluations.moves[index] for index in played.tolist()]))
        drawn = surprises(before, after)
        plies = map(
            Ply,
            evaluations.rows[played],
            outputs[VALUE, played].T,
            outputs[VALUE, best].T,
            draw_luck(outputs[:, played], drawn).T,
            drawn.T,
            [round.hands[round.bazaar.to_move] for round in after],
        )
        for table, round, ply in zip(tables, after, plies, strict=True):
            self._rounds[table] = round
            self._plies[table].append(ply)


def examples(round: Round, plies: list[Ply], td_lambda: float) -> Examples:
    """The λ-returns of a finished round, without the luck of later refills and the cost of exploring.

    A seat bootstraps from its own next move, because the opponent's estimate lacks what this seat knows.
    """
    rows, played, best, luck, drawn, opponents_hands = map(np.array, zip(*plies, strict=True))
    # What a seat gained by luck or lost by exploring is given back to the seat that moved before it.
    refunds = np.zeros_like(luck)
    refunds[:-1] = (luck + played - best)[1:]
    values = np.empty_like(played)
    starter = round.bazaar.starter
    for first_ply, seat in enumerate((starter, 1 - starter)):
        later = np.array(terminal_value(round, seat), np.float32)
        for ply in reversed(range(first_ply, len(plies), 2)):
            values[ply] = later + refunds[ply]
            later = best[ply] + td_lambda * (values[ply] - luck[ply] - played[ply])
    hidden_goods = opponents_hands[:, :CAMEL] - rows[:, THEIR_SEEN : THEIR_SEEN + CAMEL]
    return Examples(rows, values, drawn, hidden_goods.astype(np.float32))
