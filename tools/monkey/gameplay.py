"""Steps with a purpose, so that games get dealt, played far, and ended in every way."""

import asyncio
from collections.abc import Awaitable
from dataclasses import replace

from tools.monkey import bias
from tools.monkey.actor import Actor
from tools.monkey.community import Person
from tools.monkey.context import Context
from tools.monkey.explorer import Explorer
from tools.monkey.player import Player
from tools.simulation.facts import TableFacts

MOST_RUNNING, MOST_LOBBIES = 4, 3  # with more, each would get too few moves
LONGEST_STRETCH = 20  # moves in one step
FAVOURITE_TABLE_SHARE = 0.5  # for the oldest one among people alone, which is likeliest to be rated
PLAYED_ON_FIRST_SHARE = 0.5
TYPED_SHARE = 0.08
LOBBY_TAPS = 4
COMPUTER_SHARE = 0.06
WITHOUT_OPTIONS_SHARE = 0.6  # of new tables, since many options seat computers, whose games are not rated
COMPUTERS_SECONDS = 4  # to wait while only computers are to move
LARGEST_BURST, BURST_SECONDS = 6, 0.01


class Gameplay:
    def __init__(self, context: Context, actor: Actor, explorer: Explorer, player: Player) -> None:
        self._context, self._actor, self._explorer, self._player = context, actor, explorer, player
        self._rng, self._bot, self._community = context.rng, context.bot, context.community

    async def seat_people(self) -> None:
        """Open a table, or bring a lobby closer to its deal."""
        lobbies = self._tables("lobby")
        if len(self._tables("running")) >= MOST_RUNNING:
            await self.play()
        elif self._rng.randrange(MOST_LOBBIES) < len(lobbies):
            id = self._rng.choice(lobbies).id
            for _ in range(LOBBY_TAPS):
                if (lobby := self._bot.table(id)) and lobby.phase == "lobby":
                    await self._advance(lobby)
        else:
            await self._open_table(self._rng.choice(self._community.people))

    async def play(self) -> None:
        running = self._tables("running")
        if not running:
            await self.seat_people()
            return
        running.sort(key=lambda table: any(seat.computer for seat in table.seats))
        table = running[0] if self._rng.random() < FAVOURITE_TABLE_SHARE else self._rng.choice(running)
        await self.play_at(table, self._rng.randint(1, LONGEST_STRETCH))

    async def play_at(self, table: TableFacts, moves: int) -> None:
        for _ in range(moves):
            progress = await self._bot.progress(table.id)
            if not progress or progress.ending:
                return
            if awaited := self._community.among(progress.awaited):
                await self._move(self._rng.choice(awaited), table, progress.turn)
            else:
                await asyncio.sleep(COMPUTERS_SECONDS)

    async def hold_a_cup(self) -> None:
        """Its games are then played, or left to run out of time, like any others."""
        rng, people = self._rng, self._community.people
        organiser = rng.choice(people)
        if "running" in self._bot.cup_phases():
            return
        await self._explorer.send(organiser, self._explorer.named(bias.OPEN_CUP))
        await asyncio.sleep(COMPUTERS_SECONDS)
        entrants = [(one, bias.CUP_JOIN) for one in rng.sample(people, rng.randint(4, len(people)))]
        for person, verb in (*entrants, (organiser, bias.CUP_START)):
            screens = self._context.screens.in_view(person)
            offered = [(screen, one) for screen in screens for one in screen.controls if one.verb == verb]
            if offered:
                newest = max(offered, key=lambda pair: int(pair[1].text))  # The text is the cup's id.
                await self._actor.tap(person, *newest)

    async def run_out_of_time(self) -> None:
        """A turn's time passes, and another player goes on without whoever is late."""
        table = await self._table_to_disturb()
        progress = await self._bot.progress(table.id) if table else None
        if not table or not progress or progress.ending:
            return
        others = self._community.among([user for user in table.users if user not in progress.awaited])
        if not others:
            return
        self._context.journal.note(f"{progress.turn_seconds} s pass, a turn at table {table.id}")
        await asyncio.sleep(progress.turn_seconds + COMPUTERS_SECONDS)
        await self._player.press(self._rng.choice(others), table.id, bias.GO_ON_WITHOUT)
        for late in self._community.among(progress.awaited):
            if self._rng.random() < 0.5:
                await asyncio.sleep(self._rng.uniform(0, 3 * COMPUTERS_SECONDS))
                await self._player.press(late, table.id, [bias.RETURN])

    async def resign(self) -> None:
        table = await self._table_to_disturb()
        if table and (seated := self._community.among(table.users)):
            person = self._rng.choice(seated)
            if await self._player.press(person, table.id, [bias.RESIGN]):
                await self._player.press(person, table.id, [bias.RESIGN_NOW])

    async def revisit(self) -> None:
        """Someone taps at a table that they sit or sat at, which finds the buttons that only players have."""
        tables = [table for table in self._bot.all_tables() if table.users][-2 * MOST_RUNNING :]
        table = self._rng.choice(tables) if tables else None
        if table and (seated := self._community.among(table.users)):
            person = self._rng.choice(seated)
            answer = await self._explorer.tap_any(person, self._context.screens.of_table(person, table.id))
            await self._explorer.follow_up(person, answer)

    async def ask_to_be_forgotten(self) -> None:
        """Half of the time they also sit down somewhere, or are challenged, in the same instant."""
        rng, person = self._rng, self._rng.choice(self._community.people)
        question = await self._explorer.send(person, self._explorer.named(bias.ASK_TO_BE_FORGOTTEN))
        if not question or not (buttons := [one for one in question.controls if one.verb == bias.FORGET]):
            return
        together: list[Awaitable[object]] = [self._actor.tap(person, question, buttons[0])]
        if rng.random() < 0.5:
            together += [self._player.press(person, one.id, [bias.JOIN]) for one in self._tables("lobby")]
            together += [self._open_table(person), self._challenge(person)]
        await self._at_once(together)

    async def burst(self) -> None:
        """Several taps at one table in the same instant: moves, double taps, and whatever else is there."""
        tables = self._bot.open_tables()
        if not tables:
            return
        rng, table = self._rng, self._rng.choice(tables)
        together: list[Awaitable[object]] = []
        if progress := await self._bot.progress(table.id):
            together += [
                self._move(one, table, progress.turn) for one in self._community.among(progress.awaited)
            ]
        crowd = self._community.people + 3 * self._community.among(table.users)
        for person in rng.choices(crowd, k=rng.randint(2, LARGEST_BURST)):
            if picked := self._explorer.pick(self._context.screens.of_table(person, table.id)):
                together += [self._actor.tap(person, *picked) for _ in range(rng.choice((1, 1, 2)))]
        await self._at_once(together)

    async def _move(self, person: Person, table: TableFacts, turn: int) -> None:
        if self._rng.random() < TYPED_SHARE:
            await self._player.type_move(person, table)
        else:
            await self._player.tap_move(person, table.id, turn)

    async def _open_table(self, person: Person) -> None:
        command = self._rng.choice([one for one in self._explorer.commands if one.opens_table])
        if self._rng.random() < WITHOUT_OPTIONS_SHARE:
            command = replace(command, options=[])
        await self._explorer.send(person, command)

    async def _challenge(self, target: Person) -> None:
        person = self._rng.choice(self._community.people)
        channels = self._community.channels_of(person)
        for command in self._explorer.commands:
            if channels and command.opens_table and command.user_options:
                values = {command.user_options[0]: target.id}
                await self._actor.command(person, self._rng.choice(channels).id, command, values)

    async def _advance(self, lobby: TableFacts) -> None:
        rng, community, player = self._rng, self._community, self._player
        invited = community.among([seat.user for seat in lobby.seats if seat.invited])
        hosts = community.among([seat.user for seat in lobby.seats if seat.user and not seat.invited][:1])
        outsiders = [one for one in community.people if one.id not in lobby.users]
        if invited:
            await player.press(rng.choice(invited), lobby.id, [bias.ACCEPT])
        elif hosts and rng.random() < COMPUTER_SHARE:
            if levels := await player.press(hosts[0], lobby.id, [bias.ADD_COMPUTER]):
                await self._explorer.tap_any(hosts[0], [levels])
        elif hosts and len(lobby.seats) >= rng.choice((2, 3, 3, 4, 5)):
            await player.press(hosts[0], lobby.id, [bias.START])
        elif outsiders:
            await player.press(rng.choice(outsiders), lobby.id, [bias.JOIN])

    async def _at_once(self, actions: list[Awaitable[object]]) -> None:
        async def soon(action: Awaitable[object], delay: float) -> None:
            await asyncio.sleep(delay)
            await action

        await asyncio.gather(*(soon(action, self._rng.uniform(0, BURST_SECONDS)) for action in actions))

    async def _table_to_disturb(self) -> TableFacts | None:
        """It is often played on first, because a game that ends after a few moves is not rated."""
        if not (running := self._tables("running")):
            return None
        table = self._rng.choice(running)
        if self._rng.random() < PLAYED_ON_FIRST_SHARE:
            await self.play_at(table, LONGEST_STRETCH)
        return table

    def _tables(self, phase: str) -> list[TableFacts]:
        return [table for table in self._bot.open_tables() if table.phase == phase]
