"""What a button means. Messages outlive releases, so this format and its verbs must keep working."""

import re

from msgspec import Struct

from rules.game import Refusal

_FORMAT = re.compile(r"([a-z-]+):(\d{1,19}):(\d{1,6}):(.*)", re.ASCII)


class Tap(Struct, frozen=True):
    """Never a seat or a secret: who tapped is known from the interaction alone."""

    verb: str
    table: int = 0
    turn: int = 0  # or a page, a step, a count
    text: str = ""

    @property
    def id(self) -> str:
        return f"{self.verb}:{self.table}:{self.turn}:{self.text}"


MENU = Tap("menu")  # a select whose every value is a tap of its own


def read(id: str) -> Tap:
    match = _FORMAT.fullmatch(id)
    if not match or int(match[2]) >= 1 << 63:
        raise Refusal("no-such-button")
    return Tap(match[1], int(match[2]), int(match[3]), match[4])
