"""Ending a process that is stuck within itself, so that its supervisor starts it again."""

import asyncio
import faulthandler
import logging
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

log = logging.getLogger(__name__)

CHECK_SECONDS = 1
CHECKS_UNTIL_STUCK = 90
EXIT_CODE = 70  # an internal error, in sysexits.h
EVENT_LOOP = "the event loop"


class Watchdog:
    """It counts its checks instead of reading a clock, so that a sleep of the machine is no fault."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._awaited, self._checks = EVENT_LOOP, 0
        self._stop = threading.Event()

    def __enter__(self) -> Self:
        threading.Thread(target=self._watch, name="watchdog", daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._stop.set()

    @contextmanager
    def waiting_for(self, part: str) -> Iterator[None]:
        """The event loop must come through here regularly."""
        self._awaited = part
        try:
            yield
        finally:
            self._awaited, self._checks = EVENT_LOOP, 0

    def _watch(self) -> None:
        while not self._stop.wait(CHECK_SECONDS):
            self._checks += 1
            if self._checks >= CHECKS_UNTIL_STUCK:
                self._exit()

    def _exit(self) -> None:
        loop_runs = threading.Event()
        self._loop.call_soon_threadsafe(loop_runs.set)
        part = self._awaited if loop_runs.wait(CHECK_SECONDS) else EVENT_LOOP
        seconds = self._checks * CHECK_SECONDS
        log.critical("Stuck: %s has not answered for %d s. Exiting; each thread was here:", part, seconds)
        faulthandler.dump_traceback(sys.stderr)  # It shows lines of code, and no values.
        os._exit(EXIT_CODE)  # Every confirmed move is on disk, and an orderly exit would hang too.
