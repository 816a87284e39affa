"""What a button or a menu's option means. Messages outlive releases, so this format must keep working."""

import re

from msgspec import Struct

from rules.game import Refusal

_FORMAT = re.compile(r"([a-z-]+):(\d{1,19}):(\d{1,6}):(.*)", re.ASCII)
LARGEST_ID = (1 << 63) - 1  # that SQLite can hold


class UnknownButton(Refusal):
    def __init__(self) -> None:
        super().__init__("no-such-button")


class Tap(Struct, frozen=True):
    """It never holds a secret, nor who may use it: who tapped is known from the interaction alone."""

    verb: str  # names the handler: search for `@button("verb")`
    table: int = 0
    # Each verb has its own use for these two. A move has the turn that it was offered for, and its notation.
    number: int = 0
    text: str = ""

    @classmethod
    def with_words(cls, verb: str, table: int, *words: str) -> Tap:
        """For several values, none of which holds a space."""
        return cls(verb, table, text=" ".join(words))

    @property
    def words(self) -> list[str]:
        return self.text.split(" ")

    @property
    def id(self) -> str:
        """The custom id that Discord sends back."""
        return f"{self.verb}:{self.table}:{self.number}:{self.text}"


MENU = Tap("menu")  # the tap of a select whose every option is a tap of its own


def parse(id: str) -> Tap:
    match = _FORMAT.fullmatch(id)
    if not match or int(match[2]) > LARGEST_ID:
        raise UnknownButton
    return Tap(match[1], int(match[2]), int(match[3]), match[4])
