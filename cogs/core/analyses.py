"""The computer's work for hints and reviews. It is kept, and it yields to live play."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Any

from cachetools import TTLCache

from cogs.core.ai_pool import AiPool
from data.model.moment import DAY
from rules.ai.appraisal import Appraisal

KEPT, KEPT_SECONDS = 200, 7 * DAY


class Analyses:
    def __init__(self, pool: AiPool) -> None:
        self._pool = pool
        self._one_call = asyncio.Lock()
        self._kept = TTLCache[Hashable, asyncio.Task[Any], float](
            KEPT, KEPT_SECONDS, asyncio.get_running_loop().time
        )

    async def call(self, function: str, *arguments: object) -> Any:
        """Run a short function in a worker. Only one is queued at a time, so a move waits for one at most."""
        async with self._one_call:
            return await self._pool.call(function, *arguments)

    async def appraise(self, package: str, view: object, also: object = None) -> list[Appraisal]:
        """What a game's computer, in that package, makes of the choices. See rules/ai/appraisal.py."""
        return list(await self.call(f"{package}:appraise", view, also))

    async def once[T](self, key: Hashable, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """What `work` finds is kept for whoever asks again, or asks meanwhile."""
        if key not in self._kept:
            self._kept[key] = asyncio.create_task(work())
        try:
            found: T = await asyncio.shield(self._kept[key])
        except Exception:
            self._kept.pop(key, None)
            raise
        return found
