"""Appraisals and luck, on seeded random play."""

from random import Random
from statistics import fmean

import pytest

from rules.ai import jaipur, tsar
from rules.ai.appraisal import Appraisal, accuracy, of_move
from rules.game import Waiting
from rules.jaipur import JAIPUR
from rules.tsar import TSAR
from tests.support.games import CATALOGUE, GAMES
from tools.gallery import played

BOTH = pytest.mark.parametrize(
    ("game", "ai", "players"), [(JAIPUR, jaipur, 2), (TSAR, tsar, 4)], ids=["jaipur", "tsar"]
)


def views(game, players, seed):
    states = [one for one in played(game, players, seed) if isinstance(game.status(one), Waiting)]
    return [game.view(one, game.status(one).seats[0]) for one in states]


@BOTH
def test_an_appraisal_has_the_move_that_was_asked_for_and_never_faults_its_own_best(game, ai, players, long):
    rng = Random(1)
    for view in views(game, players, 2)[:: 12 if long else 37]:
        legal, hinted = game.moves(view), ai.appraise(view)[0]
        also = rng.choice(legal)
        appraisals = ai.appraise(view, also)
        assert {one.move for one in appraisals} <= set(legal) and 0 <= of_move(appraisals, also).gap <= 1
        assert hinted.gap == 0 and not of_move(ai.appraise(view, hinted.move), hinted.move).loss


def test_a_gap_within_the_noise_is_no_mistake():
    assert accuracy([Appraisal("a", 0.015, 0), Appraisal("b", 0.1, 0.05)], 0.1) == 1
    assert accuracy([Appraisal("a", 0, 0), Appraisal("b", 0.5, 0.01)], 0.1) == 0.5


def test_jaipurs_luck_is_the_rivals_bad_luck_and_an_exchange_has_none():
    first, *later = played(JAIPUR, 2, 1)
    camels = JAIPUR.read("camels")
    assert jaipur.luck(first, 0, camels) == -jaipur.luck(first, 1, camels) != 0
    last_moves = ((one, JAIPUR.moves(JAIPUR.view(one, one.round.bazaar.to_move))[-1]) for one in later)
    state, exchange = next(pair for pair in last_moves if JAIPUR.write(pair[1]).startswith("swap"))
    assert jaipur.luck(state, 0, exchange) == pytest.approx(0, abs=1e-5)


def test_tsars_luck_evens_out_over_many_deals():
    lucks = [tsar.luck(TSAR.start(4, seed, {}), 0, None) for seed in range(20)]
    assert abs(fmean(lucks)) < 0.01 < max(lucks)


@BOTH
def test_every_move_has_a_reason_in_every_language(game, ai, players):
    (coach,) = [one.coach for one in GAMES if one.rules is game]
    for view in views(game, players, 3)[::2]:
        for move in game.moves(view)[:20]:
            assert (
                len({coach.reason(move, view, CATALOGUE[language]) for language in ("en", "ja", "uk")}) == 3
            )


def test_jaipurs_reasons_agree_with_what_the_move_then_does():
    (coach,) = [one.coach for one in GAMES if one.rules is JAIPUR]
    checked = set()
    for state in (one for seed in range(4) for one in played(JAIPUR, 2, seed)[:-1]):
        seat = state.round.bazaar.to_move
        view = JAIPUR.view(state, seat)
        for move in JAIPUR.moves(view)[:20]:
            reason = coach.reason(move, view, CATALOGUE["en"])
            after, (event, *scored) = JAIPUR.play(state, seat, move)
            bazaar = scored[0].bazaar if scored else after.round.bazaar
            facts = {
                "a bonus token": event.bonus,
                "turns up no card": not event.drawn,
                "nothing from the deck": not event.drawn,
                "just one card": len(event.drawn) == 1,
                "larger herd": bazaar.traders[seat].herd > bazaar.traders[1 - seat].herd,
                "It earns": f"It earns {sum(event.tokens)}," in reason,
                "takes the last": event.tokens and event.tokens[0] not in bazaar.piles[move.good],
            }
            assert ("ends the round" in reason) == bool(scored)
            for claim in filter(reason.__contains__, facts):
                checked.add(claim)
                assert facts[claim], reason
    assert len(checked) >= 5
