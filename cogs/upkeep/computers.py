"""The computer's turns, taken by the same road as everyone's."""

import asyncio
from functools import partial

from cogs.house import House
from cogs.upkeep.steward import Chores
from data import acts
from data.acts import Act
from data.posts import NEVER
from data.table import STAND_IN, Table
from rules.game import Refusal


class Computers:
    def __init__(self, house: House, pause: float) -> None:
        self._house, self._pause = house, pause

    def chores(self, table: Table) -> Chores:
        return {f"computer:{seat}": partial(self._play, seat) for seat in _awaited(table)}

    async def _play(self, seat: int, table: Table) -> float:
        if seat not in _awaited(table):
            return NEVER
        turn, level = table.waiting.turn, table.seats[seat].level or STAND_IN
        # The pause outlasts any thinking, so that the pace tells nothing of the seat's secrets.
        move, _ = await asyncio.gather(
            self._house.thinkers.choose(table.game, table.view(seat), level), asyncio.sleep(self._pause)
        )

        def decide(newest: Table) -> Act:
            acts.check_turn(newest, turn)
            if seat not in _awaited(newest):
                raise Refusal("stale")
            return Act("computer", seat, table.game.write(move))

        await self._house.tables.act(table.id, decide)
        return NEVER


def _awaited(table: Table) -> list[int]:
    return [seat for seat in table.waiting.seats if not table.seats[seat].present]
