"""Who placed where at a finished table, and whether that is rated. All results come from here."""

from typing import Literal

from msgspec import Struct

from data.model.table import Exclusion, Seat, Table
from rules.game import Over, places

STAND_IN_LIMIT = 3  # moves that the computer may make for a person before it costs them their place
RATED_GAMES_A_DAY = 3  # between the same two people, in one game
EARNEST_MOVES = 5  # Whoever leaves with fewer moves of their own has hardly played.

Forfeit = Literal["resigned", "away", "stood-in"]
Unrated = Literal["abandoned", "unmoved", "computers", "short", "daily"] | Exclusion

_WORST_FIRST: tuple[Forfeit | None, ...] = ("resigned", "away", "stood-in", None)


class Standings(Struct, frozen=True):
    places: tuple[int, ...]  # by seat; 1 is best, and equals share a place. Empty if nobody won.
    forfeits: tuple[Forfeit | None, ...]  # by seat: why it places below those who played for themselves
    unrated: Unrated | None

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)

    @property
    def order(self) -> list[int]:
        """The seats, best first."""
        return sorted(range(len(self.places)), key=self.places.__getitem__)

    @property
    def recorded(self) -> bool:
        """Games against computers have no rating, but they are counted."""
        return self.unrated in (None, "computers")


def standings(table: Table) -> Standings:
    assert table.ending
    forfeits = _forfeits(table)
    # What the records hold stands, also if an earlier release had other rules.
    if recorded := tuple(seat.place for seat in table.seats if seat.place):
        return Standings(recorded, forfeits, "computers" if table.has_computers else None)
    if table.ending in ("closed", "idle", "unreachable"):
        return Standings((), forfeits, "abandoned")
    # Among those who resigned, whoever stayed longer places higher, so resigning early never pays.
    merits = [
        (_WORST_FIRST.index(forfeit), seat.resigned_at, score)
        for seat, forfeit, score in zip(table.seats, forfeits, _scores(table), strict=True)
    ]
    return Standings(places(merits), forfeits, _why_unrated(table, forfeits))


def is_recorded(table: Table) -> bool:
    return bool(table.ending) and standings(table).recorded


def forfeit_of(seat: Seat) -> Forfeit | None:
    if seat.resigned:
        return "resigned"
    if seat.away:
        return "away"
    return "stood-in" if seat.computer_moves >= STAND_IN_LIMIT else None


def _forfeits(table: Table) -> tuple[Forfeit | None, ...]:
    """The last to get up from a table that all the others have resigned from gives nothing up."""
    forfeits = [forfeit_of(seat) for seat in table.seats]
    if all(seat.resigned for seat in table.seats):
        left = [seat.resigned_at for seat in table.seats]
        forfeits[left.index(max(left))] = None
    return tuple(forfeits)


def _scores(table: Table) -> list[int]:
    """Higher is better. A game that was cut short goes by the rounds that were scored."""
    status = table.game.status(table.state)
    if isinstance(status, Over):
        return [-place for place in status.places]
    return list(table.game.scores(table.state)) or [0] * len(table.seats)


def _why_unrated(table: Table, forfeits: tuple[Forfeit | None, ...]) -> Unrated | None:
    if table.daily:
        return "daily"
    if table.excluded:
        return table.excluded
    if not all(seat.moves or seat.level for seat in table.seats):
        return "unmoved"
    if table.has_computers:
        return "computers"
    in_earnest = [
        seat.moves >= EARNEST_MOVES or (table.ending == "played" and not forfeit)
        for seat, forfeit in zip(table.seats, forfeits, strict=True)
    ]
    return "short" if sum(in_earnest) < 2 else None
