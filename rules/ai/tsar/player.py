"""The three levels."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.random import default_rng

from rules.ai import Level
from rules.ai.tsar.beliefs import Beliefs
from rules.ai.tsar.habits import KINDS, Array, Style
from rules.ai.tsar.odds import Choice, marks
from rules.ai.tsar.search import appraise, public_round, race
from rules.ai.tsar.stakes import standings
from rules.ai.tsar.styles import NOVICE, RUINOUS, SHREWD
from rules.tsar.court import ROUNDS
from rules.tsar.match import View, moves
from rules.tsar.moves import Move, Place


class Effort(NamedTuple):
    observant: bool
    heats: int
    forecasts: int  # in each heat, shared among the moves


class Plan(NamedTuple):
    move: Move
    then: Style


_WITHIN_REACH = 3  # favourites still to be got rid of, for a zero
EFFORTS = {"normal": Effort(False, 1, 1200), "hard": Effort(True, 5, 3000)}


def choose(view: View, level: Level, rng: Random, go_on: Callable[[], bool] = lambda: True) -> Move:
    """A move for an awaited seat, from nothing but what that seat knows."""
    options = moves(view)
    if len(options) == 1:
        return options[0]
    rng.shuffle(options)  # or the order of the alphabet would give favourites away
    if level == "easy":
        return rng.choices(options, _instinct(view, options, NOVICE))[0]

    options, styles = _distinct(view, options), _styles(view)
    urges = dict(zip(options, _instinct(view, options, styles[0]), strict=True))
    options.sort(key=lambda move: -urges[move])
    if not go_on():
        return options[0]
    effort = EFFORTS[level]
    beliefs = Beliefs(view, default_rng(rng.getrandbits(128)), effort.observant)

    def trial(plans: list[Plan]) -> Array:
        seed, count = rng.getrandbits(128), effort.forecasts // len(plans)
        worth = np.empty((len(plans), count), np.float32)
        for style in styles:
            if rows := [row for row, plan in enumerate(plans) if plan.then is style]:
                luck = default_rng(seed)  # the same worlds for every style
                tried = [plans[row].move for row in rows]
                worth[rows] = appraise(view, tried, beliefs.worlds(count, style, luck), luck)
        return worth

    return race([Plan(move, style) for style in styles for move in options], trial, effort.heats, go_on).move


def _styles(view: View) -> list[Style]:
    """The ways to go on that are worth a forecast, the most natural first."""
    scoring = sum(view.castle.points([favourite]) > 0 for favourite in view.favourites)
    if view.number < ROUNDS or view.castle.placements or scoring > _WITHIN_REACH:
        return [SHREWD]
    return [SHREWD, RUINOUS] if scoring else [RUINOUS, SHREWD]


def _instinct(view: View, options: list[Move], style: Style) -> list[float]:
    """How likely a player of this style is to make each move."""
    assert view.seat is not None
    standing = standings(np.array(view.totals), view.number)[view.seat]
    choice = Choice(public_round(view), view.seat, view.number, standing)
    habit, liked = np.array([style[KINDS.index(choice.kind)]], np.float32), marks([view.favourites])
    return [choice.odds(move, habit, liked).item() for move in options]


def _distinct(view: View, options: list[Move]) -> list[Move]:
    """Nobody has touched an unplaced courtier, so one favourite and one other can stand for them all."""
    return list(
        {
            (move.courtier in view.favourites, move.floor) if isinstance(move, Place) else move: move
            for move in options
        }.values()
    )
