"""The baselines that `tools.arena` measures Tsar's computer against.

Never weaken one: the strength that docs/computers.md states is relative to them.
"""

from random import Random

import numpy as np
from numpy.random import default_rng

from rules.ai.tsar.arrays import favourite_matrix
from rules.ai.tsar.network import move_logits
from rules.ai.tsar.policies import Style
from rules.ai.tsar.rollout import Worlds
from rules.ai.tsar.search import evaluate_moves
from rules.tsar.court import COURTIERS, POINTS, THRONE, Courtier
from rules.tsar.match import View, imagine, moves
from rules.tsar.moves import Move, Place, Vote
from rules.tsar.round import Election
from tools.tsar_scripts import ANY_LEAD, Script

SAMPLER_WORLDS = 100


def random(view: View, rng: Random) -> Move:
    return rng.choice(moves(view))


def greedy(view: View, rng: Random) -> Move:
    """Pushes its highest favourite and vetoes everyone else. If it must move another, it picks the lowest."""

    def priority(move: Move) -> tuple[bool, int]:
        if isinstance(move, Vote):
            wants_yes = view.castle.candidate in view.favourites
            return move.yes == wants_yes, 0
        floor = move.floor if isinstance(move, Place) else view.castle.floors[move.courtier]
        if move.courtier in view.favourites:
            return True, floor
        return False, -floor

    return max(moves(view), key=lambda move: (priority(move), rng.random()))


def sampler(view: View, rng: Random) -> Move:
    """Flat Monte Carlo: rolls every move out with random play, in the same worlds of uniform lists."""
    legal = moves(view)
    if len(legal) == 1:
        return legal[0]
    lists_by_world = [imagine(view, rng).round.lists for _ in range(SAMPLER_WORLDS)]
    lists_by_seat = zip(*lists_by_world, strict=True)
    favourites = np.stack([favourite_matrix(list(lists)) for lists in lists_by_seat])
    seats = view.castle.players
    random_policies = [np.zeros((seats, len(policy), SAMPLER_WORLDS), np.float32) for policy in Style()]
    worlds = Worlds(favourites, *random_policies)
    values = evaluate_moves(view, legal, worlds, default_rng(rng.getrandbits(128)))
    return legal[int(values.mean(axis=1).argmax())]


def schemer(view: View, rng: Random) -> Move:
    """Watches whom the others back, and bluffs. This is the held-out baseline: never tune against it.

    It gathers its favourites below the top, sends the others' likely favourites up to be voted out, and
    accepts a Tsar when it thinks itself level with the best rival.
    """
    legal = moves(view)
    if view.castle.candidate is None and rng.random() < Schemer.BLUFF_CHANCE:
        return rng.choice(legal)
    player = Schemer(view)
    return max(legal, key=lambda move: player.priority(move) + Schemer.NOISE * rng.random())


class Schemer:
    """The rules of thumb by which `schemer` ranks the moves of one position."""

    BLUFF_CHANCE = 0.15
    NOISE = 0.5
    # Its guess at the chance that a courtier is on a rival's list.
    BASE_CHANCE = 0.35
    CHANCE_PER_MOVE = 0.2  # for each time that the rival has moved the courtier
    MAX_CHANCE = 0.9
    ACCEPTABLE_LEAD = -1  # in points
    HOME_FLOOR = 3  # where it places its favourites
    # The priorities of its moves.
    PLACE_FAVOURITE = 2
    RAISE_LOW_FAVOURITE = 4
    RAISE_HIGH_FAVOURITE = 1
    CROWN_FAVOURITE = 5
    EXPOSE_FAVOURITE = -2  # to a rival's veto
    EXPOSE_OTHER = 3
    MAX_BACKING_BONUS = 2

    def __init__(self, view: View) -> None:
        self.view = view
        rivals = [seat for seat in range(view.castle.players) if seat != view.seat]
        self.times_moved = {seat: [0] * len(COURTIERS) for seat in rivals}  # by rival and courtier
        vetoes = dict.fromkeys(rivals, view.allowance)
        for event in view.memory:
            if isinstance(event, Election):
                for seat in rivals:
                    if not event.ballots[seat]:
                        vetoes[seat] -= 1
            elif event.seat != view.seat:
                self.times_moved[event.seat][event.courtier] += 1
        self.rivals_can_veto = any(vetoes.values())

    def priority(self, move: Move) -> float:
        if isinstance(move, Vote):
            return self._vote_priority(move)
        if isinstance(move, Place):
            return self._place_priority(move)
        if self.view.castle.floors[move.courtier] == THRONE - 1:
            return self._throne_priority(move.courtier)
        return self._step_priority(move.courtier)

    def _vote_priority(self, vote: Vote) -> float:
        candidate = self.view.castle.candidate
        assert candidate is not None
        wants_yes = self._lead_if_crowned(candidate) >= self.ACCEPTABLE_LEAD
        return 1 if vote.yes == wants_yes else 0

    def _place_priority(self, move: Place) -> float:
        if move.courtier in self.view.favourites:
            return self.PLACE_FAVOURITE - abs(move.floor - self.HOME_FLOOR)
        return move.floor - self.HOME_FLOOR

    def _step_priority(self, courtier: Courtier) -> float:
        floor = self.view.castle.floors[courtier]
        if courtier not in self.view.favourites:
            return floor - self.HOME_FLOOR + self._backing_bonus(courtier)
        if floor < THRONE - 2:
            return self.RAISE_LOW_FAVOURITE
        return self.RAISE_HIGH_FAVOURITE

    def _throne_priority(self, courtier: Courtier) -> float:
        if courtier in self.view.favourites:
            if self.rivals_can_veto:
                return self.EXPOSE_FAVOURITE
            return self.CROWN_FAVOURITE + self._lead_if_crowned(courtier)
        if self.view.vetoes or self.rivals_can_veto:
            return self.EXPOSE_OTHER + self._backing_bonus(courtier)
        return self._lead_if_crowned(courtier)

    def _backing_bonus(self, courtier: Courtier) -> int:
        backing = sum(times_moved[courtier] for times_moved in self.times_moved.values())
        return min(self.MAX_BACKING_BONUS, backing)

    def _lead_if_crowned(self, tsar: Courtier) -> float:
        """Its own points minus the best rival's expected points."""
        points = [POINTS[floor] for floor in self.view.castle.floors]
        points[tsar] = POINTS[THRONE]
        rivals_points = [
            sum(points[courtier] * self._favourite_chance(times_moved[courtier]) for courtier in COURTIERS)
            for times_moved in self.times_moved.values()
        ]
        return sum(points[courtier] for courtier in self.view.favourites) - max(rivals_points)

    def _favourite_chance(self, times_moved: int) -> float:
        return min(self.MAX_CHANCE, self.BASE_CHANCE + self.CHANCE_PER_MOVE * times_moved)


def network(view: View, rng: Random) -> Move:
    """The policy network's first choice: the hard level without its search."""
    legal = moves(view)
    return legal[int(move_logits(view, legal).argmax())] if len(legal) > 1 else legal[0]


# It sends courtiers to the throne and vetoes them itself, until the others leave the veto to it. Then it
# nominates a favourite whom it did not place, and votes Yes.
BLUFFER = Script(
    places_favourites=True,
    favourite_floor=4,
    other_floor=1,
    baits="once",
    hides=True,
    lead_to_nominate=ANY_LEAD,
    climbs="highest",
    vetoes="others",
    keeps_a_veto=False,
)
# The best style that `tools.tsar_exploits` found. It bluffs too, but nominates a favourite only when ahead.
OPPORTUNIST = BLUFFER._replace(
    favourite_floor=3, baits="round", hides=False, lead_to_nominate=3, keeps_a_veto=True
)

RIVALS = {
    "network": network,
    "random": random,
    "greedy": greedy,
    "schemer": schemer,
    "sampler": sampler,
    "bluffer": BLUFFER.choose,
    "opportunist": OPPORTUNIST.choose,
}
