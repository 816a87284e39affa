"""What a move costs in live play, against what plain discord.py needs to answer a tap.

Tables are played side by side, in rounds. The steps before a move are tapped first, and are not measured.
"""

import asyncio
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from tools.bench.measure import cpu_seconds, report, scaled, spread
from tools.bench.pacing import at_rate, quiet, warmed_up
from tools.bench.parties import Seater
from tools.bench.stopwatch import Stopwatch
from tools.loopback import Host, Party, Style
from tools.standin import FakeDiscord, Interaction

CASES: tuple[tuple[str, int, Style], ...] = (
    ("jaipur", 2, "dm"),
    ("jaipur", 2, "channel"),
    ("jaipur", 2, "typed"),
    ("tsar", 6, "dm"),
    ("tsar", 6, "channel"),
    ("tsar", 6, "typed"),
)
MOVES = 300  # in each case
TABLES = 12
LONGEST_HEAD_START = 70  # moves. Tables differ in it, so that every stage of a game is measured.
MOVES_A_SECOND = 8  # so few that no move waits for another
SETTLING_SECONDS = 0.15
FLOOR_TAPS, FLOOR_TAPS_A_SECOND = 1000, 100
FLOOR_USER = 7


@dataclass
class Cost:
    moves: list[Interaction] = field(default_factory=list)
    cpu_seconds: float = 0
    counted_calls: int = 0


async def run(folder: Path, scale: float) -> None:
    floor = await _measure_floor(scaled(FLOOR_TAPS, scale))
    for game, seats, style in CASES:
        # Each case has a bot of its own, or the pings of tables left unfinished would count against the next.
        async with FakeDiscord(record=False) as fake:
            channels, host = fake.add_guild(TABLES), Host(fake, folder / f"{game}-{style}")
            await host.start()
            await warmed_up(host)
            parties = await Seater(fake, Random()).seat(channels, game, seats, style)
            await _give_head_starts(fake, parties, scaled(LONGEST_HEAD_START, min(scale, 1)))
            stopwatch, cost = Stopwatch(fake), Cost()
            while len(cost.moves) < scaled(MOVES, scale) and not all(party.is_over for party in parties):
                await _play_round(host, parties, cost)
            assert not host.errors(), host.errors()
        cpu, calls = cost.cpu_seconds / len(cost.moves), cost.counted_calls / len(cost.moves)
        report(
            f"{game}, {seats} seats, {style}",
            f"{1000 * cpu:.1f} ms CPU ({cpu / floor:.0f} floors), {calls:.2f} counted calls;"
            f" answer {spread([stopwatch.to_answer(it) for it in cost.moves])}",
        )


async def _give_head_starts(fake: FakeDiscord, parties: list[Party], longest: int) -> None:
    async def advance(party: Party, moves: int) -> None:
        await party.play(lambda: len(party.moves) >= moves)

    with fake.lenient():
        await asyncio.gather(
            *(advance(party, longest * n // len(parties)) for n, party in enumerate(parties))
        )
        await quiet(fake)


async def _play_round(host: Host, parties: list[Party], cost: Cost) -> None:
    fake = host.fake
    drafted = await asyncio.gather(*(party.next_move() for party in parties))
    await quiet(fake, SETTLING_SECONDS)
    cpu_before, calls_before = cpu_seconds(host.process.pid), fake.tally["counted"]
    moves = (party.make(move) for party, move in zip(parties, drafted, strict=True) if move)
    cost.moves += await at_rate(MOVES_A_SECOND, moves)
    await quiet(fake, SETTLING_SECONDS)
    cost.cpu_seconds += cpu_seconds(host.process.pid) - cpu_before
    cost.counted_calls += fake.tally["counted"] - calls_before


async def _measure_floor(taps: int) -> float:
    """Gives the CPU seconds for one tap."""
    async with FakeDiscord(record=False) as fake:
        (channel,) = fake.add_guild()
        process = await fake.spawn(str(Path(__file__).with_name("floor.py")))
        message, stopwatch = fake.post(channel), Stopwatch(fake)
        assert (await fake.click(message, FLOOR_USER, "warm")).callback
        before = cpu_seconds(process.pid)
        clicks = (fake.click(message, FLOOR_USER, "tap") for _ in range(taps))
        answered = await at_rate(FLOOR_TAPS_A_SECOND, clicks)
        await quiet(fake, SETTLING_SECONDS)
        floor = (cpu_seconds(process.pid) - before) / taps
    report(
        "the floor: discord.py answers a tap with a ready picture",
        f"{1000 * floor:.2f} ms CPU; {spread([stopwatch.to_answer(it) for it in answered])}",
    )
    return floor
