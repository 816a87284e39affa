"""Softmax policies for placing, promoting and voting, each with a few parameters.

The same policies give the likelihood of the moves that a rival has made, and choose the moves in rollouts.
A policy picks a move in proportion to exp(logit), so one whose parameters are all zero plays at random.
With probability `epsilon` it ignores the logits and moves at random, which stands for a slip or a bluff.

Every parameter and argument may be an array, so one formula serves many policies, lists and positions at
once. `is_favourite` is 1 for a courtier on the player's list, and 0 for any other.
"""

from typing import NamedTuple

import numpy as np

from rules.ai.tsar.arrays import Numeric
from rules.tsar.court import COURTIERS, FAVOURITES

EPSILON = 0  # the index of `epsilon` among any policy's parameters

_PAR_SHARE = FAVOURITES / len(COURTIERS)  # An average list gets this share of all the castle's points.
_TYPICAL_PAR = 18.0
_MIDDLE_FLOOR = 2.5  # halfway between the lowest and the highest floor on which courtiers are placed


class ElectionFeatures(NamedTuple):
    """What a seat weighs when it may call an election, or votes in one."""

    lead: Numeric  # its score minus par
    par: Numeric  # what an average list scores
    threat: Numeric  # 0 if no rival holds a No card, and nearer to 1 the more rivals do
    vetoes: Numeric  # its own No cards
    standing: Numeric  # its lead in the whole game, from `scoring.standings`


def election_features(
    score: Numeric, castle_points: Numeric, vetoes: Numeric, seats_with_vetoes: Numeric, standing: Numeric
) -> ElectionFeatures:
    """`castle_points` adds up all courtiers' points, and `seats_with_vetoes` counts this seat too."""
    par = castle_points * _PAR_SHARE
    rivals_with_vetoes = seats_with_vetoes - np.minimum(vetoes, 1)
    threat = rivals_with_vetoes / (rivals_with_vetoes + 1)
    return ElectionFeatures(score - par, par, threat, vetoes, standing)


def _select(is_favourite: Numeric, for_favourite: Numeric, for_other: Numeric) -> Numeric:
    """`for_favourite` where the mask is 1, and `for_other` where it is 0."""
    return for_other + is_favourite * (for_favourite - for_other)


class PlacePolicy(NamedTuple):
    """Chooses a courtier first, and then a floor for that courtier."""

    epsilon: Numeric = 0.0
    favourite: Numeric = 0.0  # the preference for placing a favourite
    favourite_height: Numeric = 0.0  # the preference for a high floor, for a favourite
    favourite_middle: Numeric = 0.0  # the preference for a middle floor, for a favourite
    other_height: Numeric = 0.0
    other_middle: Numeric = 0.0

    def courtier_logit(self, is_favourite: Numeric) -> Numeric:
        return self.favourite * is_favourite

    def floor_logit(self, is_favourite: Numeric, floor: Numeric) -> Numeric:
        height = _select(is_favourite, self.favourite_height, self.other_height)
        middle = _select(is_favourite, self.favourite_middle, self.other_middle)
        above_middle = floor - _MIDDLE_FLOOR
        return height * above_middle - middle * abs(above_middle)


class PromotePolicy(NamedTuple):
    """Chooses the courtier to promote."""

    epsilon: Numeric = 0.0
    favourite: Numeric = 0.0  # the preference for promoting a favourite
    favourite_height: Numeric = 0.0  # the preference for a favourite who already stands high
    other_height: Numeric = 0.0
    # The rest apply only to a step onto the throne: two biases, then weights of the ElectionFeatures.
    favourite_throne: Numeric = 0.0
    other_throne: Numeric = 0.0
    favourite_threat: Numeric = 0.0
    other_threat: Numeric = 0.0
    lead: Numeric = 0.0
    standing: Numeric = 0.0

    def step_logit(self, is_favourite: Numeric, floor: Numeric) -> Numeric:
        height = _select(is_favourite, self.favourite_height, self.other_height)
        # In rollouts `floor` is by far the largest array, so the other terms are added up without it.
        return height * floor + (self.favourite * is_favourite - _MIDDLE_FLOOR * height)

    def throne_logit(self, is_favourite: bool, features: ElectionFeatures) -> Numeric:
        """What is added to `step_logit` for a step onto the throne. The features are from before the step."""
        if is_favourite:
            bias, threat = self.favourite_throne, self.favourite_threat
        else:
            bias, threat = self.other_throne, self.other_threat
        return bias + self.standing * features.standing + threat * features.threat + self.lead * features.lead


class VotePolicy(NamedTuple):
    """Chooses between Yes and No."""

    epsilon: Numeric = 0.0
    bias: Numeric = 0.0  # towards No
    favourite: Numeric = 0.0  # towards Yes, if the candidate is a favourite
    # The rest are weights of the ElectionFeatures.
    lead: Numeric = 0.0  # towards Yes
    par: Numeric = 0.0  # towards No, for each point by which par is higher than is typical
    threat: Numeric = 0.0  # towards Yes, which leaves the veto to a rival
    spare_vetoes: Numeric = 0.0  # towards No, for each No card beyond the first
    standing: Numeric = 0.0  # towards Yes

    def veto_logit(self, is_favourite: Numeric, features: ElectionFeatures) -> Numeric:
        """The logit of No. That of Yes is zero."""
        # In rollouts these terms are the same for all positions, so adding them up first saves time.
        base = self.bias - self.standing * features.standing - self.par * _TYPICAL_PAR - self.spare_vetoes
        return (
            base
            - self.favourite * is_favourite
            - self.lead * features.lead
            + self.par * features.par
            - self.threat * features.threat
            + self.spare_vetoes * features.vetoes
        )


Policy = PlacePolicy | PromotePolicy | VotePolicy
POLICY_TYPES = (PlacePolicy, PromotePolicy, VotePolicy)


class Style(NamedTuple):
    """A whole way of playing: one policy of each type, in the order of POLICY_TYPES."""

    place: PlacePolicy = PlacePolicy()
    promote: PromotePolicy = PromotePolicy()
    vote: VotePolicy = VotePolicy()

    @property
    def policies(self) -> tuple[Policy, ...]:
        return self.place, self.promote, self.vote
