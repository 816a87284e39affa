"""The soak's command line."""

import argparse
import asyncio
import sys
import tempfile
from pathlib import Path

from tools import soak
from tools.soak.run import Options, run_soak


def main() -> None:
    parser = argparse.ArgumentParser(description=soak.__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--moves", type=int, help="have the people at each table resign after so many moves")
    parser.add_argument("--hang", type=float, default=15, help="the longest that a request hangs, in seconds")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="an empty folder to leave the database and the log in")
    given = parser.parse_args()
    options = Options(given.tables, given.kills, given.moves, given.hang, given.seed)
    with tempfile.TemporaryDirectory() as scratch:
        passed = asyncio.run(run_soak((given.keep or Path(scratch)).resolve(), options))
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
