"""The computer's estimates for the review of a finished match."""

from random import Random

from rules.ai.jaipur.encoding import encode_position
from rules.ai.jaipur.network import WIN, load_network
from rules.ai.jaipur.one_ply import evaluate_rounds, terminal_value, with_open_hands
from rules.ai.jaipur.search import SearchSettings, search
from rules.jaipur.match import Match, View, moves
from rules.jaipur.moves import Move
from rules.jaipur.round import Round

# A review searches each of a player's turns, so its budget for one is small.
_REVIEW_SEARCH = SearchSettings(budget=7_000, max_candidates=4, max_gap=0.05, turns=1, endgame_turns=2)


def appraise(view: View, rng: Random) -> dict[Move, float]:
    """Each legal move's chance of winning the round, given the view. The computer's choice comes first."""
    legal = moves(view)
    if not legal:
        return {}
    evaluations = search(load_network(), view, legal, _REVIEW_SEARCH, rng, has_time=lambda: True)
    win_chances = evaluations.outputs[WIN].clip(0, 1).tolist()
    best_first = (-evaluations.utilities).argsort().tolist()
    return {legal[index]: win_chances[index] for index in best_first}


def chances(match: Match) -> float:
    """Seat 0's chance of winning the current round with both hands known, but not the deck's order."""
    round = match.round
    if round.bazaar.over:
        return terminal_value(round, 0)[WIN]
    evaluations = evaluate_rounds(load_network(), [with_open_hands(round)], _encode_with_open_bonuses)
    movers_chance = float(evaluations.outputs[WIN].max())
    return movers_chance if round.bazaar.to_move == 0 else 1 - movers_chance


def _encode_with_open_bonuses(round: Round) -> bytes:
    seat = round.bazaar.to_move
    return encode_position(round.bazaar, round.hands[seat], round.bonuses[seat], round.bonuses[1 - seat])
