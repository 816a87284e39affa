"""How likely a seat is to make a move, for many habits and many lists at once."""

import numpy as np

from rules.ai.tsar.habits import Array, Climbing, Habit, Number, Outlook, Placing, Voting, outlook
from rules.ai.tsar.stakes import scored
from rules.tsar.castle import legal_moves
from rules.tsar.court import CELLAR, COURTIERS, POINTS, THRONE
from rules.tsar.moves import Move, Place, Promote, Vote
from rules.tsar.round import Favourites, Round

_POINTS = np.array(POINTS, np.float32)
_STRONGEST = 40  # of urges; exp() of more could overflow in a sum


def marks(lists: list[Favourites]) -> Array:
    """A row for each courtier and a column for each list, with 1 where the list names the courtier."""
    liked = np.zeros((len(COURTIERS), len(lists)), np.float32)
    liked[np.array(lists).T, np.arange(len(lists))] = 1
    return liked


class Choice:
    """A seat's decision, as anyone at the table sees it."""

    def __init__(self, round: Round, seat: int, number: int, standing: float) -> None:
        self.round, self.seat, self.number, self.standing = round, seat, number, standing
        self.moves = legal_moves(round.castle, round.vetoes[seat])
        self.kind = (Placing, Climbing, Voting)[(Place, Promote, Vote).index(type(self.moves[0]))]

    def odds(self, move: Move, habits: Array, liked: Array) -> Array:
        """The move's probability by (habit, list). `habits` are rows of the fields of `self.kind`."""
        habit: Habit = self.kind(*habits.T[:, :, None])
        match habit, move:
            case Placing(), Place():
                meant = self._place(habit, move, liked)
            case Climbing(), Promote():
                meant = self._promote(habit, move, liked)
            case Voting(), Vote():
                urge = habit.veto(liked[self.round.castle.candidate], self._outlook(liked))
                meant = 1 / (1 + _weight(urge if move.yes else -urge))
        return np.asarray(meant * (1 - habit.lapse) + habit.lapse / len(self.moves))

    def _place(self, habit: Placing, move: Place, liked: Array) -> Number:
        waiting = self.round.castle.on(CELLAR)
        floors = [one.floor for one in self.moves if isinstance(one, Place) and one.courtier == move.courtier]
        mine, keen = liked[waiting].sum(axis=0), _weight(habit.pick(1))
        puts = [_weight(habit.put(like, np.array(floors, np.float32))) for like in (0, 1)]
        other, own = (put[:, [floors.index(move.floor)]] / put.sum(axis=1, keepdims=True) for put in puts)
        return np.where(liked[move.courtier], keen * own, other) / (keen * mine + (len(waiting) - mine))

    def _promote(self, habit: Climbing, move: Promote, liked: Array) -> Number:
        floors = np.array(self.round.castle.floors, np.float32)
        free = np.zeros(len(COURTIERS), bool)
        free[[one.courtier for one in self.moves if isinstance(one, Promote)]] = True
        nobles = floors == THRONE - 1
        view = self._outlook(liked)
        whole: Number = 0
        part: Number = 0
        for like, marked in ((False, 1 - liked), (True, liked)):
            push, crown = _weight(habit.push(like, floors)) * free, _weight(habit.crown(like, view))
            whole += (push * ~nobles) @ marked + (push * nobles) @ marked * crown
            made = push[:, [move.courtier]] * marked[move.courtier]
            part += made * crown if nobles[move.courtier] else made
        return part / whole

    def _outlook(self, liked: Array) -> Outlook:
        worth = _POINTS[list(self.round.castle.floors)]
        vetoes = np.array(self.round.vetoes, np.float32)
        score = scored(worth @ liked, self.number)
        return outlook(score, worth.sum(), vetoes[self.seat], np.minimum(vetoes, 1).sum(), self.standing)


def _weight(urge: Number) -> Number:
    return np.exp(np.minimum(np.maximum(urge, -_STRONGEST), _STRONGEST))
