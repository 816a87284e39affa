"""What lies open on a Tsar table, and which moves that leaves."""

from collections.abc import Iterable

from msgspec import Struct

from rules.game import Refusal
from rules.tsar.court import (
    BEST_SCORE,
    CELLAR,
    COURTIERS,
    OPEN_FLOORS,
    OUT,
    POINTS,
    ROOM,
    ROUNDS,
    THRONE,
    Courtier,
)
from rules.tsar.moves import Move, Place, Promote, Vote

_PROMOTIONS = tuple(map(Promote, COURTIERS))


class Castle(Struct, frozen=True, gc=False):
    floors: tuple[int, ...]  # by courtier; the unplaced wait in the cellar
    crowds: tuple[int, ...]  # how many stand on each floor, as long as ROOM
    players: int
    to_move: int  # in an election, whoever called it
    placements: int  # still to be made
    candidate: Courtier | None = None
    tsar: Courtier | None = None

    def on(self, floor: int) -> list[Courtier]:
        return [courtier for courtier in COURTIERS if self.floors[courtier] == floor]

    def points(self, favourites: Iterable[Courtier]) -> int:
        return sum([POINTS[self.floors[courtier]] for courtier in favourites])

    def score(self, favourites: Iterable[Courtier], number: int) -> int:
        """What a list would score if round `number` ended now. In the last round, none at all scores best."""
        points = self.points(favourites)
        return BEST_SCORE if points == 0 and number == ROUNDS else points


def legal_moves(castle: Castle, vetoes: int) -> list[Move]:
    """Every move of an awaited seat that holds so many No cards."""
    crowds = castle.crowds
    if castle.candidate is not None:
        return [Vote(True), Vote(False)] if vetoes else [Vote(True)]
    if castle.placements:
        floors = [floor for floor in OPEN_FLOORS if crowds[floor] < ROOM[floor]]
        return [Place(courtier, floor) for courtier in castle.on(CELLAR) for floor in floors]
    return [
        promotion
        for promotion, floor in zip(_PROMOTIONS, castle.floors, strict=True)
        if crowds[floor + 1] < ROOM[floor + 1]
    ]


def check(castle: Castle, vetoes: int, move: Move) -> None:
    """Raise the reason why a move is not among the legal ones."""
    if isinstance(move, Vote):
        if castle.candidate is None:
            raise Refusal("tsar-no-election")
        if not move.yes and not vetoes:
            raise Refusal("tsar-no-vetoes")
        return
    if castle.candidate is not None:
        raise Refusal("tsar-vote-first")
    stands = castle.floors[move.courtier]
    if isinstance(move, Place):
        floor = move.floor
        if not castle.placements:
            raise Refusal("tsar-placing-over")
        if stands != CELLAR:
            raise Refusal("tsar-already-placed", courtier=move.courtier.word, floor=stands)
        if floor not in OPEN_FLOORS:
            raise Refusal("tsar-floor-closed")
    else:
        floor = stands + 1
        if castle.placements:
            raise Refusal("tsar-place-first")
        if stands in (THRONE, OUT):
            raise Refusal("tsar-voted-out", courtier=move.courtier.word)
    if castle.crowds[floor] >= ROOM[floor]:
        raise Refusal("tsar-floor-full", floor=floor)
