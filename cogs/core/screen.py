"""What a message shows, as a plain value."""

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from hashlib import blake2b
from typing import Any

from msgspec import Struct, msgpack
from msgspec.structs import replace

from cogs.core.tap import MENU, Tap
from render.user_text import escaped

BUTTONS_A_ROW = 5
OPTIONS_A_MENU = 25
SAFFRON = 0xE9A23B


class Style(IntEnum):
    """The values are Discord's."""

    PRIMARY = 1
    PLAIN = 2
    GOOD = 3
    DANGER = 4


class Button(Struct, frozen=True):
    label: str
    tap: Tap
    style: Style = Style.PLAIN
    emoji: str = ""
    disabled: bool = False
    art: str = ""  # the key of one of our own emoji, which takes the place of `emoji` once it is uploaded
    in_words: str = ""  # a fuller label, for when there is no picture to explain this one


class Option(Struct, frozen=True):
    label: str
    value: str
    emoji: str = ""
    chosen: bool = False
    detail: str = ""


class Select(Struct, frozen=True):
    placeholder: str
    options: Sequence[Option]
    tap: Tap = MENU  # With any other verb, the picked values are added to this tap's text.
    # If set, Discord lists the server's members in place of options, and so many may be picked.
    members: int = 0


Row = Sequence[Button] | Select


class Picture(Struct, frozen=True):
    """It is not drawn until it is sent. If `draw` gives None, the message goes out in words."""

    draw: Callable[..., bytes | None]
    arguments: tuple[Any, ...]
    alt: str


class File(Struct, frozen=True):
    name: str
    content: bytes


class Screen(Struct, frozen=True):
    """From top to bottom."""

    head: str = ""
    picture: Picture | None = None
    body: str = ""
    rows: Sequence[Row] = ()
    accent: int | None = SAFFRON  # the colour of its edge
    mentions: tuple[int, ...] = ()  # the users whom it notifies
    file: File | None = None  # for a plain message only
    unsaid: str = ""  # a digest of what its picture shows beyond the alt text and the body

    @property
    def is_plain(self) -> bool:
        """An ordinary message, without a frame. No other kind shows its text in a notification."""
        return self.accent is None

    @property
    def digest(self) -> str:
        # The picture itself is left out, so comparing two screens draws nothing.
        shown = (self.head, self.picture and self.picture.alt, self.body, self.rows, self.unsaid)
        return digest_of(shown)

    def in_words(self) -> Screen:
        if not self.picture:
            return self
        rows = [
            row if isinstance(row, Select) else [_in_words(button) for button in row] for row in self.rows
        ]
        return replace(self, picture=None, head=lines(self.head, escaped(self.picture.alt)), rows=rows)


def _in_words(button: Button) -> Button:
    return replace(button, label=button.in_words or button.label, art="")


def plain(text: str, *buttons: Button, mentions: tuple[int, ...] = ()) -> Screen:
    return Screen(body=text, rows=rows_of(buttons), accent=None, mentions=mentions)


def lines(*parts: str) -> str:
    """The parts that are not empty, one a line."""
    return "\n".join(part for part in parts if part)


def rows_of(buttons: Iterable[Button], length: int = BUTTONS_A_ROW) -> list[Row]:
    listed = list(buttons)
    return [listed[start : start + length] for start in range(0, len(listed), length)]


def digest_of(value: object) -> str:
    return blake2b(msgpack.encode(value), digest_size=8).hexdigest()
