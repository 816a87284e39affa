"""Which of Discord's rate limit buckets a request falls into.

Discord publishes no figures. Those for messages are what other developers report, and the rest are estimates.
"""

import re
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from typing import NamedTuple


@dataclass(frozen=True)
class Limit:
    """So many requests in a window, which begins with the first of them."""

    name: str
    requests: int
    seconds: float

    @cached_property
    def hash(self) -> str:
        """As on Discord, it is the same in every channel."""
        return blake2b(self.name.encode(), digest_size=16).hexdigest()


class Bucket(NamedTuple):
    limit: Limit
    place: int  # a channel, a server or an interaction; 0 if the route has none


SEND = Limit("send", 5, 5)
EDIT = Limit("edit", 5, 5)
DELETE = Limit("delete", 5, 5)
READ = Limit("read", 5, 5)
CREATE_THREAD = Limit("create thread", 50, 300)
EDIT_CHANNEL = Limit("edit channel", 10, 15)
OPEN_DM = Limit("open DM", 10, 1)
MEMBER = Limit("member", 5, 1)
WEBHOOK = Limit("webhook", 5, 2)
OLD_EDIT = Limit("old edit", 3, 6)  # applies on top of EDIT, and no header tells of it
OTHER_REQUESTS, OTHER_SECONDS = 5, 5

# Each pattern is matched against "METHOD path", and its group is the place.
_ROUTES = {
    re.compile(r"\w+ /webhooks/\d+/(\d+).*"): WEBHOOK,
    re.compile(r"PATCH /channels/(\d+)/messages/\d+"): EDIT,
    re.compile(r"POST /channels/(\d+)/messages"): SEND,
    re.compile(r"DELETE /channels/(\d+)/messages/\d+"): DELETE,
    re.compile(r"GET /channels/(\d+)/messages.*"): READ,
    re.compile(r"POST /channels/(\d+)/threads"): CREATE_THREAD,
    re.compile(r"PATCH /channels/(\d+)"): EDIT_CHANNEL,
    re.compile(r"GET /guilds/(\d+)/members/\d+"): MEMBER,
    re.compile(r"POST /users/@me/channels()"): OPEN_DM,
}


def bucket_of(method: str, path: str) -> Bucket | None:
    """None for an interaction's first answer, which has no limit."""
    if path.startswith("/interactions"):
        return None
    request = f"{method} {path}"
    for pattern, limit in _ROUTES.items():
        if match := pattern.fullmatch(request):
            return Bucket(limit, int(match[1] or 0))
    place = re.match(r"/(?:channels|guilds)/(\d+)", path)
    limit = Limit(re.sub(r"\d+", "ID", request), OTHER_REQUESTS, OTHER_SECONDS)
    return Bucket(limit, int(place[1]) if place else 0)
