"""The computer's turns. Its moves are checked and stored like everyone's."""

import asyncio
import logging
import random
from dataclasses import dataclass
from random import Random

from discord.ext import commands

from cogs.core.ai_pool import AiPool, WorkerError
from cogs.core.scheduler import Scheduler
from cogs.screens.names import computer_names
from cogs.screens.scene import Scenes
from data.clock import Clock
from data.model import acts
from data.model.acts import Act
from data.model.moment import NEVER
from data.model.table import DEFAULT_LEVEL, Table
from data.tables import Tables
from rules.game import SEED_BITS

log = logging.getLogger(__name__)

RETRY_SECONDS = 30
# Seconds for a move. It outlasts any thinking, so that the pace tells nothing of a seat's secrets.
PAUSE = 1.2
PAUSES_AT_A_TURNING_POINT = 4  # so that people see it before play goes on


@dataclass(eq=False)
class Computers(commands.Cog):
    clock: Clock
    tables: Tables
    scheduler: Scheduler
    scenes: Scenes
    pool: AiPool
    pause: float

    async def cog_load(self) -> None:
        self.scheduler.add_job_for_each(_awaited_computers, self.take_turn)

    async def take_turn(self, seat: int, table: Table) -> float:
        if seat not in _awaited_computers(table):
            return NEVER
        pauses = PAUSES_AT_A_TURNING_POINT if self.scenes.public(table).turning_point else 1
        try:
            move, _ = await asyncio.gather(self._choose(seat, table), asyncio.sleep(pauses * self.pause))
        except WorkerError as error:
            log.error("A daily round's reply failed, and will be tried again: %s", error)
            return self.clock.time() + RETRY_SECONDS

        def decide(newest: Table) -> Act:
            acts.check_turn(newest, table.waiting.turn)
            if seat not in _awaited_computers(newest):
                raise acts.StaleTurn
            return Act("computer", seat, table.game.write(move))

        await self.tables.act(table.id, decide)
        return NEVER

    async def _choose(self, seat: int, table: Table) -> object:
        view, player = table.view(seat), self.scenes.games[table.game.name].computer
        legal = table.game.moves(view)
        if player is None:
            return random.choice(legal)
        level = table.seats[seat].level or DEFAULT_LEVEL
        if table.daily:  # The seed is secret, so nobody can work out a hand from the replies.
            seed = Random(f"{table.seed}/reply/{table.waiting.turn}").getrandbits(SEED_BITS)
            return await self.pool.choose_by_seed(player, view, level, seed)
        name = computer_names([one.level for one in table.seats])[seat]
        return await self.pool.choose(player, view, level, legal, name)


def _awaited_computers(table: Table) -> list[int]:
    """The computer also plays for people who are away or have resigned."""
    return [seat for seat in table.waiting.seats if not table.seats[seat].present]
