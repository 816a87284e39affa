"""The bot's share of the time to an answer: all of it but the stand-in's own delay."""

from typing import NamedTuple

from tools.loopback.waiting import DEFERRALS
from tools.standin import Call, FakeDiscord, Interaction


class Span(NamedTuple):
    start: float
    end: float


class Stopwatch:
    """It takes over the stand-in's `before` hook."""

    def __init__(self, fake: FakeDiscord) -> None:
        self._answered: dict[str, float] = {}  # by interaction: when its whole answer left the bot
        self._counted_calls: list[Span] = []
        fake.before = self._note

    def to_answer(self, it: Interaction) -> float:
        """Until the whole answer leaves the bot. After a deferral, this includes the time of that call.

        An interaction that got no answer in time counts with the three seconds that Discord allows.
        """
        if not it.callback or it.id not in self._answered:
            return it.ACK_SECONDS
        return self._answered[it.id] - it.sent

    def less_delays(self, start: float, end: float) -> float:
        """The time between two instants, but for when a counted call made between them was under way."""
        seconds, counted_until = end - start, start
        for call in sorted(span for span in self._counted_calls if start <= span.start and span.end <= end):
            seconds -= max(0, call.end - max(call.start, counted_until))
            counted_until = max(counted_until, call.end)
        return seconds

    async def _note(self, call: Call) -> None:
        if not call.interaction:
            self._counted_calls.append(Span(call.sent, call.sent + call.delay))
        elif call.body and call.body.get("type") not in DEFERRALS:
            self._answered.setdefault(call.interaction, call.sent)
