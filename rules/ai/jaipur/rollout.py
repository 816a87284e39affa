"""Short rollouts of determinized rounds, in which both seats play the network's best one-ply move.

Each seat chooses from its own knowledge alone. Searching a determinization with open hands would instead
let both act on cards that they cannot see.
"""

from collections.abc import Sequence

import numpy as np

from rules.ai.jaipur.draws import draw_luck, surprises
from rules.ai.jaipur.features import Floats
from rules.ai.jaipur.network import VALUE, VALUE_SIZE, Networks
from rules.ai.jaipur.one_ply import MoveEvaluations, encode_for_mover, evaluate_promising, terminal_value
from rules.jaipur.moves import Move
from rules.jaipur.round import Round, advance

# A search's budget counts work instead of time, which makes the search repeatable. The unit is the work of
# evaluating one move.
_COST_PER_NETWORK_CALL = 100
_COST_PER_POSITION = 5
_COST_PER_MOVE_PLAYED = 4
_COST_PER_REFINING, _COST_PER_REFINED_MOVE = 250, 1


class Rollouts:
    """Runs the rollouts of one search, and adds up their cost."""

    def __init__(self, networks: Networks) -> None:
        self.cost = 0
        self._networks = networks
        # Different worlds often look the same to the seat to move, so its choice is cached by what it knows.
        self._cache: dict[bytes, tuple[Move, Floats]] = {}

    def run(
        self, first: MoveEvaluations, indices: Sequence[int], worlds: Sequence[Round], turns: int
    ) -> Floats:
        """Make each of these moves in each world, and play on for so many more turns of each seat.

        Returns the searching seat's value, by (WIN or MARGIN, move, world): its mean over those turns, less
        the luck of the draws. All moves are tried in the same worlds, so that other luck mostly cancels.
        """
        seat = worlds[0].bazaar.to_move
        rounds = list(worlds) * len(indices)
        moves = [first.moves[index] for index in indices for _ in worlds]
        outputs = first.outputs[:, indices].repeat(len(worlds), axis=1)
        values = np.zeros((turns, VALUE_SIZE, len(rounds)), np.float32)
        luck = np.zeros_like(values[0])
        running = np.arange(len(rounds))
        last_ply = 2 * turns
        for ply in range(last_ply + 1):
            # The searching seat moves on even plies. A final score replaces its own turn's estimate.
            turn = max(0, ply - 1) // 2
            is_mine = ply % 2 == 0
            if is_mine and ply:
                values[turn][:, running] = outputs[VALUE] - luck[:, running]
            after = list(map(advance, rounds, moves))
            luck[:, running] += (1 if is_mine else -1) * draw_luck(outputs, surprises(rounds, after))
            for index, round in zip(running.tolist(), after, strict=True):
                if round.bazaar.over:
                    values[turn:, :, index] = terminal_value(round, seat) - luck[:, index]
            running = running[[not round.bazaar.over for round in after]]
            rounds = [round for round in after if not round.bazaar.over]
            if not rounds or ply == last_ply:
                break
            moves, outputs = self._best_moves(rounds)
        means: Floats = values.mean(axis=0)
        return means.reshape(VALUE_SIZE, len(indices), len(worlds))

    def _best_moves(self, rounds: Sequence[Round]) -> tuple[list[Move], Floats]:
        """The move in each round, and the network's outputs for them."""
        keys = [encode_for_mover(round) for round in rounds]
        uncached = {key: round for key, round in zip(keys, rounds, strict=True) if key not in self._cache}
        if uncached:
            evaluations = evaluate_promising(self._networks, list(uncached.values()))
            self.cost += self._cost_of(evaluations)
            best = evaluations.best_indices(evaluations.utilities)
            for key, index, outputs in zip(uncached, best.tolist(), evaluations.outputs.T[best], strict=True):
                self._cache[key] = evaluations.moves[index], outputs
        self.cost += _COST_PER_MOVE_PLAYED * len(rounds)
        found = [self._cache[key] for key in keys]
        return [move for move, _ in found], np.array([outputs for _, outputs in found]).T

    def _cost_of(self, evaluations: MoveEvaluations) -> int:
        positions, kept = len(evaluations.move_counts), len(evaluations.moves)
        cost = _COST_PER_NETWORK_CALL + _COST_PER_POSITION * positions + kept + evaluations.filtered_out
        if self._networks.filter:
            cost += _COST_PER_REFINING + _COST_PER_REFINED_MOVE * kept
        return cost
