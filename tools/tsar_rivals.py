"""Yardsticks for Tsar's computer player, for `tools.arena`. Never weaken one."""

from random import Random

import numpy as np
from numpy.random import default_rng

from rules.ai.tsar.forecast import Worlds
from rules.ai.tsar.habits import Style
from rules.ai.tsar.odds import marks
from rules.ai.tsar.search import appraise
from rules.tsar.court import COURTIERS, POINTS, THRONE, Courtier
from rules.tsar.match import View, imagine, moves
from rules.tsar.moves import Move, Place, Vote
from rules.tsar.round import Election

WORLDS = 100
FEINTS = 0.15


def random(view: View, rng: Random) -> Move:
    return rng.choice(moves(view))


def greedy(view: View, rng: Random) -> Move:
    """Pushes its highest favourite and vetoes everyone else. Others it moves only if it must, and low."""

    def merit(move: Move) -> tuple[bool, int]:
        if isinstance(move, Vote):
            return move.yes == (view.castle.candidate in view.favourites), 0
        floor = move.floor if isinstance(move, Place) else view.castle.floors[move.courtier]
        return (True, floor) if move.courtier in view.favourites else (False, -floor)

    return max(moves(view), key=lambda move: (merit(move), rng.random()))


def sampler(view: View, rng: Random) -> Move:
    """Plays every move out at random in the same 100 worlds of uniform lists."""
    options = moves(view)
    if len(options) == 1:
        return options[0]
    guesses = [imagine(view, rng).round.lists for _ in range(WORLDS)]
    liked = np.stack([marks(list(lists)) for lists in zip(*guesses, strict=True)])
    habits = [np.zeros((len(liked), len(habit), WORLDS), np.float32) for habit in Style()]
    worth = appraise(view, options, Worlds(liked, *habits), default_rng(rng.getrandbits(128)))
    return options[int(worth.mean(axis=1).argmax())]


def schemer(view: View, rng: Random) -> Move:
    """Watches whom the others back, and feints. Written after tuning ended: never tune against it.

    It gathers its favourites below the top, sends the others' darlings up to be voted out, and accepts a
    Tsar when it thinks itself level with the best rival.
    """
    castle, mine = view.castle, view.favourites
    backing = {seat: [0.0] * len(COURTIERS) for seat in range(castle.players) if seat != view.seat}
    armed = dict.fromkeys(backing, view.allowance)
    for event in view.memory:
        for seat in backing:
            if isinstance(event, Election):
                armed[seat] -= not event.ballots[seat]
            elif event.seat == seat:
                backing[seat][event.courtier] += 1

    def lead(crowned: Courtier) -> float:
        worth = [POINTS[THRONE if one == crowned else castle.floors[one]] for one in COURTIERS]
        guesses = [
            sum(points * min(0.9, 0.35 + 0.2 * times) for points, times in zip(worth, backed, strict=True))
            for backed in backing.values()
        ]
        return sum(worth[one] for one in mine) - max(guesses)

    def merit(move: Move) -> float:
        if isinstance(move, Vote):
            return move.yes == (castle.candidate is not None and lead(castle.candidate) >= -1)
        if isinstance(move, Place):
            return 2 - abs(move.floor - 3) if move.courtier in mine else move.floor - 3
        floor = castle.floors[move.courtier]
        darling = min(2, sum(backed[move.courtier] for backed in backing.values()))
        if floor < THRONE - 1:
            return (4 if floor < THRONE - 2 else 1) if move.courtier in mine else floor - 3 + darling
        if move.courtier in mine:
            return -2 if any(armed.values()) else 5 + lead(move.courtier)
        return 3 + darling if view.vetoes or any(armed.values()) else lead(move.courtier)

    options = moves(view)
    if castle.candidate is None and rng.random() < FEINTS:
        return rng.choice(options)
    return max(options, key=lambda move: merit(move) + rng.random() / 2)


RIVALS = {"random": random, "greedy": greedy, "schemer": schemer, "sampler": sampler}
