"""Several live Jaipur tables in one channel, which share its five edits in five seconds."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random

from tools.bench.board_lag import BoardLag
from tools.bench.measure import median, report, spread
from tools.bench.pacing import warmed_up
from tools.bench.parties import Seater
from tools.loopback import Host, Party, until
from tools.loopback.waiting import was_deferred
from tools.standin import FakeDiscord, Interaction

TABLES = (1, 5, 10, 15, 20)  # One table alone is the baseline.
PLAYING_SECONDS = 180
SECONDS_A_MOVE = 5
CATCHING_UP_SECONDS = 120
POLL_SECONDS = 0.1


@dataclass(frozen=True)
class Outcome:
    answers_of_429: int
    board_lags: list[float]  # for each move, the seconds until its board showed it
    moves_never_shown: int
    taps: list[Interaction]  # the moves, and the steps before them

    @property
    def tap_seconds(self) -> list[float]:
        """Until the panel changes, with the stand-in's delay on the way there."""
        return [it.latency or it.ACK_SECONDS for it in self.taps]

    @property
    def taps_kept_waiting(self) -> int:
        """Those that were deferred, or not answered at all."""
        return len([it for it in self.taps if was_deferred(it) or not it.callback])


async def play_in_one_channel(
    fake: FakeDiscord, channel: int, tables: int, seconds: float, rng: Random
) -> Outcome:
    """The scenario, for a bot that is running, in real or in virtual time."""
    parties = await Seater(fake, rng).seat([channel] * tables, "jaipur", 2, "channel")
    lag, began = BoardLag(fake, parties), fake.clock.steady()

    async def play(party: Party) -> None:
        party.poll_seconds = POLL_SECONDS
        due = began + rng.uniform(0, SECONDS_A_MOVE)
        while due < began + seconds and (move := await party.next_move()):
            await asyncio.sleep(due - fake.clock.steady())
            await lag.make(party, move)
            due += SECONDS_A_MOVE

    await asyncio.gather(*map(play, parties))
    with suppress(TimeoutError):
        await until(lambda: not lag.moves_unshown, CATCHING_UP_SECONDS, POLL_SECONDS)
    taps = [it for party in parties for it in party.draft_taps]
    taps += [it for party in parties for move in party.moves for it in move.sent]
    return Outcome(fake.tally["429"], lag.seconds, lag.moves_unshown, taps)


async def run(folder: Path, scale: float) -> None:
    for tables in TABLES:
        async with FakeDiscord(record=False) as fake:
            (channel,) = fake.add_guild()
            host = Host(fake, folder / str(tables))
            await host.start()
            await warmed_up(host)
            seconds = max(SECONDS_A_MOVE, PLAYING_SECONDS * scale)
            outcome = await play_in_one_channel(fake, channel, tables, seconds, Random())
            assert not host.errors(), host.errors()
        lags = outcome.board_lags
        report(
            f"{tables} at once, each moving every {SECONDS_A_MOVE} s",
            f"{len(lags)} moves shown, {outcome.moves_never_shown} not;"
            f" {outcome.answers_of_429} answers of 429",
        )
        report("  a board behind its move", f"{median(lags):.1f} s median, {max(lags):.1f} s at worst")
        report(
            "  tap to panel, with the delay on the way there",
            f"{spread(outcome.tap_seconds)}; {outcome.taps_kept_waiting} deferred or unanswered",
        )
