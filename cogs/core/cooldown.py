"""Things that may be asked for only so often."""

import asyncio
from collections.abc import Hashable

from cachetools import TTLCache

REMEMBERED = 2000
AFTER_REFUSAL_SECONDS = 30  # before a tap may cause another try. Discord bans a bot that collects refusals.


class Cooldown:
    """Build it inside the event loop."""

    def __init__(self, seconds: float) -> None:
        self._running = TTLCache[Hashable, bool, float](REMEMBERED, seconds, asyncio.get_running_loop().time)

    def begin(self, key: Hashable) -> bool:
        """False if the last one for this key is still running."""
        if key in self._running:
            return False
        self._running[key] = True
        return True
