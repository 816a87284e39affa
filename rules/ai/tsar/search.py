"""Races the moves against each other through forecasts, dropping those that fall behind."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

import numpy as np
from msgspec.structs import replace
from numpy.random import Generator

from rules.ai.tsar.forecast import Forecast, Worlds
from rules.ai.tsar.habits import Array
from rules.tsar.match import View, imagine
from rules.tsar.moves import Move
from rules.tsar.round import Round, advance

T = TypeVar("T")

_SURE = 1.7  # standard errors
_TRIFLE = 0.002  # of a game: not worth more thought


def public_round(view: View) -> Round:
    """The round before any ballot of the open election. The others' lists in it mean nothing."""
    return imagine(replace(view, voted=0), Random(0)).round


def appraise(view: View, moves: Sequence[Move], worlds: Worlds, luck: Generator) -> Array:
    """The seat's chance to win the game, by (move, world)."""
    assert view.seat is not None
    round = public_round(view)
    after = [advance(round, view.seat, move) for move in moves]
    forecast = Forecast(after, view.castle.to_move, worlds, view.totals, view.number, luck)
    return np.asarray(forecast.finish()[view.seat])


def race(runners: list[T], trial: Callable[[list[T]], Array], heats: int, go_on: Callable[[], bool]) -> T:
    """The best runner after at most so many trials, or the first if there is no time for one."""
    worth = np.empty((len(runners), 0), np.float32)
    for _ in range(heats):
        if len(runners) == 1 or not go_on():
            break
        worth = np.hstack([worth, trial(runners)])
        order = np.argsort(-worth.mean(axis=1), kind="stable")
        behind = worth[order[0]] - worth
        hope = _SURE * behind.std(axis=1) / np.sqrt(worth.shape[1]) - behind.mean(axis=1)
        kept = [order[0], *(index for index in order[1:] if hope[index] > _TRIFLE)]
        runners, worth = [runners[index] for index in kept], worth[kept]
    return runners[0]
