"""The clock on which the demo's bot runs."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from data.model.moment import DAY, HOUR
from tools.demo.skipping_loop import SkippingLoop


def run(main):
    with asyncio.Runner(loop_factory=SkippingLoop) as runner:
        return runner.run(main(runner.get_loop()))


def test_a_repeating_timer_runs_each_time_that_it_is_due():
    async def main(loop):
        start, hours = loop.time(), []

        def beat():
            hours.append(round((loop.time() - start) / HOUR))
            loop.call_later(HOUR, beat)

        beat()
        loop.call_later(HOUR, hours.clear).cancel()
        await loop.skip(DAY + HOUR / 2)
        assert hours == list(range(25))
        assert loop.utcnow() - datetime.now(UTC) > timedelta(days=1)

    run(main)


def test_a_time_limit_counts_only_real_time():
    async def main(loop):
        async with asyncio.timeout(HOUR) as limit:
            await loop.skip(DAY)
            await asyncio.sleep(0.01)
        assert not limit.expired()
        with pytest.raises(TimeoutError):
            async with asyncio.timeout(0.05):
                await loop.skip(DAY)
                await asyncio.sleep(60)

    run(main)
