"""The names of a table's seats, no two alike however they are shortened or drawn."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from data.model.table import Seat
from render.catalogue import Say
from render.engine.font import ROBOT, drawable
from render.game_text import Names
from render.labels import HasRoom, drawn_name
from render.user_text import clipped, escaped
from rules.ai import NAMES, Level, Name

ALT_LETTERS = 96  # for all names together: six full ones would push the position out of the alt text
FEWEST_LETTERS = 16  # of one name, however many there are
BRIEF_LETTERS = 18
CACHED_TABLES = 256  # Each move writes a table's names into several messages.


class SeatNames(NamedTuple):
    full: Names  # for menus
    markdown: Names  # for a message's text
    brief: Names  # in markdown too, for lines that must stay short
    short: Names  # for alt text and labels
    drawn: Names  # for pictures


class _Sitter(NamedTuple):
    name: str
    username: str
    level: Level | None


class _Name(NamedTuple):
    full: str
    brief: str
    short: str
    drawn: str

    @property
    def spellings(self) -> set[str]:
        return {self.brief.casefold(), self.short.casefold(), self.drawn.casefold()}


def seat_names(seats: Iterable[Seat], say: Say, has_room: Callable[[str, int], bool]) -> SeatNames:
    """`has_room` is that of the game's pictures."""
    sitters = tuple(_Sitter(seat.name, seat.username, seat.level) for seat in seats)
    return _distinct(sitters, say, has_room)


def written_name(name: str, drawn: str, say: Say) -> str:
    """Where the pictures call someone by another name, the text gives both."""
    return name if drawn == drawable(name) else say("both-names", name=name, drawn=drawn)


@lru_cache(CACHED_TABLES)
def _distinct(sitters: Sequence[_Sitter], say: Say, has_room: Callable[[str, int], bool]) -> SeatNames:
    """Whoever would be mistaken for an earlier seat gets a number that nobody else has."""
    limit = max(ALT_LETTERS // max(len(sitters), 1), FEWEST_LETTERS)
    wanted = list(_wanted_names(sitters, limit, say, lambda name: has_room(name, len(sitters))))
    reserved = {spelling for name in wanted for spelling in name.spellings}
    names: list[_Name] = []
    taken: set[str] = set()
    for seat, name in enumerate(wanted):
        if name.spellings & taken:
            numbered = (_numbered(name, number, limit) for number in count(2))
            name = next(one for one in numbered if not one.spellings & reserved)
            if wanted[seat].drawn.casefold() not in taken:
                name = name._replace(drawn=wanted[seat].drawn)
            elif not has_room(name.drawn, len(sitters)):
                labels = (say("picture-player", number=number) for number in count(seat + 1))
                drawn = next(label for label in labels if label.casefold() not in reserved)
                name = name._replace(full=say("both-names", name=wanted[seat].full, drawn=drawn), drawn=drawn)
            reserved |= name.spellings
        names.append(name)
        taken |= name.spellings
    return SeatNames(
        full=tuple(name.full for name in names),
        markdown=tuple(escaped(name.full) for name in names),
        brief=tuple(escaped(name.brief) for name in names),
        short=tuple(name.short for name in names),
        drawn=tuple(name.drawn for name in names),
    )


def computer_names(levels: Sequence[Level | None]) -> list[Name | None]:
    """By seat. A person's seat has no level, and no such name."""
    names = iter(NAMES)
    return [next(names) if level else None for level in levels]


def _numbered(name: _Name, number: int, limit: int) -> _Name:
    suffix = f" ({number})"
    brief, short = clipped(name.brief, BRIEF_LETTERS - len(suffix)), clipped(name.short, limit - len(suffix))
    return _Name(name.full + suffix, brief + suffix, short + suffix, name.drawn + suffix)


def _wanted_names(sitters: Sequence[_Sitter], limit: int, say: Say, has_room: HasRoom) -> Iterator[_Name]:
    own_names = computer_names([level for _, _, level in sitters])
    for seat, (name, username, level) in enumerate(sitters):
        own = own_names[seat]
        if level and own:
            full = f"{ROBOT} {say('computer-name', name=own, level=level)}"
            yield _Name(full, full, full, ROBOT + say("picture-computer", name=own, level=level))
        else:
            name = name.replace(ROBOT, "").strip() or username or say("nameless")  # It marks computers alone.
            drawn = drawn_name(name, username, seat, say, has_room)
            yield _Name(
                written_name(name, drawn, say), clipped(name, BRIEF_LETTERS), clipped(name, limit), drawn
            )
