"""Tsar has no outside referee, so a second, naive model plays beside it."""

from random import Random

import pytest
from msgspec.structs import replace

from rules.game import Waiting
from rules.tsar import TSAR
from rules.tsar.court import COURTIERS, OUT
from rules.tsar.match import score

NAMES = [courtier.word for courtier in COURTIERS]


class Naive:
    """Written from the rules, with lists of names. It is told each deal, and nothing else."""

    def __init__(self, players, scaled, first):
        self.players, self.first, self.totals, self.round = players, first, [0] * players, 0
        self.allowance = {3: 4, 4: 3}.get(players, 2) if scaled else 2
        self.places = None

    def deal(self, lists):
        self.round += 1
        self.lists, self.turn = lists, self.first
        self.floors = [list(NAMES), [], [], [], [], [], []]
        self.to_place = [{3: 4, 4: 3, 5: 2, 6: 2}[self.players]] * self.players
        self.no_cards, self.votes = [self.allowance] * self.players, {}

    def legal(self, seat):
        if self.places:
            return set()
        if self.floors[6]:
            return (
                set()
                if seat in self.votes
                else {"vote yes", "vote no" if self.no_cards[seat] else "vote yes"}
            )
        if seat != self.turn:
            return set()
        if self.to_place[seat]:
            return {
                f"place {name} {n}"
                for name in self.floors[0]
                for n in (1, 2, 3, 4)
                if len(self.floors[n]) < 4
            }
        return {f"promote {name}" for n in range(6) for name in self.floors[n] if len(self.floors[n + 1]) < 4}

    def floor_of(self, name):
        return next((n for n, names in enumerate(self.floors) if name in names), None)

    def play(self, seat, text):
        """True if it ended the round."""
        verb, name, *rest = text.split()
        if verb == "vote":
            return self.vote(seat, name)
        was = self.floor_of(name)
        self.floors[was].remove(name)
        self.floors[int(rest[0]) if rest else was + 1].append(name)
        self.turn = (seat + 1) % self.players
        if verb == "place":
            self.to_place[seat] -= 1
            self.turn = self.turn if any(self.to_place) else self.first
        return False

    def vote(self, seat, choice):
        self.votes[seat] = choice
        self.no_cards[seat] -= choice == "no"
        if len(self.votes) < self.players:
            return False
        if "no" in self.votes.values():
            self.floors[6], self.votes = [], {}
            return False
        self.first = self.turn
        for one, names in enumerate(self.lists):
            points = sum({6: 10, None: 0}.get(self.floor_of(name), self.floor_of(name)) for name in names)
            self.totals[one] += 33 if (points, self.round) == (0, 3) else points
        if self.round == 3:
            kept = [sum(self.floor_of(name) is not None for name in names) for names in self.lists]
            merits = list(zip(self.totals, kept, strict=True))
            self.places = tuple(sorted(merits, reverse=True).index(merit) + 1 for merit in merits)
        return True


def lists_of(match):
    return [[courtier.word for courtier in favourites] for favourites in match.round.lists]


@pytest.mark.parametrize("vetoes", ["two", "scaled"])
@pytest.mark.parametrize("players", TSAR.players)
def test_agrees_with_the_naive_model(players, vetoes):
    for seed in range(20):
        rng, match = Random(seed), TSAR.start(players, seed, {"vetoes": vetoes})
        naive = Naive(players, vetoes == "scaled", TSAR.status(match).seats[0])
        naive.deal(lists_of(match))
        while isinstance(status := TSAR.status(match), Waiting):
            for seat in range(players):
                assert set(map(TSAR.write, TSAR.moves(TSAR.view(match, seat)))) == naive.legal(seat)
            seat = rng.choice(status.seats)
            text = rng.choice(sorted(naive.legal(seat)))
            if text == "vote no" and rng.random() < seed / 20:
                text = "vote yes"
            match, _ = TSAR.play(match, seat, TSAR.read(text))
            if naive.play(seat, text):
                assert list(match.results[-1].totals) == naive.totals
                if not naive.places:
                    naive.deal(lists_of(match))
            assert [None if floor == OUT else floor for floor in match.round.castle.floors] == [
                naive.floor_of(name) for name in NAMES
            ]
        assert status.places == naive.places


def ending(*lists):
    """Artist is Tsar; Banker and Cook stand on 1; the next six are in the cellar; the last four are out."""
    round = TSAR.start(3, 0, {}).round
    castle = replace(round.castle, floors=(6, 1, 1, *[0] * 6, *[OUT] * 4), tsar=COURTIERS[0])
    return replace(round, castle=castle, lists=tuple(tuple(COURTIERS[n] for n in one) for one in lists))


@pytest.mark.parametrize(("number", "worth"), [(1, 0), (2, 0), (3, 33)])
def test_zero_is_worth_33_in_the_third_round_only(number, worth):
    round = ending(range(7, 13), range(6), range(1, 7))
    assert score(round, number, ()).scores == (worth, 12, 2)


def test_a_tie_goes_to_more_survivors_and_is_then_shared():
    assert score(ending((1, 3, 4, 5, 6, 9), (1, 3, 4, 5, 6, 7), (2, 3, 4, 5, 6, 7)), 3, ()).places == (
        3,
        1,
        1,
    )


def test_the_turn_stands_still_through_a_vote():
    rng, match = Random(0), TSAR.start(4, 0, {})
    while not (status := TSAR.status(match)).secret:
        match, _ = TSAR.play(
            match, status.seats[0], rng.choice(TSAR.moves(TSAR.view(match, status.seats[0])))
        )
    for seat in range(3):
        match, events = TSAR.play(match, seat, TSAR.read("vote no"))
        assert (events, TSAR.status(match).turn) == ((), status.turn)
