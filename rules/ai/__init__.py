"""Computer players: one module or package for each game, named after it.

Each offers `choose(view, level, rng, has_time, name) -> Move`, a plain function of what one seat knows.
The rules may not read a clock, so a search calls `has_time()` between its steps. Once that returns False,
the search answers with the best move that it has found so far.
"""

from typing import Literal, get_args

Level = Literal["easy", "casual", "normal", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "casual", "normal", "hard")

# A table's computers take these names in turn, and a game may give each a character of its own.
Name = Literal["Pip", "Zed", "Kit", "Bix", "Dot", "Jot"]  # short enough for a plaque, in every language
NAMES: tuple[Name, ...] = get_args(Name)
