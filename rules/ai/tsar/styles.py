"""The computer's own habits, and those that it expects of others before it has seen them play."""

from typing import NamedTuple

import numpy as np
from numpy.random import default_rng

from rules.ai.tsar.habits import Array, Climbing, Habit, Placing, Style, Voting

# Found by tools/train_tsar.py.
SHREWD = Style(
    Placing(liking=3.31, liked_height=-0.3, liked_middle=3.76, other_height=0.12, other_middle=-1.02),
    Climbing(
        liking=2.6,
        liked_height=-2.24,
        other_height=1.87,
        liked_crown=-0.47,
        other_crown=-1.85,
        liked_threat=-1.36,
        other_threat=6.92,
        lead=-0.24,
        standing=-0.03,
    ),
    Voting(base=2.43, liking=8.22, lead=0.14, par=-0.35, threat=2.41, spare=1.01, standing=-0.05),
)

# For the last round's zero: sends favourites up to be voted out, and leaves those in the cellar alone.
RUINOUS = Style(
    climbing=Climbing(liking=5, liked_height=4, other_height=1.5),
    voting=Voting(base=-7, liking=-25, lead=0.5, par=-0.5, spare=2),
)

# Shows its hand, runs for the throne too soon, and judges a candidate more than the whole castle.
NOVICE = Style(
    Placing(0, liking=2, liked_height=1, other_height=-1),
    Climbing(0, liking=2.5, liked_height=0.2, liked_crown=-0.5, other_crown=-1, lead=0.15),
    Voting(0, base=1, liking=2.5, lead=0.35),
)


# Types of player, with how common each is taken to be. The weightiest resemble players who search.
_PLACINGS: list[tuple[float, Habit]] = [
    (2, Placing()),
    (2, Placing(liking=8, liked_height=5, other_height=-5)),  # favourites on top
    (1, Placing(liking=8, liked_height=5, other_height=5)),
    (1, Placing(liking=4, liked_middle=3, other_height=-1)),  # favourites out of the limelight
    (0.5, Placing(liking=4, liked_height=-1)),
    (1, Placing(liking=-5, liked_height=2, other_height=-4)),  # buries the others
    (0.5, Placing(liking=-4, other_height=3)),  # decoys on top
    (1, Placing(liked_height=2, other_height=-2)),
    (3, Placing(liking=0.4, liked_height=-0.7, liked_middle=1.6, other_height=0.6, other_middle=-2)),
    (1, NOVICE.placing),
]
_CLIMBINGS: list[tuple[float, Habit]] = [
    (2, Climbing()),
    (1, Climbing(liking=18, liked_height=4)),  # the highest favourite
    (1, Climbing(liking=18, liked_height=4, other_height=-3)),
    (1, Climbing(liking=12, liked_height=-3, other_height=-1)),  # the lowest favourite
    (1, Climbing(liking=6)),  # any favourite
    (1, Climbing(liking=6, liked_crown=-4, other_crown=-4, lead=1)),  # crowns only when ahead
    (0.5, Climbing(liking=8, liked_height=2, liked_crown=-10, other_crown=-4, lead=1.5)),
    (1, Climbing(liking=4, other_height=0.5, liked_threat=-8, other_threat=7)),  # draws out the No cards
    (0.5, Climbing(liking=-2, other_height=1.5)),  # pushes decoys
    (3, Climbing(0, 0.6, -0.4, 1.2, 2.2, -1.7, -4, 1.2, 0.1, 0.05)),
    (1, NOVICE.climbing),
]
_VOTINGS: list[tuple[float, Habit]] = [
    (1.5, Voting()),
    (2, Voting(base=6, liking=12)),  # against all but favourites
    (1, Voting(lead=1.5)),  # against a score below par
    (1, Voting(base=4, lead=1.2)),
    (0.5, Voting(base=-4, lead=1.2)),
    (1, Voting(lead=1, par=-1)),  # against a score below some number
    (1, Voting(liking=6, lead=0.8, par=-0.8)),
    (0.3, Voting(base=-3)),
    (0.3, Voting(base=3)),
    (1.5, Voting(base=3, liking=8, lead=0.2, par=-0.1, spare=1.5, standing=0.25)),
    (1, Voting(base=6, liking=12, threat=8, spare=0.3)),  # leaves the veto to others
    (1, NOVICE.voting),
]


class Repertoire(NamedTuple):
    habits: Array  # a row each
    prior: Array


_VARIATIONS = 16
_LEAST_LAPSE = 0.03  # so that no move rules a list out


def _vary(types: list[tuple[float, Habit]], spread: Habit) -> Repertoire:
    """Each type as it stands, for half of its weight, and then as others might play it."""
    luck = default_rng(0)
    habits, prior = [], []
    for weight, habit in types:
        plain = np.array(habit, float)
        varied = plain * luck.lognormal(-0.2, 0.4, (_VARIATIONS, len(plain)))
        varied += luck.normal(0, spread, varied.shape)
        plain[0], varied[:, 0] = _LEAST_LAPSE, luck.uniform(_LEAST_LAPSE, spread.lapse, _VARIATIONS)
        habits += [plain, *varied]
        prior += [weight] + [weight / _VARIATIONS] * _VARIATIONS
    return Repertoire(np.array(habits, np.float32), np.array(prior, np.float32) / sum(prior))


_SPREAD = Style(
    Placing(0.4, 0.7, 0.5, 0.5, 0.5, 0.5),
    Climbing(0.4, 0.6, 0.4, 0.4, 1, 1, 1, 1, 0.1, 0.03),
    Voting(0.3, 1, 1, 0.1, 0.1, 0.7, 0.4, 0.05),
)


def repertoires(shrewd: Style) -> dict[type[Habit], Repertoire]:
    """The types above, joined by a shrewd player and one who is roughly so."""
    found: dict[type[Habit], Repertoire] = {}
    known = (_PLACINGS, _CLIMBINGS, _VOTINGS)
    for types, habit, spread in zip(known, shrewd.habits, _SPREAD.habits, strict=True):
        rough = type(habit)(*(0.4 * field for field in habit))
        found[type(habit)] = _vary([*types, (1, habit), (1.5, rough)], spread)
    return found


REPERTOIRES = repertoires(SHREWD)
