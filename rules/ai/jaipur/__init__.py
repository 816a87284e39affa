"""Jaipur's computer player."""

from collections.abc import Callable
from random import Random

from rules.ai import Level
from rules.ai.jaipur.glance import judge_moves, merit, options
from rules.ai.jaipur.network import WIN, load
from rules.jaipur.match import Match, View, moves, view
from rules.jaipur.moves import Move

_NOISE = {"easy": 0.1, "normal": 0.02, "hard": 0.0}


def choose(view: View, level: Level, rng: Random, go_on: Callable[[], bool] = lambda: True) -> Move:
    legal = options(view.bazaar, view.hand)
    merits = merit(judge_moves(load(), view, legal)).tolist()
    return max(zip(legal, merits, strict=True), key=lambda pair: rng.gauss(pair[1], _NOISE[level]))[0]


def appraise(view: View, rng: Random) -> dict[Move, float]:
    legal = moves(view)
    return dict(zip(legal, judge_moves(load(), view, legal)[WIN].tolist(), strict=True))


def chances(match: Match) -> float:
    seat = match.round.bazaar.to_move
    if match.round.bazaar.over:
        return float(match.results[-1].score.winner == 0)
    best = max(appraise(view(match, seat), Random(0)).values())
    return 1 - best if seat else best
