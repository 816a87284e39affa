"""Computer players: one module or package for each game, named after it.

Each offers `choose(view, level, rng, has_time) -> Move`, a plain function of what one seat knows. The rules
may not read a clock, so a search calls `has_time()` between its steps. Once that returns False, the search
answers with the best move that it has found so far.
"""

from typing import Literal

Level = Literal["easy", "casual", "normal", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "casual", "normal", "hard")
