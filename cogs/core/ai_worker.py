"""A worker process. It answers pickled calls until its input ends, which happens however the bot dies."""

import os
import pickle
import signal
import sys
import time
import traceback
from contextlib import suppress
from pkgutil import iter_modules, resolve_name
from random import Random
from typing import Any, BinaryIO, NamedTuple

from rules import ai

IDLE_ONLY = "--idle-only"
NICENESS = 12  # Taps come first on a shared core, yet an easy move still gets its few milliseconds.


class Call(NamedTuple):
    function: str  # as "package:name"
    arguments: tuple[Any, ...]


def choose(player: str, view: Any, level: str, name: str | None, until: float) -> Any:
    # Random() is seeded by the system, so it has nothing to do with the deal.
    return resolve_name(player)(view, level, Random(), lambda: time.time() < until, name)


def choose_by_seed(player: str, view: Any, level: str, seed: int) -> Any:
    """The same move for the same view and seed, however long that takes."""
    return resolve_name(player)(view, level, Random(seed))


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the bot, which then ends its workers.
    answers = _take_over_stdout()
    # The players are loaded before the priority drops, or a busy host would starve the loading.
    for player in iter_modules(ai.__path__, "rules.ai."):
        resolve_name(player.name)
    _lower_priority()
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        pickle.dump(True, answers)  # It has started.
        answers.flush()
        while True:
            pickle.dump(_outcome(pickle.load(sys.stdin.buffer)), answers)
            answers.flush()
    os._exit(0)  # An ordinary exit would flush to a pipe that may be broken.


def _take_over_stdout() -> BinaryIO:
    """Answers get a copy of the pipe. A stray `print` then goes to the log, instead of corrupting them."""
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    sys.stdout = sys.stderr
    return answers


def _lower_priority() -> None:
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    if IDLE_ONLY in sys.argv:
        # Linux treats a core that runs only idle work as free. A merely nice worker would displace the bot.
        with suppress(AttributeError, OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def _outcome(call: Call) -> tuple[str | None, Any]:
    """A description of the failure, if there was one, and the result."""
    try:
        return None, resolve_name(call.function)(*call.arguments)
    except Exception as error:
        # The error's message is left out, since it could quote a hand.
        return "".join([*traceback.format_tb(error.__traceback__), type(error).__name__]), None


if __name__ == "__main__":
    serve()
