"""All that the shared cogs need to know of a game."""

from collections.abc import Awaitable, Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from cogs.tap import Tap
from cogs.upkeep.thinkers import Thinkers
from cogs.wire.screen import Picture, Row
from data.acts import Act
from data.table import Table
from render.catalogue import Say
from rules.game import AnyGame

Names = tuple[str, ...]
History = Sequence[tuple[Table, Act | None]]


class Telling(Protocol):
    """See render/jaipur/telling.py."""

    def heading(self, view: Any, say: Say) -> str: ...
    def event(self, event: Any, view: Any, movers: Names, say: Say) -> str: ...
    def news(self, view: Any, names: Names, say: Say) -> str: ...
    def ballot(self, view: Any, say: Say) -> str: ...
    def private(self, view: Any, say: Say) -> list[str]: ...
    def describe(self, view: Any, names: Names, say: Say) -> list[str]: ...
    def secrets(self, view: Any, names: Names, say: Say) -> str: ...
    def result(self, result: Any, names: Names, movers: Names, say: Say) -> list[str]: ...
    def totals(self, results: Sequence[Any], seat: int, say: Say) -> str: ...


class Pictures(Protocol):
    """See render/jaipur/pictures.py."""

    def position(self, view: Any, names: Names, winners: tuple[int, ...] | None, say: Say) -> bytes: ...
    def revealed(self, views: tuple[Any, ...], names: Names, say: Say) -> bytes: ...
    def result(self, result: Any, names: Names, winners: tuple[int, ...] | None, say: Say) -> bytes: ...
    def cover(self, say: Say) -> bytes: ...
    def rule_page(self, page: int, say: Say) -> bytes: ...
    def warm(self) -> Iterator[None]: ...


@dataclass(frozen=True)
class Taps:
    """Makes the taps of one turn at one table."""

    table: int
    turn: int

    def move(self, order: str) -> Tap:
        return Tap("move", self.table, self.turn, order)

    def draft(self, text: str = "") -> Tap:
        """A step towards a move. It lives in the buttons alone; a select adds its values to it."""
        return Tap("draft", self.table, self.turn, text)


@dataclass(frozen=True)
class Hosted:
    rules: AnyGame
    emoji: str
    accent: int
    telling: Telling
    pictures: Pictures
    controls: Callable[
        [Any, str, Taps, Say], tuple[str, list[Row]]
    ]  # an awaited view and a draft: prompt, rows
    read_order: Callable[[str, Any], Any]  # a move from a button's or command's short text, and the view
    secret: Callable[[Any], Hashable]  # the part of a view whose change is worth editing a DM for
    review: Callable[[History, int | None, Names, Say, Thinkers], Awaitable[tuple[Picture, str]]]
    default_computers: int  # for one person alone in a DM
