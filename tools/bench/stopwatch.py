"""The bot's share of the time to an answer: all of it but the stand-in's own delay."""

from typing import NamedTuple

from tools.standin import Call, FakeDiscord, Interaction


class Span(NamedTuple):
    start: float
    end: float


class Stopwatch:
    """It takes over the stand-in's `before` hook."""

    def __init__(self, fake: FakeDiscord) -> None:
        # When the first and the latest request with each interaction's token left the bot.
        self._first: dict[str, float] = {}
        self._latest: dict[str, float] = {}
        self._counted_calls: list[Span] = []
        fake.before = self._note

    def to_acknowledge(self, it: Interaction) -> float:
        """One that was not acknowledged in time counts with the whole time that Discord allows."""
        return self._first[it.id] - it.sent if it.callback else it.ACK_SECONDS

    def to_answer(self, it: Interaction) -> float:
        """Ask as soon as the whole answer is there. Calls that it had to wait for are not the bot's share."""
        return self.less_delays(it.sent, self._latest[it.id])

    def less_delays(self, start: float, end: float) -> float:
        """The time between two instants, but for when a counted call made between them was under way."""
        seconds, counted_until = end - start, start
        for call in sorted(span for span in self._counted_calls if start <= span.start and span.end <= end):
            seconds -= max(0, call.end - max(call.start, counted_until))
            counted_until = max(counted_until, call.end)
        return seconds

    async def _note(self, call: Call) -> None:
        if call.interaction:
            self._first.setdefault(call.interaction, call.sent)
            self._latest[call.interaction] = call.sent
        else:
            self._counted_calls.append(Span(call.sent, call.sent + call.delay))
