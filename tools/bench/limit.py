"""Past Discord's global limit: tables in channels of their own want about twice the calls that it allows."""

import asyncio
from contextlib import suppress
from pathlib import Path
from random import Random

from tools.bench.board_lag import BoardLag
from tools.bench.measure import median, report, spread
from tools.bench.pacing import at_rate, warmed_up
from tools.bench.parties import Seater
from tools.bench.stopwatch import Stopwatch
from tools.loopback import Host, Party, until
from tools.loopback.waiting import was_deferred
from tools.standin import FakeDiscord, messages

BUSY_TABLES = 50
SECONDS_A_MOVE = (0.5, 1.5)
PLAYING_SECONDS = 30
DM_TABLES, DM_MOVES_A_SECOND = 10, 10  # Each makes one move, in the midst of the others' play.


async def run(folder: Path, scale: float) -> None:
    async with FakeDiscord(record=False) as fake:
        channels, host = fake.add_guild(BUSY_TABLES + DM_TABLES), Host(fake, folder)
        await host.start()
        await warmed_up(host)
        parties = await Seater(fake, Random()).seat(channels, "jaipur", 2, "channel")
        busy, by_dm = parties[:BUSY_TABLES], parties[BUSY_TABLES:]
        stopwatch, lag = Stopwatch(fake), BoardLag(fake, busy)

        began, calls_before, seconds = fake.clock.steady(), fake.tally["counted"], PLAYING_SECONDS * scale
        playing = asyncio.gather(*(_play(party, lag, began + seconds) for party in busy))
        await asyncio.sleep(seconds / 2)
        dm_lags = asyncio.create_task(at_rate(DM_MOVES_A_SECOND, map(_time_awaited_dm, by_dm)))
        await playing
        seconds, calls, edits = fake.clock.steady() - began, fake.tally["counted"] - calls_before, lag.edits
        await dm_lags
        with suppress(TimeoutError):
            await until(lambda: not lag.moves_unshown)
        assert not host.errors(), host.errors()

    taps = [move.sent[0] for party in busy for move in party.moves]
    unanswered = [it for it in taps if not it.callback]
    report("offered", f"{len(taps) / seconds:.0f} moves a second, wanting about twice as many calls")
    report("counted requests", f"{calls / seconds:.0f} a second; {fake.tally['429']} answered 429")
    deferred = [it for it in taps if was_deferred(it)]
    seconds_to_answer = [stopwatch.to_answer(it) for it in taps]
    report("taps", f"{spread(seconds_to_answer)}, {len(deferred)} deferred, {len(unanswered)} unanswered")
    report(
        "boards, with the stand-in's delay",
        f"{edits / len(taps):.2f} edits a move; behind by {spread(lag.seconds)};"
        f" {lag.moves_unshown} moves never shown",
    )
    report("an awaited player's DM, likewise", f"behind by {1000 * median(dm_lags.result()):.0f} ms median")


async def _play(party: Party, lag: BoardLag, end: float) -> None:
    now = party.fake.clock.steady
    due = now() + party.rng.uniform(*SECONDS_A_MOVE)
    while max(due, now()) < end and (move := await party.next_move()):
        await asyncio.sleep(due - now())
        await lag.make(party, move)
        due += party.rng.uniform(*SECONDS_A_MOVE)


async def _time_awaited_dm(party: Party) -> float:
    """How long after the other's move a player who looks only at their DM is offered theirs."""
    move = await party.next_move()
    assert move
    (waiting,) = party.styles.keys() - {move.user}
    party.styles[waiting] = "dm"
    it = await party.make(move)
    await until(lambda: "move" in messages.verbs(party.panel(waiting) or {}))
    return party.fake.clock.steady() - it.sent
