"""Plays a few positions to the end of the round in many imagined worlds at once.

This only estimates what moves are worth; the moves themselves come from the rules. A test replays
forecasts through the rules, step by step. Arrays end in the axes (position, world), and all positions
share each world's lists, habits and luck, so that their difference is measured with little noise.
"""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.random import Generator, default_rng
from numpy.typing import NDArray

from rules.ai.tsar.habits import Array, Climbing, Number, Outlook, Placing, Voting, outlook
from rules.ai.tsar.stakes import chances, scored, standings
from rules.tsar.court import CELLAR, COURTIERS, OPEN_FLOORS, OUT, POINTS, ROOM, THRONE
from rules.tsar.round import Round

Small = NDArray[np.uint8]


def _column(values: Sequence[int]) -> Small:
    return np.array(values, np.uint8)[:, None, None]


_COURTIERS, _FLOORS = _column(COURTIERS), _column(range(len(ROOM)))
_OPEN_FLOORS, _ROOM = _column(OPEN_FLOORS), _column(ROOM)
_POINTS = np.array(POINTS, np.float32)
_ALLOWED = np.float32(1024)  # outweighs any urge
# The largest of urge + Gumbel noise is a draw in proportion to exp(urge). Reusing noise is much faster.
_NOISE = default_rng(0).gumbel(size=1 << 17).astype(np.float32)


class Worlds(NamedTuple):
    """Guesses at what is hidden. Every array's first axis is the seat and its last the world."""

    liked: Array  # 1 for each courtier on the list
    placing: Array  # the fields of the habit
    climbing: Array
    voting: Array


class Forecast:
    def __init__(
        self,
        rounds: Sequence[Round],
        mover: int,
        worlds: Worlds,
        totals: Number,
        number: int,
        luck: Generator,
    ) -> None:
        """`rounds` are alternatives in which `mover` moved last. Their lists are not looked at."""
        seats, _, count = worlds.liked.shape

        def spread(rows: Sequence[Sequence[int]], kind: type) -> Number:
            return np.repeat(np.array(rows, kind).T[:, :, None], count, axis=2)

        self.worlds, self.mover, self.number, self.luck = worlds, mover, number, luck
        self.totals = np.asarray(totals, np.float32).reshape(seats, 1, -1)
        self.standings = standings(self.totals, number)
        self.placements = rounds[0].castle.placements
        self.floors: Small = spread([round.castle.floors for round in rounds], np.uint8)
        self.crowds: Small = spread([round.castle.crowds for round in rounds], np.uint8)
        self.vetoes: Array = spread([round.vetoes for round in rounds], np.float32)
        self.lists = (worlds.liked * 2.0 ** _COURTIERS[:, 0]).sum(axis=1, keepdims=True).astype(np.uint16)
        worth = _POINTS[self.floors[:, :, 0]].T
        self.points: Array = worth @ worlds.liked
        self.total: Array = np.repeat(worth.sum(axis=1, keepdims=True), count, axis=1)
        self.live = np.ones(self.total.shape, bool)
        if self.crowds[THRONE].any():
            ballots = [round.ballots for round in rounds]
            self._elect(
                np.argmax(self.floors == THRONE, axis=0).astype(np.uint8),
                np.array([[ballot is None for ballot in row] for row in ballots]).T[:, :, None],
                np.array([False in row for row in ballots])[:, None],
            )

    def finish(self) -> Array:
        """Every seat's chance to win the game."""
        while self.live.any():
            self.step()
        return chances(self.totals + scored(self.points, self.number), self.number)

    def step(self) -> None:
        """The next seat's move and any election that it calls. Finished rounds stand still."""
        self.mover = (self.mover + 1) % len(self.lists)
        if self.placements:
            self._place()
            self.placements -= 1
        else:
            self._elect(self._promote())

    def _place(self) -> None:
        habit = Placing(*self._attentive(self.worlds.placing[self.mover]))
        liked = self.worlds.liked[self.mover][:, None]
        courtier = self._draw(habit.pick(liked), self.floors == CELLAR)
        urge = habit.put(self._liked(courtier)[self.mover], _OPEN_FLOORS.astype(np.float32))
        floor = self._draw(urge, (self.crowds < _ROOM)[list(OPEN_FLOORS)]) + OPEN_FLOORS[0]
        self._shift(courtier, np.full_like(floor, CELLAR), floor)

    def _promote(self) -> Small:
        habit = Climbing(*self._attentive(self.worlds.climbing[self.mover]))
        liked = self.worlds.liked[self.mover][:, None]
        view = self._outlook(self.mover)
        other = habit.crown(False, view)
        urge = liked * (habit.crown(True, view) - other)
        urge += other
        urge *= self.floors == THRONE - 1
        urge += habit.push(liked, self.floors.astype(np.float32))
        # Bit f says whether there is room above floor f.
        exits = np.bitwise_or.reduce((self.crowds < _ROOM)[1:].view(np.uint8) << _FLOORS[:-1])
        courtier = self._draw(urge, (exits >> self.floors) & 1)
        floor = (self.floors * (courtier == _COURTIERS)).max(axis=0)
        self._shift(courtier, floor, floor + self.live)
        return courtier

    def _elect(self, candidate: Small, awaited: Number = True, refused: Number = False) -> None:
        called = self.live & (self.crowds[THRONE] > 0)
        habit = Voting(*self._attentive(self.worlds.voting.transpose(1, 0, 2)[:, :, None]))
        urge = habit.veto(self._liked(candidate), self._outlook(slice(None)))
        no, yes = self._noise(2, len(urge), 1, urge.shape[-1])
        against = (urge > yes - no) & (self.vetoes > 0) & called & awaited
        self.vetoes -= against
        out = against.any(axis=0) | refused
        self.live &= out | ~called
        throne = np.full_like(candidate, THRONE)
        self._shift(candidate, throne, throne + out * np.uint8(OUT - THRONE))

    def _shift(self, courtier: Small, start: Small, end: Small) -> None:
        self.floors += (courtier == _COURTIERS) * (end - start)
        self.crowds += end == _FLOORS
        self.crowds -= start == _FLOORS
        gain = _POINTS.take(end) - _POINTS.take(start)
        self.total += gain
        self.points += self._liked(courtier) * gain

    def _liked(self, courtier: Small) -> Array:
        return np.asarray((self.lists >> courtier) & 1, np.float32)

    def _outlook(self, seats: int | slice) -> Outlook:
        armed = np.minimum(self.vetoes, 1).sum(axis=0)
        score = scored(self.points[seats], self.number)
        return outlook(score, self.total, self.vetoes[seats], armed, self.standings[seats])

    def _attentive(self, habit: Array) -> Array:
        """The habit, but all zeros in the worlds where it lapses this time."""
        return np.asarray(habit * (self.luck.random(habit.shape[1:], np.float32) >= habit[0]))

    def _draw(self, urge: Array, allowed: Number) -> Small:
        keen = allowed * _ALLOWED
        keen += urge
        keen += self._noise(len(keen), 1, keen.shape[-1])
        return np.asarray(((keen == keen.max(axis=0)) * _COURTIERS[: len(keen)]).max(axis=0))

    def _noise(self, *shape: int) -> Array:
        size = prod(shape)
        start = self.luck.integers(len(_NOISE) - size)
        return _NOISE[start : start + size].reshape(shape)
