"""Computer players: one module or package a game, named after it.

Each offers `choose(view, level, rng, go_on) -> Move`, a plain function of what one seat knows. The rules
have no clock, so a search asks `go_on()` between its steps and answers with its best so far on False.
"""

from typing import Literal

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "normal", "hard")
