"""Discord's constants and errors, and the small types that all parts of the stand-in share."""

import math
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, IntEnum
from functools import cached_property
from typing import Any, Literal

from tools.standin.buckets import Bucket, bucket_of

Json = dict[str, Any]

HOST = "127.0.0.1"
BOT_USER = 1000  # also the application's id
OWNER_USER = 1  # of the application and of every server

# Message flags.
EPHEMERAL = 1 << 6
LOADING = 1 << 7  # shown as "thinking..."
V2 = 1 << 15


class InteractionType(IntEnum):
    COMMAND = 2
    COMPONENT = 3
    AUTOCOMPLETE = 4


class CallbackType(IntEnum):
    MESSAGE = 4
    THINKING = 5
    DEFERRED_UPDATE = 6
    UPDATE = 7
    SUGGESTIONS = 8


class ChannelType(IntEnum):
    TEXT = 0
    DM = 1
    PUBLIC_THREAD = 11
    PRIVATE_THREAD = 12


class OptionType(IntEnum):
    SUBCOMMAND = 1
    GROUP = 2
    STRING = 3
    INTEGER = 4
    BOOLEAN = 5
    USER = 6


class ApiError(Exception):
    """Raise from a route or from a hook to answer with a Discord error."""

    def __init__(self, status: int, code: int = 0, message: str = "error", **extra: Any) -> None:
        super().__init__(message)
        self.status, self.code = status, code
        self.body = {"code": code, "message": message, **extra}


class RateLimited(ApiError):
    """A 429. Its scope is "user" for a route's bucket, and "shared" for the throttle on old messages."""

    def __init__(
        self, retry_after: float, scope: Literal["user", "global", "shared"] = "user", imposed: bool = False
    ) -> None:
        self.retry_after, self.scope, self.imposed = self.rounded_up(retry_after), scope, imposed
        code, message = 0, "You are being rate limited."
        if scope == "shared":
            code, message = 30046, "Maximum number of edits to messages older than 1 hour reached."
        super().__init__(429, code, message, retry_after=self.retry_after, **{"global": scope == "global"})

    @staticmethod
    def rounded_up(seconds: float) -> float:
        """Discord tells its waits in whole milliseconds."""
        return math.ceil(1000 * seconds) / 1000


class Refused(Enum):
    """Discord's own errors: the HTTP status, the code and the message."""

    UNKNOWN_CHANNEL = 404, 10003, "Unknown Channel"
    UNKNOWN_GUILD = 404, 10004, "Unknown Guild"
    UNKNOWN_MEMBER = 404, 10007, "Unknown Member"
    UNKNOWN_MESSAGE = 404, 10008, "Unknown Message"
    UNKNOWN_WEBHOOK = 404, 10015, "Unknown Webhook"
    UNKNOWN_INTERACTION = 404, 10062, "Unknown interaction"
    ALREADY_ANSWERED = 400, 40060, "Interaction has already been acknowledged."
    MISSING_ACCESS = 403, 50001, "Missing Access"
    NOT_THE_AUTHOR = 403, 50005, "Cannot edit a message authored by another user"
    DMS_CLOSED = 403, 50007, "Cannot send messages to this user"
    MISSING_PERMISSIONS = 403, 50013, "Missing Permissions"
    WRONG_CHANNEL_TYPE = 400, 50024, "Cannot execute action on this channel type"
    TOKEN_EXPIRED = 401, 50027, "Invalid Webhook Token"
    INVALID_BODY = 400, 50035, "Invalid Form Body"
    THREAD_ARCHIVED = 400, 50083, "Thread is archived"
    NO_SHARED_SERVER = 403, 50278, "Cannot send messages to this user due to having no mutual guilds"
    THREAD_LOCKED = 403, 160005, "Thread is locked"

    def error(self) -> ApiError:
        return ApiError(*self.value)


class Dropped(Exception):
    """Raise from a hook to cut the connection without an answer."""


@dataclass
class Call:
    """One REST request made by the bot."""

    method: str
    path: str
    body: Any = None
    files: dict[str, bytes] = field(default_factory=dict)
    query: Mapping[str, str] = field(default_factory=dict)
    sent: float = 0  # when it left the bot, by the steady clock
    delay: float = 0  # the seconds that it and its answer together spend on the way
    rate_limited: RateLimited | None = None
    answered: float | None = None  # when the answer reached the bot

    @cached_property
    def bucket(self) -> Bucket | None:
        return bucket_of(self.method, self.path)

    @property
    def counted(self) -> bool:
        """Whether it counts against the global limit."""
        return not self.path.startswith(("/interactions", "/webhooks"))

    @property
    def interaction(self) -> str | None:
        """The id of the interaction whose token it uses. On the stand-in, a token is that id."""
        return None if self.counted else self.path.split("/")[3]


@dataclass(frozen=True)
class Route:
    """The handler is given the call and the pattern's groups. It gives the answer's JSON, or None for 204."""

    method: str
    pattern: str
    handler: Callable[..., Any]


@dataclass(frozen=True)
class Clock:
    wall: Callable[[], float] = time.time  # for ids and timestamps
    steady: Callable[[], float] = time.perf_counter  # for deadlines and lifetimes
