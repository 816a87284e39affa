"""The monkey's command line."""

import argparse
import logging
import os
import sys
import tempfile
import time
from pathlib import Path

from tools import monkey
from tools.monkey.report import report
from tools.monkey.run import Options, run_monkey


def main() -> None:
    parser = argparse.ArgumentParser(
        description=monkey.__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=5000)
    parser.add_argument("--real-pictures", action="store_true", help="draw every picture, which is slower")
    parser.add_argument("--verbose", action="store_true", help="print each action and message as it happens")
    parser.add_argument("--keep", type=Path, help="an empty folder to leave the database in")
    given = parser.parse_args()
    if "PYTHONHASHSEED" not in os.environ:
        # The order in which the bot goes through a set of strings must not differ between runs of a seed.
        os.execve(sys.executable, sys.orig_argv, os.environ | {"PYTHONHASHSEED": "0"})
    logging.getLogger().addHandler(logging.NullHandler())

    options, began = Options(given.seed, given.steps, given.real_pictures, given.verbose), time.monotonic()
    with tempfile.TemporaryDirectory() as scratch:
        journal = run_monkey(given.keep or Path(scratch), options)
    print(report(journal))
    seconds = time.monotonic() - began
    print(
        f"\nSeed {given.seed}: {given.steps} steps in {seconds:.0f} s, {len(journal.findings)} checks failed"
    )
    sys.exit(bool(journal.findings))


if __name__ == "__main__":
    main()
