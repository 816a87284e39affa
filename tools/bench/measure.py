"""Reading /proc, and printing figures."""

import os
from collections.abc import Sequence
from pathlib import Path

from tools.loopback import Host

USER_TICKS, SYSTEM_TICKS = 11, 12  # among the fields of /proc/PID/stat that follow the program's name
RESIDENT_PAGES = 1  # among those of /proc/PID/statm


def report(what: str, figure: str) -> None:
    print(f"  {what:<58} {figure}", flush=True)


def scaled(size: int, scale: float) -> int:
    return max(1, int(size * scale))


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def median(values: Sequence[float]) -> float:
    return percentile(values, 0.5)


def spread(seconds: Sequence[float]) -> str:
    return f"{1000 * median(seconds):.1f} ms median, {1000 * percentile(seconds, 0.99):.1f} ms p99"


def cpu_seconds(process: int) -> float:
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[USER_TICKS]) + int(fields[SYSTEM_TICKS])) / os.sysconf("SC_CLK_TCK")


def memory_of(host: Host) -> str:
    workers = sum(map(_megabytes, host.workers()))
    return f"{_megabytes(host.process.pid) + workers:.0f} MB, of which {workers:.0f} in a worker"


def _megabytes(process: int) -> float:
    """Resident, so shared pages count in each process."""
    pages = int(Path(f"/proc/{process}/statm").read_text().split()[RESIDENT_PAGES])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6
