"""Opening a table, and everything that happens in its lobby."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

import discord
from discord.ext import commands
from msgspec.structs import replace

from cogs.core import access, permissions
from cogs.core.api import DiscordApi
from cogs.core.errors import ApiError
from cogs.core.reply import Reply
from cogs.core.router import button
from cogs.core.tap import Tap, UnknownButton
from cogs.screens import lobby as screens
from cogs.screens.game_ui import AnyGameUI
from cogs.screens.scene import Scenes
from cogs.screens.seats import seat_of
from cogs.sync.boards import Boards, board_slot
from cogs.sync.message_sync import MessageSync
from cogs.sync.panels import Panels
from data.clock import Clock
from data.lobbies import Lobbies
from data.model import lobby
from data.model.moment import Moment
from data.model.table import DEFAULT_LEVEL, TURN_SECONDS, Seat, Table
from data.store import queries, rows, servers
from data.store.database import Database
from data.store.people import People
from data.tables import Tables
from rules.ai import LEVELS, Level
from rules.game import Options, Refusal

BOARD_FIRST_SECONDS = 0.6
NEW_THREAD = -1  # stands for the channel of a table whose thread is yet to be opened


@dataclass(eq=False)
class Lobby(commands.Cog):
    database: Database
    clock: Clock
    tables: Tables
    lobbies: Lobbies
    people: People
    api: DiscordApi
    scenes: Scenes
    sync: MessageSync
    boards: Boards
    panels: Panels
    # By channel, so that two who start in the same instant meet at one table.
    _starting: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    async def open(
        self,
        reply: Reply,
        game: AnyGameUI,
        pace: str | None,
        options: Options,
        computers: tuple[Level, ...] = (),
        opponent: discord.abc.User | None = None,
        at_once: bool = False,
    ) -> None:
        """What each game's `start` command does. `at_once` deals without waiting for more players."""
        if opponent and computers:
            raise Refusal("opponent-and-computer")
        if opponent and opponent == reply.interaction.client.user:
            await reply.send(screens.computer_offer(game, pace, options, reply.say))
            return
        others = _other_seats(reply, game, computers, opponent)
        server = await servers.get(self.database.read, reply.guild)
        host, now = await self._seat(reply, reply.interaction.user), self.clock.now()
        table = Table(
            id=reply.interaction.id,
            game=game.rules,
            guild=reply.guild,
            channel=reply.channel,
            language=server.language or reply.say.language,
            pace=pace or server.pace,
            options=options,
            seats=(host, *others),
            since=now,
            active=now,
        )
        if others or not reply.guild:
            table = await self._open(reply, table, server.threads, at_once)
        else:
            async with self._starting.setdefault(reply.channel, asyncio.Lock()):
                joined = await self._join_waiting(reply, table)
                table = joined or await self._open(reply, table, server.threads)
        await self._greet(reply, table)

    @button("versus", kind="opening")
    async def play_computer(self, reply: Reply, tap: Tap) -> None:
        match tap.words:
            case [name, level, pace, *values] if name in self.scenes.games and pace in (*TURN_SECONDS, ""):
                reply.leave_tapped_message()  # The panel belongs below the new board.
                game = self.scenes.games[name]
                computers = (_level(level),) * game.computers_in_dm
                await self.open(reply, game, pace, _options(game, values), computers, at_once=True)
            case _:
                raise UnknownButton

    @button("rematch", kind="opening")
    async def rematch(self, reply: Reply, tap: Tap) -> None:
        old = await self.tables.get(tap.table)
        old.require_seat(reply.user)
        if access.is_in_channel_of(reply, old):
            permissions.require(reply)
        seat = await self._seat(reply, await access.member_at(reply, old, self.api))
        await self._greet(reply, await self.lobbies.rematch(old.id, reply.interaction.id, seat))

    @button("join", "accept")
    async def join(self, reply: Reply, tap: Tap) -> None:
        table = access.in_view(reply, await self.tables.get(tap.table))
        seat = await self._seat(reply, await access.member_at(reply, table, self.api))
        await self._greet(
            reply, await self.lobbies.arrange(table.id, lambda newest: lobby.join(newest, seat))
        )

    @button("leave", "decline")
    async def leave(self, reply: Reply, tap: Tap) -> None:
        await self.panels.show(reply, await self.lobbies.leave(tap.table, reply.user))

    @button("cancel")
    async def cancel(self, reply: Reply, tap: Tap) -> None:
        await self._arrange(reply, tap, lambda table, now: lobby.cancel(table, reply.user))

    @button("start")
    async def start(self, reply: Reply, tap: Tap) -> None:
        await self._arrange(reply, tap, lambda table, now: lobby.start(table, reply.user, now))

    @button("manage")
    async def manage(self, reply: Reply, tap: Tap) -> None:
        """The host's panel has the menus."""
        table = await self.tables.get(tap.table)
        lobby.check_host(table, reply.user)
        await self.panels.show(reply, table)

    @button("remove")
    async def remove(self, reply: Reply, tap: Tap) -> None:
        if not tap.text.isdecimal():
            raise UnknownButton
        seat, version = int(tap.text), tap.number
        await self._arrange(
            reply, tap, lambda table, now: lobby.remove(table, reply.user, seat, version, now)
        )

    @button("term")
    async def set_term(self, reply: Reply, tap: Tap) -> None:
        if len(tap.words) != 2:
            raise UnknownButton
        name, value = tap.words
        await self._arrange(
            reply, tap, lambda table, now: lobby.set_term(table, reply.user, name, value, now)
        )

    @button("add-computer")
    async def ask_level(self, reply: Reply, tap: Tap) -> None:
        table = await self.tables.get(tap.table)
        lobby.check_may_decide(table, reply.user, self.clock.now())
        await reply.send(screens.level_picker(self.scenes.of(table, reply.say)))

    @button("computer")
    async def add_computer(self, reply: Reply, tap: Tap) -> None:
        level, seen = _level(tap.text), tap.number
        await self._arrange(
            reply, tap, lambda table, now: lobby.add_computer(table, reply.user, level, seen, now)
        )

    async def _open(self, reply: Reply, table: Table, wants_thread: bool, at_once: bool = False) -> Table:
        if reply.guild:
            table = await self._placed(reply, table, wants_thread)
        if at_once or lobby.full(table) or not reply.guild:
            table = lobby.start_if_agreed(table)
        return await self.lobbies.open(table)

    async def _join_waiting(self, reply: Reply, wanted: Table) -> Table | None:
        """Sit down at a lobby that is just what the person has asked for, if there is one."""
        if await rows.exists(self.database.read, wanted.id):  # The same command has arrived twice.
            return await self.tables.get(wanted.id)

        def join(table: Table) -> Table:
            if not lobby.wants_people(table) or lobby.terms(table) != lobby.terms(wanted):
                raise lobby.LobbyChanged
            return lobby.join(table, wanted.seats[0])

        here = await queries.lobbies_opened_in(
            self.database.read, reply.guild, reply.channel, wanted.game.name
        )
        for id in here:
            with suppress(Refusal):
                return await self.lobbies.arrange(id, join)
        return None

    async def _arrange(self, reply: Reply, tap: Tap, change: Callable[[Table, Moment], Table]) -> None:
        try:
            table = await self.lobbies.arrange(tap.table, lambda table: change(table, self.clock.now()))
        except lobby.LobbyChanged as refusal:
            await self.panels.show(reply, await self.tables.get(tap.table), refusal=refusal)
        else:
            await self.panels.show(reply, table)

    async def _seat(self, reply: Reply, member: discord.abc.User) -> Seat:
        """From now on the person's language is stored, for their DMs."""
        reply.person = await self.people.change(reply.user, locale=reply.locale)
        now = self.clock.now()
        return replace(seat_of(member), acted=now.time, seen=now.play_time)

    async def _placed(self, reply: Reply, table: Table, wants_thread: bool) -> Table:
        """The table where it can be played: in the channel, or in a thread of its own."""
        channel = reply.interaction.channel
        permissions.require_membership(reply, self.api)
        if not (wants_thread and isinstance(channel, discord.TextChannel)):
            permissions.require(reply)
            if isinstance(channel, discord.Thread) and not channel.is_private():
                return replace(table, parent=channel.parent_id)
            return table
        permissions.require(reply, also=permissions.TO_OPEN_THREADS)
        await self.lobbies.check_may_open(replace(table, channel=NEW_THREAD))
        try:
            thread = await self.api.open_thread(channel, self.scenes.public(table).label)
        except ApiError:
            return table  # The channel will do.
        return replace(table, channel=thread.id, own_thread=True, parent=channel.id)

    async def _greet(self, reply: Reply, table: Table) -> None:
        # They may have been forgotten between asking for the seat and getting it.
        reply.person = await self.people.change(reply.user, locale=reply.locale)
        if table.id == reply.interaction.id:
            # The panel should land below the new board, where the player is looking.
            await self.boards.wait_until_posted(table, BOARD_FIRST_SECONDS)
        if not table.channel:
            dms_closed = (await self.sync.status_of(table.id, board_slot(table))).fault == "gone"
            await reply.note("opened-nowhere" if dms_closed else "opened-here")
        elif reply.channel != table.channel:
            await reply.note("opened-there", place=f"<#{table.channel}>")
        else:
            await self.panels.show(reply, table)


def _other_seats(
    reply: Reply, game: AnyGameUI, computers: tuple[Level, ...], opponent: discord.abc.User | None
) -> list[Seat]:
    if opponent:
        return [_invited(reply, game, opponent)]
    if not reply.guild and not computers:
        computers = (DEFAULT_LEVEL,) * game.computers_in_dm
    fewest, most = game.rules.players[0] - 1, game.rules.players[-1] - 1
    # In a DM nobody else can join, so the computers must be enough.
    if len(computers) > most or (not reply.guild and len(computers) < fewest):
        raise Refusal("computers-range", fewest=fewest, most=most)
    return [Seat(level=level) for level in computers]


def _invited(reply: Reply, game: AnyGameUI, opponent: discord.abc.User) -> Seat:
    if opponent.id == reply.user:
        raise Refusal("challenge-self", game=game.name)
    if opponent.bot:
        raise Refusal("challenge-bot", game=game.name)
    if not reply.guild:
        raise Refusal("challenge-in-dm")
    return replace(seat_of(opponent), invited=True)


def _options(game: AnyGameUI, values: list[str]) -> Options:
    """A button has room for the values alone, so each goes to the option that knows it."""
    return {name: one for name, known in game.rules.options.items() for one in values if one in known}


def _level(text: str) -> Level:
    if text not in LEVELS:
        raise UnknownButton
    return text
