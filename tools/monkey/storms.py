"""Spells in which Discord fails requests, before or after they take effect."""

import math
from collections.abc import Callable
from random import Random

from tools.monkey.journal import Journal
from tools.standin import ApiError, Call, Dropped
from tools.standin.protocol import CallbackType

STATUSES = (500, 502, 503, 504)
DROPPED_SHARE = 0.2
LOGGING_IN = ("/users/@me", "/oauth2/applications/@me", "/gateway/bot")


class Storms:
    def __init__(self, clock: Callable[[], float], rng: Random, journal: Journal) -> None:
        self._clock, self._rng, self._journal = clock, rng, journal
        self._share = 0.0
        self._struck: set[str] = set()  # interactions
        self.until = -math.inf

    def begin(self, seconds: float, share: float) -> None:
        """`share` is the chance of a failure, once before a request takes effect and once after."""
        self.until, self._share = self._clock() + seconds, share

    def end(self) -> None:
        self.until = min(self.until, self._clock())

    def strike(self, call: Call) -> None:
        # The bot exits when it cannot log in, and leaves the next try to its host.
        if self._clock() >= self.until or call.path in LOGGING_IN or self._rng.random() >= self._share:
            return
        if call.interaction:
            # One failure leaves time to answer in another try, so every interaction must still be answered.
            if call.interaction in self._struck:
                return
            self._struck.add(call.interaction)
        error = self._failure(call)
        self._journal.count("requests", "failed on purpose")
        self._journal.trace(
            f"Discord fails {call.method} {call.path} with {getattr(error, 'status', 'no answer')}"
        )
        raise error

    def _failure(self, call: Call) -> Exception:
        # discord.py sends suggestions itself, and does not try again after a dropped connection.
        suggests = call.interaction and call.body and call.body.get("type") == CallbackType.SUGGESTIONS
        if not suggests and self._rng.random() < DROPPED_SHARE:
            return Dropped()
        return ApiError(self._rng.choice(STATUSES))
