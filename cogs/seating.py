"""Opening tables, and everything that happens in a lobby."""

from collections import deque
from collections.abc import Callable

import discord
from msgspec.structs import replace

from cogs.hosted import Hosted
from cogs.house import House
from cogs.reply import Reply
from cogs.screens import board
from cogs.tap import Tap
from cogs.upkeep.panels import Panels
from cogs.upkeep.steward import Steward
from cogs.wire import permissions
from cogs.wire.calls import Failed
from cogs.wire.screen import Button, Screen, rows_of
from data import directory, lobby, servers
from data.recent import Recent
from data.table import MINUTE, STAND_IN, TURN_SECONDS, Seat, Table
from render.catalogue import voice
from render.text import cleaned, clipped
from rules.ai import LEVELS, Level
from rules.game import Options, Refusal

OPENINGS, OPENING_SECONDS = 30, 10 * MINUTE
NAME_LIMIT = 32
BOARD_FIRST_SECONDS = 0.6


class Seating:
    def __init__(self, house: House, panels: Panels, steward: Steward) -> None:
        self._house, self._panels, self._steward = house, panels, steward
        self._openings = Recent[int, deque[float]](1000)

    async def open(
        self,
        reply: Reply,
        game: Hosted,
        pace: str | None,
        options: Options,
        computers: tuple[Level, ...] = (),
        opponent: discord.abc.User | None = None,
    ) -> None:
        seats = [await self._seat(reply), *(Seat(level=level) for level in computers)]
        if opponent:
            if computers:
                raise Refusal("opponent-and-computer")
            if opponent == reply.interaction.client.user:
                await reply.tell(_computer_offer(reply, game, pace))
                return
            seats.append(_guest(reply, opponent))
        if not reply.guild and not computers:
            seats += [Seat(level=STAND_IN)] * game.default_computers
        if len(seats) > game.rules.players[-1] or not (reply.guild or len(seats) in game.rules.players):
            raise Refusal(
                "computers-range", fewest=game.rules.players[0] - 1, most=game.rules.players[-1] - 1
            )

        server, now = await servers.get(self._house.store.read, reply.guild), self._house.clock.now()
        table = Table(
            id=reply.interaction.id,
            game=game.rules,
            guild=reply.guild,
            channel=reply.channel,
            language=server.language or reply.say.language,
            pace=pace or server.pace,
            options=options,
            seats=tuple(seats),
            since=now,
            active=now,
        )
        threaded = bool(server.threads) and isinstance(reply.interaction.channel, discord.TextChannel)
        self._check_may_open(reply, threaded)
        if threaded:
            table = await self._in_own_thread(table, reply.user)
        await self._open(
            reply, lobby.start_if(table, not opponent and (lobby.full(table) or not reply.guild))
        )

    async def versus(self, reply: Reply, tap: Tap) -> None:
        match tap.text.split(" "):
            case [game, level, pace] if game in self._house.games and pace in (*TURN_SECONDS, ""):
                await self.open(reply, self._house.games[game], pace, {}, (_level(level),))
            case _:
                raise Refusal("no-such-button")

    async def rematch(self, reply: Reply, tap: Tap) -> None:
        house = self._house
        old = await house.tables.get(tap.table)
        old.seat_for(reply.user)
        if old.phase != "over":
            raise Refusal("not-finished")
        if not await directory.rematch(house.store.read, old.id):
            me, now = await self._seat(reply), house.clock.now()
            seats = tuple(
                me if seat.user == me.user else Seat(seat.user, seat.name, seat.level, invited=not seat.level)
                for seat in old.seats
                if seat.user or seat.level
            )
            place = (old.guild, old.channel, old.language, old.pace, old.options)
            table = Table(reply.interaction.id, old.game, *place, seats, now, now, rematch_of=old.id)
            self._check_may_open(reply, False)
            try:
                await self._open(reply, lobby.start_if(table, not any(seat.invited for seat in seats)))
                return
            except Refusal as refusal:
                if refusal.key != "already-done":  # or else two offered at once, which is an agreement
                    raise
        offered = await house.tables.get(await directory.rematch(house.store.read, old.id) or 0)
        if offered.phase == "over":
            raise Refusal("rematch-played")
        await self._join(reply, offered.id)

    async def join(self, reply: Reply, tap: Tap) -> None:
        await self._join(reply, (await self._house.visible(reply, tap.table)).id)

    async def leave(self, reply: Reply, tap: Tap) -> None:
        await self._arrange(reply, tap, lambda table: lobby.leave(table, reply.user))

    async def cancel(self, reply: Reply, tap: Tap) -> None:
        await self._arrange(reply, tap, lambda table: lobby.cancel(table, reply.user))

    async def start(self, reply: Reply, tap: Tap) -> None:
        await self._arrange(reply, tap, lambda table: lobby.start(table, reply.user))

    async def ask_level(self, reply: Reply, tap: Tap) -> None:
        table = await self._house.tables.get(tap.table)
        lobby.check_seated(table, reply.user)
        await reply.tell(board.level_picker(self._house.scene(table, reply.say)))

    async def add_computer(self, reply: Reply, tap: Tap) -> None:
        level = _level(tap.text)
        await self._arrange(reply, tap, lambda table: lobby.add_computer(table, reply.user, level, tap.turn))

    async def _join(self, reply: Reply, id: int) -> None:
        seat = await self._seat(reply)
        await self._greet(reply, await self._house.tables.arrange(id, lambda table: lobby.join(table, seat)))

    async def _arrange(self, reply: Reply, tap: Tap, change: Callable[[Table], Table]) -> None:
        await self._panels.show(reply, await self._house.tables.arrange(tap.table, change))

    async def _open(self, reply: Reply, table: Table) -> None:
        table = await self._house.tables.open(table, reply.user)
        # The panel should land below the board, where the player is looking.
        await self._steward.finish(table.id, "board", patience=BOARD_FIRST_SECONDS)
        await self._greet(reply, table)

    async def _greet(self, reply: Reply, table: Table) -> None:
        if not table.channel:
            closed = (await self._house.ledgers.get(table.id)).posts["dm:0"].fault == "gone"
            await reply.note("opened-nowhere" if closed else "opened-here")
        elif reply.channel != table.channel:
            await reply.note("opened-there", place=f"<#{table.channel}>")
        else:
            await self._panels.show(reply, table)

    async def _seat(self, reply: Reply) -> Seat:
        reply.person = await self._house.people.change(reply.user, locale=reply.locale)
        return Seat(reply.user, _name(reply.interaction.user), acted=self._house.clock.time())

    async def _in_own_thread(self, table: Table, host: int) -> Table:
        house = self._house
        await house.tables.check_room(replace(table, channel=-1), host)
        await house.pacer.turn(urgent=True)
        try:
            thread = await house.calls.open_thread(
                table.channel, house.scene(table, voice(table.language)).label
            )
        except Failed:
            return table  # the channel will do
        return replace(table, channel=thread)

    def _check_may_open(self, reply: Reply, threaded: bool) -> None:
        if reply.guild:
            permissions.require(reply.interaction, reply.say, *permissions.FOR_THREADS * threaded)
        now = self._house.clock.time()
        times = self._openings.get(reply.user) or self._openings.put(reply.user, deque(maxlen=OPENINGS))
        if len(times) == OPENINGS and now < times[0] + OPENING_SECONDS:
            raise Refusal("opening-limit", limit=OPENINGS, minutes=OPENING_SECONDS // MINUTE)
        times.append(now)


def _guest(reply: Reply, opponent: discord.abc.User) -> Seat:
    if opponent.id == reply.user:
        raise Refusal("challenge-self")
    if opponent.bot:
        raise Refusal("challenge-bot")
    if not reply.guild:
        raise Refusal("challenge-in-dm")
    return Seat(opponent.id, _name(opponent), invited=True)


def _computer_offer(reply: Reply, game: Hosted, pace: str | None) -> Screen:
    buttons = [
        Button(reply.say(f"level-{level}"), Tap("versus", text=f"{game.rules.name} {level} {pace or ''}"))
        for level in LEVELS
    ]
    return Screen(body=reply.say("challenge-me"), rows=rows_of(buttons), accent=game.accent)


def _level(text: str) -> Level:
    if text not in LEVELS:
        raise Refusal("no-such-button")
    return text


def _name(user: discord.abc.User) -> str:
    return clipped(cleaned(user.display_name), NAME_LIMIT)
