"""A short stretch of the simulated year."""

import pytest

from tools.simulation import run
from tools.year import live_through


@pytest.mark.long
def test_nothing_is_left_running_from_one_day_to_the_next(tmp_path):
    async def readings():
        return [one async for one in live_through(tmp_path, 3, 1, seed=1, real_pictures=False)]

    first, *later = run(readings())
    assert later[-1].finished_games >= 2
    assert {one.tasks for one in later} == {first.tasks}
