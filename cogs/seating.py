"""Opening tables, and everything that happens in a lobby."""

from collections.abc import Callable

import discord
from msgspec.structs import replace

from cogs.hosted import Hosted
from cogs.house import House
from cogs.membership import member_at
from cogs.reply import Reply
from cogs.screens import board
from cogs.tap import Tap
from cogs.upkeep.panels import Panels
from cogs.upkeep.steward import Steward
from cogs.wire import permissions
from cogs.wire.calls import Failed
from cogs.wire.screen import Button, Screen, rows_of
from data import lobby, servers
from data.clock import Moment
from data.table import STAND_IN, TURN_SECONDS, Seat, Table
from render.catalogue import voice
from render.text import cleaned, clipped
from rules.ai import LEVELS, Level
from rules.game import Options, Refusal

NAME_LIMIT = 32
BOARD_FIRST_SECONDS = 0.6
NEW_THREAD = -1  # stands for the channel of a table whose thread is yet to be opened


class Seating:
    def __init__(self, house: House, panels: Panels, steward: Steward) -> None:
        self._house, self._panels, self._steward = house, panels, steward

    async def open(
        self,
        reply: Reply,
        game: Hosted,
        pace: str | None,
        options: Options,
        computers: tuple[Level, ...] = (),
        opponent: discord.abc.User | None = None,
    ) -> None:
        seats = [await self._seat(reply, reply.interaction.user), *(Seat(level=level) for level in computers)]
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
        if reply.guild:
            permissions.require(reply.interaction, reply.say, *permissions.FOR_THREADS * threaded)
        if threaded:
            table = await self._in_own_thread(table)
        table = lobby.start_if(table, not opponent and (lobby.full(table) or not reply.guild))
        await self._greet(reply, await self._house.lobbies.open(table))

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
        if old.channel and reply.channel == old.channel:
            permissions.require(reply.interaction, reply.say)
        seat = await self._seat(reply, await member_at(reply, old, house.calls))
        await self._greet(reply, await house.lobbies.rematch(old.id, reply.interaction.id, seat))

    async def join(self, reply: Reply, tap: Tap) -> None:
        house = self._house
        table = await house.visible(reply, tap.table)
        seat = await self._seat(reply, await member_at(reply, table, house.calls))
        await self._greet(reply, await house.lobbies.arrange(table.id, lambda now: lobby.join(now, seat)))

    async def leave(self, reply: Reply, tap: Tap) -> None:
        await self._panels.show(reply, await self._house.lobbies.leave(tap.table, reply.user))

    async def cancel(self, reply: Reply, tap: Tap) -> None:
        await self._arrange(reply, tap, lambda table, now: lobby.cancel(table, reply.user))

    async def start(self, reply: Reply, tap: Tap) -> None:
        await self._arrange(reply, tap, lambda table, now: lobby.start(table, reply.user, now))

    async def manage(self, reply: Reply, tap: Tap) -> None:
        table = await self._house.tables.get(tap.table)
        lobby.check_host(table, reply.user)
        await self._panels.show(reply, table)

    async def remove(self, reply: Reply, tap: Tap) -> None:
        if not (tap.text.isascii() and tap.text.isdecimal()):
            raise Refusal("no-such-button")
        seat = int(tap.text)
        await self._arrange(
            reply, tap, lambda table, now: lobby.remove(table, reply.user, seat, tap.turn, now)
        )

    async def set_term(self, reply: Reply, tap: Tap) -> None:
        name, _, value = tap.text.partition(" ")
        await self._arrange(
            reply, tap, lambda table, now: lobby.set_term(table, reply.user, name, value, now)
        )

    async def ask_level(self, reply: Reply, tap: Tap) -> None:
        table = await self._house.tables.get(tap.table)
        lobby.check_may_decide(table, reply.user, self._house.clock.now())
        await reply.tell(board.level_picker(self._house.scene(table, reply.say)))

    async def add_computer(self, reply: Reply, tap: Tap) -> None:
        level = _level(tap.text)
        await self._arrange(
            reply, tap, lambda table, now: lobby.add_computer(table, reply.user, level, tap.turn, now)
        )

    async def _arrange(self, reply: Reply, tap: Tap, change: Callable[[Table, Moment], Table]) -> None:
        house, remark = self._house, ""
        try:
            table = await house.lobbies.arrange(tap.table, lambda table: change(table, house.clock.now()))
        except Refusal as refusal:
            if refusal.key != "lobby-changed":
                raise
            table, remark = await house.tables.get(tap.table), f"⚠️ {reply.say(refusal.key)}"
        await self._panels.show(reply, table, remark=remark)

    async def _greet(self, reply: Reply, table: Table) -> None:
        # Written again, in case they were forgotten between asking for the seat and getting it.
        reply.person = await self._house.people.change(reply.user, locale=reply.locale)
        if table.id == reply.interaction.id:
            # The panel should land below the new board, where the player is looking.
            await self._steward.finish(table.id, "board", patience=BOARD_FIRST_SECONDS)
        if not table.channel:
            closed = (await self._house.ledgers.get(table.id)).posts["dm:0"].fault == "gone"
            await reply.note("opened-nowhere" if closed else "opened-here")
        elif reply.channel != table.channel:
            await reply.note("opened-there", place=f"<#{table.channel}>")
        else:
            await self._panels.show(reply, table)

    async def _seat(self, reply: Reply, member: discord.abc.User) -> Seat:
        reply.person = await self._house.people.change(reply.user, locale=reply.locale)
        now = self._house.clock.now()
        return Seat(reply.user, _name(member), acted=now.time, seen=now.play_time)

    async def _in_own_thread(self, table: Table) -> Table:
        house = self._house
        await house.lobbies.check_may_open(replace(table, channel=NEW_THREAD))
        await house.pacer.turn(urgent=True)
        try:
            thread = await house.calls.open_thread(
                table.channel, house.scene(table, voice(table.language)).label
            )
        except Failed:
            return table  # the channel will do
        return replace(table, channel=thread, own_thread=True)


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
