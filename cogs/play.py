"""What players do at a table that has been dealt."""

from collections.abc import Callable
from dataclasses import dataclass, field

from discord.ext import commands

from cogs.core import access, permissions
from cogs.core.api import DiscordApi
from cogs.core.cooldown import AFTER_REFUSAL_SECONDS, Cooldown
from cogs.core.reply import Reply
from cogs.core.router import button
from cogs.core.screen import Button, Style, lines
from cogs.core.tap import Tap, UnknownButton
from cogs.screens import board, result
from cogs.screens.panel import Draft, Seen
from cogs.screens.scene import Scenes
from cogs.sync.boards import Boards, board_slot
from cogs.sync.message_sync import MessageSync
from cogs.sync.panels import Panels
from data.clock import Clock
from data.model import acts
from data.model.acts import Act, Kind
from data.model.table import Table
from data.store.people import People
from data.tables import Tables
from render.user_text import escaped
from rules.game import Refusal

MOVE_BOARD_SECONDS = 20


@dataclass(eq=False)
class Play(commands.Cog):
    clock: Clock
    tables: Tables
    people: People
    api: DiscordApi
    scenes: Scenes
    sync: MessageSync
    boards: Boards
    panels: Panels
    _dm_retries: Cooldown = field(default_factory=lambda: Cooldown(AFTER_REFUSAL_SECONDS))
    _board_moves: Cooldown = field(default_factory=lambda: Cooldown(MOVE_BOARD_SECONDS))

    @button("move", kind="move")
    async def move(self, reply: Reply, tap: Tap) -> None:
        def decide(table: Table) -> Act:
            seat = acts.playing_seat(table, reply.user)
            acts.check_turn(table, tap.number)
            move = self.scenes.games[table.game.name].read_order(tap.text, table.view(seat))
            if table.game.is_in_advance(move):
                raise Refusal("no-such-move")
            return Act("move", seat, table.game.write(move))

        # This comes first: any wait after the move would let its jobs reach the panel before the answer.
        reply.person = await self.people.note_known(
            reply.person, (await self.tables.get(tap.table)).game.name
        )
        await self._act(reply, tap, decide)

    @button("draft", "ask")
    async def draft(self, reply: Reply, tap: Tap) -> None:
        table = await self._own_table(reply, tap)
        if tap.number != table.waiting.turn:
            await self.panels.show(reply, table, refusal=acts.StaleTurn())
            return
        self.panels.note_seen(table, reply.user, Seen(tap.number, len(table.scorings)))
        draft = Draft(tap.number, tap.text, is_whole=tap.verb == "ask")
        await self.panels.show(reply, table, draft if tap.text else None)

    @button("continue")
    async def leave_turning_point(self, reply: Reply, tap: Tap) -> None:
        table = await self._own_table(reply, tap)
        if not tap.text.isdecimal():
            raise UnknownButton
        self.panels.note_seen(table, reply.user, Seen(tap.number, int(tap.text)))
        await self.panels.show(reply, table)

    @button("play", "refresh")
    async def show_panel(self, reply: Reply, tap: Tap) -> None:
        await self.panels.show(reply, await self._own_table(reply, tap))

    @button("hand")
    async def show_panel_and_retry_dm(self, reply: Reply, tap: Tap) -> None:
        table = await self._own_table(reply, tap)
        seat = table.require_seat(reply.user)
        await self.sync.retry_blocked(table, seat, lambda: self._dm_retries.begin((table.id, seat)))
        await self.panels.show(reply, table)

    @button("claim", "takeover")
    async def go_on_without(self, reply: Reply, tap: Tap) -> None:
        kind: Kind = "claim" if tap.verb == "claim" else "takeover"
        await self._act(
            reply,
            tap,
            lambda table: acts.go_on_without(table, reply.user, kind, tap.number, self.clock.now()),
        )

    @button("return")
    async def come_back(self, reply: Reply, tap: Tap) -> None:
        await self._act(reply, tap, lambda table: acts.come_back(table, reply.user))

    @button("undo")
    async def undo(self, reply: Reply, tap: Tap) -> None:
        await self._act(reply, tap, lambda table: acts.undo(table, reply.user, tap.number))

    @button("resign")
    async def ask_to_resign(self, reply: Reply, tap: Tap) -> None:
        scene, say = self.scenes.of(await self.tables.get(tap.table), reply.say), reply.say
        buttons = [
            Button(say("button-resign"), Tap("resign-now", tap.table), Style.DANGER),
            Button(say("button-keep-playing"), Tap("play", tap.table)),
        ]
        head = lines(escaped(scene.label), scene.channel_mention)
        await reply.send(scene.screen(head, None, result.resign_question(scene, reply.user), [buttons]))

    @button("resign-now")
    async def resign(self, reply: Reply, tap: Tap) -> None:
        await self._act(reply, tap, lambda table: acts.resign(table, reply.user))

    @button("board")
    async def move_board_down(self, reply: Reply, tap: Tap) -> None:
        table = access.visible(reply, await self.tables.get(tap.table))
        if table.daily:
            await self.panels.show(reply, table)
            return
        if access.is_in_channel_of(reply, table):
            # A board that works must not be given up for none, but one in words will do.
            permissions.require(reply, but="attach_files")
        await access.member_at(reply, table, self.api)
        if not self._board_moves.begin(table.id):
            raise Refusal("board-just-moved", link=await self.boards.link(table))
        await self.sync.repost(table, board_slot(table))
        if reply.person.words and table.state is not None:
            await self.show_board_in_words(reply, tap)
        else:
            await reply.note("board-moved")

    @button("words")
    async def show_board_in_words(self, reply: Reply, tap: Tap) -> None:
        table = access.visible(reply, await self.tables.get(tap.table))
        if table.state is None:
            raise Refusal("not-started")
        await reply.send(board.in_words(self.scenes.of(table, reply.say)))

    async def _act(self, reply: Reply, tap: Tap, decide: Callable[[Table], Act]) -> None:
        try:
            table = await self.tables.act(tap.table, decide, reply.interaction.id, in_dm=not reply.guild)
        except Refusal as refusal:
            table = await self.tables.get(tap.table)
            # A refused tap redraws its panel. So does a command, when the panel has the way out.
            wants_panel = reply.in_place or isinstance(refusal, acts.SeatIsAway)
            if table.seat_of(reply.user) is None or not wants_panel:
                raise
            await self.panels.show(reply, table, refusal=refusal)
        else:
            await self.panels.show(reply, table)

    async def _own_table(self, reply: Reply, tap: Tap) -> Table:
        table = await self.tables.get(tap.table)
        table.require_seat(reply.user)
        return table
