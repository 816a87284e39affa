"""Computer seats, as players meet them."""

import asyncio
import os
import sys
from random import Random

import pytest

from cogs.upkeep import thinkers
from rules.jaipur import JAIPUR
from tests.salon import open_salon


async def test_alone_in_a_dm_to_the_end_and_again(salon):
    asha = salon.member()
    await asha.slash_in_dm("jaipur start", computer="easy")
    while "Rematch" not in asha.dm_panel.labels:
        assert await asha.move_on(asha.dm_panel, salon.rng)
    *results, panel = [one for one in asha.dms if not one.ephemeral]
    assert len(results) >= 2 and not any(one.controls for one in results) and "final result" in panel.text
    await asha.click(panel, "Rematch")
    assert "Round 1" in asha.dm_panel.text and "Your turn" in asha.dm_panel.text and not salon.messages()


async def test_tsar_alone_in_a_dm(salon):
    asha = salon.member()
    assert "2 to 5" in (await asha.slash_in_dm("tsar start", computers=1)).text
    await asha.slash_in_dm("tsar start", computers=2)
    while "Rematch" not in asha.dm_panel.labels:
        assert await asha.move_on(asha.dm_panel, salon.rng)
    assert "Computer 1" in asha.dm_panel.text and "Computer 2" in asha.dm_panel.text


@pytest.mark.parametrize("level", ["Easy", "Normal", "Hard"])
async def test_each_level_takes_a_seat_from_the_lobby(salon, level):
    asha = salon.member()
    await asha.slash("jaipur start")
    await asha.click(await asha.click(salon.board, "Add computer"), level)
    await salon.step([asha])
    assert f"Computer ({level.lower()})" in salon.board.text and await salon.awaits(asha)


async def test_the_computer_is_paced_and_resumes_after_a_restart(tmp_path):
    async with open_salon(tmp_path / "db", pause=1.2) as salon:
        asha = salon.member()
        await asha.slash("jaipur start", computer="easy")
        await salon.wait(2)
        await salon.step([asha])
        await salon.wait(1)
        assert not await salon.awaits(asha)
        await salon.restart()
        await salon.wait(2)
        assert await salon.awaits(asha)


@pytest.fixture
def pool():
    pool = thinkers.Thinkers()
    yield pool
    pool.close()


def opening():
    match = JAIPUR.start(2, 1, {})
    return JAIPUR.view(match, match.round.bazaar.to_move)


@pytest.mark.logs_errors
async def test_a_failure_in_thinking_is_logged_and_a_simple_move_is_played(pool, caplog):
    view = opening()
    await pool.choose(JAIPUR, view, "easy")
    for worker in pool._workers.values():
        worker.kill()
    moves = [await pool.choose(JAIPUR, view, "easy") for _ in range(3)]
    assert moves[0] == JAIPUR.moves(view)[0] and set(moves) <= set(JAIPUR.moves(view))
    assert caplog.text.count("failed to think") == 1
    with pytest.raises(thinkers.Confused, match="AttributeError"):
        await pool.call("rules.ai.jaipur:appraise", None, Random())


async def test_a_worker_does_not_get_the_token(pool, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "secret")
    monkeypatch.setenv("DURBAR_RATE", "7")
    assert [await pool.call("os:getenv", name) for name in ("DISCORD_TOKEN", "DURBAR_RATE")] == [None, "7"]


async def test_a_host_without_spare_time_still_thinks(pool, monkeypatch):
    monkeypatch.setattr(thinkers, "STARVED_SECONDS", 60)
    if sys.platform == "linux":
        assert await pool.call("os:sched_getscheduler", 0) == os.SCHED_IDLE
    monkeypatch.setattr(thinkers, "STARVED_SECONDS", 0.01)
    assert await pool.call("time:sleep", 0.3) is None
    assert await pool.choose(JAIPUR, opening(), "hard") in JAIPUR.moves(opening())
    assert any(thinkers.SPARE_TIME not in worker.args for worker in pool._workers.values())


async def test_a_crowd_shares_the_time_of_one(pool, monkeypatch):
    """Each gets a slice of the same second, so nobody's deadline is pushed back by the queue."""
    granted = []
    relay = pool._relay
    monkeypatch.setattr(thinkers.time, "time", lambda: 0.0)
    monkeypatch.setattr(
        pool, "_relay", lambda name, arguments: (granted.append(arguments()[-1]), relay(name, arguments))[1]
    )
    await asyncio.gather(*(pool.choose(JAIPUR, opening(), "hard") for _ in range(10)))
    assert max(granted) <= thinkers.THINKING_SECONDS < 1
    assert min(granted) <= thinkers.THINKING_SECONDS / 3
