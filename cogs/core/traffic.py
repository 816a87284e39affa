"""Whether the bot's requests are getting through, for the log and for `durbar status`."""

import asyncio
from collections import Counter
from http import HTTPStatus

from cogs.core.errors import ApiError
from data.model.moment import MINUTE

PATIENCE_SECONDS = 30  # Shorter trouble is routine.
# A message that failed is tried again sooner than this, so an older failure tells nothing.
MEMORY_SECONDS = 10 * MINUTE


class Traffic:
    def __init__(self) -> None:
        self._time = asyncio.get_running_loop().time
        self._counts = Counter[str]()
        self._trouble: str | None = None
        self._trouble_since = self._trouble_until = 0.0

    @property
    def trouble(self) -> str | None:
        """The last failure, if nothing has got through for a while."""
        lasting = self._trouble_since + PATIENCE_SECONDS <= self._time() < self._trouble_until
        return self._trouble if lasting else None

    def note_success(self) -> None:
        self._counts["requests"] += 1
        self._trouble = None

    def note_failure(self, error: ApiError) -> None:
        """A refusal concerns one channel or one DM, and shows that Discord is there."""
        self._counts.update(("requests", "failed"))
        if error.temporary or error.status == HTTPStatus.UNAUTHORIZED:
            self._note_trouble(str(error), MEMORY_SECONDS)
        else:
            self._trouble = None

    def note_pause(self, seconds: float) -> None:
        self._counts["throttled"] += 1
        self._note_trouble("status 429", seconds + MEMORY_SECONDS)

    def take_counts(self) -> Counter[str]:
        """Of "requests", "failed" and "throttled", since this was last asked."""
        counts, self._counts = self._counts, Counter()
        return counts

    def _note_trouble(self, what: str, seconds: float) -> None:
        now = self._time()
        if self._trouble is None or now >= self._trouble_until:
            self._trouble_since = self._trouble_until = now
        self._trouble, self._trouble_until = what, max(self._trouble_until, now + seconds)
