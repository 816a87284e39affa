"""Things that may be asked for only so often."""

from collections.abc import Callable, Hashable

from data.recent import Recent

REMEMBERED = 2000


class Cooldowns:
    def __init__(self, time: Callable[[], float]) -> None:
        self._time = time
        self._ends = Recent[Hashable, float](REMEMBERED)

    def begin(self, what: Hashable, seconds: float) -> bool:
        """False if the last one is still running."""
        now = self._time()
        if now < (self._ends.get(what) or 0) <= now + seconds:  # or else the clock was set back
            return False
        self._ends.put(what, now + seconds)
        return True
