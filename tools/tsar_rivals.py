"""Yardsticks for Tsar's computer player, for `tools.arena`. Never weaken one."""

from random import Random

import numpy as np
from numpy.random import default_rng

from rules.ai.tsar.forecast import Worlds
from rules.ai.tsar.habits import Style
from rules.ai.tsar.odds import marks
from rules.ai.tsar.search import appraise
from rules.tsar.match import View, imagine, moves
from rules.tsar.moves import Move, Place, Vote

WORLDS = 100


def random(view: View, rng: Random) -> Move:
    return rng.choice(moves(view))


def greedy(view: View, rng: Random) -> Move:
    """Pushes its highest favourite and vetoes everyone else. Others it moves only if it must, and low."""

    def merit(move: Move) -> tuple[bool, int]:
        if isinstance(move, Vote):
            return move.yes == (view.castle.candidate in view.favourites), 0
        floor = move.floor if isinstance(move, Place) else view.castle.floors[move.courtier]
        return (True, floor) if move.courtier in view.favourites else (False, -floor)

    return max(moves(view), key=lambda move: (merit(move), rng.random()))


def sampler(view: View, rng: Random) -> Move:
    """Plays every move out at random in the same 100 worlds of uniform lists."""
    options = moves(view)
    if len(options) == 1:
        return options[0]
    guesses = [imagine(view, rng).round.lists for _ in range(WORLDS)]
    liked = np.stack([marks(list(lists)) for lists in zip(*guesses, strict=True)])
    habits = [np.zeros((len(liked), len(habit), WORLDS), np.float32) for habit in Style()]
    worth = appraise(view, options, Worlds(liked, *habits), default_rng(rng.getrandbits(128)))
    return options[int(worth.mean(axis=1).argmax())]


RIVALS = {"random": random, "greedy": greedy, "sampler": sampler}
