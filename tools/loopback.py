"""The real bot process on the loopback stand-in, and people who play there by what they see."""

import asyncio
import os
import re
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, Literal

from bot import games
from cogs.jaipur.orders import from_digits
from data.clock import Clock
from data.store.database import Database
from data.tables import Tables
from rules.jaipur.moves import write_cards
from tools.standin import V2, FakeDiscord, Interaction, Json, messages

BOT = Path(__file__).parents[1] / "bot.py"

Style = Literal["dm", "channel", "typed"]


class Host:
    """Whoever runs the bot: in a folder of its own, with its log in a file there."""

    process: asyncio.subprocess.Process

    def __init__(self, fake: FakeDiscord, folder: Path, rate: int = 100_000) -> None:
        self.fake, self.folder, self.rate = fake, folder, rate
        self.database, self.log = folder / "data" / "durbar.sqlite3", folder / "log.txt"

    async def start(self) -> None:
        settings = {
            "DISCORD_TOKEN": "loopback",
            "DURBAR_RATE": str(self.rate),
            "DURBAR_DATABASE": str(self.database),
        }
        with self.log.open("ab") as log:
            self.process = await self.fake.spawn(
                str(BOT), cwd=self.folder, env=os.environ | settings, stdout=log, stderr=log
            )

    async def kill(self) -> None:
        self.process.kill()
        await self.process.wait()

    async def stop(self) -> int:
        self.process.terminate()
        return await self.process.wait()

    def family(self) -> list[int]:
        """The ids of the bot's process and its workers. Linux only."""
        threads = Path(f"/proc/{self.process.pid}/task").iterdir()
        children = " ".join((thread / "children").read_text() for thread in threads)
        return [self.process.pid, *map(int, children.split())]

    def errors(self) -> list[str]:
        return [line for line in self.log.read_text().splitlines() if re.search("ERROR|Traceback", line)]


@asynccontextmanager
async def stored_tables(database: Path) -> AsyncIterator[tuple[Database, Tables]]:
    """What a bot that has stopped left behind."""
    async with AsyncExitStack() as stack:
        store = Database(database)
        stack.push_async_callback(store.close)
        await store.open()
        yield (
            store,
            Tables(store, Clock(store, time.time), {cog.game.name: cog.game.rules for cog in games()}),
        )


@dataclass
class Party:
    """The people at one table, in a channel of their own. Each move they try is noted in `tries`."""

    fake: FakeDiscord
    game: str
    channel: int
    styles: dict[int, Style]  # by user
    rng: Random
    mischief: float = 0  # the share of moves that are doubled, and of those followed by a stale tap
    haste: float = 0
    patience: float = 0.01  # between looks at the screen
    tries: list[list[Interaction]] = field(default_factory=list)  # those in one list are the same wish
    _spent: list[tuple[Json, int, str, list[Interaction]]] = field(default_factory=list)

    @property
    def board(self) -> Json | None:
        public = self.fake.seen_by(self.channel)
        return next((one for one in reversed(public) if one["flags"] & V2 and messages.controls(one)), None)

    def offers(self, verb: str) -> bool:
        return self.board is not None and verb in messages.verbs(self.board)

    def panel(self, user: int) -> Json | None:
        if self.styles[user] == "dm":
            seen = [one for one in self.fake.seen_by(user) if one["flags"] & V2]
        else:
            seen = [one for one in self.fake.seen_by(self.channel, user) if one["id"] in self.fake.owners]
        return seen[-1] if seen else None

    async def sit_down(self) -> None:
        host, *guests = self.styles
        opening = await self.fake.slash(self.channel, host, f"{self.game} start")
        while not self.board:
            await asyncio.sleep(max(self.patience, 0.05))
            # A crash may have swallowed it, even after "thinking...". A bot that has it ignores a repeat.
            if opening.event:
                await self.fake.repeat(opening)
        while not self.offers("play"):
            shown = messages.text(self.board or {})
            missing = [guest for guest in guests if f"user{guest}" not in shown]
            await asyncio.gather(*(self.press(guest, "join") for guest in missing))
            if not missing:
                await self.press(host, "start")
            await asyncio.sleep(max(self.patience, 0.05))

    async def play(self, enough: Callable[["Party"], bool] = lambda party: party.offers("rematch")) -> None:
        await asyncio.gather(*(self._play_seat(user, enough) for user in self.styles))

    async def press(self, user: int, verb: str) -> Interaction | None:
        board = self.board or {}
        id = next(
            (one["custom_id"] for one in messages.controls(board) if one["custom_id"].startswith(verb)), None
        )
        return await self.fake.click(board, user, id) if id else None

    async def step(self, user: int) -> Interaction | None:
        """One tap towards a move, or the move itself, if this player's panel offers any."""
        panel = self.panel(user)
        if not panel or not (tap := messages.next_tap(panel, self.rng, self.haste)):
            return None
        id, values = tap
        if not id.startswith("move:"):
            return await self.fake.click(panel, user, id, values)
        doubled = self.rng.random() < self.mischief
        if self.styles[user] == "typed":
            name, options = _typed(id.split(":")[3])
            self.tries.append([await self.fake.slash(self.channel, user, name, **options)])
            if doubled:
                await self.fake.repeat(self.tries[-1][0])
            return self.tries[-1][0]
        old = dict(panel)
        wish = await asyncio.gather(*(self.fake.click(old, user, id) for _ in range(1 + doubled)))
        self.tries.append(wish)
        if self.mischief:
            self._spent.append((old, user, id, wish))
        if self.rng.random() < self.mischief and (old_wish := self.rng.choice(self._spent))[1] == user:
            old_wish[3].append(await self.fake.click(*old_wish[:3]))
        return wish[0]

    async def _play_seat(self, user: int, enough: Callable[["Party"], bool]) -> None:
        idle, limit = 0, 10
        while not enough(self):
            if it := await self.step(user):
                idle, limit = 0, 10
                if it.callback and it.callback["type"] in (4, 7):
                    continue
                await self._await_answer(it)
            await asyncio.sleep(self.patience)
            # A restart leaves an opened panel behind. Its owner then goes by the board, and taps Play.
            called = re.search(rf"user{user}\*\* to play|have voted", messages.text(self.board or {}))
            idle += bool(called)
            if self.styles[user] != "dm" and idle >= limit:
                idle, limit = 0, min(2 * limit, 80)
                await self.press(user, "play")

    async def _await_answer(self, it: Interaction) -> None:
        """People give a deferred answer a few seconds before they tap again."""
        shown = it.message and it.message["components"]
        for _ in range(20):
            if not (it.callback and it.message and it.message["components"] is shown):
                return
            await asyncio.sleep(self.patience)


def _typed(order: str) -> tuple[str, dict[str, Any]]:
    """The command for what a button would have done."""
    match order.split():
        case ["take", card]:
            return "jaipur take", {"card": card}
        case ["sell", goods, count]:
            return "jaipur sell", {"goods": goods, "count": int(count)}
        case ["x", take, give]:
            return "jaipur exchange", {
                "take": write_cards(from_digits(take)),
                "give": write_cards(from_digits(give)),
            }
        case ["place", courtier, floor]:
            return "tsar place", {"courtier": courtier, "floor": int(floor)}
        case ["promote", courtier]:
            return "tsar promote", {"courtier": courtier}
        case ["vote", choice]:
            return "tsar vote", {"choice": choice}
    return "jaipur take", {"card": "camels"}
