"""One round of Tsar, from an explicit deal to a coronation."""

from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from rules.chance import shuffled
from rules.game import put
from rules.tsar.castle import Castle
from rules.tsar.court import CELLAR, COURTIERS, FAVOURITES, OUT, PLACEMENTS, ROOM, THRONE, Courtier
from rules.tsar.moves import Move, Place, Vote

Favourites = tuple[Courtier, ...]  # sorted


class Moved(Struct, frozen=True, gc=False):
    seat: int
    courtier: Courtier
    floor: int  # reached
    placed: bool


class Election(Struct, frozen=True, gc=False):
    candidate: Courtier
    ballots: tuple[bool, ...]  # by seat; True is Yes


class Round(Struct, frozen=True, gc=False):
    castle: Castle
    lists: tuple[Favourites, ...]
    vetoes: tuple[int, ...]  # No cards in each hand
    ballots: tuple[bool | None, ...]  # of the open election
    history: tuple[Moved | Election, ...] = ()


def lay_out(lists: tuple[Favourites, ...], vetoes: int, first: int) -> Round:
    players = len(lists)
    crowds = put((0,) * len(ROOM), CELLAR, len(COURTIERS))
    castle = Castle((CELLAR,) * len(COURTIERS), crowds, players, first, players * PLACEMENTS[players])
    return Round(castle, lists, (vetoes,) * players, (None,) * players)


def deal(seed: int, number: int, players: int) -> tuple[Favourites, ...]:
    lists: list[Favourites] = []
    draws = count()
    while len(lists) < players:
        drawn = tuple(sorted(shuffled(COURTIERS, seed, f"tsar/{number}/list/{next(draws)}")[:FAVOURITES]))
        if drawn not in lists:
            lists.append(drawn)
    return tuple(lists)


def awaited(round: Round) -> tuple[int, ...]:
    castle = round.castle
    if castle.tsar is not None:
        return ()
    if castle.candidate is None:
        return (castle.to_move,)
    return tuple([seat for seat, ballot in enumerate(round.ballots) if ballot is None])


def advance(round: Round, seat: int, move: Move) -> Round:
    """The round after a move that is known to be legal."""
    if isinstance(move, Vote):
        return _vote(round, seat, move.yes)
    castle, courtier = round.castle, move.courtier
    floor = move.floor if isinstance(move, Place) else castle.floors[courtier] + 1
    placed = castle.placements > 0
    floors, crowds = _shift(castle, courtier, floor)
    if floor == THRONE:
        castle = Castle(floors, crowds, castle.players, seat, 0, candidate=courtier)
    else:
        castle = Castle(
            floors, crowds, castle.players, (seat + 1) % castle.players, castle.placements - placed
        )
    history = (*round.history, Moved(seat, courtier, floor, placed))
    return Round(castle, round.lists, round.vetoes, round.ballots, history)


def _vote(round: Round, seat: int, yes: bool) -> Round:
    castle, ballots = round.castle, put(round.ballots, seat, yes)
    vetoes = round.vetoes if yes else put(round.vetoes, seat, round.vetoes[seat] - 1)
    if None in ballots:
        return Round(castle, round.lists, vetoes, ballots, round.history)
    assert castle.candidate is not None
    election = Election(castle.candidate, tuple(map(bool, ballots)))
    following = (castle.to_move + 1) % castle.players
    if all(ballots):
        castle = replace(castle, to_move=following, candidate=None, tsar=castle.candidate)
    else:
        castle = Castle(*_shift(castle, election.candidate, OUT), castle.players, following, 0)
    return Round(castle, round.lists, vetoes, (None,) * castle.players, (*round.history, election))


def _shift(castle: Castle, courtier: Courtier, floor: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    crowds = list(castle.crowds)
    crowds[castle.floors[courtier]] -= 1
    crowds[floor] += 1
    return put(castle.floors, courtier, floor), tuple(crowds)
