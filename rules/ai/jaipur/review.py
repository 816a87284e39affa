"""The computer's opinions, for the review of a finished match."""

from random import Random

from rules.ai.jaipur.features import sight
from rules.ai.jaipur.glance import face_up, glance, outcome
from rules.ai.jaipur.network import WIN, load
from rules.ai.jaipur.search import Effort, search
from rules.jaipur.match import Match, View, moves
from rules.jaipur.moves import Move
from rules.jaipur.round import Round

_BRIEF = Effort(work=7_000, runners=4, reach=0.05, turns=1, closing_turns=2)


def appraise(view: View, rng: Random) -> dict[Move, float]:
    """Each legal move's chance of winning the round, knowing only the view. The computer's choice leads."""
    legal = moves(view)
    if not legal:
        return {}
    seen = search(load(), view, legal, _BRIEF, rng, lambda: True)
    wins = seen.outputs[WIN].clip(0, 1).tolist()
    return {legal[index]: wins[index] for index in (-seen.merits).argsort().tolist()}


def chances(match: Match) -> float:
    """Seat 0's chance of winning the current round with both hands known, but not the deck's order."""
    round = match.round
    if round.bazaar.over:
        return outcome(round, 0)[WIN]
    best = float(glance(load(), [face_up(round)], _full_sight).outputs[WIN].max())
    return 1 - best if round.bazaar.to_move else best


def _full_sight(round: Round) -> bytes:
    seat = round.bazaar.to_move
    return sight(round.bazaar, round.hands[seat], round.bonuses[seat], round.bonuses[1 - seat])
