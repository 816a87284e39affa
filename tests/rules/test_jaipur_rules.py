import gzip
import json
from random import Random

import pytest

from rules.game import Refusal, Waiting
from rules.jaipur import JAIPUR
from rules.jaipur.cards import BY_WORD, CAMEL, counted, spread
from rules.jaipur.match import Match
from rules.jaipur.moves import Exchange
from rules.jaipur.round import lay_out

DECIDERS = {"score": "rupees", "bonus-tokens": "bonuses", "goods-tokens": "tokens", "non-starter": "second"}


def cards(words):
    return counted(BY_WORD[word] for word in words)


def words(cards):
    return sorted(card.word for card in spread(cards))


def dealt(deal):
    hands = [cards(hand + ["camel"] * herd) for hand, herd in zip(deal["hands"], deal["herds"], strict=True)]
    piles = tuple(tuple(deal["bonus_piles"][size]) for size in "345")
    deck = tuple(BY_WORD[word] for word in deal["deck_order"])
    # One seal each, so that the match ends with the round and keeps its last position.
    return Match(0, lay_out(cards(deal["market"]), tuple(hands), deck, piles, deal["starter"]), seals=(1, 1))


@pytest.mark.shared
def test_agrees_with_the_outside_referee(shared):
    with gzip.open(shared("jaipur-rounds.jsonl.gz"), "rt") as file:
        rounds = [json.loads(line) for line in file if line.strip()]
    assert rounds
    for record in rounds:
        match = dealt(record["deal"])
        for step in record["steps"]:
            (seat,) = JAIPUR.status(match).seats
            assert sorted(map(JAIPUR.write, JAIPUR.moves(JAIPUR.view(match, seat)))) == sorted(step["legal"])
            match, _ = JAIPUR.play(match, seat, JAIPUR.read(step["move"]))
            round, bazaar = match.round, match.round.bazaar
            position = {
                "market": words(bazaar.market),
                "hands": [words((*hand[:CAMEL], 0)) for hand in round.hands],
                "herds": [hand[CAMEL] for hand in round.hands],
                "deck": bazaar.deck,
                "goods": [list(trader.tokens) for trader in bazaar.traders],
                "bonus": [list(values) for values in round.bonuses],
                "over": bool(match.results),
            }
            assert position == step["after"]
        expected, (result,) = record["result"], match.results
        assert [takings.rupees for takings in result.score.takings] == expected["scores"]
        assert (result.score.winner, result.score.by) == (expected["winner"], DECIDERS[expected["by"]])
        assert (result.bazaar.sold_out >= 3) == (expected["end"] == "three-empty-supplies")


def position(market, hand, other=("leather",)):
    deck = (BY_WORD["cloth"],) * 10
    piles = ((1, 2), (4,), (8,))
    return Match(0, lay_out(cards(market.split()), (cards(hand.split()), cards(other)), deck, piles, 0))


@pytest.mark.parametrize(
    ("hand", "move", "why"),
    [
        ("silver", "sell silver 1", "jaipur-sell-pairs"),
        ("silver", "sell silver 2", "jaipur-hand-lacks"),
        ("camel", "sell camel 1", "jaipur-camels-unsold"),
        ("cloth", "sell cloth 0", "jaipur-sell-nothing"),
        ("cloth", "take diamond", "jaipur-market-lacks"),
        ("cloth", "take camel", "jaipur-camels-together"),
        ("cloth " * 7, "take gold", "jaipur-hand-full"),
        ("cloth", "swap gold for cloth", "jaipur-exchange-single"),
        ("cloth cloth", "swap gold,camel for cloth,cloth", "jaipur-exchange-camels"),
        ("cloth gold", "swap gold,spice for cloth,gold", "jaipur-exchange-same"),
        ("cloth cloth cloth", "swap gold,gold for cloth,cloth,cloth", "jaipur-exchange-uneven"),
        ("cloth " * 6 + "camel camel", "swap gold,gold for camel,camel", "jaipur-exchange-overfull"),
    ],
)
def test_each_refusal_names_its_cause(hand, move, why):
    with pytest.raises(Refusal, match=why):
        JAIPUR.play(position("gold gold spice camel camel", hand), 0, JAIPUR.read(move))


def test_the_hundred_and_first_exchange_in_a_row_is_refused():
    match = position("gold gold spice spice camel", "cloth cloth", ("leather", "leather"))

    def exchanges():
        view = JAIPUR.view(match, match.turn % 2)
        return [move for move in JAIPUR.moves(view) if isinstance(move, Exchange)]

    for turn in range(100):
        match, _ = JAIPUR.play(match, turn % 2, exchanges()[0])
    assert not exchanges()
    with pytest.raises(Refusal, match="jaipur-exchange-limit"):
        JAIPUR.play(match, 0, JAIPUR.read("swap gold,gold for cloth,cloth"))


def test_the_loser_starts_a_fresh_round_and_two_seals_win():
    lengths = set()
    for seed in range(20):
        rng, match = Random(seed), JAIPUR.start(2, seed, {})
        while isinstance(status := JAIPUR.status(match), Waiting):
            (seat,), number = status.seats, match.number
            match, events = JAIPUR.play(match, seat, rng.choice(JAIPUR.moves(JAIPUR.view(match, seat))))
            if match.number > number:
                assert JAIPUR.status(match).seats == (1 - events[-1].score.winner,)
                assert (match.last, match.round.bazaar.deck, events[-1].seals) == (None, 40, match.seals)
        assert match.seals[status.places.index(1)] == 2
        lengths.add(len(match.results))
    assert lengths == {2, 3}
