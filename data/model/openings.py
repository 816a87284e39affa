"""How often one person may open a table, or a cup."""

from collections import deque

from cachetools import LRUCache

from data.model.moment import Moment

REMEMBERED_PEOPLE = 1000


class OpeningLimit:
    """At most so many in so many seconds of play. A restart forgets them."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._seconds = most, seconds
        self._times = LRUCache[int, deque[float]](REMEMBERED_PEOPLE)

    def is_reached(self, user: int, now: Moment) -> bool:
        times = self._times.get(user) or deque()
        return len(times) == self._most and now.play_time < times[0] + self._seconds

    def note(self, user: int, now: Moment) -> None:
        self._times.setdefault(user, deque(maxlen=self._most)).append(now.play_time)
