"""Starting, killing and restarting the bot's process, and skipping its clock."""

import asyncio
import sys
import time
from collections.abc import Callable
from pathlib import Path
from subprocess import PIPE

import msgspec

from tools.demo.refusal import Refused

ROOT = Path(__file__).parents[2]
SKIPPED = "skipped"  # the line with which the process confirms a skip


class BotOptions(msgspec.Struct, frozen=True):
    port: int  # the stand-in's
    database: str
    pause: float  # of the computer, before each move
    warms_up: bool  # A script that plays for a few seconds is quicker without.
    skipped: float = 0  # by how many seconds its clock is ahead from the start


class DemoClock:
    """The time that the stand-in, the page and the bot agree on."""

    skipped = 0.0

    def now(self) -> float:
        return time.time() + self.skipped


class BotHost:
    def __init__(self, options: BotOptions, clock: DemoClock, on_change: Callable[[], None]) -> None:
        self.database = Path(options.database)
        self._options, self._clock, self._on_change = options, clock, on_change
        self._process: asyncio.subprocess.Process | None = None
        self._watching: asyncio.Task[None] | None = None
        self._one_order_at_a_time = asyncio.Lock()
        self.stopped = asyncio.Event()  # set until the process is connected, and from when it ends
        self.stopped.set()

    def require_running(self) -> None:
        if self.stopped.is_set():
            raise Refused("The bot is not running. Wait until it is back, or restart it from the menu.")

    async def restart(self) -> None:
        """The old process gets no warning, as in a crash. Returns when the new one is connected."""
        async with self._one_order_at_a_time:
            await self.kill()
            options = msgspec.structs.replace(self._options, skipped=self._clock.skipped)
            self._process = process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "tools.demo.bot_process", msgspec.json.encode(options).decode()),
                cwd=ROOT,
                stdin=PIPE,
                stdout=PIPE,
                start_new_session=True,  # Ctrl+C is for the demo, which then ends the bot.
            )
            assert process.stdout
            if not await process.stdout.readline():  # The bot prints nothing until it is connected.
                raise Refused("The bot could not start; the terminal says why.")
            self.stopped.clear()
            self._watching = asyncio.create_task(self._notice_end(process))
            self._on_change()

    async def kill(self) -> None:
        if self._process and self._process.returncode is None:
            self._process.kill()
            await self._process.wait()
        if self._watching:
            await self._watching

    async def skip(self, seconds: float) -> None:
        async with self._one_order_at_a_time:
            self.require_running()
            assert self._process and self._process.stdin and self._process.stdout
            self._clock.skipped += seconds
            self._on_change()
            self._process.stdin.write(f"{seconds}\n".encode())
            async for line in self._process.stdout:
                if line.decode().strip() == SKIPPED:
                    return
            raise Refused("The bot stopped during the skip.")

    async def _notice_end(self, process: asyncio.subprocess.Process) -> None:
        await process.wait()
        self.stopped.set()
        self._on_change()
