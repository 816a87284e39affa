"""What players do at a table that has been dealt."""

from collections.abc import Callable

from cogs.house import House
from cogs.membership import member_at
from cogs.reply import Reply
from cogs.screens import lessons, result
from cogs.tap import Tap
from cogs.upkeep.panels import Panels
from cogs.upkeep.publisher import Publisher
from cogs.upkeep.steward import Steward
from cogs.wire import permissions
from cogs.wire.screen import Button, Style, lines
from data import acts
from data.acts import Act, Kind
from data.table import Table
from render.text import escaped
from rules.game import Refusal

DM_RETRY_SECONDS = 30  # Discord bans a bot that collects too many refusals


class Play:
    def __init__(self, house: House, panels: Panels, publisher: Publisher, steward: Steward) -> None:
        self._house, self._panels, self._publisher, self._steward = house, panels, publisher, steward

    async def move(self, reply: Reply, tap: Tap) -> None:
        def decide(table: Table) -> Act:
            seat = acts.playing_seat(table, reply.user)
            acts.check_turn(table, tap.turn)
            move = self._house.games[table.game.name].read_order(tap.text, table.view(seat))
            return Act("move", seat, table.game.write(move))

        await self._act(reply, tap, decide)

    async def draft(self, reply: Reply, tap: Tap) -> None:
        table = await self._seated(reply, tap)
        if tap.turn == table.waiting.turn:
            await self._panels.show(reply, table, tap.text)
        else:
            await self._panels.show(reply, table, remark=_remark(reply, Refusal("stale")))

    async def panel(self, reply: Reply, tap: Tap) -> None:
        await self._panels.show(reply, await self._seated(reply, tap))

    async def hand(self, reply: Reply, tap: Tap) -> None:
        """The panel, and another try at a DM that was closed."""
        table = await self._seated(reply, tap)
        posts, mine = (await self._house.ledgers.get(table.id)).posts, f"dm:{table.seat_of(reply.user)}"
        barred = [post for slot, post in posts.items() if slot.endswith(mine) and post.barred]
        if barred and self._house.cooldowns.begin((mine, table.id), DM_RETRY_SECONDS):
            for post in barred:
                post.fault, post.shown = "", ""
            self._steward.attend(table)
        await self._panels.show(reply, table)

    async def go_on_without(self, reply: Reply, tap: Tap) -> None:
        kind: Kind = "claim" if tap.verb == "claim" else "takeover"
        clock = self._house.clock
        await self._act(
            reply, tap, lambda table: acts.go_on_without(table, reply.user, kind, tap.turn, clock.now())
        )

    async def come_back(self, reply: Reply, tap: Tap) -> None:
        await self._act(reply, tap, lambda table: acts.come_back(table, reply.user))

    async def ask_to_resign(self, reply: Reply, tap: Tap) -> None:
        table = await self._house.tables.get(tap.table)
        scene, say = self._house.scene(table, reply.say), reply.say
        buttons = [
            Button(say("button-resign"), Tap("resign-now", table.id), Style.DANGER),
            Button(say("button-keep-playing"), Tap("play", table.id)),
        ]
        question = result.resign_question(scene, reply.user)
        await reply.tell(scene.screen(lines(escaped(scene.label), scene.place), None, question, [buttons]))

    async def resign(self, reply: Reply, tap: Tap) -> None:
        await self._act(reply, tap, lambda table: acts.resign(table, reply.user))

    async def board(self, reply: Reply, tap: Tap) -> None:
        table = await self._house.visible(reply, tap.table)
        if table.channel and reply.channel == table.channel:
            # Or a board that works would be given up for none. One in words will do.
            permissions.require(reply.interaction, reply.say, but="attach_files")
        await member_at(reply, table, self._house.calls)
        await self._publisher.move_down(table)
        if reply.person.words and table.state is not None:
            await self.words(reply, tap)
        else:
            await reply.note("board-moved")

    async def words(self, reply: Reply, tap: Tap) -> None:
        table = await self._house.visible(reply, tap.table)
        if table.state is None:
            raise Refusal("not-started")
        scene, view = self._house.scene(table, reply.say), table.view(None)
        body = lines(*scene.recent(view, acts.RECENT), scene.standing(view))
        await reply.tell(scene.screen("", scene.position(view), body).in_words())

    async def rules(self, reply: Reply, tap: Tap) -> None:
        if tap.text not in self._house.games:
            raise Refusal("no-such-button")
        page = lessons.lesson(self._house.games[tap.text], tap.turn, reply.say)
        await (reply.update if tap.verb == "page" else reply.tell)(page)

    async def _act(self, reply: Reply, tap: Tap, decide: Callable[[Table], Act]) -> None:
        house = self._house
        # Fetched first, so that this answer is at its panel before the chores that the act sets off.
        ledger = await house.ledgers.get(tap.table)
        try:
            table = await house.tables.act(ledger.id, decide, reply.interaction.id, in_dm=not reply.guild)
        except Refusal as refusal:
            table = await house.tables.get(tap.table)
            # A refused tap redraws its panel. So does a command, when the panel has the way out.
            if table.seat_of(reply.user) is None or not (reply.in_place or refusal.key == "you-are-away"):
                raise
            await self._panels.show(reply, table, remark=_remark(reply, refusal))
        else:
            await self._panels.show(reply, table)

    async def _seated(self, reply: Reply, tap: Tap) -> Table:
        table = await self._house.tables.get(tap.table)
        table.seat_for(reply.user)
        return table


def _remark(reply: Reply, refusal: Refusal) -> str:
    return f"⚠️ {reply.say(refusal.key, **refusal.details)}"
