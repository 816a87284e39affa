"""Measure Durbar, with its baselines in the same run. Name parts to run only those."""

import argparse
import asyncio
import os
import platform
import resource
import tempfile
from pathlib import Path

from tools.bench import (
    channel,
    commands,
    crowd,
    limit,
    memory,
    moves,
    pictures,
    rules,
    small,
    thinking,
    waits,
)

PARTS = {
    "rules": rules.run,
    "pictures": pictures.run,
    "moves": moves.run,
    "small": small.run,
    "limit": limit.run,
    "channel": channel.run,
    "crowd": crowd.run,
    "thinking": thinking.run,
    "commands": commands.run,
    "waits": waits.run,
    "memory": memory.run,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--scale", type=float, default=1, help="shrink every size, for a quick look")
    options = parser.parse_args()
    if unknown := set(options.parts) - PARTS.keys():
        parser.error(f"no such part: {', '.join(unknown)}")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))  # A burst opens many sockets.
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    for name in options.parts or PARTS:
        print(f"\n{name}", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(PARTS[name](Path(folder), options.scale))


if __name__ == "__main__":
    main()
