"""No error is logged, and every request is one that Discord would take."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.monkey.checks.base import Check
from tools.monkey.journal import Journal
from tools.simulation import process

FRAMES_SHOWN = 5
RECONNECTING = "Attempting a reconnect"  # discord.py logs this as an error all through an outage


class Requests(Check):
    def after_step(self) -> None:
        fake = self.context.fake
        while fake.over_limits:
            self.journal.fail("a payload breaks a limit", fake.over_limits.pop(0))
        while fake.unknown:
            self.journal.fail("the stand-in lacks a route", fake.unknown.pop(0))

    def at_end(self) -> None:
        self.after_step()


class ErrorHandler(logging.Handler):
    def __init__(self, journal: Journal) -> None:
        super().__init__(logging.ERROR)
        self._journal = journal

    def emit(self, record: logging.LogRecord) -> None:
        # A process that was really killed would not have lived to log anything.
        if process.is_killed():
            return
        if record.name == "discord.shard" and record.getMessage().startswith(RECONNECTING):
            return
        # Errors are told apart by their logger and type, so that a flood of one does not hide another.
        wrong, detail = f"an error is logged by {record.name}", record.getMessage()
        if error := record.exc_info and record.exc_info[1]:
            wrong += f" ({type(error).__name__})"
            frames = traceback.extract_tb(error.__traceback__)[-FRAMES_SHOWN:]
            places = ", ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
            detail += f": {error!r} at {places}"
        self._journal.fail(wrong, detail)


@contextmanager
def errors_reported(journal: Journal) -> Iterator[None]:
    handler = ErrorHandler(journal)
    logging.root.addHandler(handler)
    try:
        yield
    finally:
        logging.root.removeHandler(handler)
