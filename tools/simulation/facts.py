"""What the adapter tells of the bot's data, in terms that do not depend on how the bot is built."""

from msgspec import Struct


class SeatFacts(Struct, frozen=True):
    user: int  # 0 for a computer, or for someone forgotten
    computer: bool
    invited: bool  # and has not answered
    open: bool  # not resigned, at a table that has not ended
    place: int | None  # in the records


class TableFacts(Struct, frozen=True):
    id: int
    game: str
    channel: int  # 0 for a table in a DM
    phase: str  # "lobby", "running", "over", or why it never began
    seats: tuple[SeatFacts, ...]

    @property
    def users(self) -> list[int]:
        return [seat.user for seat in self.seats if seat.user]


class Progress(Struct, frozen=True):
    """Of a table that has been dealt."""

    acts: int
    turn: int  # as its buttons give it
    awaited: tuple[int, ...]  # users, without the seats that the computer plays
    turn_seconds: float
    ending: str  # how it ended; empty while it runs


class PictureFacts(Struct, frozen=True):
    """What a picture was drawn from."""

    seat: int | None = None  # whose secrets it shows
    all_secrets: bool = False
    names: tuple[str, ...] = ()
    winners: tuple[str, ...] | None = None  # by name; None unless it shows the end of a game


class RatingFacts(Struct, frozen=True):
    """Of one player in one game on one server."""

    whose: str
    points: int | None  # None if no rating is stored
    games: int
    changes: tuple[int, ...]  # one for each of their rated games
