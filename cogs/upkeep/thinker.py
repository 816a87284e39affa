"""A worker process. It answers pickled calls until its input ends, as it does however the bot dies."""

import os
import pickle
import signal
import sys
import time
import traceback
from contextlib import suppress
from pkgutil import iter_modules, resolve_name
from random import Random
from typing import Any

from rules import ai

SPARE_TIME = "--spare-time"
NICENESS = 12  # taps come first on a shared core, yet a glance at the table still gets its few milliseconds


def choose(game: str, view: Any, level: str, until: float) -> Any:
    # Random() is seeded by the system, so it has nothing to do with the deal.
    return resolve_name(f"rules.ai.{game}:choose")(view, level, Random(), lambda: time.time() < until)


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the bot, which then ends us
    for player in iter_modules(ai.__path__, "rules.ai."):  # before giving way, or a busy host starves this
        resolve_name(player.name)
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    if SPARE_TIME in sys.argv:
        # Linux treats a core that runs only this as free. Merely nice, it crowds the bot onto the others.
        with suppress(AttributeError, OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            name, arguments = pickle.load(sys.stdin.buffer)
            answer: tuple[str | None, Any]
            try:
                answer = (None, resolve_name(name)(*arguments))
            except Exception as error:
                # Where and what kind, but not its message, which could quote a hand.
                answer = ("".join([*traceback.format_tb(error.__traceback__), type(error).__name__]), None)
            pickle.dump(answer, sys.stdout.buffer)
            sys.stdout.buffer.flush()
    os._exit(0)  # without flushing to a pipe that may be broken


if __name__ == "__main__":
    serve()
