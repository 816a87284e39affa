"""The computer's estimates for hints and reviews. rules/ai/appraisal.py says what they promise."""

from itertools import islice
from random import Random

import numpy as np
from msgspec.structs import replace

from rules.ai.appraisal import Appraisal
from rules.ai.jaipur.determinization import sample_worlds
from rules.ai.jaipur.encoding import encode_position
from rules.ai.jaipur.endgame import solve
from rules.ai.jaipur.network import FILTER_WEIGHTS, HAND_LOGITS, VALUE, WIN, load_network, load_networks
from rules.ai.jaipur.one_ply import evaluate_moves, evaluate_rounds, terminal_value, utility, with_open_hands
from rules.ai.jaipur.rollout import Rollouts
from rules.ai.jaipur.search import is_endgame
from rules.jaipur.match import Match, View, moves
from rules.jaipur.moves import Move
from rules.jaipur.round import Round, advance

_CANDIDATES = 5
_WORLDS = 64  # A review appraises each of a player's turns, so the budget for one is small.
_PRIOR_WORLDS = 10  # The one-ply estimate weighs as much as the rollouts in this many worlds.
_TURNS, _ENDGAME_TURNS = 1, 3
_OTHER_DRAWS = 12  # with which the cards that did come up are compared


def appraise(view: View, also: Move | None = None) -> list[Appraisal]:
    """The likeliest moves are rolled out in the same worlds. Chances are those of winning the round."""
    legal = moves(view)
    one_ply = evaluate_moves(load_network(), view, legal)
    exact_chances, winning = solve(view, one_ply)
    picked = np.argsort(-one_ply.utilities, kind="stable")[:_CANDIDATES].tolist()
    picked = list(dict.fromkeys([*picked, *(legal.index(one) for one in (winning, also) if one is not None)]))
    logits = one_ply.outputs[HAND_LOGITS, picked[0]].tolist()
    worlds = list(islice(sample_worlds(view, logits, Random(0)), _WORLDS))
    turns = _ENDGAME_TURNS if is_endgame(view.bazaar) else _TURNS
    samples = Rollouts(load_networks()).run(one_ply, picked, worlds, turns)
    values = (samples.sum(axis=2) + _PRIOR_WORLDS * one_ply.outputs[VALUE, picked]) / (
        _WORLDS + _PRIOR_WORLDS
    )
    values[WIN] = values[WIN].clip(0, 1)
    for row, index in enumerate(picked):
        if legal[index] in exact_chances:
            values[WIN, row] = samples[WIN, row] = exact_chances[legal[index]]
    order = np.argsort(one_ply.stalling_penalties[picked] - utility(values), kind="stable").tolist()
    order.sort(key=lambda row: legal[picked[row]] != winning)
    gaps = (values[WIN, order[0]] - values[WIN]).clip(0, 1)
    errors = (samples[WIN] - samples[WIN, order[0]]).std(axis=1) / _WORLDS**0.5
    best = float(values[WIN, order[0]])
    return [Appraisal(legal[picked[row]], float(gaps[row]), float(errors[row]), best) for row in order]


def luck(match: Match, seat: int, move: Move) -> float:
    """The cards and the bonus that this move turned up, against others that might have come.

    A round's first move also counts the deal.
    """
    round, rng = match.round, Random(0)
    others = [advance(_reshuffled(round, rng), move) for _ in range(_OTHER_DRAWS)]
    actual, *possible = _chances([advance(round, move), *others])
    for_first_seat = actual - sum(possible) / _OTHER_DRAWS + (0 if match.last else chances(match) - 0.5)
    return -for_first_seat if seat else for_first_seat


def chances(match: Match) -> float:
    """Seat 0's chance of winning the current round with both hands known, but not the deck's order."""
    return _chances([match.round])[0]


def _chances(rounds: list[Round]) -> list[float]:
    running = [with_open_hands(round) for round in rounds if not round.bazaar.over]
    best: list[float] = []
    if running:
        evaluations = evaluate_rounds(load_network(FILTER_WEIGHTS), running, _encode_with_open_bonuses)
        evaluations = evaluations.refined(load_network())
        wins = evaluations.outputs[WIN]
        best = wins[evaluations.best_indices(wins)].tolist()
    movers_chances = iter(best)

    def chance(round: Round) -> float:
        if round.bazaar.over:
            return terminal_value(round, 0)[WIN]
        return 1 - next(movers_chances) if round.bazaar.to_move else next(movers_chances)

    return list(map(chance, rounds))


def _reshuffled(round: Round, rng: Random) -> Round:
    deck = rng.sample(sorted(round.deck), len(round.deck))
    piles = tuple(tuple(rng.sample(sorted(pile), len(pile))) for pile in round.bonus_piles)
    return replace(round, deck=tuple(deck), bonus_piles=piles)


def _encode_with_open_bonuses(round: Round) -> bytes:
    seat = round.bazaar.to_move
    return encode_position(round.bazaar, round.hands[seat], round.bonuses[seat], round.bonuses[1 - seat])
