"""The real bot and the stand-in in one process, in virtual time, over real loopback sockets.

    async def main() -> None:
        async with simulation(folder / "durbar.sqlite3") as sim:
            (channel,) = sim.fake.add_guild()
            await sim.bot.start()
            await sim.fake.slash(channel, 7, "jaipur start")
            await asyncio.sleep(86400)      # takes moments
            sim.loop.freeze(3600)
            await sim.bot.crash()
            await sim.bot.start()

    run(main())

With the same seed and the same PYTHONHASHSEED, a run repeats exactly.
"""

from tools.simulation.harness import Simulation, simulation
from tools.simulation.loop import VirtualLoop, run

__all__ = ["Simulation", "VirtualLoop", "run", "simulation"]
