"""After a restore, deleting the boards, panels and pings that were posted since the backup was made."""

from contextlib import suppress

from cogs import tap
from cogs.house import House
from cogs.upkeep.steward import Chores
from cogs.wire.calls import Failed
from data.posts import NEVER
from data.table import MINUTE, Table
from rules.game import Refusal


class Strays:
    def __init__(self, house: House) -> None:
        self._house = house

    def chores(self, table: Table) -> Chores:
        return {"strays": self._sweep}

    async def _sweep(self, table: Table) -> float:
        house = self._house
        restore = (await house.ledgers.get(table.id)).posts.get("restore")
        if not (restore and restore.sending):
            return NEVER
        people = [await house.people.get(seat.user) for seat in table.seats if seat.user]
        for channel in filter(None, (table.channel, *(person.dm_channel for person in people))):
            try:
                for message, ids in (await house.calls.own_messages(channel, before=restore.count)).items():
                    if await self._is_stray(table, message, ids):
                        with suppress(Failed):
                            await house.calls.delete(channel, message)
            except Failed as failure:
                if failure.passing:
                    return house.clock.time() + MINUTE
        restore.sending = False
        return NEVER

    async def _is_stray(self, table: Table, message: int, custom_ids: list[str]) -> bool:
        """Of this table, or of one that was opened after the backup."""
        named = next(filter(None, (tap.read(id).table for id in custom_ids)), None)
        if named == table.id:
            posts = (await self._house.ledgers.get(table.id)).posts.values()
            return not any(message in (post.message, *post.retired) for post in posts)
        try:
            if named:
                await self._house.tables.get(named)
        except Refusal as refusal:
            return refusal.key == "no-such-table"
        return False
