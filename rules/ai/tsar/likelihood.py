"""How likely a seat is to make a move, under many policies and many lists at once."""

import numpy as np

from rules.ai.tsar.arrays import FLOOR_POINTS, Floats, Numeric
from rules.ai.tsar.policies import (
    ElectionFeatures,
    PlacePolicy,
    Policy,
    PromotePolicy,
    VotePolicy,
    election_features,
)
from rules.ai.tsar.scoring import round_scores
from rules.tsar.castle import legal_moves
from rules.tsar.court import CELLAR, COURTIERS, THRONE
from rules.tsar.moves import Move, Place, Promote, Vote
from rules.tsar.round import Round

_POLICY_TYPE_BY_MOVE: dict[type[Move], type[Policy]] = {
    Place: PlacePolicy,
    Promote: PromotePolicy,
    Vote: VotePolicy,
}
_MAX_LOGIT = 40  # The exponentials of larger logits could overflow when they are combined.


class Decision:
    """A point at which a seat has to move. Only what everyone at the table knows of the round is used."""

    def __init__(self, round: Round, seat: int, round_number: int, standing: float) -> None:
        self.round = round
        self.seat = seat
        self.round_number = round_number
        self.standing = standing
        self.moves = legal_moves(round.castle, round.vetoes[seat])
        self.policy_type = _POLICY_TYPE_BY_MOVE[type(self.moves[0])]

    def probability(self, move: Move, policies: Floats, favourites: Floats) -> Floats:
        """The move's probability by (policy, list).

        `policies` has a row of parameters for each policy of `self.policy_type`, and `favourites` is a
        `favourite_matrix`.
        """
        policy = self.policy_type(*policies.T[:, :, None])
        match policy, move:
            case PlacePolicy(), Place():
                deliberate = self._place_probability(policy, move, favourites)
            case PromotePolicy(), Promote():
                deliberate = self._promote_probability(policy, move, favourites)
            case VotePolicy(), Vote():
                deliberate = self._vote_probability(policy, move, favourites)
        return np.asarray(deliberate * (1 - policy.epsilon) + policy.epsilon / len(self.moves))

    def _place_probability(self, policy: PlacePolicy, move: Place, favourites: Floats) -> Numeric:
        unplaced = self.round.castle.on(CELLAR)
        unplaced_favourites = favourites[unplaced].sum(axis=0)
        unplaced_others = len(unplaced) - unplaced_favourites
        favourite_weight = _exp(policy.courtier_logit(1))  # Any other courtier's weight is exp(0) = 1.
        total_weight = favourite_weight * unplaced_favourites + unplaced_others

        floors = [one.floor for one in self.moves if isinstance(one, Place) and one.courtier == move.courtier]

        def floor_probability(is_favourite: int) -> Numeric:
            weights = _exp(policy.floor_logit(is_favourite, np.array(floors, np.float32)))
            return weights[:, [floors.index(move.floor)]] / weights.sum(axis=1, keepdims=True)

        if_favourite = favourite_weight * floor_probability(1)
        if_other = floor_probability(0)
        return np.where(favourites[move.courtier], if_favourite, if_other) / total_weight

    def _promote_probability(self, policy: PromotePolicy, move: Promote, favourites: Floats) -> Numeric:
        floors = np.array(self.round.castle.floors, np.float32)
        can_rise = np.zeros(len(COURTIERS), bool)
        can_rise[[one.courtier for one in self.moves if isinstance(one, Promote)]] = True
        below_throne = floors == THRONE - 1
        features = self._election_features(favourites)

        # Favourites and other courtiers are weighed in turn. `members` is by (courtier, list), so a matrix
        # product with it adds up the weights of that group for every list.
        move_weight: Numeric = 0
        total_weight: Numeric = 0
        for is_favourite, members in ((False, 1 - favourites), (True, favourites)):
            step_weights = np.where(can_rise, _exp(policy.step_logit(is_favourite, floors)), 0)
            throne_factor = _exp(policy.throne_logit(is_favourite, features))
            ordinary_steps = np.where(below_throne, 0, step_weights) @ members
            throne_steps = np.where(below_throne, step_weights, 0) @ members
            total_weight += ordinary_steps + throne_steps * throne_factor

            weight = step_weights[:, [move.courtier]] * members[move.courtier]
            if below_throne[move.courtier]:
                weight = weight * throne_factor
            move_weight += weight
        return move_weight / total_weight

    def _vote_probability(self, policy: VotePolicy, move: Vote, favourites: Floats) -> Numeric:
        is_favourite = favourites[self.round.castle.candidate]
        veto_logit = policy.veto_logit(is_favourite, self._election_features(favourites))
        opposite_logit = veto_logit if move.yes else -veto_logit
        return 1 / (1 + _exp(opposite_logit))

    def _election_features(self, favourites: Floats) -> ElectionFeatures:
        courtier_points = FLOOR_POINTS[list(self.round.castle.floors)]
        vetoes = np.array(self.round.vetoes, np.float32)
        return election_features(
            score=round_scores(courtier_points @ favourites, self.round_number),
            castle_points=courtier_points.sum(),
            vetoes=vetoes[self.seat],
            seats_with_vetoes=np.minimum(vetoes, 1).sum(),
            standing=self.standing,
        )


def _exp(logit: Numeric) -> Numeric:
    return np.exp(np.minimum(np.maximum(logit, -_MAX_LOGIT), _MAX_LOGIT))
