"""Jaipur's computer player and the arena."""

import dataclasses
from collections.abc import Iterator
from functools import cache
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from rules.ai import LEVELS, Level
from rules.ai.appraisal import of_move
from rules.ai.jaipur import appraise, chances, choose, levels, rollout
from rules.ai.jaipur.determinization import sample_worlds
from rules.ai.jaipur.draws import surprises
from rules.ai.jaipur.encoding import UNKNOWN_BONUSES, afterstates, encode_position
from rules.ai.jaipur.endgame import solve
from rules.ai.jaipur.features import ROUND_ENDS, extract_features
from rules.ai.jaipur.network import WIN, load_network, load_networks
from rules.ai.jaipur.one_ply import (
    MAX_EXCHANGES_IN_A_ROW,
    evaluate_moves,
    evaluate_promising,
    evaluate_rounds,
    idle_sale_penalties,
)
from rules.jaipur import JAIPUR
from rules.jaipur.cards import CAMEL, PACK, counted
from rules.jaipur.match import Match, View, imagine, moves, play, start, view
from rules.jaipur.moves import Exchange, Move, Sell
from rules.jaipur.round import advance, score
from tools import arena
from tools.arena import FIRST_SEED, Player, level_player, play_deals
from tools.jaipur_rivals import RIVALS, round_winner
from tools.win_rate import DealResult, WinRate

PLAYERS = {level: level_player(JAIPUR, level) for level in LEVELS} | RIVALS
FULL_SEARCH = levels.HARD_SEARCH
BRIEF_SEARCH = dataclasses.replace(FULL_SEARCH, budget=1, max_candidates=8, turns_per_batch=40)


@pytest.fixture(autouse=True)
def brief_search(monkeypatch: pytest.MonkeyPatch) -> None:
    """The smallest budget lets hard search a single batch of worlds, which keeps the tests fast."""
    monkeypatch.setattr(levels, "HARD_SEARCH", BRIEF_SEARCH)


def movers_view(match: Match) -> View:
    return view(match, match.round.bazaar.to_move)


def first_round(seed: int, *players: Player) -> Iterator[tuple[Match, Move]]:
    """Each position of a round and the move made in it. An illegal move makes `play` raise."""
    match, rng = start(2, FIRST_SEED + seed, {}), Random(seed)
    while not match.results:
        seat = match.round.bazaar.to_move
        move = players[seat](view(match, seat), rng)
        yield match, move
        match, _ = play(match, seat, move)


@cache
def positions(seed: int, rival: str = "script") -> list[Match]:
    return [match for match, _ in first_round(seed, RIVALS["network"], RIVALS[rival])]


def staller(view: View, rng: Random) -> Move:
    """A rival who exchanges whenever it can."""
    legal = moves(view)
    exchanges = [move for move in legal if isinstance(move, Exchange)]
    return rng.choice(exchanges or legal)


def with_exchanges_in_a_row(seen: View, count: int) -> View:
    return replace(seen, bazaar=replace(seen.bazaar, exchanges=count))


def is_goods_for_goods(move: Move) -> bool:
    return isinstance(move, Exchange) and not move.give[CAMEL]


@pytest.mark.parametrize("level", LEVELS)
def test_the_choice_ignores_secrets(level: Level) -> None:
    hands_changed = False
    for match in positions(1)[::5]:
        twin = imagine(movers_view(match), Random(match.turn))
        if twin.round.hands != match.round.hands:
            hands_changed = True
        assert choose(movers_view(twin), level, Random(7)) == choose(movers_view(match), level, Random(7))
    assert hands_changed


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("stalled", [False, True])
def test_play_is_legal_and_never_loops(level: Level, stalled: bool, long: bool) -> None:
    rival = staller if stalled else PLAYERS[level]
    for seed in range(3 if long else 1):
        played = islice(first_round(seed, PLAYERS[level], rival), 150)
        rounds = [match.round for match, _ in played]
        assert len(rounds) < (150 if stalled else 90)
        assert max(round.bazaar.exchanges for round in rounds) < MAX_EXCHANGES_IN_A_ROW
        starters_positions = [(round.hands, round.bazaar.market, round.deck) for round in rounds[::2]]
        assert len(set(starters_positions)) == len(starters_positions)


def test_the_stalling_penalty_falls_on_goods_for_goods_and_grows_with_the_run() -> None:
    kinds = set()
    for seen in map(movers_view, positions(3)):
        legal = moves(seen)
        kinds |= {(type(move), is_goods_for_goods(move)) for move in legal}
        for run, penalty in ((0, 0.005), (2, 0.045), (5, 1.215)):
            evaluations = evaluate_moves(load_network(), with_exchanges_in_a_row(seen, run), legal)
            expected = [penalty if is_goods_for_goods(move) else 0 for move in legal]
            assert evaluations.stalling_penalties.tolist() == pytest.approx(expected)
    assert {(Exchange, True), (Exchange, False), (Sell, False)} <= kinds


@pytest.mark.parametrize("level", LEVELS)
def test_a_run_of_exchanges_is_broken(level: Level) -> None:
    played = first_round(3, RIVALS["network"], RIVALS["network"])
    tempting = [match for match, move in played if isinstance(move, Exchange)]
    assert tempting
    for seen in map(movers_view, tempting):
        at_the_limit = with_exchanges_in_a_row(seen, MAX_EXCHANGES_IN_A_ROW)
        assert not isinstance(choose(at_the_limit, level, Random(0)), Exchange)


def test_with_no_time_hard_plays_the_networks_move() -> None:
    for seen in map(movers_view, positions(4)[:30]):
        assert choose(seen, "hard", Random(0), lambda: False) == RIVALS["network"](seen, Random(0))


def test_hard_stops_when_told(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(levels, "HARD_SEARCH", FULL_SEARCH)
    stopped = False
    for seen in map(movers_view, positions(4)[:10]):
        answers = [False, True]  # These are popped from the end, and a third call raises IndexError.
        assert choose(seen, "hard", Random(0), answers.pop) in moves(seen)
        if not answers:
            stopped = True
    assert stopped


def test_neither_hard_nor_a_hint_sells_for_nothing_for_a_small_gain() -> None:
    seen = movers_view(positions(35, "network")[41])
    tempting = RIVALS["network"](seen, Random(0))
    assert idle_sale_penalties(seen, [tempting]).all()
    assert not idle_sale_penalties(seen, [choose(seen, "hard", Random(0)), appraise(seen)[0].move]).any()
    assert not of_move(appraise(seen, tempting), tempting).loss


def test_sampled_worlds_fit_the_view() -> None:
    hand_logits = [3, -3, 0, 9, -9, 1]
    for match in positions(5)[::3]:
        seen = movers_view(match)
        for world in islice(sample_worlds(seen, hand_logits, Random(0)), 5):
            assert view(replace(match, round=world), seen.seat) == seen
            piles = (*world.hands, world.bazaar.market, world.bazaar.sold, counted(world.deck))
            totals = tuple(sum(counts) for counts in zip(*piles, strict=True))
            assert totals == PACK
            for hand, trader in zip(world.hands, world.bazaar.traders, strict=True):
                assert (sum(hand[:CAMEL]), hand[CAMEL]) == (trader.held, trader.herd)
                assert all(held >= shown for held, shown in zip(hand, trader.seen, strict=True))


def test_afterstates_and_features_agree_with_the_rules() -> None:
    for match in positions(6, "random") + positions(7):
        seen, seat = movers_view(match), match.round.bazaar.to_move
        legal = moves(seen)
        position = encode_position(seen.bazaar, seen.hand, seen.bonuses, match.round.bonuses[1 - seat])
        rows = afterstates([position], [legal])
        features = extract_features(rows)
        for move, row, ends, lead in zip(legal, rows, features.table[ROUND_ENDS], features.lead, strict=True):
            round = advance(match.round, move)
            assert tuple(row[: len(PACK)]) == round.hands[seat]
            assert ends == round.bazaar.over
            rupees = [taken.rupees - taken.camel_token for taken in score(round).takings]
            # A bonus token that the move earns is counted at its pile's mean, which is off by at most 1.
            assert abs(lead - (rupees[seat] - rupees[1 - seat])) <= row[UNKNOWN_BONUSES]
            assert row[UNKNOWN_BONUSES] == (isinstance(move, Sell) and move.count >= 3)


def test_chances_follow_the_round_and_not_the_deck() -> None:
    played = list(first_round(9, RIVALS["network"], RIVALS["random"]))
    opening, _ = played[0]
    closing, last_move = played[-1]
    assert 0.2 < chances(opening) < 0.8
    assert chances(closing) > 0.95
    assert chances(replace(closing, round=advance(closing.round, last_move))) == 1
    reversed_deck = replace(opening.round, deck=opening.round.deck[::-1])
    assert chances(replace(opening, round=reversed_deck)) == chances(opening)


@pytest.mark.parametrize(
    ("stronger", "weaker"),
    [
        ("normal", "casual"),
        ("casual", "easy"),
        ("normal", "script"),
        ("linear", "script"),
        ("script", "easy"),
        ("easy", "random"),
    ],
)
def test_the_stronger_player_wins_most_rounds(stronger: str, weaker: str, long: bool) -> None:
    seeds, options = range(FIRST_SEED, FIRST_SEED + 10), {"length": "match" if long else "round"}
    *_, tally = play_deals(JAIPUR, PLAYERS[stronger], PLAYERS[weaker], seeds, 2, options, round_winner)
    assert tally.rounds.share > 0.5


def test_an_interval_counts_a_deal_once_when_its_games_agree() -> None:
    single = WinRate([DealResult(1, 1), DealResult(0, 1)] * 50).interval()
    assert single == pytest.approx((0.404, 0.596), abs=0.002)
    assert WinRate([DealResult(2, 2), DealResult(0, 2)] * 50).interval() == pytest.approx(single)
    assert WinRate([DealResult(2, 2)] * 50).interval() == pytest.approx((0.963, 1), abs=0.001)


@pytest.mark.parametrize("option", ["lenght=round", "length=rounds", "round"])
def test_the_arena_refuses_a_misspelt_option(option, monkeypatch, capsys) -> None:
    monkeypatch.setattr("sys.argv", ["arena", "jaipur", "random", "random", "--option", option])
    with pytest.raises(SystemExit):
        arena.main()
    assert "length=match, length=round" in capsys.readouterr().err


def solved(seen: View):
    return solve(seen, evaluate_moves(load_network(), seen, moves(seen)))


def last_moves(seeds: int) -> Iterator[View]:
    for seed in range(seeds):
        yield from map(movers_view, positions(seed, "network")[-4:])


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_certain_win_is_taken_and_wins_against_any_reply_in_every_world(level: Level) -> None:
    lengths = set()
    for seen in last_moves(25):
        if (winning := solved(seen).winning) is None:
            continue
        assert choose(seen, level, Random(0)) == winning
        assert (appraise(seen)[0].move, appraise(seen)[0].best_chance) == (winning, 1)
        for world in range(6):
            rng = Random(world)
            match, _ = play(imagine(seen, rng), seen.seat, winning)
            if not match.results:
                match, _ = play(match, 1 - seen.seat, rng.choice(moves(movers_view(match))))
            if not match.results:
                match, _ = play(match, seen.seat, choose(movers_view(match), level, rng))
            assert match.results[0].score.winner == seen.seat
            lengths.add(match.turn - seen.turn)
    assert {1, 3} <= lengths


def test_the_chance_of_a_last_move_is_exact_and_hints_give_it() -> None:
    uncertain = 0
    for seen in last_moves(25):
        for move, chance in solved(seen).chances.items():
            if 0 < chance < 1 and uncertain < 4:
                uncertain += 1
                worlds = [imagine(seen, Random(world)).round for world in range(1000)]
                wins = sum(score(advance(world, move)).winner == seen.seat for world in worlds)
                assert chance == pytest.approx(wins / 1000, abs=0.05)
                appraisal = of_move(appraise(seen, move), move)
                assert appraisal.gap == pytest.approx(max(0, appraisal.best_chance - chance), abs=1e-6)
    assert uncertain


def test_taking_out_the_luck_of_draws_lowers_the_noise_and_keeps_the_mean(monkeypatch) -> None:
    seen = movers_view(positions(1)[6])
    one_ply = evaluate_moves(load_network(), seen, moves(seen))
    worlds = list(islice(sample_worlds(seen, [0] * 6, Random(0)), 300))

    def wins():
        return rollout.Rollouts(load_networks()).run(one_ply, [one_ply.utilities.argmax()], worlds, 2)[WIN]

    steady = wins()
    monkeypatch.setattr(rollout, "draw_luck", lambda outputs, surprises: 0)
    raw = wins()
    assert steady.std() < 0.8 * raw.std()
    assert steady.mean() == pytest.approx(raw.mean(), abs=0.02)


def test_a_refill_holds_no_surprise_on_average() -> None:
    for match, move in first_round(2, RIVALS["network"], RIVALS["script"]):
        deck = match.round.deck
        # In all rotations of the deck, each card is drawn equally often.
        before = [replace(match.round, deck=deck[cut:] + deck[:cut]) for cut in range(len(deck))]
        drawn = surprises(before, [advance(round, move) for round in before])
        assert drawn.sum(axis=1) == pytest.approx(0, abs=1e-4)
        if match.turn < 10:
            assert drawn.any() == (not isinstance(move, Exchange | Sell))


def test_the_filter_seldom_drops_the_best_move() -> None:
    rounds = [match.round for seed in range(3) for match in positions(seed)]
    whole = evaluate_rounds(load_network(), rounds)
    filtered = evaluate_promising(load_networks(), rounds)
    best, best_kept = (one.utilities[one.best_indices(one.utilities)] for one in (whole, filtered))
    assert len(filtered.moves) + filtered.filtered_out == len(whole.moves)
    assert len(filtered.moves) < len(whole.moves) / 4
    assert -1e-5 < (best - best_kept).mean() < 0.004
