"""Rounds in which most seats play the network and the rest a fixed style, turned into training examples."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from rules.ai.tsar.arrays import Bytes, Floats, Numeric
from rules.ai.tsar.features import MOVE_KINDS, Positions, extract_features, move_kind
from rules.ai.tsar.network import ACTIONS, PROMOTE, VOTE_NO, VOTE_YES, Layers, forward
from rules.ai.tsar.rollout import Rollouts
from rules.ai.tsar.scoring import round_scores
from rules.ai.tsar.styles import TRAINED
from rules.tsar.court import CELLAR, COURTIERS, OPEN_FLOORS, ROOM, THRONE
from tools.tsar_tables import RandomTables, random_worlds

# Each world draws the chance that a seat plays a fixed style from these.
FIXED_STYLE_CHANCES = (0, 0, 0.25, 0.6)
REWARD_PER_POINT = 0.006  # of lead in the round. It keeps play sensible when a game is as good as decided.
GAE_LAMBDA = 0.75


class Examples(NamedTuple):
    """Decisions that the network made. The last axis of each array is the decision."""

    courtiers: Floats  # features
    table: Floats
    legal: Numeric  # by action and courtier, as one axis
    chosen: Numeric  # an index on that axis
    probabilities: Floats  # with which it was chosen
    values: Floats  # as the network estimated them
    advantages: Floats


class SelfPlay(Rollouts):
    def __init__(self, layers: Layers, tables: RandomTables, rng: Generator) -> None:
        seats, count = tables.totals.shape
        worlds = random_worlds(tables, TRAINED, rng)
        super().__init__([tables.opening], tables.last_mover, worlds, tables.totals, tables.round_number, rng)
        self._layers = layers
        self._is_network = rng.random((seats, count)) >= rng.choice(FIXED_STYLE_CHANCES, count)
        self._moved = np.zeros((MOVE_KINDS, seats, len(COURTIERS), count), np.float32)
        self._decided: list[tuple[Numeric, Numeric, Examples]] = []  # with their seats and worlds

    def examples(self) -> list[Examples]:
        """Play to the end, and work out each decision's generalised advantage estimate."""
        returns = self.finish()[:, 0]
        scores = round_scores(self.points, self.round_number)[:, 0]
        returns += REWARD_PER_POINT * (scores - scores.mean(axis=0))
        for seats, worlds, examples in reversed(self._decided):
            examples.advantages[:] = returns[seats, worlds] - examples.values
            returns[seats, worlds] = examples.values + GAE_LAMBDA * examples.advantages
        return [examples for _, _, examples in self._decided]

    def choose_placement(self) -> tuple[Bytes, Bytes]:
        courtier, floor = super().choose_placement()
        legal = self._nothing_legal()
        for action, open_floor in enumerate(OPEN_FLOORS):
            legal[action] = (self.floors[:, 0] == CELLAR) & (self.crowds[open_floor] < ROOM[open_floor])
        worlds, actions, courtiers = self._decide_as_mover(legal)
        courtier[0, worlds], floor[0, worlds] = courtiers, actions + OPEN_FLOORS[0]
        self._remember(courtier[0], floor[0])
        return courtier, floor

    def choose_promotion(self) -> Bytes:
        courtier = super().choose_promotion()
        legal = self._nothing_legal()
        legal[PROMOTE] = self.can_rise()[:, 0]
        worlds, _, courtiers = self._decide_as_mover(legal)
        courtier[0, worlds] = courtiers
        self._remember(courtier[0], np.take_along_axis(self.floors[:, 0], courtier, axis=0)[0] + 1)
        return courtier

    def choose_vetoes(self, candidate: Bytes) -> Numeric:
        vetoes = super().choose_vetoes(candidate)
        has_election = self.running & (self.crowds[THRONE] > 0)
        seats, worlds = np.nonzero(self._is_network & has_election & (self.vetoes[:, 0] > 0))
        legal = self._nothing_legal()
        legal[[VOTE_NO, VOTE_YES]] = self.floors[:, 0] == THRONE
        actions, _ = self._decide(seats, worlds, legal)
        vetoes[seats, 0, worlds] = actions == VOTE_NO
        return vetoes

    def _nothing_legal(self) -> Numeric:
        return np.zeros((ACTIONS, *self.floors[:, 0].shape), bool)

    def _remember(self, courtiers: Bytes, floors: Bytes) -> None:
        kinds = move_kind(self.placements > 0, floors)
        self._moved[kinds, self.mover, courtiers, np.arange(len(floors))] += floors != THRONE

    def _decide_as_mover(self, legal: Numeric) -> tuple[Numeric, Numeric, Numeric]:
        worlds = np.flatnonzero(self._is_network[self.mover] & self.running[0])
        return worlds, *self._decide(np.full_like(worlds, self.mover), worlds, legal)

    def _decide(self, seats: Numeric, worlds: Numeric, legal: Numeric) -> tuple[Numeric, Numeric]:
        """Sample the action and the courtier for each pair of a seat and a world."""
        if not len(worlds):
            return worlds, worlds
        features = extract_features(self.positions(seats, worlds))
        outputs = forward(self._layers, features)
        legal = legal.take(worlds, axis=2).reshape(-1, len(worlds))
        probabilities = softmax(outputs.logits.reshape(legal.shape), legal)
        cumulative = probabilities.cumsum(axis=0)
        chosen = (cumulative > self.rng.random(len(worlds)) * cumulative[-1]).argmax(axis=0)
        likelihoods = probabilities[chosen, np.arange(len(worlds))]
        examples = Examples(*features, legal, chosen, likelihoods, outputs.values, np.zeros_like(likelihoods))
        self._decided.append((seats, worlds, examples))
        return chosen // len(COURTIERS), chosen % len(COURTIERS)

    def positions(self, seats: Numeric, worlds: Numeric) -> Positions:
        seat_count = len(self.vetoes)
        order = (seats + np.arange(seat_count)[:, None]) % seat_count
        has_election = self.crowds[THRONE, 0, worlds] > 0
        return Positions(
            floors=self.floors[:, 0].take(worlds, axis=1),
            favourites=np.ascontiguousarray(self.worlds.favourites[seats, :, worlds].T),
            moved=np.ascontiguousarray(self._moved[:, order, :, worlds].transpose(2, 0, 3, 1)),
            vetoes=self.vetoes[order, 0, worlds],
            totals=self.totals[order, 0, worlds],
            nominator=((order == self.mover) & has_election).astype(np.float32),
            round_number=self.round_number,
            placements=self.placements,
        )


def softmax(logits: Floats, legal: Numeric) -> Floats:
    """Along the first axis, over the legal entries."""
    logits = np.where(legal, logits, np.float32(-1e4))
    # The floor keeps the weights from being subnormal numbers, on which arithmetic is slow.
    weights: Floats = np.exp(np.maximum(logits - logits.max(axis=0), -30)) * legal
    return weights / weights.sum(axis=0)
