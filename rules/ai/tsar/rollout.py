"""Vectorised rollouts: a few positions are played to the end of the round in many worlds at once.

This is a second implementation of Tsar's rules, on arrays. It only estimates what moves are worth, and a
test replays its rollouts step by step through the real rules.

Arrays end in the axes (position, world). All positions share each world's lists, policies and random
numbers, so the differences between them are measured with little noise. Rollouts cannot branch one by one,
so a condition is a mask of zeros and ones that multiplies the change which it allows.
"""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.random import Generator, default_rng

from rules.ai.tsar.arrays import FLOOR_POINTS, Bytes, Floats, Numeric
from rules.ai.tsar.policies import (
    EPSILON,
    ElectionFeatures,
    PlacePolicy,
    PromotePolicy,
    VotePolicy,
    election_features,
)
from rules.ai.tsar.scoring import round_scores, standings, win_chances
from rules.tsar.court import CELLAR, COURTIERS, OPEN_FLOORS, OUT, ROOM, THRONE
from rules.tsar.round import Round


def _along_first_axis(values: Sequence[int]) -> Bytes:
    return np.array(values, np.uint8)[:, None, None]


_COURTIERS = _along_first_axis(COURTIERS)
_FLOORS = _along_first_axis(range(len(ROOM)))
_OPEN_FLOORS = _along_first_axis(OPEN_FLOORS)
_ROOM = _along_first_axis(ROOM)
_ALL_SEATS = slice(None)

_LEGAL_BONUS = np.float32(1024)  # This outweighs any logit, so that an illegal move is never sampled.
# Taking the largest of logit + Gumbel noise samples from the softmax. Reading the noise from a random place
# in a fixed table is much faster than generating it.
_GUMBEL_TABLE = default_rng(0).gumbel(size=1 << 17).astype(np.float32)


class Worlds(NamedTuple):
    """Determinizations: each world is one guess at every seat's list and policies."""

    favourites: Floats  # by (seat, courtier, world), with 1 for each courtier on the list
    place: Floats  # a PlacePolicy, by (seat, parameter, world)
    promote: Floats
    vote: Floats


class Rollouts:
    """One rollout for each pair of a position and a world, all played in lockstep."""

    def __init__(
        self,
        positions: Sequence[Round],
        last_mover: int,
        worlds: Worlds,
        totals: Numeric,
        round_number: int,
        rng: Generator,
    ) -> None:
        """`positions` are the results of different moves in one turn. The lists in them are ignored."""
        seats, _, world_count = worlds.favourites.shape

        def in_every_world(by_position: Sequence[Sequence[int]], dtype: type) -> Numeric:
            return np.repeat(np.array(by_position, dtype).T[:, :, None], world_count, axis=2)

        self.worlds = worlds
        self.round_number = round_number
        self.rng = rng
        self.totals = np.asarray(totals, np.float32).reshape(seats, 1, -1)
        self.standings = standings(self.totals, round_number)
        # Bit c of a seat's number is set if courtier c is on its list.
        courtier_bits = 2.0 ** _COURTIERS[:, 0]
        self.list_bits = (worlds.favourites * courtier_bits).sum(axis=1, keepdims=True).astype(np.uint16)

        self.mover = last_mover
        self.placements = positions[0].castle.placements
        self.floors: Bytes = in_every_world([round.castle.floors for round in positions], np.uint8)
        self.crowds: Bytes = in_every_world([round.castle.crowds for round in positions], np.uint8)
        self.vetoes: Floats = in_every_world([round.vetoes for round in positions], np.float32)
        courtier_points = FLOOR_POINTS[self.floors[:, :, 0]].T
        self.points: Floats = courtier_points @ worlds.favourites  # by seat
        self.castle_points: Floats = courtier_points.sum(axis=1, keepdims=True).repeat(world_count, axis=1)
        self.running = np.ones(self.castle_points.shape, bool)
        if self.crowds[THRONE].any():
            self._finish_open_elections(positions)

    def finish(self) -> Floats:
        """Play all rollouts to their end. Returns the chance to win the game, by (seat, position, world)."""
        while self.running.any():
            self.step()
        totals = self.totals + round_scores(self.points, self.round_number)
        return win_chances(totals, self.round_number)

    def step(self) -> None:
        """Play the next seat's move and any election that it calls. Finished rollouts do not change."""
        self.mover = (self.mover + 1) % len(self.list_bits)
        if self.placements:
            courtier, floor = self.choose_placement()
            self._move_courtier(courtier, np.full_like(floor, CELLAR), floor)
            self.placements -= 1
        else:
            courtier = self.choose_promotion()
            floor = (self.floors * (courtier == _COURTIERS)).max(axis=0)
            floors_climbed = self.running.view(np.uint8)  # 0 in a finished rollout
            self._move_courtier(courtier, floor, floor + floors_climbed)
            self._hold_elections(courtier)

    def choose_placement(self) -> tuple[Bytes, Bytes]:
        """The courtier and the floor, in each rollout."""
        policy = PlacePolicy(*self._apply_epsilon(self.worlds.place[self.mover]))
        favourites = self.worlds.favourites[self.mover][:, None]
        courtier = self._sample(policy.courtier_logit(favourites), legal=self.floors == CELLAR)

        is_favourite = self._is_favourite(courtier)[self.mover]
        floor_logits = policy.floor_logit(is_favourite, _OPEN_FLOORS.astype(np.float32))
        has_room = self.crowds < _ROOM
        floor = OPEN_FLOORS[0] + self._sample(floor_logits, legal=has_room[list(OPEN_FLOORS)])
        return courtier, floor

    def choose_promotion(self) -> Bytes:
        policy = PromotePolicy(*self._apply_epsilon(self.worlds.promote[self.mover]))
        favourites = self.worlds.favourites[self.mover][:, None]
        features = self._election_features(self.mover)

        # The logits are the largest array of a rollout, so they are built in place.
        other_throne_logit = policy.throne_logit(False, features)
        logits = favourites * (policy.throne_logit(True, features) - other_throne_logit)
        logits += other_throne_logit
        below_throne = self.floors == THRONE - 1
        logits *= below_throne
        logits += policy.step_logit(favourites, self.floors.astype(np.float32))

        return self._sample(logits, legal=self.can_rise())

    def choose_vetoes(self, candidate: Bytes) -> Numeric:
        """Whether each seat would rather vote No."""
        parameters_first = self.worlds.vote.transpose(1, 0, 2)[:, :, None]
        policy = VotePolicy(*self._apply_epsilon(parameters_first))
        logits = policy.veto_logit(self._is_favourite(candidate), self._election_features(_ALL_SEATS))
        seats, _, world_count = logits.shape
        no_noise, yes_noise = self._gumbel_noise(2, seats, 1, world_count)
        return logits > yes_noise - no_noise

    def can_rise(self) -> Bytes:
        """1 for each courtier who has room on the floor above."""
        has_room_above = (self.crowds < _ROOM)[1:].view(np.uint8)
        # With one bit for each floor, a shift looks up every courtier's floor faster than indexing would.
        bits = np.bitwise_or.reduce(has_room_above << _FLOORS[:-1])
        can_rise: Bytes = (bits >> self.floors) & 1
        return can_rise

    def _finish_open_elections(self, positions: Sequence[Round]) -> None:
        candidate = np.argmax(self.floors == THRONE, axis=0).astype(np.uint8)
        yet_to_vote = np.array([[ballot is None for ballot in round.ballots] for round in positions])
        already_vetoed = np.array([False in round.ballots for round in positions])
        self._hold_elections(candidate, yet_to_vote.T[:, :, None], already_vetoed[:, None])

    def _hold_elections(
        self, candidate: Bytes, yet_to_vote: Numeric = True, already_vetoed: Numeric = False
    ) -> None:
        """Vote in those rollouts in which the candidate stands on the throne."""
        has_election = self.running & (self.crowds[THRONE] > 0)
        votes_no = self.choose_vetoes(candidate) & (self.vetoes > 0) & has_election & yet_to_vote
        self.vetoes -= votes_no

        vetoed = votes_no.any(axis=0) | already_vetoed
        crowned = has_election & ~vetoed
        self.running &= ~crowned
        # A move from the throne to the throne changes nothing, so only vetoed candidates are affected.
        throne = np.full_like(candidate, THRONE)
        step_out = vetoed * np.uint8(OUT - THRONE)
        self._move_courtier(candidate, throne, throne + step_out)

    def _move_courtier(self, courtier: Bytes, start: Bytes, end: Bytes) -> None:
        is_moved = courtier == _COURTIERS
        self.floors += is_moved * (end - start)
        enters = end == _FLOORS
        leaves = start == _FLOORS
        self.crowds += enters
        self.crowds -= leaves
        gain = FLOOR_POINTS.take(end) - FLOOR_POINTS.take(start)
        self.castle_points += gain
        self.points += self._is_favourite(courtier) * gain

    def _is_favourite(self, courtier: Bytes) -> Floats:
        """1 for each seat that has the courtier on its list."""
        return np.asarray((self.list_bits >> courtier) & 1, np.float32)

    def _election_features(self, seats: int | slice) -> ElectionFeatures:
        return election_features(
            score=round_scores(self.points[seats], self.round_number),
            castle_points=self.castle_points,
            vetoes=self.vetoes[seats],
            seats_with_vetoes=np.minimum(self.vetoes, 1).sum(axis=0),
            standing=self.standings[seats],
        )

    def _apply_epsilon(self, parameters: Floats) -> Floats:
        """The parameters, set to zero in those worlds in which the policy moves at random this time."""
        is_deliberate = self.rng.random(parameters.shape[1:], np.float32) >= parameters[EPSILON]
        return np.asarray(parameters * is_deliberate)

    def _sample(self, logits: Floats, legal: Numeric) -> Bytes:
        """For each rollout, an index along the first axis, drawn from the softmax of the legal logits."""
        scores = legal * _LEGAL_BONUS
        scores += logits
        options, _, world_count = scores.shape
        scores += self._gumbel_noise(options, 1, world_count)
        # This is an argmax. NumPy's own is slower along the first axis.
        is_best = scores == scores.max(axis=0)
        indices = _COURTIERS[:options]
        return np.asarray((is_best * indices).max(axis=0))

    def _gumbel_noise(self, *shape: int) -> Floats:
        size = prod(shape)
        start = self.rng.integers(len(_GUMBEL_TABLE) - size)
        return _GUMBEL_TABLE[start : start + size].reshape(shape)
