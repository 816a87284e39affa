"""What the bot said, or tried to say, while the soak ran."""

from collections import Counter, defaultdict
from hashlib import blake2b
from typing import NamedTuple

from tools.monkey.checks.sentences import secrets_in
from tools.standin import EPHEMERAL, Call, FakeDiscord, Json, messages


class Shown(NamedTuple):
    text: str
    alt: str


class Recorder:
    def __init__(self, fake: FakeDiscord) -> None:
        self._fake = fake
        self._answered: set[str] = set()
        self.confirmed: set[str] = set()  # the interactions whose first answer was a panel with no refusal
        self.public = defaultdict[int, set[Shown]](set)  # by channel
        self.public_pictures: set[bytes] = set()  # as digests
        self.secret_pictures: set[bytes] = set()
        self.earned_429s = Counter[str]()  # those that the stand-in's own limits gave, by limit

    def on_request(self, call: Call) -> None:
        """An answer confirms a move even if the request then fails, since the bot cannot know that."""
        self._fake.calls.clear()  # Nothing reads them, and a long run would fill the memory.
        if not (call.interaction and call.body) or call.interaction in self._answered:
            return
        answer = call.body.get("data", call.body)
        if "components" not in answer:
            return  # It has only deferred.
        self._answered.add(call.interaction)
        if messages.alt(answer) and not messages.has_refusal(answer):
            self.confirmed.add(call.interaction)

    def on_answer(self, call: Call) -> None:
        refusal = call.rate_limited
        if refusal and call.bucket and not refusal.imposed:
            self.earned_429s["global" if refusal.scope == "global" else call.bucket.limit.name] += 1

    def on_message(self, message: Json, files: dict[str, bytes]) -> None:
        channel, text = int(message["channel_id"]), messages.text(message)
        digests = {blake2b(png).digest() for png in files.values()}
        if not (message["flags"] & EPHEMERAL or self._fake.world.is_dm(channel)):
            self.public[channel].add(Shown(text, messages.alt(message)))
            self.public_pictures |= digests
        elif secrets_in("", messages.alt(message)):  # Only the alt text says what the picture shows.
            self.secret_pictures |= digests
