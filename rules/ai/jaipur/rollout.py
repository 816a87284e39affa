"""Short rollouts of determinized rounds, in which both seats play the network's best one-ply move.

Each seat chooses from its own knowledge alone. Searching a determinization with open hands would instead
let both act on cards that they cannot see.
"""

from collections.abc import Sequence

import numpy as np

from rules.ai.jaipur.features import Floats
from rules.ai.jaipur.network import VALUE, VALUE_SIZE, Network
from rules.ai.jaipur.one_ply import encode_for_mover, evaluate_rounds, terminal_value
from rules.jaipur.moves import Move
from rules.jaipur.round import Round, advance

MoveAndValue = tuple[Move, Sequence[float]]

# A search's budget counts work instead of time, which makes the search repeatable. The unit is the work of
# evaluating one move.
_COST_PER_NETWORK_CALL = 100
_COST_PER_POSITION = 5
_COST_PER_MOVE_PLAYED = 4


class Rollouts:
    """Runs the rollouts of one search, and adds up their cost."""

    def __init__(self, network: Network) -> None:
        self.cost = 0
        self._network = network
        # Different worlds often look the same to the seat to move, so its choice is cached by what it knows.
        self._cache: dict[bytes, MoveAndValue] = {}

    def run(self, moves: Sequence[Move], worlds: Sequence[Round], turns: int) -> Floats:
        """Make each move in each world, and play on for so many more turns of each seat.

        Returns the searching seat's value at each of those turns, by (turn, WIN or MARGIN, move, world).
        All moves are tried in the same worlds, so that luck mostly cancels when they are compared.
        """
        seat = worlds[0].bazaar.to_move
        starts = [advance(world, move) for move in moves for world in worlds]
        values = np.zeros((turns, len(starts), VALUE_SIZE), np.float32)
        running = dict(enumerate(starts))
        last_ply = 2 * turns
        for ply in range(last_ply + 1):
            # The opponent moves on even plies, and the searching seat on odd ones. `turn` is the one in
            # which the latest move was made, so that a final score replaces that move's estimate.
            turn = max(0, ply - 1) // 2
            finished = [index for index, round in running.items() if round.bazaar.over]
            for index in finished:
                values[turn:, index] = terminal_value(running.pop(index), seat)
            if not running or ply == last_ply:
                break
            rounds = list(running.values())
            best_moves, estimates = zip(*self._best_moves(rounds), strict=True)
            if ply % 2 == 1:
                values[turn, list(running)] = estimates
            running = dict(zip(running, map(advance, rounds, best_moves), strict=True))
        return values.transpose(0, 2, 1).reshape(turns, VALUE_SIZE, len(moves), len(worlds))

    def _best_moves(self, rounds: Sequence[Round]) -> list[MoveAndValue]:
        keys = [encode_for_mover(round) for round in rounds]
        uncached = {key: round for key, round in zip(keys, rounds, strict=True) if key not in self._cache}
        if uncached:
            evaluations = evaluate_rounds(self._network, list(uncached.values()))
            best = evaluations.best_indices(evaluations.utilities)
            values = evaluations.outputs[VALUE, best].T.tolist()
            for key, index, value in zip(uncached, best.tolist(), values, strict=True):
                self._cache[key] = evaluations.moves[index], value
            self.cost += _COST_PER_NETWORK_CALL + _COST_PER_POSITION * len(uncached) + len(evaluations.moves)
        self.cost += _COST_PER_MOVE_PLAYED * len(rounds)
        return [self._cache[key] for key in keys]
