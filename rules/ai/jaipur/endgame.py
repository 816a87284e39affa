"""Moves that need no estimate: those that win the round for certain."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from rules.game import put
from rules.jaipur.cards import BONUSES
from rules.jaipur.match import View, imagine
from rules.jaipur.moves import Exchange, Move
from rules.jaipur.round import Round, advance, score


def certain_win(view: View, moves: Sequence[Move]) -> Move | None:
    """A move that ends the round and wins it, whatever the hidden bonuses are. Of several, the richest."""
    seat, worst_case = view.bazaar.to_move, _worst_case(view)
    rupees = {}
    for move in moves:
        if not isinstance(move, Exchange) and (after := advance(worst_case, move)).bazaar.over:
            scored = score(after)
            if scored.winner == seat:
                rupees[move] = scored.takings[seat].rupees
    return max(rupees, key=rupees.__getitem__, default=None)


def _worst_case(view: View) -> Round:
    """The rival holds the best bonuses that they could, and the poorest lie on top. No card matters."""
    rival, traders = 1 - view.bazaar.to_move, view.bazaar.traders
    piles = [sorted(pile) for pile in BONUSES]
    for pile, value in zip(traders[1 - rival].bonuses, view.bonuses, strict=True):
        piles[pile].remove(value)
    theirs = tuple(piles[pile].pop() for pile in traders[rival].bonuses)
    round = imagine(view, Random(0)).round
    return replace(round, bonuses=put(round.bonuses, rival, theirs), bonus_piles=tuple(map(tuple, piles)))
