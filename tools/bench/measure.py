"""Reading clocks and /proc, and printing figures."""

import asyncio
import os
from collections.abc import Sequence
from pathlib import Path

from tools.loopback import Host
from tools.standin import FakeDiscord


def report(what: str, figure: str) -> None:
    print(f"  {what:<58} {figure}", flush=True)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def spread(seconds: Sequence[float]) -> str:
    return f"{1000 * percentile(seconds, 0.5):.1f} ms median, {1000 * percentile(seconds, 0.99):.1f} ms p99"


def cpu_seconds(process: int) -> float:
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes(processes: Sequence[int]) -> float:
    """Resident, with shared pages counted in each process."""
    pages = sum(int(Path(f"/proc/{id}/statm").read_text().split()[1]) for id in processes)
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


async def quiet(fake: FakeDiscord, seconds: float = 0.5) -> None:
    """Until the bot has made no request for so long."""
    seen = None
    while seen != fake.tally.total():
        seen = fake.tally.total()
        await asyncio.sleep(seconds)


async def idle(host: Host) -> None:
    """Until the bot has made its sprites, which it does between taps after a start."""
    used = None
    while used != (used := cpu_seconds(host.process.pid)):  # noqa: ASYNC110
        await asyncio.sleep(0.3)
