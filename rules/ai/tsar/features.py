"""The policy network's inputs, computed for many decisions at once.

The last axis of every array is the decision. The constant factors only bring each feature to a size of about
1. The weights were trained on exactly these features, so any change here needs a new training run.
"""

from typing import NamedTuple

import numpy as np

from rules.ai.tsar.arrays import FLOOR_POINTS, Bytes, Floats, Numeric, favourite_matrix
from rules.ai.tsar.scoring import round_scores, standings
from rules.tsar.court import CELLAR, COURTIERS, FAVOURITES, OUT, POINTS, ROOM, ROUNDS, THRONE
from rules.tsar.match import View
from rules.tsar.round import Election

# The kinds of move by which a seat can show an interest in a courtier.
PLACED_LOW, PLACED_HIGH, PROMOTED_LOW, PROMOTED_HIGH = range(4)
MOVE_KINDS = 4
_LOWEST_HIGH_PLACE, _LOWEST_HIGH_PROMOTION = 3, 5  # floors
# A rough guess at what each kind says, in logits that the courtier is a favourite. The network sees the
# moves too, and makes what it likes of both.
_EVIDENCE = np.array([-0.2, 0.8, 0.7, 0.3], np.float32)
_GUESS_TEMPERATURES = (2.5, 5.0, 6.5)  # in points, by the rounds to come; see `scoring.win_chances`

_FLOORS = np.arange(OUT + 1, dtype=np.uint8)[:, None, None]
_ROOM = np.array(ROOM[: OUT + 1])[:, None]


class Positions(NamedTuple):
    """What the deciding seats know. Seats are in the order of play, and the one that decides is first."""

    floors: Bytes  # by courtier
    favourites: Floats  # by courtier
    moved: Floats  # how often, by (kind of move, seat, courtier)
    vetoes: Floats  # by seat
    totals: Floats  # by seat
    nominator: Floats  # by seat, with 1 for the one that called the open election
    round_number: int
    placements: int  # still to be made


class Features(NamedTuple):
    courtiers: Floats  # by (feature, courtier)
    table: Floats  # by feature


def move_kind(placed: bool, floor: Numeric) -> Numeric:
    if placed:
        return PLACED_LOW + (floor >= _LOWEST_HIGH_PLACE)
    return PROMOTED_LOW + (floor >= _LOWEST_HIGH_PROMOTION)


def position_of(view: View) -> Positions:
    assert view.seat is not None
    castle = view.castle
    moved = np.zeros((MOVE_KINDS, castle.players, len(COURTIERS), 1), np.float32)
    vetoes = np.full((castle.players, 1), view.allowance, np.float32)
    for event in view.memory:
        if isinstance(event, Election):
            vetoes[:, 0] -= np.logical_not(event.ballots)
        elif event.floor != THRONE:
            moved[move_kind(event.placed, event.floor), event.seat, event.courtier] += 1
    nominator = np.zeros_like(vetoes)
    nominator[castle.to_move] = castle.candidate is not None
    seats = np.roll(np.arange(castle.players), -view.seat)
    return Positions(
        floors=np.array(castle.floors, np.uint8)[:, None],
        favourites=favourite_matrix([view.favourites]),
        moved=moved[:, seats],
        vetoes=vetoes[seats],
        totals=np.array(view.totals, np.float32)[seats, None],
        nominator=nominator[seats],
        round_number=view.number,
        placements=castle.placements,
    )


def extract_features(positions: Positions) -> Features:
    floors, favourites, moved, vetoes, totals, nominator, round_number, placements = positions
    seats, count = vetoes.shape
    points = FLOOR_POINTS.take(floors)
    is_on = floors == _FLOORS  # by (floor, courtier)
    crowds = is_on.sum(axis=1, dtype=np.float32)
    is_full = crowds >= _ROOM

    # How each list looks to the other seats, by (seat, courtier).
    odds = np.exp(np.tensordot(_EVIDENCE, moved, 1))
    guesses = odds / (odds + odds.mean(axis=1, keepdims=True))
    guesses *= FAVOURITES / guesses.sum(axis=1, keepdims=True)
    lists = np.concatenate((favourites[None], guesses[1:]))
    scores = (lists * points).sum(axis=1)
    leads = scores - points.sum(axis=0) * (FAVOURITES / len(COURTIERS))

    def chances(scores: Floats) -> Floats:
        """Each seat's chance of winning the game. `scores` are by (seat, outcome, decision)."""
        final = totals[:, None] + round_scores(scores, round_number)
        weights = np.exp((final - final.max(axis=0)) / _GUESS_TEMPERATURES[ROUNDS - round_number])
        return np.asarray(weights / weights.sum(axis=0))

    now = chances(scores[:, None])[:, 0]
    if_crowned = chances(scores[:, None] + lists * (POINTS[THRONE] - points))
    if_out = chances(scores[:, None] - lists * points)

    # Rivals are pooled in several ways, by (pool, rival), so that one network serves any number of seats.
    is_armed = np.minimum(vetoes[1:], 1)
    danger = now[1:] + 1e-6
    is_next = np.broadcast_to(np.arange(seats - 1)[:, None] == 0, is_armed.shape)
    pools = np.stack((danger / danger.sum(axis=0), is_armed, nominator[1:], is_next), dtype=np.float32)
    by_rival = np.stack((vetoes[1:] / 2, is_armed, leads[1:] / 4, now[1:] * 2))
    unopposed = (1 - is_armed[:, None] * (1 - guesses[1:])).prod(axis=0)

    courtier_features = (
        is_on,
        is_on[: THRONE + 1] * favourites,
        moved[:, 0],
        moved[:, 1:].sum(axis=1),
        np.einsum("prn,rcn->pcn", pools, guesses[1:] - FAVOURITES / len(COURTIERS)) * 3,
        np.stack((favourites, guesses[0], unopposed, (is_on[:-1] & is_full[1:, None]).any(axis=0))),
        np.stack((if_crowned[0] - now[0], if_out[0] - now[0])) * 5,
    )
    favourites_scoring = (favourites * (points > 0)).sum(axis=0)
    constants = (placements / 6, placements > 0, min(placements // seats, 2), seats / 4, 4 / seats)
    table_features = (
        np.broadcast_to(np.array(constants)[:, None], (len(constants), count)),
        np.broadcast_to(np.arange(ROUNDS)[:, None] == round_number - 1, (ROUNDS, count)),
        crowds / 3,
        is_full[CELLAR + 1 : THRONE],
        vetoes[0] > np.arange(3)[:, None],
        is_armed.sum(axis=0) > np.arange(3)[:, None],
        vetoes[1:].max(axis=0) > np.arange(1, 3)[:, None],
        np.einsum("prn,frn->pfn", pools, by_rival).reshape(-1, count),
        np.stack((vetoes[1:].sum(axis=0) / 4, nominator[0], leads[0] / 4, scores[0] / 15, now[0] * 3)),
        standings(totals, round_number)[:1] / 4,
        (round_number == ROUNDS) * np.maximum(0, 4 - favourites_scoring)[None] / 2,
    )
    return Features(
        np.concatenate(courtier_features, dtype=np.float32), np.concatenate(table_features, dtype=np.float32)
    )
