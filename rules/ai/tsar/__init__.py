"""Tsar's computer player."""

from collections.abc import Callable
from random import Random

from rules.ai import Level
from rules.tsar.match import View, moves
from rules.tsar.moves import Move, Vote


def choose(view: View, level: Level, rng: Random, go_on: Callable[[], bool] = lambda: True) -> Move:
    def fits(move: Move) -> bool:
        if isinstance(move, Vote):
            return move.yes == (view.castle.candidate in view.favourites)
        return move.courtier in view.favourites

    legal = moves(view)
    return rng.choice([move for move in legal if fits(move)] or legal)
