"""How boards, panels and pings speak with MessageSync: what they want, and what they may know."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import NamedTuple

from cogs.core.screen import Screen
from data.model.acts import StaleTurn
from data.model.slots import Fault, Purpose, Shown
from data.model.table import Table


class Content(NamedTuple):
    screen: Screen
    shown: Shown  # what to record once it has been sent

    @classmethod
    def of(cls, screen: Screen) -> Content:
        return cls(screen, Shown(screen.digest))


Compose = Callable[[], Awaitable[Content]]


@dataclass(frozen=True)
class Wanted:
    """A message that should exist."""

    compose: Compose  # It is called again after any wait, so that moves made meanwhile share one edit.
    purpose: Purpose | None = None
    urgent: bool = False
    editable: bool = True
    # Whether a message that shows this may stay outdated, if an edit would cost a counted call.
    may_lag: Callable[[Shown], bool] = lambda shown: False


class Status(NamedTuple):
    """A read-only copy of what is known of a slot."""

    id: int  # 0 if it has no message
    serial: int  # how many messages it has had before
    purpose: Purpose | None
    fault: Fault | None

    @property
    def blocked(self) -> bool:
        return self.fault in ("refused", "gone")


def unchanging(screen: Screen) -> Compose:
    """Only for a screen that names nobody, since anyone may be forgotten while it waits for its turn."""

    async def compose() -> Content:
        return Content.of(screen)

    return compose


def while_seated(load: Callable[[int], Awaitable[Table]], table: Table, screen: Screen) -> Compose:
    """If someone leaves the table or is forgotten while it waits, the job ends without sending it."""

    async def compose() -> Content:
        now = await load(table.id)
        if any(seat.user and now.seat_of(seat.user) is None for seat in table.seats):
            raise StaleTurn
        return Content.of(screen)

    return compose


def newest[S](load: Callable[[int], Awaitable[S]], id: int, build: Callable[[S], Content]) -> Compose:
    """Composes the newest state of a table or a cup, and builds it again only if that has changed."""
    built: tuple[S, Content] | None = None

    async def compose() -> Content:
        nonlocal built
        subject = await load(id)
        if not built or built[0] is not subject:
            built = subject, build(subject)
        return built[1]

    return compose
