"""Jaipur's computer player, its training and the arena."""

from collections.abc import Iterator
from dataclasses import replace as changed
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from rules.ai import LEVELS, Level
from rules.ai.jaipur import appraise, chances, choose, levels
from rules.ai.jaipur.features import FACE_DOWN, after, describe, sight
from rules.ai.jaipur.glance import PATIENCE, judge_moves
from rules.ai.jaipur.network import load
from rules.ai.jaipur.worlds import worlds
from rules.jaipur import JAIPUR
from rules.jaipur.cards import CAMEL, PACK, counted
from rules.jaipur.match import Match, View, imagine, moves, play, start, view
from rules.jaipur.moves import Exchange, Move, Sell
from rules.jaipur.round import advance, score
from tools import train_jaipur
from tools.arena import FIRST_SEED, Player, Rate, at_level, contest
from tools.jaipur_rivals import RIVALS, round_winner

PLAYERS = {level: at_level(JAIPUR, level) for level in LEVELS} | RIVALS
FULL_EFFORT = levels.HARD


@pytest.fixture(autouse=True)
def brief_search(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(levels, "HARD", changed(FULL_EFFORT, work=1))  # a single batch of worlds


def movers_view(match: Match) -> View:
    return view(match, match.round.bazaar.to_move)


def first_round(seed: int, *players: Player) -> Iterator[tuple[Match, Move]]:
    """Each position of a round and the move made in it, which `play` checks."""
    match, rng = start(2, FIRST_SEED + seed, {}), Random(seed)
    while not match.results:
        seat = match.round.bazaar.to_move
        move = players[seat](view(match, seat), rng)
        yield match, move
        match, _ = play(match, seat, move)


def positions(seed: int, rival: str = "script") -> list[Match]:
    return [match for match, _ in first_round(seed, RIVALS["network"], RIVALS[rival])]


def staller(view: View, rng: Random) -> Move:
    legal = moves(view)
    return rng.choice([move for move in legal if isinstance(move, Exchange)] or legal)


@pytest.mark.parametrize("level", LEVELS)
def test_the_choice_ignores_secrets(level: Level) -> None:
    hands_changed = 0
    for match in positions(1)[::5]:
        twin = imagine(movers_view(match), Random(match.turn))
        hands_changed += twin.round.hands != match.round.hands
        assert choose(movers_view(twin), level, Random(7)) == choose(movers_view(match), level, Random(7))
    assert hands_changed


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("stalled", [False, True])
def test_play_is_legal_and_never_loops(level: Level, stalled: bool) -> None:
    for seed in range(5):
        played = list(islice(first_round(seed, PLAYERS[level], staller if stalled else PLAYERS[level]), 150))
        assert len(played) < (150 if stalled else 90)
        assert max(match.round.bazaar.exchanges for match, _ in played) < PATIENCE
        mine = [(match.round.hands, match.round.bazaar.market, match.round.deck) for match, _ in played][::2]
        assert len(set(mine)) == len(mine)


def test_the_toll_falls_on_goods_for_goods_and_grows_with_the_run() -> None:
    kinds = set()
    for seen in map(movers_view, positions(3)):
        legal = moves(seen)
        waits = [isinstance(move, Exchange) and not move.give[CAMEL] for move in legal]
        kinds |= {(type(move), wait) for move, wait in zip(legal, waits, strict=True)}
        for run, toll in ((0, 0.005), (2, 0.045), (5, 1.215)):
            tolls = judge_moves(
                load(), replace(seen, bazaar=replace(seen.bazaar, exchanges=run)), legal
            ).tolls
            assert tolls.tolist() == pytest.approx([toll * wait for wait in waits])
    assert {(Exchange, True), (Exchange, False), (Sell, False)} <= kinds


@pytest.mark.parametrize("level", LEVELS)
def test_a_run_of_exchanges_is_broken(level: Level) -> None:
    tempting = [match for match, move in first_round(3, *[RIVALS["network"]] * 2) if type(move) is Exchange]
    assert tempting
    for seen in map(movers_view, tempting):
        weary = replace(seen, bazaar=replace(seen.bazaar, exchanges=PATIENCE))
        assert not isinstance(choose(weary, level, Random(0)), Exchange)


def test_with_no_time_hard_plays_the_networks_move() -> None:
    for seen in map(movers_view, positions(4)):
        assert choose(seen, "hard", Random(0), lambda: False) == RIVALS["network"](seen, Random(0))


def test_hard_stops_when_told(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(levels, "HARD", FULL_EFFORT)
    stopped = 0
    for seen in map(movers_view, positions(4)[:10]):
        answers = [False, True]  # asking a third time is an IndexError
        assert choose(seen, "hard", Random(0), answers.pop) in moves(seen)
        stopped += not answers
    assert stopped


def test_hard_ends_a_round_when_that_surely_wins() -> None:
    """It may put a certain win off only for a position that is as good as won."""
    found = 0
    for seed in range(8):
        match = positions(seed)[-1]
        seen = movers_view(match)
        endings = [move for move in moves(seen) if advance(match.round, move).bazaar.over]
        if any(score(advance(match.round, move)).winner == seen.seat for move in endings):
            found += 1
            assert appraise(seen, Random(0))[choose(seen, "hard", Random(0))] > 0.9
    assert found


def test_imagined_worlds_fit_the_view() -> None:
    for match in positions(5)[::3]:
        seen = movers_view(match)
        for world in islice(worlds(seen, [3, -3, 0, 9, -9, 1], Random(0)), 5):
            assert view(replace(match, round=world), seen.seat) == seen
            piles = (*world.hands, world.bazaar.market, world.bazaar.sold, counted(world.deck))
            assert tuple(map(sum, zip(*piles, strict=True))) == PACK
            for hand, trader in zip(world.hands, world.bazaar.traders, strict=True):
                assert (sum(hand[:CAMEL]), hand[CAMEL]) == (trader.held, trader.herd)
                assert all(held >= shown for held, shown in zip(hand, trader.seen, strict=True))


def test_the_evaluators_arithmetic_agrees_with_the_rules() -> None:
    for match in positions(6, "random") + positions(7):
        seen, seat = movers_view(match), match.round.bazaar.to_move
        legal = moves(seen)
        rows = after([sight(seen.bazaar, seen.hand, seen.bonuses, match.round.bonuses[1 - seat])], [legal])
        _, whole, leads = describe(rows)
        for move, row, ends, lead in zip(legal, rows, whole[1], leads, strict=True):
            round = advance(match.round, move)
            assert tuple(row[: len(PACK)]) == round.hands[seat]
            assert ends == round.bazaar.over
            rupees = [taken.rupees - taken.camel_token for taken in score(round).takings]
            assert abs(lead - (rupees[seat] - rupees[1 - seat])) <= row[FACE_DOWN]
            assert row[FACE_DOWN] == (isinstance(move, Sell) and move.count >= 3)


def test_appraise_rates_every_legal_move() -> None:
    for match in positions(8)[::5]:
        seen = movers_view(match)
        rated = appraise(seen, Random(0))
        assert rated.keys() == set(moves(seen))
        assert all(0 <= chance <= 1 for chance in rated.values())
        assert appraise(view(match, 1 - match.round.bazaar.to_move), Random(0)) == {}


def test_chances_follow_the_round_and_not_the_deck() -> None:
    played = list(first_round(9, RIVALS["network"], RIVALS["random"]))
    (opening, _), (closing, last) = played[0], played[-1]
    assert 0.2 < chances(opening) < 0.8
    assert chances(closing) > 0.95
    assert chances(replace(closing, round=advance(closing.round, last))) == 1
    reversed_deck = replace(opening.round, deck=opening.round.deck[::-1])
    assert chances(replace(opening, round=reversed_deck)) == chances(opening)


@pytest.mark.parametrize(
    ("stronger", "weaker"),
    [
        ("normal", "easy"),
        ("normal", "script"),
        ("linear", "script"),
        ("script", "easy"),
        ("easy", "random"),
    ],
)
def test_the_ladder(stronger: str, weaker: str) -> None:
    seeds = range(FIRST_SEED, FIRST_SEED + 10)
    *_, tally = contest(JAIPUR, PLAYERS[stronger], PLAYERS[weaker], seeds, 2, {}, round_winner)
    assert tally.rounds.share > 0.5


def test_an_interval_counts_a_deal_once_when_its_games_agree() -> None:
    single = Rate([(1, 1), (0, 1)] * 50).interval()
    assert single == pytest.approx((0.404, 0.596), abs=0.002)
    assert Rate([(2, 2), (0, 2)] * 50).interval() == pytest.approx(single)
    assert Rate([(2, 2)] * 50).interval() == pytest.approx((0.963, 1), abs=0.001)


@pytest.mark.parametrize("name", train_jaipur.RECIPES)
def test_training_repeats_itself(name: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(train_jaipur, "TABLES", 2)
    monkeypatch.setattr(train_jaipur, "REPORTS", 1)
    recipe = train_jaipur.RECIPES[name]
    paths = [tmp_path / "first.npz", tmp_path / "second.npz"]
    for path in paths:
        train_jaipur.train(changed(recipe, rounds=2, path=path), seed=1)
    for first, second, kept in zip(*(load(path).layers for path in (*paths, recipe.path)), strict=True):
        assert np.array_equal(first, second)
        assert first.shape == kept.shape
