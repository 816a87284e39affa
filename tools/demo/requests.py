"""What a page may ask for. Each request gets exactly one reply, with the same id."""

from typing import Annotated

from msgspec import Meta, Struct

from data.model.moment import DAY

# Ids travel as strings, since JavaScript's numbers cannot hold them.
Id = Annotated[str, Meta(pattern=r"^[0-9]{1,19}$")]


class _Request(Struct, frozen=True, tag=str.lower):
    id: int


class Become(_Request, frozen=True):
    player: Id


class Profile(_Request, frozen=True):
    name: str | None = None
    locale: str | None = None


class Send(_Request, frozen=True):
    """Chat, or a command if it begins with a slash."""

    channel: Id
    text: str


class Suggest(_Request, frozen=True):
    channel: Id
    text: str


class Tap(_Request, frozen=True):
    message: Id
    control: str  # the custom id that the visitor saw, even if the message has changed since
    values: list[str] | None = None  # for a select


class Dismiss(_Request, frozen=True):
    message: Id


class Read(_Request, frozen=True):
    channel: Id
    message: Id


class Shortcut(_Request, frozen=True):
    name: str


class Skip(_Request, frozen=True):
    seconds: Annotated[float, Meta(gt=0, le=7 * DAY)]


class Restart(_Request, frozen=True):
    pass


Request = Become | Profile | Send | Suggest | Tap | Dismiss | Read | Shortcut | Skip | Restart
