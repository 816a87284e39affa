"""The computer's estimates for hints and reviews. rules/ai/appraisal.py says what they promise."""

from itertools import islice
from random import Random

import numpy as np
from msgspec.structs import replace

from rules.ai.appraisal import Appraisal
from rules.ai.jaipur.determinization import sample_worlds
from rules.ai.jaipur.encoding import encode_position
from rules.ai.jaipur.endgame import solve
from rules.ai.jaipur.features import Floats
from rules.ai.jaipur.network import HAND_LOGITS, VALUE, WIN, load_network, load_networks
from rules.ai.jaipur.one_ply import (
    MoveEvaluations,
    evaluate_moves,
    evaluate_promising,
    idle_sale_penalties,
    terminal_value,
    utility,
    with_open_hands,
)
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
    solution, idle_penalties = solve(view, one_ply), idle_sale_penalties(view, legal)
    picked = np.argsort(idle_penalties - one_ply.utilities, kind="stable")[:_CANDIDATES].tolist()
    for move in (solution.winning, also):
        if move is not None and legal.index(move) not in picked:
            picked.append(legal.index(move))
    candidates = [legal[index] for index in picked]

    samples = _roll_out(view, one_ply, picked)
    totals = samples.sum(axis=2) + _PRIOR_WORLDS * one_ply.outputs[VALUE, picked]
    values = totals / (_WORLDS + _PRIOR_WORLDS)
    values[WIN] = values[WIN].clip(0, 1)
    solution.write_chances(values[WIN], candidates)
    solution.write_chances(samples[WIN], candidates)

    utilities = utility(values) - one_ply.stalling_penalties[picked] - idle_penalties[picked]
    order = sorted(range(len(picked)), key=lambda row: (candidates[row] != solution.winning, -utilities[row]))
    best = order[0]
    best_chance = values[WIN, best]
    gaps = (best_chance - values[WIN]).clip(0, 1)
    errors = (samples[WIN] - samples[WIN, best]).std(axis=1) / _WORLDS**0.5
    return [
        Appraisal(candidates[row], float(gaps[row]), float(errors[row]), float(best_chance)) for row in order
    ]


def _roll_out(view: View, one_ply: MoveEvaluations, picked: list[int]) -> Floats:
    """Values by (WIN or MARGIN, picked move, world)."""
    hand_logits = one_ply.outputs[HAND_LOGITS, picked[0]].tolist()
    worlds = list(islice(sample_worlds(view, hand_logits, Random(0)), _WORLDS))
    turns = _ENDGAME_TURNS if is_endgame(view.bazaar) else _TURNS
    return Rollouts(load_networks()).run(one_ply, picked, worlds, turns)


def luck(match: Match, seat: int, move: Move) -> float:
    """The cards and the bonus that this move turned up, against others that might have come.

    A round's first move also counts the deal.
    """
    round, rng = match.round, Random(0)
    others = [advance(_reshuffled(round, rng), move) for _ in range(_OTHER_DRAWS)]
    actual, *possible = _chances([advance(round, move), *others])
    for_first_seat = actual - sum(possible) / _OTHER_DRAWS
    if match.last is None:
        for_first_seat += chances(match) - 0.5
    return -for_first_seat if seat else for_first_seat


def chances(match: Match) -> float:
    """Seat 0's chance of winning the current round with both hands known, but not the deck's order."""
    return _chances([match.round])[0]


def _chances(rounds: list[Round]) -> list[float]:
    movers_chances = iter(_movers_chances([round for round in rounds if not round.bazaar.over]))

    def for_first_seat(round: Round) -> float:
        if round.bazaar.over:
            return terminal_value(round, 0)[WIN]
        chance = next(movers_chances)
        return chance if round.bazaar.to_move == 0 else 1 - chance

    return list(map(for_first_seat, rounds))


def _movers_chances(running: list[Round]) -> list[float]:
    if not running:
        return []
    opened = list(map(with_open_hands, running))
    evaluations = evaluate_promising(load_networks(), opened, _encode_with_open_bonuses)
    wins = evaluations.outputs[WIN]
    return list(wins[evaluations.best_indices(wins)].tolist())


def _reshuffled(round: Round, rng: Random) -> Round:
    deck = rng.sample(sorted(round.deck), len(round.deck))
    piles = tuple(tuple(rng.sample(sorted(pile), len(pile))) for pile in round.bonus_piles)
    return replace(round, deck=tuple(deck), bonus_piles=piles)


def _encode_with_open_bonuses(round: Round) -> bytes:
    seat = round.bazaar.to_move
    return encode_position(round.bazaar, round.hands[seat], round.bonuses[seat], round.bonuses[1 - seat])
