"""What a move costs in live play, and what happens past Discord's global limit."""

import asyncio
import time
from pathlib import Path
from random import Random

from tools.bench.measure import cpu_seconds, idle, percentile, quiet, report, spread
from tools.loopback import Host, Party, Style
from tools.standin import FakeDiscord, Json, messages

CASES: tuple[tuple[str, int, Style], ...] = (
    ("jaipur", 2, "dm"),
    ("jaipur", 2, "channel"),
    ("jaipur", 2, "typed"),
    ("tsar", 6, "dm"),
    ("tsar", 6, "channel"),
    ("tsar", 6, "typed"),
)


async def costs(folder: Path, scale: float) -> None:
    floor = await _floor(int(1000 * scale))
    async with FakeDiscord(record=False) as fake:
        channels, host = fake.add_guild(100), Host(fake, folder)
        await host.start()
        await idle(host)
        for game, seats, style in CASES:
            made = cpu = calls = 0.0
            latencies = []
            while made < 300 * scale:
                party = await _party(fake, channels.pop(), game, seats, style, len(channels))
                while made < 300 * scale and not party.offers("rematch"):
                    await asyncio.sleep(0)
                    for user in party.styles:
                        await _draft(party, user)
                        if not messages.next_tap(party.panel(user) or {}, party.rng):
                            continue
                        before = cpu_seconds(host.process.pid), fake.tally["counted"], len(party.tries)
                        it = await party.step(user)
                        await quiet(fake, 0.03)  # so that no two moves share an edit
                        if it and len(party.tries) > before[2]:
                            made += 1
                            cpu += cpu_seconds(host.process.pid) - before[0]
                            calls += fake.tally["counted"] - before[1]
                            latencies.append(it.latency or 3)
            report(
                f"{game}, {seats} seats, {style}",
                f"{1000 * cpu / made:.1f} ms CPU ({cpu / made / floor:.0f} floors),"
                f" {calls / made:.2f} counted calls; answer {spread(latencies)}",
            )
        assert not host.errors(), host.errors()


async def _draft(party: Party, user: int) -> None:
    """Tap through the steps before a move, which are timed with the other buttons."""
    while True:
        chance = party.rng.getstate()
        tap = messages.next_tap(party.panel(user) or {}, party.rng)
        party.rng.setstate(chance)
        if not tap or tap[0].startswith("move:"):
            return
        await party.step(user)


async def _floor(taps: int) -> float:
    async with FakeDiscord(record=False) as fake:
        (channel,) = fake.add_guild()
        process = await fake.spawn(str(Path(__file__).with_name("floor.py")))
        message = fake.post(channel)
        assert (await fake.click(message, 7, "warm")).callback
        before = cpu_seconds(process.pid)
        latencies = [(await fake.click(message, 7, "tap")).latency or 3 for _ in range(taps)]
        floor = (cpu_seconds(process.pid) - before) / taps
    report(
        "the floor: discord.py answers a tap with a ready picture",
        f"{1000 * floor:.2f} ms CPU; {spread(latencies)}",
    )
    return floor


async def _party(fake: FakeDiscord, channel: int, game: str, seats: int, style: Style, number: int) -> Party:
    party = Party(
        fake, game, channel, {10_000 + 10 * number + seat: style for seat in range(seats)}, Random()
    )
    await party.sit_down()
    await quiet(fake, 0.05)
    return party


async def past_the_limit(folder: Path, scale: float) -> None:
    """Channel players at 60 tables move every second or so, which wants about twice what Discord allows."""
    async with FakeDiscord(record=False) as fake:
        channels, host = fake.add_guild(60), Host(fake, folder, rate=50)
        fake.global_limit = 50
        await host.start()
        await idle(host)
        parties = [
            await _party(fake, channel, "jaipur", 2, "channel", n) for n, channel in enumerate(channels)
        ]
        await quiet(fake, 1.5)
        moved: dict[int, float] = {}  # by channel: the oldest move that its board does not show
        lags: list[float] = []

        def watch(message: Json, files: dict[str, bytes]) -> None:
            if message["id"] not in fake.owners and (at := moved.pop(int(message["channel_id"]), None)):
                lags.append(time.perf_counter() - at)

        async def play(party: Party, until: float) -> None:
            while time.monotonic() < until:
                await asyncio.sleep(party.rng.uniform(0.5, 1.5))
                for user in party.styles:
                    await _draft(party, user)
                    if it := await party.step(user):
                        moved.setdefault(party.channel, it.sent)
                        break

        fake.watch, seconds, before = watch, 30 * scale, fake.tally["counted"]
        playing = asyncio.gather(*(play(party, time.monotonic() + seconds) for party in parties[10:]))
        await asyncio.sleep(seconds / 2)
        called = await asyncio.gather(*(_call_by_dm(party, n / 10) for n, party in enumerate(parties[:10])))
        await playing
        counted, edits = fake.tally["counted"] - before, len(lags)
        await quiet(fake, 1.5)
        taps = [wish[0] for party in parties for wish in party.tries]
        report("offered", f"{len(taps) / seconds:.0f} moves a second, wanting about twice as many calls")
        report("counted requests", f"{counted / seconds:.0f} a second; {fake.tally['429']} answered 429")
        report(
            "taps",
            f"{sum(not it.callback for it in taps)} unanswered; {spread([it.latency or 3 for it in taps])}",
        )
        report(
            "boards",
            f"{edits / len(taps):.2f} edits a move; behind by {spread(lags)}; {len(moved)} left behind",
        )
        report("an awaited player's DM", f"behind by {1000 * percentile(called, 0.5):.0f} ms median")


async def _call_by_dm(party: Party, delay: float) -> float:
    """How long after the other's move a player who has only their DM is offered theirs."""
    await asyncio.sleep(delay)
    waiting, mover = sorted(party.styles, key=lambda user: "move" in messages.verbs(party.panel(user) or {}))
    party.styles[waiting] = "dm"
    await _draft(party, mover)
    began = time.perf_counter()
    await party.step(mover)
    async with asyncio.timeout(30):
        while "move" not in messages.verbs(party.panel(waiting) or {}):  # noqa: ASYNC110
            await asyncio.sleep(0.005)
    return time.perf_counter() - began
