"""A game of Tsar: three rounds, added up."""

from operator import add
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from rules.chance import shuffled
from rules.game import SEED_BITS, Options, Over, Refusal, Waiting, places, put
from rules.tsar.advance import NO_BALLOTS, Ballots, cast, leave
from rules.tsar.castle import Castle, check, legal_moves
from rules.tsar.court import COURTIERS, FAVOURITES, OUT, ROUNDS, SCALED_VETOES, THRONE, VETOES
from rules.tsar.moves import AdvanceBallot, Move, Nominate, Order, Promote, Vote
from rules.tsar.round import Election, Favourites, Moved, Round, advance, awaited, deal, lay_out


class Result(Struct, frozen=True):
    """A scored round. Its secrets are public from here on."""

    number: int
    castle: Castle
    lists: tuple[Favourites, ...]
    history: tuple[Moved | Election, ...]
    scores: tuple[int, ...]
    totals: tuple[int, ...]  # this round's included

    @property
    def survivors(self) -> tuple[int, ...]:
        """How many favourites of each seat were not voted out: the last round's break a tie."""
        return tuple(sum(self.castle.floors[one] != OUT for one in favourites) for favourites in self.lists)

    @property
    def places(self) -> tuple[int, ...]:
        return places(list(zip(self.totals, self.survivors, strict=True)))


Event = Moved | Election  # a single ballot is no event: nobody may learn whose it was


class Match(Struct, frozen=True, gc=False):
    seed: int
    allowance: int  # No cards each, every round
    round: Round  # the last one stays when the game is over
    number: int = 1
    turn: int = 0  # stands still during an election
    results: tuple[Result, ...] = ()
    advance_ballots: tuple[Ballots, ...] = ()  # by seat, for this round


class View(Struct, frozen=True, gc=False):
    seat: int | None
    favourites: Favourites  # empty for a spectator
    vetoes: int  # my own No cards
    ballot: bool | None  # my own, in the open election
    voted: int
    castle: Castle
    allowance: int
    number: int
    turn: int
    results: tuple[Result, ...]
    last: Moved | None  # in this round
    election: Election | None  # the latest of this round
    memory: tuple[Moved | Election, ...]  # the whole round: for the computer only, people must remember
    advance_ballots: Ballots = NO_BALLOTS  # my own

    @property
    def over(self) -> bool:
        return len(self.results) == ROUNDS

    @property
    def verdict(self) -> Election | None:
        """The election that has just been decided, until someone moves again."""
        if self.last is None and self.results:
            castle = self.results[-1].castle
            assert castle.tsar is not None
            return Election(castle.tsar, (True,) * castle.players)
        if self.last and self.castle.floors[self.last.courtier] == OUT:
            return self.election
        return None

    @property
    def totals(self) -> tuple[int, ...]:
        """Points from the rounds that have been scored."""
        return self.results[-1].totals if self.results else (0,) * self.castle.players


def start(players: int, seed: int, options: Options) -> Match:
    allowance = SCALED_VETOES[players] if options.get("vetoes") == "scaled" else VETOES
    first = shuffled(range(players), seed, "tsar/first")[0]
    round = lay_out(deal(seed, 1, players), allowance, first)
    return Match(seed, allowance, round, advance_ballots=(NO_BALLOTS,) * players)


def status(match: Match) -> Waiting | Over:
    if len(match.results) == ROUNDS:
        return Over(match.results[-1].places)
    return Waiting(match.turn, awaited(match.round), secret=match.round.castle.candidate is not None)


def view(match: Match, seat: int | None) -> View:
    round = match.round
    return View(
        seat=seat,
        favourites=() if seat is None else round.lists[seat],
        vetoes=0 if seat is None else round.vetoes[seat],
        ballot=None if seat is None else round.ballots[seat],
        voted=len(round.ballots) - round.ballots.count(None),
        castle=round.castle,
        allowance=match.allowance,
        number=match.number,
        turn=match.turn,
        results=match.results,
        last=next((event for event in reversed(round.history) if isinstance(event, Moved)), None),
        election=next((event for event in reversed(round.history) if isinstance(event, Election)), None),
        memory=round.history,
        advance_ballots=NO_BALLOTS if seat is None else match.advance_ballots[seat],
    )


def moves(view: View) -> list[Move]:
    castle = view.castle
    if view.seat is None or view.over or view.ballot is not None:
        return []
    if castle.candidate is None and view.seat != castle.to_move:
        return []
    return legal_moves(castle, view.vetoes)


def play(match: Match, seat: int, move: Order) -> tuple[Match, tuple[Event | Result, ...]]:
    before = match.round
    if len(match.results) == ROUNDS:
        raise Refusal("game-over")
    if isinstance(move, AdvanceBallot):
        left = leave(before, seat, match.advance_ballots[seat], move)
        return replace(match, advance_ballots=put(match.advance_ballots, seat, left)), ()
    if isinstance(move, Nominate):
        return _nominate(match, seat, move)
    _check(before, seat, move)
    round = advance(before, seat, move)
    if isinstance(move, Promote) and round.castle.candidate is not None:
        round = cast(round, match.advance_ballots)
    events = round.history[len(before.history) :]
    match = replace(match, round=round, turn=match.turn + len(events))
    if round.castle.tsar is None:
        return match, events

    result = score(round, match.number, match.results)
    match = replace(match, results=(*match.results, result), advance_ballots=(NO_BALLOTS,) * len(round.lists))
    if match.number < ROUNDS:
        number = match.number + 1
        lists = deal(match.seed, number, round.castle.players)
        match = replace(match, round=lay_out(lists, match.allowance, round.castle.to_move), number=number)
    return match, (*events, result)


def _check(round: Round, seat: int, move: Move) -> None:
    if round.ballots[seat] is not None:
        raise Refusal("tsar-already-voted")
    if seat not in awaited(round) and not isinstance(move, Vote):
        raise Refusal("not-your-turn")
    check(round.castle, round.vetoes[seat], move)


def _nominate(match: Match, seat: int, move: Nominate) -> tuple[Match, tuple[Event | Result, ...]]:
    _check(match.round, seat, Promote(move.courtier))
    if match.round.castle.floors[move.courtier] + 1 != THRONE:
        raise Refusal("tsar-no-throne", courtier=move.courtier.word)
    match, _ = play(match, seat, AdvanceBallot(move.courtier, move.yes))
    return play(match, seat, Promote(move.courtier))


def score(round: Round, number: int, earlier: tuple[Result, ...]) -> Result:
    scores = tuple(round.castle.score(favourites, number) for favourites in round.lists)
    totals = tuple(map(add, earlier[-1].totals, scores)) if earlier else scores
    return Result(number, round.castle, round.lists, round.history, scores, totals)


def imagine(view: View, rng: Random) -> Match:
    seats = range(view.castle.players)
    others = [seat for seat in seats if seat != view.seat]
    lists = {} if view.seat is None else {view.seat: view.favourites}
    for seat in others:
        while seat not in lists:
            drawn = tuple(sorted(rng.sample(COURTIERS, FAVOURITES)))
            if drawn not in lists.values():
                lists[seat] = drawn

    elections = [event for event in view.memory if isinstance(event, Election)]
    vetoes = [view.allowance - sum(not held.ballots[seat] for held in elections) for seat in seats]
    ballots = [view.ballot if seat == view.seat else None for seat in seats]
    for seat in rng.sample(others, view.voted - (view.ballot is not None)):
        ballots[seat] = not vetoes[seat] or rng.random() < 0.5
    round = Round(
        view.castle,
        tuple(lists[seat] for seat in seats),
        tuple(vetoes[seat] - (ballots[seat] is False) for seat in seats),
        tuple(ballots),
        view.memory,
    )
    left = tuple(view.advance_ballots if seat == view.seat else NO_BALLOTS for seat in seats)
    return Match(
        rng.getrandbits(SEED_BITS), view.allowance, round, view.number, view.turn, view.results, left
    )
