"""Games played at random beforehand, so that a benchmark's players cost nothing to run."""

from dataclasses import dataclass
from random import Random
from typing import Any

from rules.game import AnyGame, Waiting


@dataclass(frozen=True)
class Step:
    state: Any  # before the step
    seat: int
    turn: int
    text: str


@dataclass(frozen=True)
class Script:
    game: AnyGame
    players: int
    seed: int
    steps: list[Step]


def random_script(game: AnyGame, players: int, seed: int) -> Script:
    rng, state, steps = Random(seed), game.start(players, seed, {}), []
    while isinstance(status := game.status(state), Waiting):
        seat = rng.choice(status.seats)
        move = rng.choice(game.moves(game.view(state, seat)))
        steps.append(Step(state, seat, status.turn, game.write(move)))
        state, _ = game.play(state, seat, move)
    return Script(game, players, seed, steps)
