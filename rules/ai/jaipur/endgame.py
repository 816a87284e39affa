"""The last moves of a round, worked out exactly from what the seat to move knows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations, product
from math import perm, prod
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from rules.ai.jaipur.features import Floats
from rules.ai.jaipur.network import WIN
from rules.ai.jaipur.one_ply import MoveEvaluations
from rules.game import put
from rules.jaipur.bazaar import Bazaar, legal_moves
from rules.jaipur.cards import BONUSES, CAMEL, counted, spread
from rules.jaipur.match import View, imagine, unseen, unseen_bonuses
from rules.jaipur.moves import Exchange, Move, Sell
from rules.jaipur.round import Round, advance, score

# A win in two moves is sought only if the unseen cards can lie in so few orders.
_MAX_ORDERS = 120
# Only so many moves are tried for it, and only if the network thinks them this likely to win.
_MAX_TRIED, _PROMISING = 3, 0.7


class Solution(NamedTuple):
    chances: dict[Move, float]  # the exact chance of winning the round, for the moves that were solved
    winning: Move | None  # the quickest certain win

    def write_chances(self, wins: Floats, moves: Sequence[Move]) -> None:
        """Replace the estimates of the moves that were solved. The first axis of `wins` is the move."""
        for index, move in enumerate(moves):
            if move in self.chances:
                wins[index] = self.chances[move]


def solve(view: View, evaluations: MoveEvaluations) -> Solution:
    """Solves every move that ends the round, and seeks a win in two moves where that is cheap."""
    round = imagine(view, Random(0)).round
    best_first = np.argsort(-evaluations.utilities, kind="stable").tolist()
    moves = [evaluations.moves[index] for index in best_first]
    chances = {move: _ending_chance(view, round, move) for move in moves if _ends(round, move)}
    winning = next((move for move, chance in chances.items() if chance == 1), None)
    if winning is None and perm(sum(unseen(view)), view.bazaar.deck) <= _MAX_ORDERS:
        worlds = list(_all_worlds(view))
        promising = [index for index in best_first if evaluations.outputs[WIN, index] >= _PROMISING]
        tried = [evaluations.moves[index] for index in promising[:_MAX_TRIED]]
        winning = next((move for move in tried if _wins_in_two(worlds, move)), None)
    if winning is not None:
        chances[winning] = 1
    return Solution(chances, winning)


def _ends(round: Round, move: Move) -> bool:
    return not isinstance(move, Exchange) and advance(round, move).bazaar.over


def _ending_chance(view: View, round: Round, move: Move) -> float:
    seat, rival = view.bazaar.to_move, 1 - view.bazaar.to_move
    earned = view.bazaar.price(move)[1] if isinstance(move, Sell) else None
    held = [view.bazaar.traders[rival].bonuses.count(pile) for pile in range(len(BONUSES))]
    # A deal from a pile is the rival's tokens, and then the one that this move earns.
    deals_by_pile = [
        Counter(permutations(values, held[pile] + (pile == earned)))
        for pile, values in enumerate(unseen_bonuses(view))
    ]
    won = 0
    for deals in product(*deals_by_pile):
        theirs = tuple(value for deal, count in zip(deals, held, strict=True) for value in deal[:count])
        tops = tuple(deal[count:] for deal, count in zip(deals, held, strict=True))
        world = replace(round, bonuses=put(round.bonuses, rival, theirs), bonus_piles=tops)
        if score(advance(world, move)).winner == seat:
            won += prod(ways[deal] for ways, deal in zip(deals_by_pile, deals, strict=True))
    return won / prod(ways.total() for ways in deals_by_pile)


def _all_worlds(view: View) -> Iterator[Round]:
    """Every deck and rival's hand that fits the view. The rival holds the best bonuses that they could."""
    rival = 1 - view.bazaar.to_move
    trader, piles, cards = view.bazaar.traders[rival], unseen_bonuses(view), unseen(view)
    theirs = tuple(piles[pile].pop() for pile in trader.bonuses)
    round = imagine(view, Random(0)).round
    round = replace(round, bonuses=put(round.bonuses, rival, theirs), bonus_piles=tuple(map(tuple, piles)))
    for deck in sorted(set(permutations(spread(cards), view.bazaar.deck))):
        hidden = [count - in_deck for count, in_deck in zip(cards, counted(deck), strict=True)]
        if not hidden[CAMEL]:
            hand = put(tuple(map(sum, zip(trader.seen, hidden, strict=True))), CAMEL, trader.herd)
            yield replace(round, deck=deck, hands=put(round.hands, rival, hand))


def _wins_in_two(worlds: Sequence[Round], move: Move) -> bool:
    """Whatever the rival replies. This seat draws the poorest bonuses, and the rival the best."""
    seat = worlds[0].bazaar.to_move
    # Whether a move ends the round, and how that is scored, depends on no hidden card. So one round can
    # stand for all that look the same.
    checked: set[Bazaar] = set()
    for world in worlds:
        after = advance(world, move)
        if after.bazaar.over:
            return score(after).winner == seat
        best_on_top = _with_piles_reversed(after)
        for reply in legal_moves(after.bazaar, after.hands[1 - seat]):
            position = _with_piles_reversed(advance(best_on_top, reply))
            if position.bazaar not in checked and not _is_won(position, seat):
                return False
            checked.add(position.bazaar)
    return True


def _with_piles_reversed(round: Round) -> Round:
    return replace(round, bonus_piles=tuple(pile[::-1] for pile in round.bonus_piles))


def _is_won(round: Round, seat: int) -> bool:
    """The seat has won, or has a move that ends the round and wins it."""
    if round.bazaar.over:
        return score(round).winner == seat
    endings = (move for move in legal_moves(round.bazaar, round.hands[seat]) if _ends(round, move))
    return any(score(advance(round, move)).winner == seat for move in endings)
