"""What a run did and found."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

TRAIL_LINES = 25


@dataclass(frozen=True)
class Finding:
    step: int
    detail: str
    trail: tuple[str, ...]  # the last actions before it


class Journal:
    def __init__(self, clock: Callable[[], float], verbose: bool) -> None:
        self._clock, self._began, self.verbose = clock, clock(), verbose
        self._trail = deque[str](maxlen=TRAIL_LINES)
        self.step = 0
        self.counts = defaultdict[str, Counter[str]](Counter)  # by heading, such as "commands"
        self.findings = defaultdict[str, list[Finding]](list)  # by what is wrong

    def note(self, action: str) -> None:
        self._trail.append(self._stamped(action))
        self.trace(action)

    def trace(self, detail: str) -> None:
        """Print, in a verbose run, something that would crowd the trail."""
        if self.verbose:
            print(self._stamped(detail))

    def count(self, heading: str, name: str) -> None:
        self.counts[heading][name] += 1

    def trail(self) -> tuple[str, ...]:
        return tuple(self._trail)

    def fail(self, wrong: str, detail: str, trail: tuple[str, ...] | None = None) -> None:
        """A check that notices late gives the trail that it took when the thing happened."""
        self.findings[wrong].append(Finding(self.step, detail, trail or self.trail()))
        self.trace(f"FAILED: {wrong}: {detail}")

    def _stamped(self, text: str) -> str:
        elapsed = timedelta(seconds=round(self._clock() - self._began))
        return f"step {self.step} at {elapsed}: {text}"
