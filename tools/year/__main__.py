"""Run one bot through a simulated year without a restart, and print what it holds every 30 days."""

import argparse
import tempfile
from pathlib import Path

from tools.simulation import run
from tools.year import live_through

DAYS_A_READING = 30


async def report(folder: Path, days: int, seed: int) -> None:
    print("day  finished games  tasks  Python objects  resident MB")
    async for one in live_through(folder, days, DAYS_A_READING, seed):
        print(
            f"{one.day:3}  {one.finished_games:14}  {one.tasks:5}  {one.objects:14,}  {one.megabytes:11.1f}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=365)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        run(report(Path(folder), options.days, options.seed))


if __name__ == "__main__":
    main()
