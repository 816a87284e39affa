"""The speed of Jaipur's rules, without Discord."""

import time
from pathlib import Path
from random import Random

from rules.game import Waiting
from rules.jaipur import JAIPUR
from tools.bench.measure import report, scaled

MATCHES = 2000


async def run(folder: Path, scale: float) -> None:
    rng, moves, began = Random(), 0, time.process_time()
    for _ in range(scaled(MATCHES, scale)):
        match = JAIPUR.start(2, rng.getrandbits(128), {})
        while isinstance(status := JAIPUR.status(match), Waiting):
            seat = status.seats[0]
            match, _ = JAIPUR.play(match, seat, rng.choice(JAIPUR.moves(JAIPUR.view(match, seat))))
            moves += 1
    seconds = time.process_time() - began
    report("Jaipur, random play, all moves listed", f"{moves / seconds:,.0f} moves a second")
