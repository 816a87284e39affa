"""Tsar's computer: legal, blind to secrets, sensible, and its forecasts true to the rules."""

from collections.abc import Iterator
from itertools import count
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace
from numpy.random import default_rng

from rules.ai import LEVELS, Level
from rules.ai.tsar import choose, player
from rules.ai.tsar.beliefs import Beliefs
from rules.ai.tsar.forecast import Forecast, Worlds
from rules.ai.tsar.odds import Choice, marks
from rules.ai.tsar.search import public_round
from rules.ai.tsar.stakes import scored
from rules.ai.tsar.styles import REPERTOIRES, SHREWD
from rules.game import Waiting
from rules.tsar import TSAR
from rules.tsar.castle import Castle, legal_moves
from rules.tsar.court import CELLAR, COURTIERS, OUT, ROOM, THRONE
from rules.tsar.match import Match, View, imagine, moves, play, start, status, view
from rules.tsar.moves import Move, Place, Promote, Vote
from rules.tsar.round import Election, Round, advance
from tools.arena import Player
from tools.tsar_rivals import RIVALS, greedy, random

SCALED = {"vetoes": "scaled"}


def positions(seats: int, options: dict[str, str], mover: Player = random) -> Iterator[tuple[Match, View]]:
    """Every decision of one game, with the view of the seat that makes it."""
    match, rng = start(seats, seats, options), Random(0)
    while isinstance(waiting := status(match), Waiting):
        seat = rng.choice(waiting.seats)
        seen = view(match, seat)
        yield match, seen
        match, _ = play(match, seat, mover(seen, rng))


@pytest.mark.parametrize("options", [{}, SCALED])
@pytest.mark.parametrize("seats", TSAR.players)
def test_every_level_moves_legally(seats: int, options: dict[str, str]) -> None:
    for turn, (_, seen) in enumerate(positions(seats, options)):
        level = {0: "hard", 15: "normal"}.get(turn % 47, "easy")
        assert choose(seen, level, Random(turn)) in moves(seen)
        assert choose(seen, "hard", Random(turn), lambda: False) in moves(seen)


@pytest.mark.parametrize("level", LEVELS)
def test_secrets_do_not_change_the_choice(level: Level) -> None:
    changed_ballots = 0
    for turn, (match, seen) in list(enumerate(positions(4, SCALED)))[::13]:
        other = imagine(seen, Random(turn))
        assert other.seed != match.seed and other.round.lists != match.round.lists
        changed_ballots += other.round.ballots != match.round.ballots
        assert choose(view(other, seen.seat), level, Random(turn)) == choose(seen, level, Random(turn))
    assert changed_ballots


@pytest.mark.parametrize("allowed", [0, 1, 2])
def test_thinking_stops_when_told(allowed: int) -> None:
    _, seen = next(positions(4, {}))
    asked = count()
    assert choose(seen, "hard", Random(0), lambda: next(asked) < allowed) in moves(seen)
    assert next(asked) == allowed + 1


def likely_worlds(seen: View, size: int) -> Worlds:
    return Beliefs(seen, default_rng(0), observant=True).worlds(size, SHREWD, default_rng(0))


def follow(round: Round, forecast: Forecast, at: tuple[slice, int, int]) -> Round:
    """Make by the rules the one move, and the ballots, that the forecast has just made."""
    floors, vetoes = forecast.floors[at].tolist(), forecast.vetoes[at].tolist()

    def make(seat: int, move: Move) -> Round:
        assert move in legal_moves(round.castle, round.vetoes[seat])
        return advance(round, seat, move)

    if round.castle.tsar is None and round.castle.candidate is None:
        assert forecast.mover == round.castle.to_move
        (moved,) = [one for one in COURTIERS if floors[one] != round.castle.floors[one]]
        round = make(
            forecast.mover, Place(moved, floors[moved]) if round.castle.placements else Promote(moved)
        )
    for seat, ballot in enumerate(round.ballots):
        if round.castle.candidate is not None and ballot is None:
            round = make(seat, Vote(vetoes[seat] == round.vetoes[seat]))
    assert (floors, vetoes) == (list(round.castle.floors), list(round.vetoes))
    assert forecast.crowds[at].tolist() == list(round.castle.crowds)
    assert forecast.live[at[1:]] == (round.castle.tsar is None)
    return round


@pytest.mark.parametrize("options", [{}, SCALED])
@pytest.mark.parametrize("seats", TSAR.players)
def test_forecasts_follow_the_rules(seats: int, options: dict[str, str]) -> None:
    for _, seen in list(positions(seats, options))[::23]:
        worlds = likely_worlds(seen, 3)
        after = [advance(public_round(seen), seen.seat, move) for move in moves(seen)[:4]]
        forecast = Forecast(after, seen.castle.to_move, worlds, seen.totals, seen.number, default_rng(0))
        rounds = {}
        for row, round in enumerate(after):
            for world in range(3):
                at = (slice(None), row, world)
                rounds[row, world] = round if round.castle.candidate is None else follow(round, forecast, at)
        while forecast.live.any():
            forecast.step()
            rounds = {key: follow(round, forecast, (slice(None), *key)) for key, round in rounds.items()}
        for (row, world), round in rounds.items():
            lists = [np.flatnonzero(liked[:, world]) for liked in worlds.liked]
            scores = [round.castle.score(favourites, seen.number) for favourites in lists]
            assert scored(forecast.points[:, row, world], seen.number).tolist() == scores


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_zero_is_scored_as_the_rules_score_it(number: int) -> None:
    assert scored(np.zeros(1), number) == start(3, 0, {}).round.castle.score(COURTIERS[:6], number)


def test_each_habit_shares_out_all_its_probability() -> None:
    for match, seen in list(positions(5, {}))[::9]:
        choice = Choice(public_round(seen), seen.seat, seen.number, 2.0)
        habits, liked = REPERTOIRES[choice.kind].habits, marks(list(match.round.lists))
        if len(choice.moves) > 1:
            assert np.allclose(sum(choice.odds(move, habits, liked) for move in choice.moves), 1, atol=1e-4)


def test_lists_are_read_from_moves_but_never_for_certain() -> None:
    match = [match for match, seen in positions(4, SCALED, greedy) if seen.number == 2][-1]
    liked = likely_worlds(view(match, 0), 2000).liked.mean(axis=2)
    for seat in (1, 2, 3):
        assert liked[seat, list(match.round.lists[seat])].mean() > 0.6
        assert 0 < liked[seat].min() < liked[seat].max() < 1


def endgame(number: int, floors: tuple[int, ...]) -> View:
    """Seat 0 favours the first six courtiers, is to move or vote, and alone still holds a No card."""
    crowds = tuple(floors.count(floor) for floor in range(len(ROOM)))
    candidate = COURTIERS[floors.index(THRONE)] if THRONE in floors else None
    spent = (Election(COURTIERS[0], (True, False, False)), Election(COURTIERS[1], (False, False, False)))
    seen = view(start(3, 0, {}), 0)
    castle = Castle(floors, crowds, 3, 0, 0, candidate)
    return replace(seen, favourites=COURTIERS[:6], vetoes=1, castle=castle, number=number, memory=spent)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_plays_for_the_zero_in_the_last_round_only(level: Level, monkeypatch: pytest.MonkeyPatch) -> None:
    # The made-up memory holds no moves to learn from.
    monkeypatch.setitem(player.EFFORTS, level, player.EFFORTS[level]._replace(observant=False))
    floors = (OUT, OUT, OUT, OUT, CELLAR, THRONE, 5, 5, 5, 4, 4, 3, 3)
    assert choose(endgame(1, floors), level, Random(0)) == Vote(True)
    assert choose(endgame(3, floors), level, Random(0)) == Vote(False)


@pytest.mark.parametrize("name", RIVALS)
def test_yardsticks_move_legally(name: str) -> None:
    for _, seen in list(positions(4, SCALED))[::11]:
        assert RIVALS[name](seen, Random(0)) in moves(seen)
