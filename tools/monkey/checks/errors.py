"""No error is logged, and every request is one that Discord would take."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from tools.monkey.checks.base import Check
from tools.monkey.journal import Journal
from tools.simulation import process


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
        if not process.is_killed():
            self._journal.fail("an error is logged", f"{record.name}: {self.format(record)}")


@contextmanager
def errors_reported(journal: Journal) -> Iterator[None]:
    handler = ErrorHandler(journal)
    logging.root.addHandler(handler)
    try:
        yield
    finally:
        logging.root.removeHandler(handler)
