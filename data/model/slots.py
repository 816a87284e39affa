"""The messages that a table or a cup can have. These values are stored, so renaming one needs a migration."""

from typing import Literal, NamedTuple, Protocol

from msgspec import Struct

from data.model.moment import Moment

# A temporary fault passes by itself, a refusal may be lifted by a moderator, and what is gone stays gone.
Fault = Literal["temporary", "refused", "gone"]
PingKind = Literal["invite", "turn", "reminder", "late", "idle"]


class Slot(Struct, frozen=True, array_like=True):
    """A place for one message at a time. A "ping" calls someone to move; a "notice" is any other ping.

    A "call" tells subscribers of a lobby, and a "lapse" tells its host that it has closed.
    An "announcement" gives the result of a game in a thread to the thread's channel.
    """

    kind: Literal["board", "result", "panel", "ping", "notice", "call", "lapse", "announcement"]
    seat: int | None = None  # in that seat's DM; otherwise where the table is


class Address(NamedTuple):
    """A channel, or else a user's DM."""

    channel: int = 0
    user: int = 0


class Subject(Protocol):
    """What has jobs and messages of its own: a table or a cup."""

    @property
    def id(self) -> int: ...
    @property
    def guild(self) -> int: ...
    @property
    def version(self) -> int: ...
    @property
    def active(self) -> Moment: ...
    @property
    def is_open(self) -> bool: ...
    def address(self, slot: Slot) -> Address: ...


class OpenedPanel(Struct, frozen=True):
    """The private panel that a person last opened with a tap or a command. It is never stored."""

    user: int


class Purpose(Struct, frozen=True, array_like=True):
    """Why a message was posted. For another purpose it is not edited, but replaced by a new one."""

    kind: PingKind | Literal["below-results"]
    number: int = 0  # which turn, or how many results


class Shown(Struct, frozen=True, omit_defaults=True):
    """Digests of what a message shows."""

    whole: str
    essentials: str = ""  # of a panel: the part that may never be outdated, such as the hand
    call: str = ""  # of a panel: what it calls on its owner to do, if anything


class Failures(Struct, frozen=True, array_like=True):
    """The latest requests that failed in the same way."""

    fault: Fault
    count: int
    last_at: float


BOARD, RESULT, PING, NOTICE = Slot("board"), Slot("result"), Slot("ping"), Slot("notice")
CALL, ANNOUNCEMENT = Slot("call"), Slot("announcement")
