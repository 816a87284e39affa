"""The computer's estimates for hints and reviews. rules/ai/appraisal.py says what they promise."""

import numpy as np
from numpy.random import default_rng

from rules.ai.appraisal import Appraisal
from rules.ai.tsar.arrays import Floats, favourite_matrix
from rules.ai.tsar.beliefs import Beliefs
from rules.ai.tsar.network import move_logits
from rules.ai.tsar.policies import Style
from rules.ai.tsar.rollout import Rollouts
from rules.ai.tsar.search import evaluate_moves, prior_utilities, rollout_styles, without_equivalents
from rules.ai.tsar.styles import TRAINED
from rules.tsar import match as game
from rules.tsar.match import Match, View
from rules.tsar.moves import Move

_WORLDS = 1000
_LUCK_WORLDS = 2000


def appraise(view: View, also: Move | None = None) -> list[Appraisal]:
    """Every kind of move is rolled out in the same worlds. Chances are those of winning the game.

    The order is that of the search, in which the network has a say. The gaps are the rollouts' alone.
    """
    # Of moves that are alike, the first stands for them all.
    candidates = without_equivalents(view, sorted(game.moves(view), key=lambda move: move != also))
    beliefs = Beliefs(view, default_rng(0), use_history=True)

    def rolled_out(style: Style) -> Floats:
        rng = default_rng(1)
        return evaluate_moves(view, candidates, beliefs.sample_worlds(_WORLDS, style, rng), rng)

    by_style = np.stack([rolled_out(style) for style in rollout_styles(view)])
    samples = by_style[by_style.mean(axis=2).argmax(axis=0), np.arange(len(candidates))]
    utilities = samples.mean(axis=1) + prior_utilities(move_logits(view, candidates))
    order = np.argsort(-utilities, kind="stable").tolist()
    deficits = samples[order[0]] - samples
    gaps, errors = deficits.mean(axis=1).clip(0), deficits.std(axis=1) / _WORLDS**0.5
    best = float(samples[order[0]].mean())
    return [Appraisal(candidates[row], float(gaps[row]), float(errors[row]), best) for row in order]


def luck(match: Match, seat: int, move: object) -> float:
    """The rivals' true lists, against any lists. A round's first move counts that, and no other has luck."""
    if match.round.history:
        return 0.0
    mover = match.round.castle.to_move
    view = game.view(match, seat)
    worlds = Beliefs(view, default_rng(0), use_history=False).sample_worlds(
        _LUCK_WORLDS, TRAINED, default_rng(1)
    )
    dealt = np.stack([np.repeat(favourite_matrix([one]), _LUCK_WORLDS, axis=1) for one in match.round.lists])

    def chance(lists: Floats) -> float:
        rollouts = Rollouts(
            [match.round], mover, worlds._replace(favourites=lists), view.totals, view.number, default_rng(2)
        )
        return float(rollouts.finish()[seat].mean())

    return chance(dealt) - chance(worlds.favourites)
