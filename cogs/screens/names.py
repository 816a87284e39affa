"""The names of a table's seats, no two alike however they are shortened."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from data.model.table import Table
from render.catalogue import Say
from render.game_text import Names
from render.user_text import clipped, escaped
from rules.ai import Level

ALT_LETTERS = 96  # for all names together: six full ones would push the position out of the alt text
CACHED_TABLES = 256  # Each move writes a table's names into several messages.


class SeatNames(NamedTuple):
    full: Names  # for pictures and menus
    markdown: Names  # for a message's text
    short: Names  # for alt text and labels


class _Name(NamedTuple):
    full: str
    short: str


def seat_names(table: Table, say: Say) -> SeatNames:
    return _distinct(tuple((seat.name, seat.level) for seat in table.seats), say)


@lru_cache(CACHED_TABLES)
def _distinct(seats: Sequence[tuple[str, Level | None]], say: Say) -> SeatNames:
    """Whoever would be mistaken for an earlier seat gets a number that nobody else has."""
    limit = ALT_LETTERS // max(len(seats), 1)
    wanted = [_Name(name, clipped(name, limit)) for name in _plain_names(seats, say)]
    reserved = {name.short.casefold() for name in wanted}
    names: list[_Name] = []
    for name in wanted:
        if any(name.short.casefold() == earlier.short.casefold() for earlier in names):
            numbered = (_numbered(name.full, number, limit) for number in count(2))
            name = next(one for one in numbered if one.short.casefold() not in reserved)
            reserved.add(name.short.casefold())
        names.append(name)
    full = tuple(name.full for name in names)
    return SeatNames(full, tuple(map(escaped, full)), tuple(name.short for name in names))


def _numbered(name: str, number: int, limit: int) -> _Name:
    suffix = f" ({number})"
    return _Name(name + suffix, clipped(name, limit - len(suffix)) + suffix)


def _plain_names(seats: Sequence[tuple[str, Level | None]], say: Say) -> list[str]:
    several_computers = sum(level is not None for _, level in seats) > 1
    numbers, names = count(1), []
    for name, level in seats:
        if level:
            names.append(say("computer-name", level=level, number=next(numbers) if several_computers else 0))
        else:
            names.append(name or say("nameless"))
    return names
