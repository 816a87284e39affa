"""A message as a plain value, and the JSON that Discord wants for it."""

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from hashlib import blake2b
from typing import Any

from msgspec import Struct, msgpack
from msgspec.structs import replace

from cogs.tap import MENU, Tap
from render.text import clipped, escaped

Json = dict[str, Any]

FILENAME = "durbar.png"
ROW = 5
OPTIONS = 25
ALT_LIMIT = 1024
EPHEMERAL, COMPONENTS_V2 = 1 << 6, 1 << 15
SAFFRON = 0xE9A23B


class Style(IntEnum):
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


class Option(Struct, frozen=True):
    label: str
    value: str
    emoji: str = ""
    chosen: bool = False
    detail: str = ""


class Select(Struct, frozen=True):
    placeholder: str
    options: Sequence[Option]
    tap: Tap = MENU
    fewest: int = 1
    most: int = 1


Row = Sequence[Button] | Select


class Picture(Struct, frozen=True):
    """Not drawn until it is sent."""

    draw: Callable[..., bytes]
    arguments: tuple[Any, ...]
    alt: str


class Screen(Struct, frozen=True):
    head: str = ""
    picture: Picture | None = None
    body: str = ""
    rows: Sequence[Row] = ()
    accent: int | None = SAFFRON  # None makes it a plain message, the only kind whose push shows its text
    mentions: tuple[int, ...] = ()
    tag: str = ""  # never sent; leads the digest, so that a stored one says what kind of change came since

    @property
    def digest(self) -> str:
        # Alt text and body tell all that a picture does, so nothing need be drawn to compare two screens.
        shown = (self.head, self.picture and self.picture.alt, self.body, self.rows)
        return self.tag + blake2b(msgpack.encode(shown), digest_size=8).hexdigest()

    def in_words(self) -> "Screen":
        if not self.picture:
            return self
        return replace(self, picture=None, head=lines(self.head, escaped(self.picture.alt)))


def note(text: str, *buttons: Button, mentions: tuple[int, ...] = ()) -> Screen:
    return Screen(body=text, rows=rows_of(buttons), accent=None, mentions=mentions)


def lines(*parts: str) -> str:
    return "\n".join(part for part in parts if part)


def rows_of(buttons: Iterable[Button]) -> list[Row]:
    listed = list(buttons)
    return [listed[start : start + ROW] for start in range(0, len(listed), ROW)]


def payload(screen: Screen) -> Json:
    rows = [
        {"type": 1, "components": [_select(row)] if isinstance(row, Select) else list(map(_button, row))}
        for row in screen.rows
    ]
    mentions = {"parse": [], "users": list(map(str, screen.mentions))}
    if screen.accent is None:
        return {"content": screen.body, "components": rows, "allowed_mentions": mentions, "flags": 0}
    parts: list[Json] = [{"type": 10, "content": screen.head}] if screen.head else []
    attachments = []
    if screen.picture:
        alt = clipped(screen.picture.alt, ALT_LIMIT)
        parts.append(
            {"type": 12, "items": [{"media": {"url": f"attachment://{FILENAME}"}, "description": alt}]}
        )
        attachments.append({"id": 0, "filename": FILENAME, "description": alt})
    if screen.body:
        parts.append({"type": 10, "content": screen.body})
    return {
        "components": [{"type": 17, "accent_color": screen.accent, "components": parts + rows}],
        "attachments": attachments,
        "allowed_mentions": mentions,
        "flags": COMPONENTS_V2,
    }


def _button(button: Button) -> Json:
    json = {"type": 2, "style": int(button.style), "label": button.label, "custom_id": button.tap.id}
    return json | _emoji(button.emoji) | ({"disabled": True} if button.disabled else {})


def _select(select: Select) -> Json:
    return {
        "type": 3,
        "custom_id": select.tap.id,
        "placeholder": select.placeholder,
        "min_values": select.fewest,
        "max_values": select.most,
        "options": list(map(_option, select.options)),
    }


def _option(option: Option) -> Json:
    json = {"label": option.label, "value": option.value, "default": option.chosen}
    return json | _emoji(option.emoji) | ({"description": option.detail} if option.detail else {})


def _emoji(emoji: str) -> Json:
    return {"emoji": {"name": emoji}} if emoji else {}
