"""The names of a table's seats, no two alike however they are shortened."""

from itertools import count

from msgspec import Struct

from data.lobby import count_computers
from data.table import Table
from render.catalogue import Say
from render.text import clipped

ALT_LETTERS = 96  # for all names together: six full ones would push the position out of the alt text


class Name(Struct, frozen=True):
    full: str
    short: str


def seat_names(table: Table, say: Say) -> list[Name]:
    """Whoever would be mistaken for an earlier seat gets a number that nobody else has."""
    limit = ALT_LETTERS // max(len(table.seats), 1)
    wanted = [Name(name, clipped(name, limit)) for name in _plain_names(table, say)]
    reserved = {name.short.casefold() for name in wanted}
    names: list[Name] = []
    for name in wanted:
        if any(name.short.casefold() == earlier.short.casefold() for earlier in names):
            numbered = (_numbered(name.full, number, limit) for number in count(2))
            name = next(one for one in numbered if one.short.casefold() not in reserved)
            reserved.add(name.short.casefold())
        names.append(name)
    return names


def _numbered(name: str, number: int, limit: int) -> Name:
    suffix = f" ({number})"
    return Name(name + suffix, clipped(name, limit - len(suffix)) + suffix)


def _plain_names(table: Table, say: Say) -> list[str]:
    numbers, several = count(1), count_computers(table) > 1
    names = []
    for seat in table.seats:
        if seat.level:
            names.append(say("computer-name", level=seat.level, number=next(numbers) if several else 0))
        else:
            names.append(seat.name or say("nameless"))
    return names
