"""After the last step all is put right, every game is played out, and nothing may be left over."""

import asyncio

from tools.monkey import bias
from tools.monkey.actor import Actor
from tools.monkey.context import Context
from tools.monkey.outages import DAY, HOUR, MINUTE
from tools.monkey.player import Player
from tools.monkey.screens import Screen

CALM_SECONDS = 10 * MINUTE
CATCHING_UP_SECONDS = 5 * DAY  # a slow lobby lasts three, and a refused message is tried again within one
LONGEST_CUP_DAYS = 60
MOST_ACTS = 3000
FUTILE_TRIES, BETWEEN_TRIES_SECONDS = 10, 5


class Finale:
    def __init__(self, context: Context, actor: Actor, player: Player) -> None:
        self._context, self._actor, self._player = context, actor, player
        self._bot, self._journal, self._community = context.bot, context.journal, context.community

    async def run(self) -> None:
        await self._wait(CALM_SECONDS)
        for table in self._bot.open_tables():
            if table.phase == "running":
                await self._finish(table.id)
        for _ in range(LONGEST_CUP_DAYS):  # Nobody plays, so its games are forfeited one after another.
            if self._has_open_cup():
                await self._wait(DAY)
        await self._wait(CATCHING_UP_SECONDS)
        for board in self._live_boards():
            await self._tap(board)
        await self._wait(HOUR)

        if self._has_open_cup():
            self._journal.fail("a cup stays open", str(self._bot.cup_phases()))
        for table in self._bot.open_tables():
            self._journal.fail("a table stays open", f"{table.phase} table {table.id}")
        for board in self._live_boards():
            self._journal.fail("a live board is left over", f"table {board.table}: {board}")
        for ping in self._pings():
            self._journal.fail("a ping is left over", f"table {ping.table}: {ping}")

    def _has_open_cup(self) -> bool:
        return not {"signup", "running"}.isdisjoint(self._bot.cup_phases())

    async def _finish(self, table: int) -> None:
        acts = futile = 0
        while (progress := await self._bot.progress(table)) and not progress.ending:
            futile = futile + 1 if progress.acts == acts else 0
            acts = progress.acts
            if futile > FUTILE_TRIES or acts > MOST_ACTS:
                self._journal.fail("a table cannot be finished", f"table {table}: {progress}")
                return
            awaited = self._community.among(progress.awaited)
            if futile or not awaited:
                await asyncio.sleep(BETWEEN_TRIES_SECONDS)
            if futile and awaited:
                await self._player.open_panel(awaited[0], table, by_list=True)
            if awaited:
                await self._player.tap_move(awaited[0], table, progress.turn)
        self._journal.count("finale", "games played out")

    async def _tap(self, board: Screen) -> None:
        """A bot that could not edit a board while its table ended has to put it right at the next tap."""
        control = next(one for one in board.controls if one.verb in bias.OF_A_LIVE_BOARD)
        people = [person for person in self._community.people if self._context.screens.can_see(person, board)]
        if people:
            self._journal.count("finale", "stale boards tapped")
            await self._actor.tap(people[0], board, control)

    def _live_boards(self) -> list[Screen]:
        public = [one for one in self._context.screens.standing() if one.viewer is None and not one.plain]
        return [screen for screen in public if not screen.verbs.isdisjoint(bias.OF_A_LIVE_BOARD)]

    def _pings(self) -> list[Screen]:
        """Once someone is forgotten, the bot no longer knows their DM, so it cannot tidy up there."""
        forgotten = [id for id, person in self._community.everyone.items() if person.asked_to_be_forgotten]
        plain = [one for one in self._context.screens.standing() if one.plain and one.viewer not in forgotten]
        return [one for one in plain if bias.LAPSE_NOTICE not in one.text]

    async def _wait(self, seconds: int) -> None:
        self._journal.note(f"{seconds} s pass in calm")
        await asyncio.sleep(seconds)
