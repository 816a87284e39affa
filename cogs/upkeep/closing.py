"""Closing the tables that nobody will come back to, and waking the rest at their deadlines."""

from cogs.house import House
from cogs.upkeep.steward import Chores
from data import lobby
from data.acts import Act, Kind
from data.posts import NEVER
from data.table import Table
from rules.game import Refusal


class Closing:
    def __init__(self, house: House) -> None:
        self._house = house

    def chores(self, table: Table) -> Chores:
        return {"closing": self._check}

    async def _check(self, table: Table) -> float:
        house, now = self._house, self._house.clock.now()
        expiry = table.expiry(now)
        if expiry is None:
            return NEVER
        if now.time < expiry and not await self._unreachable(table):
            deadline = table.deadline(now) or 0
            return deadline if now.time < deadline else expiry
        kind: Kind = "idle" if now.time >= expiry else "unreachable"

        def close(newest: Table) -> Act:
            if newest.version != table.version:
                raise Refusal("stale")
            return Act(kind)

        if table.phase == "lobby":
            await house.lobbies.arrange(table.id, lambda newest: lobby.broken_up(newest, "lapsed"))
        else:
            await house.tables.act(table.id, close)
        return NEVER

    async def _unreachable(self, table: Table) -> bool:
        posts = (await self._house.ledgers.get(table.id)).posts
        if table.channel and posts["board"].fault != "gone":
            return False
        for index in table.present if table.phase == "running" else ():
            wants_dms = not table.channel or (await self._house.people.get(table.seats[index].user)).dms
            if wants_dms and posts[f"dm:{index}"].fault != "gone":
                return False
        return True
