"""Playing imagined rounds on, with each seat doing what the network likes best on its own knowledge.

So neither acts on cards that it could not see, as it would in a search of each world with open hands.
"""

from collections.abc import Sequence

import numpy as np

from rules.ai.jaipur.features import Floats
from rules.ai.jaipur.glance import glance, movers_sight, outcome
from rules.ai.jaipur.network import MARGIN, Network
from rules.jaipur.moves import Move
from rules.jaipur.round import Round, advance

Choice = tuple[Move, Sequence[float]]  # with its WIN and MARGIN

# What things cost, in judged moves. Counting work instead of time keeps a search repeatable.
_GLANCE_WORK, _POSITION_WORK, _STEP_WORK = 100, 5, 4


class Playouts:
    """Serves one search. Worlds often look alike to the seat that moves, so its choices are kept."""

    def __init__(self, network: Network) -> None:
        self.work = 0
        self._network = network
        self._choices: dict[bytes, Choice] = {}

    def run(self, moves: Sequence[Move], worlds: Sequence[Round], turns: int) -> Floats:
        """WIN and MARGIN (turn, output, move, world) as the mover sees them on each of its next turns.

        All moves meet the same worlds, so that luck mostly cancels between them.
        """
        seat = worlds[0].bazaar.to_move
        running = dict(enumerate(advance(world, move) for move in moves for world in worlds))
        results = np.zeros((turns, len(running), MARGIN + 1), np.float32)
        for ply in range(2 * turns + 1):
            turn = max(0, ply - 1) // 2  # a score replaces the estimate of the move that ended the round
            for index in [index for index, round in running.items() if round.bazaar.over]:
                results[turn:, index] = outcome(running.pop(index), seat)
            if not running or ply == 2 * turns:
                break
            chosen, values = zip(*self._choose(list(running.values())), strict=True)
            if ply % 2:
                results[turn, list(running)] = values
            running = dict(zip(running, map(advance, running.values(), chosen), strict=True))
        return results.transpose(0, 2, 1).reshape(turns, -1, len(moves), len(worlds))

    def _choose(self, rounds: Sequence[Round]) -> list[Choice]:
        keys = [movers_sight(round) for round in rounds]
        new = {key: round for key, round in zip(keys, rounds, strict=True) if key not in self._choices}
        if new:
            seen = glance(self._network, list(new.values()))
            best = seen.best(seen.merits)
            values = seen.outputs[: MARGIN + 1, best].T.tolist()
            for key, index, value in zip(new, best.tolist(), values, strict=True):
                self._choices[key] = seen.moves[index], value
            self.work += _GLANCE_WORK + _POSITION_WORK * len(new) + len(seen.moves)
        self.work += _STEP_WORK * len(rounds)
        return [self._choices[key] for key in keys]
