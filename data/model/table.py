"""A table: one game being played, who sits at it, and its clock."""

from hashlib import blake2b
from typing import Any, Literal

from msgspec import Struct

from data.model.moment import DAY, HOUR, MINUTE, Moment
from data.model.slots import ANNOUNCEMENT, CALL, Address, Slot
from rules.ai import Level
from rules.game import AnyGame, Options, Refusal, Waiting

TURN_SECONDS = {"live": 5 * MINUTE, "slow": DAY}
GRACE_SECONDS = {"live": 2 * MINUTE, "slow": 12 * HOUR}
LOBBY_SECONDS = {"live": HOUR, "slow": 3 * DAY}
IDLE_SECONDS = 14 * DAY
DEFAULT_LEVEL: Level = "normal"  # of a stand-in, and of a computer whose level was not chosen
NOBODY = Waiting(0, ())  # before the deal, and after the end

# The last four are lobbies that broke up before a deal. An invitation is "withdrawn", any other "cancelled".
Phase = Literal["lobby", "running", "over", "cancelled", "withdrawn", "declined", "lapsed"]
Ending = Literal["played", "resigned", "claimed", "closed", "idle", "unreachable"]
Exclusion = Literal["repeated", "voided", "helped"]


class Seat(Struct, frozen=True, gc=False):
    user: int = 0  # 0 for a computer, or for someone forgotten
    name: str = ""
    level: Level | None = None  # a computer from the start
    invited: bool = False  # and has not answered
    acted: float = 0  # when they last did anything
    seen: float = 0  # the play time of their last act in the lobby
    # What the records hold of this game, once it is over.
    place: int | None = None
    rating: int | None = None
    change: int | None = None
    username: str = ""  # kept only if the pictures cannot show their name
    # The rest follows from the log.
    in_dm: bool = False  # where they last acted
    away: bool = False
    overdue: bool = False  # the computer has yet to make the move that they were late for
    resigned_at: int = 0  # the number of that act
    moves: int = 0  # their own
    computer_moves: int = 0  # those that the computer made for them
    advance_orders: int = 0
    events_seen: int = 0  # before their last move
    results_seen: int = 0

    @property
    def resigned(self) -> bool:
        return self.resigned_at > 0

    @property
    def gone(self) -> bool:
        return self.away or self.resigned

    @property
    def present(self) -> bool:
        """A person plays this seat."""
        return not (self.level or self.gone)


class Report(Struct, frozen=True):
    """One of a game's events, with the people whose part in it the computer played."""

    event: Any
    stand_ins: frozenset[int]


class Table(Struct, frozen=True):
    id: int
    game: AnyGame
    guild: int  # 0, like the channel, for a table in a DM
    channel: int
    language: str
    pace: str
    options: Options
    seats: tuple[Seat, ...]
    since: Moment  # when this turn began, or the lobby opened
    active: Moment  # when anything last changed
    rematch_of: int | None = None
    own_thread: bool = False  # its channel is a thread that was opened for it
    parent: int = 0  # the channel of its thread, if that is a public one
    cup: int | None = None  # of which it is a fixture
    daily: int | None = None  # the number of the day whose daily round it is
    invitations: int = 0  # how often the host has used Invite
    removed: tuple[str, ...] = ()  # fingerprints of those whom the host has removed from the lobby
    excluded: Exclusion | None = None  # a reason to keep it out of the records
    phase: Phase = "lobby"
    version: int = 0
    # The rest follows from the log.
    seed: int = 0
    state: Any = None  # None until the deal
    waiting: Waiting = NOBODY  # whom the game awaits
    acts: int = 0
    by_computer: bool = False  # the last act
    events: int = 0
    stand_ins: frozenset[int] = frozenset()  # the people whose latest move the computer made
    recent: tuple[Report, ...] = ()  # the last few events of this round
    scorings: tuple[Report, ...] = ()  # the event that scored each round
    ending: Ending | None = None
    undone_turns: int = 0  # Turns are numbered on after an undo, so that older buttons stay stale.
    before_move: Table | None = None  # what Undo would return to
    orders_since_move: tuple[str, ...] = ()  # those given in advance since then, which Undo keeps

    def __repr__(self) -> str:
        return f"Table({self.id})"  # the state must never reach a log

    @property
    def results(self) -> list[Any]:
        return [report.event for report in self.scorings]

    @property
    def present(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.present]

    @property
    def awaited(self) -> list[int]:
        """The people among the awaited seats."""
        return [index for index in self.waiting.seats if self.seats[index].present]

    @property
    def has_computers(self) -> bool:
        return any(seat.level for seat in self.seats)

    @property
    def is_solo(self) -> bool:
        """One person plays, and all the others were computers from the start."""
        return sum(not seat.level for seat in self.seats) == 1

    @property
    def allows_help(self) -> bool:
        return self.is_solo and not self.daily

    @property
    def results_above_panel(self) -> bool:
        """At a table in a DM, a result is the message just above the panel. A daily round posts none."""
        return not (self.channel or self.daily)

    @property
    def is_open(self) -> bool:
        return self.phase in ("lobby", "running")

    def address(self, slot: Slot) -> Address:
        if slot == ANNOUNCEMENT or (slot == CALL and self.own_thread):
            return Address(self.parent or self.channel)
        if slot.seat is None and self.channel:
            return Address(self.channel)
        return Address(user=self.seats[slot.seat or 0].user)

    def view(self, seat: int | None) -> Any:
        return self.game.view(self.state, seat)

    def view_of(self, user: int) -> Any:
        """Whoever has resigned is a spectator: later deals are not theirs to know."""
        seat = self.seat_of(user)
        return self.view(None if seat is None or self.seats[seat].resigned else seat)

    def seat_of(self, user: int) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.user == user), None)

    def require_seat(self, user: int) -> int:
        """Like `seat_of`, but someone without a seat is refused."""
        seat = self.seat_of(user)
        if seat is None:
            raise Refusal("not-seated")
        return seat

    def deadline(self, now: Moment) -> float | None:
        people = sum(not (seat.level or seat.resigned) for seat in self.seats)
        # In a ballot the deadline stands even if only computers are left, or it would tell who has voted.
        if (people < 2 and not self.cup) or not (self.awaited or self.waiting.secret):
            return None
        return self.since.after(TURN_SECONDS[self.pace], now)

    def forfeit_time(self, now: Moment) -> float | None:
        """In a cup, when whoever is still awaited forfeits."""
        deadline = self.deadline(now)
        return deadline + GRACE_SECONDS[self.pace] if self.cup and deadline else None

    def late(self, now: Moment) -> list[int]:
        deadline = self.deadline(now)
        return self.awaited if deadline is not None and now.time >= deadline else []

    def expiry(self, now: Moment) -> float | None:
        """When it closes by itself."""
        if self.phase == "lobby":
            return self.since.after(LOBBY_SECONDS[self.pace], now)
        return self.active.after(IDLE_SECONDS, now) if self.phase == "running" else None


def fingerprint(*ids: int) -> str:
    """Stands for a few ids where they must be recognised for a short while, but not be kept."""
    return blake2b(repr(ids).encode(), digest_size=8).hexdigest()
