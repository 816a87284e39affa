"""What a seat makes of the others: their habits from the rounds so far, their lists from this one."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

import numpy as np
from numpy.random import Generator

from rules.ai.tsar.forecast import Worlds
from rules.ai.tsar.habits import KINDS, Array, Habit, Number, Style
from rules.ai.tsar.odds import Choice, marks
from rules.ai.tsar.stakes import standings
from rules.ai.tsar.styles import REPERTOIRES
from rules.tsar.court import COURTIERS, FAVOURITES
from rules.tsar.match import Result, View
from rules.tsar.moves import Move, Place, Promote, Vote
from rules.tsar.round import Election, Moved, advance, lay_out

_LISTS = list(combinations(COURTIERS, FAVOURITES))
_LIKED = marks(_LISTS)
_SHORTLIST = 16  # habits of each kind that are weighed against every list
_FICKLE = 0.06  # the chance that a player has changed a habit since the last round

Deeds = list[tuple[Choice, Move]]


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


@lru_cache(maxsize=64)
def _reputations(results: tuple[Result, ...], seats: int, allowance: int) -> list[dict[type[Habit], Array]]:
    """For each seat, how likely each habit is, now that the lists of these rounds are known."""
    if not results:
        return [{kind: REPERTOIRES[kind].prior for kind in KINDS}] * seats
    earlier, last = results[:-1], results[-1]
    totals = earlier[-1].totals if earlier else (0,) * seats
    found: list[dict[type[Habit], Array]] = []
    for seat, done in enumerate(deeds(last.history, totals, last.number, allowance)):
        found.append({})
        for kind, before in _reputations(earlier, seats, allowance)[seat].items():
            habits, prior = REPERTOIRES[kind]
            after = _explain(done, kind, habits, before, marks([last.lists[seat]]))[:, 0]
            found[seat][kind] = (1 - _FICKLE) * after / after.sum() + _FICKLE * prior
    return found


def _spread(weights: Number, count: int, luck: Generator) -> Number:
    """Indices in proportion to the weights, evenly spaced: less noisy than independent draws."""
    bounds = np.cumsum(weights, dtype=float)
    return np.searchsorted(bounds, (np.arange(count) + luck.random()) / count * bounds[-1])


class Rival:
    """A joint belief about one seat's list and habits. Given the list, the three habits are independent."""

    def __init__(self, reputation: dict[type[Habit], Array], done: Deeds, luck: Generator) -> None:
        self.lists = np.ones(len(_LISTS))
        self.habits: list[tuple[Array, Array]] = []  # the shortlist, and its cumulative odds by list
        for kind in KINDS:
            picked, prior = np.unique(_spread(reputation[kind], _SHORTLIST, luck), return_counts=True)
            habits = REPERTOIRES[kind].habits[picked]
            belief = _explain(done, kind, habits, prior, _LIKED).cumsum(axis=0)
            self.lists *= belief[-1]
            self.habits.append((habits.T, belief / belief[-1]))

    def draw(self, count: int, luck: Generator) -> list[Array]:
        lists = luck.permutation(_spread(self.lists, count, luck))
        drawn = [_LIKED.take(lists, axis=1)]
        for habits, odds in self.habits:
            picked = (odds.take(lists, axis=1) < luck.random(count, np.float32)).sum(axis=0)
            drawn.append(habits.take(picked, axis=1))
        return drawn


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
