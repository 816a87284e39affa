"""A Jaipur match: rounds until one trader has the seals that win it."""

from operator import sub
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from rules.chance import shuffled
from rules.game import SEED_BITS, Options, Over, Refusal, Waiting, places, put
from rules.jaipur.bazaar import Bazaar, check, legal_moves
from rules.jaipur.cards import BONUSES, CAMEL, NO_CARDS, PACK, Card, Cards, spread
from rules.jaipur.moves import Move, Sell, TakeCamels
from rules.jaipur.round import Round, Score, advance, deal, score

SEALS_TO_WIN = 2  # in a whole match
GOALS = {"match": SEALS_TO_WIN, "round": 1}  # the seals that win, by the option `length`


class Played(Struct, frozen=True, gc=False):
    seat: int
    move: Move
    drawn: tuple[Card, ...] = ()  # what refilled the market
    camels: int = 0  # taken
    tokens: tuple[int, ...] = ()
    bonus: bool = False


class Result(Struct, frozen=True):
    """A scored round. Its secrets are public from here on."""

    number: int
    bazaar: Bazaar
    hands: tuple[Cards, ...]
    last: Played
    score: Score
    seals: tuple[int, ...]  # this round's included
    goal: int = SEALS_TO_WIN


class Match(Struct, frozen=True, gc=False):
    seed: int
    round: Round  # the last one stays when the match is over
    number: int = 1
    turn: int = 0
    seals: tuple[int, ...] = (0, 0)
    results: tuple[Result, ...] = ()
    last: Played | None = None  # in this round
    goal: int = SEALS_TO_WIN


class View(Struct, frozen=True, gc=False):
    seat: int | None
    hand: Cards  # herd included; empty for a spectator
    bonuses: tuple[int, ...]  # the values of my own
    bazaar: Bazaar
    number: int
    turn: int
    seals: tuple[int, ...]
    results: tuple[Result, ...]
    last: Played | None
    goal: int = SEALS_TO_WIN

    @property
    def over(self) -> bool:
        return self.goal in self.seals

    def rupees(self, seat: int) -> int:
        """What everyone knows a trader to have: goods tokens alone, until the round is scored."""
        if self.over:
            return self.results[-1].score.takings[seat].rupees
        return sum(self.bazaar.traders[seat].tokens)


def start(players: int, seed: int, options: Options) -> Match:
    starter = shuffled(range(players), seed, "jaipur/starter")[0]
    return Match(seed, deal(seed, 1, starter), goal=GOALS[options.get("length", "match")])


def status(match: Match) -> Waiting | Over:
    if match.goal in match.seals:
        return Over(places(match.seals))
    return Waiting(match.turn, (match.round.bazaar.to_move,))


def view(match: Match, seat: int | None) -> View:
    round = match.round
    hand, bonuses = (NO_CARDS, ()) if seat is None else (round.hands[seat], round.bonuses[seat])
    return View(
        seat,
        hand,
        bonuses,
        round.bazaar,
        match.number,
        match.turn,
        match.seals,
        match.results,
        match.last,
        match.goal,
    )


def moves(view: View) -> list[Move]:
    if view.seat != view.bazaar.to_move or view.over:
        return []
    return legal_moves(view.bazaar, view.hand)


def play(match: Match, seat: int, move: Move) -> tuple[Match, tuple[Played | Result, ...]]:
    before = match.round
    if match.goal in match.seals:
        raise Refusal("game-over")
    if seat != before.bazaar.to_move:
        raise Refusal("not-your-turn")
    check(before.bazaar, before.hands[seat], move)
    round = advance(before, move)
    if isinstance(move, Sell):
        tokens, pile = before.bazaar.price(move)
        played = Played(seat, move, tokens=tokens, bonus=pile is not None)
    else:
        camels = before.bazaar.market[CAMEL] if isinstance(move, TakeCamels) else 0
        played = Played(seat, move, before.deck[: len(before.deck) - len(round.deck)], camels)
    match = replace(match, round=round, turn=match.turn + 1, last=played)
    if not round.bazaar.over:
        return match, (played,)
    scored = score(round)
    seals = put(match.seals, scored.winner, match.seals[scored.winner] + 1)
    result = Result(match.number, round.bazaar, round.hands, played, scored, seals, match.goal)
    match = replace(match, seals=seals, results=(*match.results, result))
    if match.goal not in seals:
        number = match.number + 1
        match = replace(match, round=deal(match.seed, number, 1 - scored.winner), number=number, last=None)
    return match, (played, result)


def unseen(view: View) -> Cards:
    """The cards that may be in the deck or in the unknown part of another's hand."""
    bazaar = view.bazaar
    cards = tuple(map(sub, map(sub, PACK, bazaar.market), bazaar.sold))
    for seat, trader in enumerate(bazaar.traders):
        known = view.hand if seat == view.seat else put(trader.seen, CAMEL, trader.herd)
        cards = tuple(map(sub, cards, known))
    return cards


def unseen_bonuses(view: View) -> list[list[int]]:
    """By pile and in ascending order, the values that may be in it or with another trader."""
    piles = [sorted(pile) for pile in BONUSES]
    if view.seat is not None:
        for pile, value in zip(view.bazaar.traders[view.seat].bonuses, view.bonuses, strict=True):
            piles[pile].remove(value)
    return piles


def imagine(view: View, rng: Random) -> Match:
    cards = unseen(view)
    goods = spread(put(cards, CAMEL, 0))
    rng.shuffle(goods)
    piles = unseen_bonuses(view)
    for values in piles:
        rng.shuffle(values)

    hands, bonuses = [], []
    for seat, trader in enumerate(view.bazaar.traders):
        if seat == view.seat:
            hands.append(view.hand)
            bonuses.append(view.bonuses)
            continue
        hand = [*trader.seen[:CAMEL], trader.herd]
        for _ in range(trader.held - sum(trader.seen)):
            hand[goods.pop()] += 1
        hands.append(tuple(hand))
        bonuses.append(tuple(piles[pile].pop() for pile in trader.bonuses))
    deck = goods + [CAMEL] * cards[CAMEL]
    rng.shuffle(deck)
    round = Round(view.bazaar, tuple(hands), tuple(bonuses), tuple(deck), tuple(map(tuple, piles)))
    return Match(
        rng.getrandbits(SEED_BITS),
        round,
        view.number,
        view.turn,
        view.seals,
        view.results,
        view.last,
        view.goal,
    )
