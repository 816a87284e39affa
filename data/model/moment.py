"""A point in time that knows how much downtime came before it."""

from msgspec import Struct

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600
NEVER = float("inf")


class Moment(Struct, frozen=True, gc=False):
    time: float
    downtime: float  # all that there has been so far

    @property
    def play_time(self) -> float:
        return self.time - self.downtime

    def after(self, seconds: float, now: Moment) -> float:
        """When so many seconds of play will have passed since this moment: downtime is given back."""
        return self.time + seconds + now.downtime - self.downtime
