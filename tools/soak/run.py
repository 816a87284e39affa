"""One soak: the games are played among kills and faults, the bot catches up, and all is audited."""

import asyncio
import sqlite3
import time
from collections import Counter, defaultdict
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from random import Random

from tools.loopback import Host, Party, stored_tables, until
from tools.soak.audit import Audit
from tools.soak.faults import Faults
from tools.soak.recorder import Recorder
from tools.soak.seating import Seating, seat_people
from tools.standin import Call, FakeDiscord

TABLES_AT_ONCE = 80  # As one ends, the next sits down.
USUAL_MOVES = 100  # by the people at one table
KILLING_SHARE = 0.7  # The kills are spread over this share of the moves, so that none is left at the end.
SECONDS_BETWEEN_LOOKS = (0.2, 1)
CATCHING_UP_SECONDS = 30 * 60
ERRORS_SHOWN = 10


@dataclass(frozen=True)
class Options:
    tables: int
    kills: int
    moves: int | None  # after which the people at a table resign
    longest_hang: float
    seed: int


async def run_soak(folder: Path, options: Options) -> bool:
    """Prints what happened, and gives whether the bot passed."""
    async with FakeDiscord(seed=options.seed) as fake:
        return await Soak(fake, folder, options).run()


class Soak:
    def __init__(self, fake: FakeDiscord, folder: Path, options: Options) -> None:
        self._fake, self._options, self._rng = fake, options, Random(options.seed)
        self._host = Host(fake, folder)
        self._seatings = seat_people(fake, options.tables, self._rng)
        self._parties = [seating.party for seating in self._seatings]
        self._room = asyncio.Semaphore(TABLES_AT_ONCE)
        self._lobbies = defaultdict[int, asyncio.Lock](asyncio.Lock)
        self._faults, self._recorder = Faults(fake, self._rng, options.longest_hang), Recorder(fake)
        self._kills = self._finished = 0
        self._began = time.monotonic()
        fake.before, fake.after = self._before_request, self._faults.perhaps_fail
        fake.on_answer, fake.watch = self._recorder.on_answer, self._recorder.on_message

    async def run(self) -> bool:
        await self._host.start()
        dropping = asyncio.create_task(self._faults.keep_dropping_the_gateway())
        await self._play_among_kills()
        print(f"{self._elapsed()}: all tables finished", flush=True)
        await until(self._has_caught_up, CATCHING_UP_SECONDS, poll=1)  # The faults go on meanwhile.
        dropping.cancel()
        await asyncio.sleep(self._options.longest_hang)  # A request that still hangs may yet take effect.
        exit_code = await self._host.stop()

        audit = Audit(self._fake, self._recorder, may_resign=self._options.moves is not None)
        async with stored_tables(self._host.database) as (_, tables):
            await audit.run(tables, self._parties)
        findings = {
            "kills not made": self._options.kills - self._kills,
            "exit code": exit_code,
            "errors logged": len(self._host.errors()),
            "payloads over a limit": len(self._fake.over_limits),
            **audit.findings,
        }
        self._report(audit.acts, findings)
        return not any(findings.values())

    async def _before_request(self, call: Call) -> None:
        self._recorder.on_request(call)
        await self._faults.perhaps_fail(call)

    async def _play_among_kills(self) -> None:
        playing = asyncio.gather(*map(self._play, self._seatings))
        while not playing.done():
            await asyncio.wait([playing], timeout=self._rng.uniform(*SECONDS_BETWEEN_LOOKS))
            assert self._host.process.returncode is None, "the bot died by itself"
            moves = sum(map(_moves_made, self._parties))
            if self._is_kill_due(moves):
                await self._host.kill()
                await self._host.start()
                self._kills += 1
                progress = f"{moves} moves, {self._finished} tables finished"
                print(f"{self._elapsed()}: kill {self._kills} after {progress}", flush=True)
        await playing

    def _is_kill_due(self, moves: int) -> bool:
        options = self._options
        if self._kills == options.kills:
            return False
        expected = options.tables * min(options.moves or USUAL_MOVES, USUAL_MOVES)
        return moves >= KILLING_SHARE * expected * (self._kills + 1) / options.kills

    async def _play(self, seating: Seating) -> None:
        party, most = seating.party, self._options.moves
        async with self._room:
            async with self._lobbies[party.channel]:  # or a `start` would join another party's table
                await party.sit_down(**seating.options)
            await party.play(lambda: most is not None and _moves_made(party) >= most)
            await party.resign()
        self._finished += 1

    def _has_caught_up(self) -> bool:
        with closing(sqlite3.connect(self._host.database)) as db:
            return not db.execute("SELECT 1 FROM tables WHERE wake NOT NULL").fetchone()

    def _elapsed(self) -> str:
        return f"{time.monotonic() - self._began:.0f} s"

    def _report(self, acts: Counter[str], findings: dict[str, int]) -> None:
        failed, earned = self._faults.failed_requests, self._recorder.earned_429s
        tries = sum(len(move.sent) for party in self._parties for move in party.moves)
        print(f"{self._options.tables} tables and {self._kills} kills in {self._elapsed()}")
        print(f"{acts.total()} acts, from {tries} tries by people: {dict(acts)}")
        print(f"{failed.total()} faults in {self._fake.tally.total()} requests: {dict(failed)}")
        print(f"{self._faults.drops} gateway drops, {self._fake.gateway.tally['resumed']} resumed")
        print(f"{earned.total()} answers of 429 that were not imposed: {dict(earned)}")
        for name, count in findings.items():
            print(f"{name}: {count}")
        for line in self._host.errors()[:ERRORS_SHOWN]:
            print(line)


def _moves_made(party: Party) -> int:
    return len([move for move in party.moves if move.acknowledged])
