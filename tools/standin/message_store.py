"""The messages in every channel, kept as the JSON that Discord gives for them."""

from collections import OrderedDict, defaultdict
from collections.abc import Callable
from datetime import UTC, datetime
from typing import NamedTuple

from tools.standin import messages, payloads
from tools.standin.protocol import BOT_USER, EPHEMERAL, V2, ApiError, Json, Refused
from tools.standin.world import Channel, World

NONCE_SECONDS = 3 * 60  # Discord says only "a few minutes"
LASTING_FLAGS = EPHEMERAL | V2  # an edit cannot remove them
WRITABLE_FIELDS = ("content", "embeds", "components", "nonce")
ALL_MENTIONS = {"parse": ["users", "roles", "everyone"]}  # what a message allows if it does not say

Files = dict[str, bytes]  # by filename
Watcher = Callable[[Json, Files], None]


class Sent(NamedTuple):
    at: float
    message: Json


class MessageStore:
    """An edit changes a message's dictionary in place, so `dict(message)` is a copy that stays as it was."""

    def __init__(self, world: World, keep_files: bool) -> None:
        self._world, self._keep_files = world, keep_files
        self.by_id: dict[str, Json] = {}
        self.by_channel = defaultdict[int, dict[str, Json]](dict)
        self.owners: dict[str, int] = {}  # who sees each ephemeral message
        self.files: dict[str, Files] = {}  # by message
        self.watch: Watcher | None = None  # is given each message as it is written, with its new files
        self._nonces = OrderedDict[str, Sent]()

    def get(self, id: str) -> Json:
        if id not in self.by_id:
            raise Refused.UNKNOWN_MESSAGE.error()
        return self.by_id[id]

    def seen_by(self, channel: int, user: int | None = None) -> list[Json]:
        """A channel's messages, oldest first, with the ephemeral ones of one user."""
        return [one for id, one in self.by_channel[channel].items() if self.owners.get(id, user) == user]

    def create(
        self, channel: Channel, body: Json, files: Files, *, viewer: int = 0, author: int = BOT_USER
    ) -> Json:
        """`viewer` is who will see the message, should it be ephemeral."""
        self._check_emoji(body)
        id = str(self._world.new_id())
        message: Json = {
            "id": id,
            "channel_id": str(channel.id),
            "author": payloads.user(self._world.user(author)),
            "type": 0,
            "content": "",
            "timestamp": datetime.fromtimestamp(self._world.clock.wall(), UTC).isoformat(),
            "flags": 0,
            "attachments": [],
            "embeds": [],
            "components": [],
            **self._notified(body),
        }
        self.by_id[id] = self.by_channel[channel.id][id] = message
        if (body.get("flags") or 0) & EPHEMERAL:
            self.owners[id] = viewer
            message["flags"] = EPHEMERAL
        else:
            channel.last_message = id
        return self.edit(message, body, files)

    def create_once(self, channel: Channel, body: Json, files: Files) -> Json:
        """Give the earlier message instead, if the body enforces a nonce that was sent a short while ago."""
        if not body.get("enforce_nonce"):
            return self.create(channel, body, files)
        now, nonces = self._world.clock.steady(), self._nonces
        while nonces and next(iter(nonces.values())).at + NONCE_SECONDS < now:
            nonces.popitem(last=False)
        if body["nonce"] not in nonces:
            nonces[body["nonce"]] = Sent(now, self.create(channel, body, files))
        return nonces[body["nonce"]].message

    def edit(self, message: Json, body: Json, files: Files) -> Json:
        self._check_emoji(body)
        if message["flags"] & V2 and body.get("content"):
            raise ApiError(400, 50035, "Invalid Form Body")
        message.update({name: body[name] for name in WRITABLE_FIELDS if name in body})
        # Only a message's creation can make it ephemeral.
        message["flags"] = (body.get("flags") or 0) & ~EPHEMERAL | message["flags"] & LASTING_FLAGS
        if "attachments" in body:
            self._attach(message, body["attachments"], files)
        if self.watch:
            self.watch(message, files)
        return message

    def delete(self, message: Json) -> None:
        id = message["id"]
        del self.by_id[id], self.by_channel[int(message["channel_id"])][id]
        self.files.pop(id, None)
        self.owners.pop(id, None)

    def _check_emoji(self, body: Json) -> None:
        for part in messages.walk(body.get("components")):
            if (id := part.get("emoji", {}).get("id")) and int(id) not in self._world.emoji:
                error = {"_errors": [{"code": "COMPONENT_INVALID_EMOJI", "message": "Invalid emoji"}]}
                raise ApiError(400, 50035, "Invalid Form Body", errors={"emoji": {"id": error}})

    def _notified(self, body: Json) -> Json:
        """Whom a new message notifies. An edit notifies nobody, so it leaves these fields alone."""
        allowed = body.get("allowed_mentions") or ALL_MENTIONS
        kinds, listed = allowed.get("parse", ()), [int(id) for id in allowed.get("users", ())]
        text = messages.text(body) if kinds or listed else ""
        users = [id for id in messages.mentioned(text) if "users" in kinds or id in listed]
        return {
            "mentions": [payloads.user(self._world.user(id)) for id in users],
            "mention_everyone": "everyone" in kinds and ("@everyone" in text or "@here" in text),
        }

    def _attach(self, message: Json, listed: list[Json], files: Files) -> None:
        """An attachment that is listed under its id stays, and any other is among the uploaded files."""
        old = {one["id"]: one for one in message["attachments"]}
        attachments = [old.get(str(one["id"])) or self._uploaded(one, files) for one in listed]
        message["attachments"] = attachments
        if self._keep_files:
            known = self.files.get(message["id"], {}) | files
            self.files[message["id"]] = {one["filename"]: known[one["filename"]] for one in attachments}

    def _uploaded(self, listed: Json, files: Files) -> Json:
        size = len(files[listed["filename"]])
        return listed | {"id": str(self._world.new_id()), "size": size, "url": "", "proxy_url": ""}
