"""What every game must do, on seeded random play."""

from collections import Counter
from itertools import combinations_with_replacement, product
from random import Random

import pytest

from rules.game import Over, Refusal, Waiting
from rules.jaipur import JAIPUR, cards
from rules.jaipur.moves import Exchange, Sell, Take, TakeCamels
from rules.tsar import court
from rules.tsar.moves import Place, Promote, Vote
from rules.tsar.round import Election
from tests.support.games import GAMES, every_game

BUNDLES = [
    cards.counted(some) for size in range(6) for some in combinations_with_replacement(cards.CARDS, size)
]


def jaipur_moves(state, rng):
    """Legal or not. Exchanges are too many, so these are the near misses and a sample of the rest."""
    round = state.round
    within = lambda limit: [one for one in BUNDLES if all(map(int.__le__, one, limit))]  # noqa: E731
    gives = within(round.hands[round.bazaar.to_move])
    yield from map(Take, cards.CARDS)
    yield TakeCamels()
    yield from (Sell(card, count) for card in cards.CARDS for count in range(9))
    yield from (Exchange(take, give) for take in within(round.bazaar.market) for give in gives)
    yield from (Exchange(rng.choice(BUNDLES), rng.choice(BUNDLES)) for _ in range(20))


def tsar_moves(state, rng):
    yield from (Place(who, floor) for who in court.COURTIERS for floor in range(9))
    yield from map(Promote, court.COURTIERS)
    yield from (Vote(True), Vote(False))


def jaipur_is_whole(state):
    round, bazaar = state.round, state.round.bazaar
    places = (bazaar.market, bazaar.sold, cards.counted(round.deck), *round.hands)
    assert tuple(map(sum, zip(*places, strict=True))) == cards.PACK
    assert min(map(min, places)) >= 0
    tokens = sum((*bazaar.piles, *(trader.tokens for trader in bazaar.traders)), ())
    assert Counter(tokens) == Counter(sum(cards.TOKENS, ()))
    assert Counter(sum(round.bonus_piles + round.bonuses, ())) == Counter(sum(cards.BONUSES, ()))
    assert (bazaar.deck, bazaar.bonuses_left) == (len(round.deck), tuple(map(len, round.bonus_piles)))
    for trader, hand in zip(bazaar.traders, round.hands, strict=True):
        assert (trader.held, trader.herd) == (sum(hand[:6]), hand[6])
        assert trader.held <= 7
        assert all(map(int.__le__, trader.seen, hand))


def tsar_is_whole(state):
    round, castle = state.round, state.round.castle
    assert [castle.floors.count(floor) for floor in range(9)] == list(castle.crowds)
    assert max(castle.crowds[1:6]) <= 4 and castle.crowds[6] <= 1 and sum(castle.crowds) == 13
    assert len(set(round.lists)) == castle.players and {len(set(one)) for one in round.lists} == {6}
    for seat, held in enumerate(round.vetoes):
        spent = sum(not one.ballots[seat] for one in round.history if isinstance(one, Election))
        assert 0 <= held == state.allowance - spent - (round.ballots[seat] is False)
    assert all(0 <= score <= 33 for result in state.results for score in result.scores)


# What only a game's own test can know: moves that may be illegal, and what a whole state is.
OWN_CHECKS = {"jaipur": (jaipur_moves, jaipur_is_whole), "tsar": (tsar_moves, tsar_is_whole)}


def tables():
    """Every game, with each number of players and each mix of options."""
    for game in (ui.rules for ui in GAMES):
        for players, *values in product(game.players, *game.options.values()):
            options = dict(zip(game.options, values, strict=True))
            yield pytest.param(game, players, options, id="-".join([game.name, str(players), *values]))


def accepts(game, state, seat, move):
    try:
        game.play(state, seat, move)
    except Refusal:
        return False
    return True


@pytest.mark.parametrize(("game", "players", "options"), list(tables()))
def test_contract(game, players, options):
    ever_legal = set()
    conceivable, is_whole = OWN_CHECKS.get(game.name, (lambda state, rng: ever_legal, lambda state: None))
    for seed in range(12 if game is JAIPUR else 3):
        rng, log = Random(seed), []
        state = game.start(players, seed, options)
        while True:
            status = game.status(state)
            awaited = status.seats if isinstance(status, Waiting) else ()
            is_whole(state)
            assert not game.moves(game.view(state, None))
            thorough = not awaited or rng.random() < 0.15
            for seat in range(players):
                view = game.view(state, seat)
                legal = game.moves(view)
                ever_legal.update(legal)
                assert bool(legal) == (seat in awaited)
                assert len(set(legal)) == len(legal)
                if thorough:
                    assert {m for m in conceivable(state, rng) if accepts(game, state, seat, m)} == set(legal)
                    assert all(game.read(game.write(move)) == move for move in legal)
                    imagined = game.imagine(view, rng)
                    is_whole(imagined)
                    assert game.view(imagined, seat) == view
            if not awaited:
                break
            seat = rng.choice(awaited)
            move = rng.choice(game.moves(game.view(state, seat)))
            log.append((seat, game.write(move)))
            state, _ = game.play(state, seat, move)
            assert len(log) < 2000

        assert isinstance(status, Over) and min(status.places) == 1 and len(status.places) == players
        replayed = game.start(players, seed, options)
        for seat, text in log:
            replayed, _ = game.play(replayed, seat, game.read(text))
        assert replayed == state


@every_game
@pytest.mark.parametrize(
    "text", ["", "take", "take ruby", "sell gold -1", "swap a for b", "place cook", "vote"]
)
def test_bad_notation_is_refused(game, text):
    with pytest.raises(Refusal):
        game.rules.read(text)
