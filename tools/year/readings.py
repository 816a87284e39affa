"""What the process holds at one moment. The stand-in shares the process, so its part is counted too."""

import asyncio
import gc
import resource
from dataclasses import dataclass
from pathlib import Path

from tools.simulation import Simulation


@dataclass(frozen=True)
class Reading:
    day: int
    finished_games: int
    tasks: int
    objects: int
    megabytes: float


def read(sim: Simulation, day: int) -> Reading:
    """Linux only."""
    finished = sum(table.phase == "over" for table in sim.bot.all_tables())
    gc.collect()
    resident_pages = int(Path("/proc/self/statm").read_text().split()[1])
    megabytes = resident_pages * resource.getpagesize() / 1e6
    return Reading(day, finished, len(asyncio.all_tasks()), len(gc.get_objects()), megabytes)
