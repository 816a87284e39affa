"""Ways to place, to promote and to vote, each a few numbers. They explain moves and predict them.

An urge is a logit: a player picks among moves in proportion to exp(urge). So all zeros is random play.
Every number may be an array, which lets one formula serve many habits, lists and positions at once.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.tsar.court import COURTIERS, FAVOURITES

Array = NDArray[np.float32]
Number = Any  # a float, or an array that broadcasts with the rest

SHARE = FAVOURITES / len(COURTIERS)  # of all the castle's points, what an average list gets: par
USUAL_PAR = 18.0


class Outlook(NamedTuple):
    """What a seat weighs when a courtier may be crowned."""

    lead: Number  # its score over par
    par: Number
    threat: Number  # from 0, when no rival holds a No card, towards 1
    vetoes: Number  # its own
    standing: Number  # how far it is ahead in the game; see `stakes.standings`


def outlook(score: Number, total: Number, vetoes: Number, armed: Number, standing: Number) -> Outlook:
    """`total` is every courtier's points added up, and `armed` counts the seats that hold a No card."""
    par, rivals = total * SHARE, armed - np.minimum(vetoes, 1)
    return Outlook(score - par, par, rivals / (rivals + 1), vetoes, standing)


class Placing(NamedTuple):
    lapse: Number = 0.0  # the chance of a random move instead: a slip or a bluff
    liking: Number = 0.0
    liked_height: Number = 0.0
    liked_middle: Number = 0.0
    other_height: Number = 0.0
    other_middle: Number = 0.0

    def pick(self, liked: Number) -> Number:
        return self.liking * liked

    def put(self, liked: Number, floor: Number) -> Number:
        height = self.other_height + liked * (self.liked_height - self.other_height)
        middle = self.other_middle + liked * (self.liked_middle - self.other_middle)
        return height * (floor - 2.5) - middle * abs(floor - 2.5)


class Climbing(NamedTuple):
    lapse: Number = 0.0
    liking: Number = 0.0
    liked_height: Number = 0.0
    other_height: Number = 0.0
    liked_crown: Number = 0.0
    other_crown: Number = 0.0
    liked_threat: Number = 0.0
    other_threat: Number = 0.0
    lead: Number = 0.0
    standing: Number = 0.0

    def push(self, liked: Number, floor: Number) -> Number:
        height = self.other_height + liked * (self.liked_height - self.other_height)
        return height * floor + (self.liking * liked - 2.5 * height)

    def crown(self, liked: bool, view: Outlook) -> Number:
        """Added to `push` for a step onto the throne. The outlook is from before that step."""
        base, threat = (
            (self.liked_crown, self.liked_threat) if liked else (self.other_crown, self.other_threat)
        )
        return (base + self.standing * view.standing) + threat * view.threat + self.lead * view.lead


class Voting(NamedTuple):
    lapse: Number = 0.0
    base: Number = 0.0
    liking: Number = 0.0
    lead: Number = 0.0
    par: Number = 0.0
    threat: Number = 0.0
    spare: Number = 0.0
    standing: Number = 0.0

    def veto(self, liked: Number, view: Outlook) -> Number:
        """The urge to vote No, against none to vote Yes."""
        return (
            (self.base - self.standing * view.standing - self.par * USUAL_PAR - self.spare)
            - self.liking * liked
            - self.lead * view.lead
            + self.par * view.par
            - self.threat * view.threat
            + self.spare * view.vetoes
        )


Habit = Placing | Climbing | Voting
KINDS = (Placing, Climbing, Voting)


class Style(NamedTuple):
    placing: Placing = Placing()
    climbing: Climbing = Climbing()
    voting: Voting = Voting()

    @property
    def habits(self) -> tuple[Habit, ...]:
        return self.placing, self.climbing, self.voting
