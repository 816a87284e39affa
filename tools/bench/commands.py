"""Every other command and button, cold and warm, on a new database and on one with 100,000 games."""

import asyncio
import os
from collections import defaultdict
from functools import partial
from pathlib import Path
from typing import Any

from cogs.core.tap import Tap
from data.lobbies import TABLES_A_PERSON
from data.model.cups.cup import MOST
from tools.bench.measure import median, report, scaled
from tools.bench.pacing import quiet, warmed_up
from tools.bench.seeding import FINISHED_GAMES, MEMBERS, Seeder
from tools.bench.stopwatch import Stopwatch
from tools.loopback import Host, Party, button_id, until, whole_answer
from tools.standin import FakeDiscord, Interaction, Json, messages

ASHA, BORYS = 11, 12  # the regulars of the server
CHIE = 13  # a moderator
DEV = 14  # sits at as many tables as one person may
WARM_RUNS = 2
PATIENCE_SECONDS = 30
SETTLING_SECONDS = 0.15
SECONDS_A_STEP = 1.3  # Any quicker, and answers would wait for the channel's buckets.

Times = defaultdict[str, list[float]]  # by command or button, with the cold one first


async def run(folder: Path, scale: float) -> None:
    games, runs = scaled(FINISHED_GAMES, scale), 1 + scaled(WARM_RUNS, scale)
    new, old = await _measure(folder / "new", 0, runs), await _measure(folder / "old", games, runs)
    report("ms to the whole answer: cold, then the median warm", f"{'new':>13}  {f'{games:,} games':>13}")
    for name in new:
        report(name, f"{_cold_and_warm(*new[name])}  {_cold_and_warm(*old[name])}")


async def _measure(folder: Path, finished_games: int, runs: int) -> Times:
    async with FakeDiscord(record=False) as fake:
        (channel,) = fake.add_guild()
        fake.admin.add_member(fake.guild_of(channel), CHIE, moderator=True)
        host = Host(fake, folder)
        seeder = Seeder(fake, host.database)
        await seeder.finished(finished_games, channel, (ASHA, BORYS))
        await seeder.running(TABLES_A_PERSON, DEV)
        _drop_from_cache(host.database)
        await host.start()
        await warmed_up(host)
        walkthrough = Walkthrough(fake, channel)
        for leaver in MEMBERS[:runs]:
            await walkthrough.use_everything()
            await walkthrough.forget(leaver, "forget")
        await walkthrough.forget(BORYS, "forget, by a regular")
        assert not host.errors(), host.errors()
    return walkthrough.times


class Walkthrough:
    """Uses one thing after another, and times the bot's share of each until its whole answer is there."""

    def __init__(self, fake: FakeDiscord, channel: int) -> None:
        self._fake, self._channel, self._stopwatch = fake, channel, Stopwatch(fake)
        self._party = Party(fake, "jaipur", channel, {ASHA: "dm", BORYS: "dm"})
        self.times: Times = defaultdict(list)

    async def use_everything(self) -> None:
        await self._arrange_a_lobby()
        match = await self._play_a_match()
        await self._play_a_rematch()
        await self._look_things_up()
        await self._moderate(match)
        await self._play_alone()
        await self._hold_a_cup()

    async def forget(self, user: int, name: str) -> None:
        await self._tap(await self._slash("games forget", user), "forget", user, name)

    @property
    def _board(self) -> Json:
        """The newest in the channel, whichever table it belongs to."""
        return self._party.board or {}

    async def _arrange_a_lobby(self) -> None:
        await self._slash("tsar start")
        await self._tap(self._board, "join", CHIE)
        await self._tap(self._board, "leave", CHIE)
        await self._tap(await self._tap(self._board, "add-computer"), "computer")
        panel = await self._tap(self._board, "manage")
        await self._choose(panel, "term")
        await self._choose(panel, "remove")
        await self._tap(self._board, "cancel")

    async def _play_a_match(self) -> int:
        """Gives its table's id."""
        opening = await self._fake.slash(self._channel, ASHA, "jaipur start")
        await self._time("/jaipur start", opening)
        await self._tap(self._board, "join", BORYS, "join, which deals")
        for command in ("jaipur hand", "jaipur board", "games list", "jaipur resign"):
            await self._slash(command)
        await self._tap(await self._slash("tsar rules"), "page")
        await self._tap(self._board, "play")
        table = int(opening.id)
        for step in (
            Tap("draft", table, text="x"),
            Tap("ask", table, text="camels"),
            Tap("continue", table, text="0"),
        ):
            await self._time(step.verb, await self._fake.click(self._party.panel(ASHA) or {}, ASHA, step.id))
        with self._fake.lenient():  # Moves are timed in another part.
            await self._party.play()
            await quiet(self._fake)
        await self._tap(await self._tap(self._board, "replay"), "step")
        await self._review()
        history = await self._time(
            "history", await self._fake.click(self._board, ASHA, Tap("history", table).id)
        )
        await self._tap(history, "history-page")
        return table

    async def _review(self) -> None:
        it = await self._fake.click(self._board, ASHA, button_id(self._board, "review") or "")
        await until(lambda: messages.alt(it.message or {}), PATIENCE_SECONDS)
        self.times["review, until its chart has arrived"].append(self._fake.clock.steady() - it.sent)
        await self._time("review, until it says that it has begun", it)
        await self._tap(self._board, "review", name="review, again")

    async def _play_a_rematch(self) -> None:
        await self._tap(self._board, "rematch")
        await self._tap(self._board, "accept", BORYS)
        await self._tap(await self._tap(self._party.panel(ASHA) or {}, "resign"), "resign-now")

    async def _look_things_up(self) -> None:
        for command in ("games stats", "games top", "games replay", "games help", "games tables"):
            await self._slash(command)
        await self._tap(await self._slash("games top", name="/games top month", period="month"), "post-top")
        await self._slash("games stats", name="/games stats member", member=BORYS)
        await self._tap(await self._slash("games prefs", CHIE, pings=True), "pref", CHIE)
        await self._slash("games list", DEV, "/games list, at the most tables")

    async def _moderate(self, finished_table: int) -> None:
        await self._slash("games-admin settings", CHIE, pace="live")
        await self._slash("games-admin check", CHIE)
        await self._slash("tsar start")
        await self._choose(await self._slash("games-admin close", CHIE), "close", CHIE)
        menu = await self._slash("games-admin void", CHIE)
        if "void" not in self.times:  # The same two people's later games of a day are in no record.
            await self._tap(await self._choose(menu, f"void:{finished_table}", CHIE), "void-now", CHIE)
        await self._slash("games-admin unrank", CHIE, member=BORYS)
        await self._slash("games-admin unrank", CHIE, "/games-admin unrank undo", member=BORYS, undo=True)

    async def _play_alone(self) -> None:
        user = self._fake.world.new_id()  # Each person has one daily round.
        for game in ("jaipur", "tsar"):
            await self._tap(
                await self._slash(f"{game} learn", user), "lesson-draft", user, f"lesson-draft, {game}"
            )
            panel = await self._fake.click(
                self._fake.post(self._channel), user, f"versus:0:0:{game} easy live"
            )
            message = await whole_answer(panel) or {}
            await until(partial(button_id, message, "hint"), PATIENCE_SECONDS)
            await self._tap(
                await self._tap(message, "hint", user, f"hint, {game}"), "move", user, f"move, {game}"
            )
            await quiet(self._fake)  # A tap waits for an edit of its panel, such as the computer's reply.
            await self._tap(message, "undo", user, f"undo, {game}")
        await self._tap(
            await self._tap(await self._slash("jaipur daily", user), "resign", user), "resign-now", user
        )
        await self._slash("jaipur daily", user, "/jaipur daily, its results")

    async def _hold_a_cup(self) -> None:
        await self._slash("cup open", game="jaipur")
        message = self._fake.seen_by(self._channel)[-1]
        with self._fake.lenient():
            for user in MEMBERS[1 - MOST :]:
                await self._fake.click(message, user, button_id(message, "cup-join") or "")
        await self._tap(message, "cup-join", name="cup-join, the 64th")
        with self._fake.lenient():  # or its 32 tables would be setting up during all that follows
            await self._tap(message, "cup-start")
            await quiet(self._fake)
        for verb in ("cup-mine", "cup-results"):
            await self._tap(message, verb)
        for command in ("cup standings", "cup export"):
            await self._slash(command)
        await self._tap(await self._slash("cup cancel"), "cup-cancel-now")

    async def _slash(self, command: str, user: int = ASHA, name: str = "", **options: Any) -> Json:
        it = await self._fake.slash(self._channel, user, command, **options)
        return await self._time(name or f"/{command}", it)

    async def _tap(self, message: Json, verb: str, user: int = ASHA, name: str = "") -> Json:
        custom_id = button_id(message, verb)
        assert custom_id, f"{verb} is not offered by: {messages.text(message)}"
        return await self._time(name or verb, await self._fake.click(message, user, custom_id))

    async def _choose(self, message: Json, beginning: str, user: int = ASHA) -> Json:
        """Pick the first option, of any menu, whose value begins so and that is not picked already."""
        for menu in messages.controls(message):
            for option in menu.get("options", ()):
                if option["value"].startswith(f"{beginning}:") and not option.get("default"):
                    it = await self._fake.click(message, user, menu["custom_id"], [option["value"]])
                    return await self._time(beginning.partition(":")[0], it)
        raise AssertionError(f"{beginning} is not offered by: {messages.text(message)}")

    async def _time(self, name: str, it: Interaction) -> Json:
        answer = await whole_answer(it)
        assert answer, f"{name} was not answered"
        # Some answers wait for a call, such as the board's first post, whose delay is not the bot's share.
        answered = it.sent + self._stopwatch.to_answer(it)
        self.times[name].append(self._stopwatch.less_delays(it.sent, answered))
        await quiet(self._fake, SETTLING_SECONDS)
        await asyncio.sleep(it.sent + SECONDS_A_STEP - self._fake.clock.steady())
        return answer


def _cold_and_warm(cold: float, *warm: float) -> str:
    later = f"{1000 * median(warm):.1f}" if warm else ""
    return f"{1000 * cold:6.0f} {later:>6}"


def _drop_from_cache(database: Path) -> None:
    """As after a reboot, the first calls must then read the disk."""
    with database.open("rb") as file:
        os.fsync(file)
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
