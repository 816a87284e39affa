"""Reading /proc, and printing figures."""

import os
from collections.abc import Sequence
from pathlib import Path

from tools.loopback import Host

USER_TICKS, SYSTEM_TICKS = 11, 12  # among the fields of /proc/PID/stat that follow the program's name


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
    """The proportional set size, in which a page that processes share is divided among them."""
    lines = Path(f"/proc/{process}/smaps_rollup").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("Pss:")) * 1024 / 1e6
