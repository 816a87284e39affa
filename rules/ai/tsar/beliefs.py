"""What a seat makes of the others: their habits from the rounds so far, their lists from this one."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.random import Generator, default_rng

from rules.ai.tsar.forecast import Worlds
from rules.ai.tsar.habits import KINDS, Array, Habit, Number, Style
from rules.ai.tsar.odds import Choice, marks
from rules.ai.tsar.stakes import standings
from rules.ai.tsar.styles import REPERTOIRES
from rules.tsar.court import COURTIERS, FAVOURITES
from rules.tsar.match import Result, View
from rules.tsar.moves import Move, Place, Promote, Vote
from rules.tsar.round import Election, Favourites, Moved, advance, lay_out

_LISTS = list(combinations(COURTIERS, FAVOURITES))
_LIKED = marks(_LISTS)
_SHORTLIST = 16  # habits of each kind that are weighed against every list
_FICKLE = 0.1  # the chance that a player has changed a habit since the last round
# A bluffer's moves fit a list that is not theirs. So evidence is raised to one of these powers, and which
# one suits a player is learnt from how well their revealed lists had been guessed.
_CANDOUR = np.array([0.15, 0.55, 0.9])
_CANDOUR_PRIOR = np.array([0.15, 0.4, 0.45])

Deeds = list[tuple[Choice, Move]]


class Reputation(NamedTuple):
    habits: dict[type[Habit], Array]  # how likely each one in the repertoire is
    candour: Number


_STRANGER = Reputation({kind: REPERTOIRES[kind].prior for kind in KINDS}, _CANDOUR_PRIOR)


def deeds(
    history: Sequence[Moved | Election], totals: Sequence[int], number: int, allowance: int
) -> list[Deeds]:
    """For each seat, the choices that it has had in a round and what it chose."""
    seats = range(len(totals))
    standing = standings(np.array(totals), number)
    found: list[Deeds] = [[] for _ in seats]
    first = next((event.seat for event in history if isinstance(event, Moved)), 0)
    round = lay_out(((),) * len(seats), allowance, first)
    for event in history:
        before = round  # no voter knew the other ballots
        for seat, move in _moves(event):
            choice = Choice(before, seat, number, standing[seat])
            if len(choice.moves) > 1:
                found[seat].append((choice, move))
            round = advance(round, seat, move)
    return found


def _moves(event: Moved | Election) -> Iterator[tuple[int, Move]]:
    if isinstance(event, Election):
        yield from enumerate(map(Vote, event.ballots))
    else:
        yield event.seat, Place(event.courtier, event.floor) if event.placed else Promote(event.courtier)


def _explain(done: Deeds, kind: type[Habit], habits: Array, prior: Number, liked: Array) -> Array:
    """Bayes's rule: a weight for each (habit, list), the largest being 1."""
    belief = np.repeat(np.log(prior, dtype=np.float32)[:, None], liked.shape[1], axis=1)
    for choice, move in done:
        if choice.kind is kind:
            belief += np.log(choice.odds(move, habits, liked))
    # The floor keeps clear of subnormal numbers, which are slow.
    return np.asarray(np.exp(np.maximum(belief - belief.max(), -25)))


def _spread(weights: Number, count: int, luck: Generator) -> Number:
    """Indices in proportion to the weights, evenly spaced: less noisy than independent draws."""
    bounds = np.cumsum(weights, dtype=float)
    return np.searchsorted(bounds, (np.arange(count) + luck.random()) / count * bounds[-1])


class Rival:
    """A joint belief about one seat's list and habits. Given the list, the three habits are independent."""

    def __init__(self, reputation: Reputation, done: Deeds, luck: Generator) -> None:
        evidence = np.ones(len(_LISTS))
        self.habits: list[tuple[Array, Array]] = []  # the shortlist, and its cumulative odds by list
        for kind in KINDS:
            picked, prior = np.unique(_spread(reputation.habits[kind], _SHORTLIST, luck), return_counts=True)
            habits = REPERTOIRES[kind].habits[picked]
            belief = _explain(done, kind, habits, prior, _LIKED).cumsum(axis=0)
            evidence *= belief[-1]
            self.habits.append((habits.T, belief / belief[-1]))
        self.guesses = evidence ** _CANDOUR[:, None]
        self.guesses /= self.guesses.sum(axis=1, keepdims=True)
        self.lists = reputation.candour @ self.guesses

    def draw(self, count: int, luck: Generator) -> list[Array]:
        lists = luck.permutation(_spread(self.lists, count, luck))
        drawn = [_LIKED.take(lists, axis=1)]
        for habits, odds in self.habits:
            picked = (odds.take(lists, axis=1) < luck.random(count, np.float32)).sum(axis=0)
            drawn.append(habits.take(picked, axis=1))
        return drawn


@lru_cache(maxsize=64)
def _reputations(results: tuple[Result, ...], seats: int, allowance: int) -> list[Reputation]:
    """What to think of each seat, now that the lists of these rounds are known."""
    if not results:
        return [_STRANGER] * seats
    earlier, last = results[:-1], results[-1]
    done = deeds(last.history, earlier[-1].totals if earlier else (0,) * seats, last.number, allowance)
    return list(map(_revise, _reputations(earlier, seats, allowance), done, last.lists))


def _revise(before: Reputation, done: Deeds, revealed: Favourites) -> Reputation:
    def tempered(after: Number, prior: Number) -> Number:
        return (1 - _FICKLE) * after / after.sum() + _FICKLE * prior

    habits = {
        kind: tempered(_explain(done, kind, known, before.habits[kind], marks([revealed]))[:, 0], prior)
        for kind, (known, prior) in REPERTOIRES.items()
    }
    # Fixed luck, so that a cached answer is the same as a fresh one.
    guessed = Rival(before, done, default_rng(0)).guesses[:, _LISTS.index(revealed)]
    return Reputation(habits, tempered(before.candour * guessed, _CANDOUR_PRIOR))


class Beliefs:
    def __init__(self, view: View, luck: Generator, observant: bool) -> None:
        """A seat that is not `observant` learns nothing from anyone's moves."""
        seats = view.castle.players
        reputations = _reputations(view.results if observant else (), seats, view.allowance)
        done = deeds(view.memory if observant else (), view.totals, view.number, view.allowance)
        self.mine = marks([view.favourites])
        self.rivals = [
            None if seat == view.seat else Rival(reputations[seat], done[seat], luck) for seat in range(seats)
        ]
        for rival in filter(None, self.rivals):
            rival.lists[_LISTS.index(view.favourites)] = 0  # no two lists are the same

    def worlds(self, count: int, style: Style, luck: Generator) -> Worlds:
        """Likely worlds, in which this seat goes on to play in the given style."""
        parts = [self.mine, *(np.array(habit, np.float32)[:, None] for habit in style)]
        mine = [np.repeat(part, count, axis=1) for part in parts]
        seats = [rival.draw(count, luck) if rival else mine for rival in self.rivals]
        return Worlds(*map(np.stack, zip(*seats, strict=True)))
