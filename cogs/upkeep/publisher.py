"""Keeping a table's public messages true: its results, and its board below them."""

from contextlib import suppress

from cogs.house import House
from cogs.reply import Reply
from cogs.screens import result
from cogs.screens.board import board
from cogs.upkeep.panels import Panels
from cogs.upkeep.postman import Address, Postman
from cogs.upkeep.steward import Chores, Steward
from cogs.wire.calls import Failed
from cogs.wire.permissions import missing
from data.posts import NEVER, Ledger
from data.table import Table
from render.catalogue import voice
from rules.game import Refusal

MOVE_DOWN_SECONDS, REDRAW_SECONDS = 20, 5
EAGER_TRIES, QUIET_SECONDS = 2, 60


class Publisher:
    def __init__(self, house: House, postman: Postman, panels: Panels, steward: Steward) -> None:
        self._house, self._postman, self._panels, self._steward = house, postman, panels, steward

    def chores(self, table: Table) -> Chores:
        return {"board": self._publish}

    async def move_down(self, table: Table) -> None:
        if not self._house.cooldowns.begin(("board", table.id), MOVE_DOWN_SECONDS):
            raise Refusal("board-just-moved", link=await self.link(table))
        post = (await self._house.ledgers.get(table.id)).posts[_slot(table)]
        post.below, post.fault = -1, ""
        self._steward.attend(table)

    async def redraw(self, table: Table) -> None:
        """A select shows what was picked, and ignores it a second time, until its message is edited."""
        if self._house.cooldowns.begin(("redraw", table.id), REDRAW_SECONDS):
            (await self._house.ledgers.get(table.id)).posts["board"].shown = ""
            self._steward.attend(table)

    async def link(self, table: Table) -> str:
        post = (await self._house.ledgers.get(table.id)).posts[_slot(table)]
        channel = table.channel or (await self._house.people.get(table.seats[0].user)).dm_channel
        return f"https://discord.com/channels/{table.guild or '@me'}/{channel}/{post.message or ''}".rstrip(
            "/"
        )

    async def reconsider(self, reply: Reply, table: Table) -> None:
        """An interaction in the table's channel shows whether a refusal there is worth another try."""
        ledger, now = await self._house.ledgers.get(table.id), self._house.clock.time()
        if table.phase not in ("lobby", "running") and any(
            post.fault == "hiccup" for post in ledger.posts.values()
        ):
            self._steward.attend(table)  # Its messages are no longer retried by the clock.
        refused = [
            post
            for slot, post in ledger.posts.items()
            if (post.barred or post.in_words)
            and "dm:" not in slot
            and (post.failures <= EAGER_TRIES or now > post.failed + QUIET_SECONDS)
        ]
        if refused and table.channel and reply.channel == table.channel and not missing(reply.interaction):
            for post in refused:
                post.shown, post.in_words = "", False
                post.fault, post.failed = "refused" if post.fault else "", 0
            self._steward.attend(table)

    async def lose_channel(self, id: int) -> None:
        table = await self._house.tables.get(id)
        post = (await self._house.ledgers.get(id)).posts["board"]
        post.fault, post.shown = "gone", ""
        self._steward.attend(table)

    async def _publish(self, table: Table) -> float:
        house = self._house
        ledger, say = await house.ledgers.get(table.id), voice(table.language)
        post, results = ledger.posts[_slot(table)], ledger.posts["results"]
        if post.fault == "gone":
            return NEVER
        before = (post.message, post.barred, results.count)
        to = table if table.channel else await house.people.get(table.seats[0].user)
        if table.phase in ("declined", "withdrawn"):
            return await self._clear_away(table, ledger)
        wake = await self._post_results(table, ledger, to)
        async with ledger.locks[_slot(table)]:
            if post.below != results.count and not post.sending:
                post.retire()
                post.below = results.count
        if table.channel:
            compose = house.composer(table.id, lambda newest: board(house.scene(newest, say)))
            wake = min(wake, await self._postman.keep(ledger, "board", table, compose, not post.message))
        else:
            wake = min(wake, await self._panels.keep_dm(0, table))
        if before != (post.message, post.barred, results.count):
            self._steward.attend(table)  # pings wait for the board, and go elsewhere without one
        return wake

    async def _clear_away(self, table: Table, ledger: Ledger) -> float:
        """An invitation that came to nothing leaves nothing behind."""
        wake = await self._postman.withdraw(ledger, "board", table)
        if table.own_thread and wake == NEVER and not ledger.posts["thread"].count:
            ledger.posts["thread"].count = 1
            with suppress(Failed):  # Discord hides a quiet thread by itself in the end.
                await self._house.calls.archive_thread(table.channel)
        return wake

    async def _post_results(self, table: Table, ledger: Ledger, to: Address) -> float:
        post = ledger.posts["results"]
        while post.count < result.count(table):
            screen = result.message(self._house.scene(table, voice(table.language)), post.count)
            wake = await self._postman.deliver(ledger, "results", to, screen)
            if not post.message:
                return wake
            post.lose()
        return NEVER


def _slot(table: Table) -> str:
    """In a DM the panel is the board."""
    return "board" if table.channel else "dm:0"
