"""Waiting for something to show on the stand-in."""

import asyncio
from collections.abc import Callable

from tools.standin import Interaction, Json
from tools.standin.protocol import CallbackType

POLL_SECONDS = 0.01
LONGEST_WAIT_SECONDS = 60
DEFERRALS = (CallbackType.THINKING, CallbackType.DEFERRED_UPDATE)


async def until(
    condition: Callable[[], object], seconds: float = LONGEST_WAIT_SECONDS, poll: float = POLL_SECONDS
) -> None:
    """Raises TimeoutError if the condition does not come true in so many seconds."""
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(poll)


def was_deferred(it: Interaction) -> bool:
    return it.callback is not None and it.callback["type"] in DEFERRALS


async def whole_answer(it: Interaction, seconds: float = LONGEST_WAIT_SECONDS) -> Json | None:
    """The message that answers an interaction which has just returned. None if it fails or comes too late."""
    if it.callback:
        await it.is_answered_within(seconds)
    return it.answer
