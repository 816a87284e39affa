"""A cup, its entrants and its fixtures. An entrant is known by their index."""

from typing import Literal

from msgspec import Struct

from data.model.moment import DAY, Moment
from data.model.slots import Address, Slot
from data.model.table import Seat
from rules.game import AnyGame

FEWEST, MOST = 4, 64  # entrants
MOST_ROUNDS = 9
SIGNUP_SECONDS = 7 * DAY  # from the last time that anyone joined or left
NO_PLACE = 0  # of someone who forfeited or resigned, and of all in a game that was abandoned

Format = Literal["league", "swiss", "knockout"]
FORMATS: tuple[Format, ...] = ("league", "swiss", "knockout")
Phase = Literal["signup", "running", "over", "cancelled", "lapsed"]


class Entrant(Struct, frozen=True):
    seat: Seat  # their id and names
    withdrawn: bool = False


class Fixture(Struct, frozen=True, omit_defaults=True):
    """One game of a cup. It is stored as JSON, so renaming a field needs a migration."""

    round: int  # from 1
    entrants: tuple[int, ...]  # just one for a bye
    is_final: bool = False
    table: int = 0  # once it is dealt
    channel: int = 0
    seated: tuple[int, ...] = ()  # by seat, those who had not withdrawn by the deal
    places: tuple[int, ...] = ()  # once it is decided, in the order of `entrants`
    no_shows: tuple[int, ...] = ()  # those who forfeited without having moved
    unproven: tuple[int, ...] = ()  # those who won by such a forfeit, and had not moved either

    @property
    def is_decided(self) -> bool:
        return bool(self.places)

    @property
    def is_running(self) -> bool:
        return bool(self.table) and not self.places

    def place_of(self, entrant: int) -> int:
        return self.places[self.entrants.index(entrant)]

    @property
    def finishers(self) -> list[int]:
        """The entrants, best first. Among equals, the one who was drawn earlier comes first."""
        if not self.places:
            return list(self.entrants)
        return sorted(self.entrants, key=lambda one: (self.place_of(one) or MOST, one))


class Cup(Struct, frozen=True):
    id: int
    guild: int
    channel: int
    game: AnyGame
    format: Format
    name: str
    language: str
    pace: str
    rounds: int  # of a swiss cup, without a final. Before the start, 0 leaves it to the size of the field.
    organiser: Seat  # nobody's, once they are forgotten or the cup has ended
    active: Moment
    phase: Phase = "signup"
    version: int = 0
    entrants: tuple[Entrant, ...] = ()  # from the start on, in the order of the draw
    fixtures: tuple[Fixture, ...] = ()

    def __repr__(self) -> str:
        return f"Cup({self.id})"  # names must never reach a log

    @property
    def is_open(self) -> bool:
        return self.phase in ("signup", "running")

    @property
    def is_of_duels(self) -> bool:
        return self.game.players[-1] == 2

    @property
    def remaining(self) -> list[int]:
        """Those who have not withdrawn."""
        return [index for index, entrant in enumerate(self.entrants) if not entrant.withdrawn]

    @property
    def latest_round(self) -> list[Fixture]:
        return [one for one in self.fixtures if one.round == self.fixtures[-1].round]

    def entrant_of(self, user: int) -> int | None:
        return next((index for index, one in enumerate(self.entrants) if one.seat.user == user), None)

    def address(self, slot: Slot) -> Address:
        return Address(self.channel)

    def expiry(self, now: Moment) -> float:
        """When its sign-up lapses."""
        return self.active.after(SIGNUP_SECONDS, now)
