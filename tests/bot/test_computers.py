"""Computer seats, as players meet them."""

import asyncio
import os
import sys
from random import Random

import pytest

from cogs.core import ai_pool
from rules.jaipur import JAIPUR
from tests.support.simulated_server import simulated_server


async def test_alone_in_a_dm_to_the_end_and_again(server):
    asha = server.member()
    await asha.slash_in_dm("jaipur start", computer="easy")
    while "Rematch" not in asha.dm_panel.labels:
        assert await asha.move_on(asha.dm_panel, server.rng)
    *results, panel = [one for one in asha.dms if not one.ephemeral]
    assert len(results) >= 2 and not any(one.controls for one in results) and "final result" in panel.text
    await asha.click(panel, "Rematch")
    assert "Round 1" in asha.dm_panel.text and "Your turn" in asha.dm_panel.text and not server.messages()


@pytest.mark.long
async def test_tsar_alone_in_a_dm(server):
    asha = server.member()
    assert "2 to 5" in (await asha.slash_in_dm("tsar start", computers=1)).text
    await asha.slash_in_dm("tsar start", computers=2)
    while "Rematch" not in asha.dm_panel.labels:
        assert await asha.move_on(asha.dm_panel, server.rng)
    assert "🤖 Pip (normal)" in asha.dm_panel.text and "🤖 Zed (normal)" in asha.dm_panel.text


@pytest.mark.parametrize("level", ["Easy", "Normal", "Hard"])
async def test_each_level_takes_a_seat_from_the_lobby(server, level):
    asha = server.member()
    await asha.slash("jaipur start")
    await asha.click(await asha.click(server.board, "Add computer"), level)
    await server.step([asha])
    assert f"🤖 Pip ({level.lower()})" in server.board.text and await server.awaits(asha)


async def test_the_computer_is_paced_and_resumes_after_a_restart(tmp_path):
    async with simulated_server(tmp_path / "db", pause=1.2) as server:
        asha = server.member()
        await asha.slash("jaipur start", computer="easy")
        await server.wait(2)
        await server.step([asha])
        await server.wait(1)
        assert not await server.awaits(asha)
        await server.restart()
        await server.wait(2)
        assert await server.awaits(asha)


@pytest.fixture
def pool():
    pool = ai_pool.AiPool()
    yield pool
    pool.close()


def opening():
    match = JAIPUR.start(2, 1, {})
    return JAIPUR.view(match, match.round.bazaar.to_move)


def choose(pool, level):
    return pool.choose("rules.ai.jaipur:choose", opening(), level, JAIPUR.moves(opening()))


@pytest.mark.logs_errors
async def test_a_failure_in_thinking_is_logged_and_a_simple_move_is_played(pool, caplog):
    view = opening()
    await choose(pool, "easy")
    for worker in pool._workers:
        worker.process.kill()
    moves = [await choose(pool, "easy") for _ in range(3)]
    assert moves[0] == JAIPUR.moves(view)[0] and set(moves) <= set(JAIPUR.moves(view))
    assert caplog.text.count("failed to think") == 1
    with pytest.raises(ai_pool.WorkerError, match="AttributeError"):
        await pool.call("rules.ai.jaipur:appraise", None, Random())


async def test_an_idle_worker_ends_and_the_next_move_starts_another(pool, monkeypatch):
    monkeypatch.setattr(ai_pool, "STARVED_SECONDS", 60)
    first = await pool.call("os:getpid")
    (worker,) = pool._workers
    monkeypatch.setattr(ai_pool, "IDLE_SECONDS", 0.2)
    assert await pool.call("os:getpid") == first
    worker.process.wait(30)
    assert await choose(pool, "easy") in JAIPUR.moves(opening())
    assert await pool.call("os:getpid") != first


async def test_a_worker_does_not_get_the_token(pool, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "secret")
    monkeypatch.setenv("DURBAR_RATE", "7")
    assert [await pool.call("os:getenv", name) for name in ("DISCORD_TOKEN", "DURBAR_RATE")] == [None, "7"]


async def test_a_print_in_a_worker_goes_to_the_log_and_harms_nothing(pool, capfd):
    worker = await pool.call("os:getpid")
    assert await pool.call("builtins:print", "hello") is None
    assert await pool.call("os:write", 1, b"raw") == 3
    assert await pool.call("os:getpid") == worker and capfd.readouterr().err == "hello\nraw"


async def test_a_host_without_spare_time_still_thinks(pool, monkeypatch):
    monkeypatch.setattr(ai_pool, "STARVED_SECONDS", 60)
    if sys.platform == "linux":
        assert await pool.call("os:sched_getscheduler", 0) == os.SCHED_IDLE
    monkeypatch.setattr(ai_pool, "STARVED_SECONDS", 0.01)
    assert await pool.call("time:sleep", 0.3) is None
    assert await choose(pool, "hard") in JAIPUR.moves(opening())
    assert any(not worker.idle_only for worker in pool._workers)


async def test_a_slow_start_is_not_taken_for_a_lack_of_spare_time(pool, monkeypatch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import time; time.sleep(1.3)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(ai_pool, "IDLE_ONLY", "--unknown")  # or the other tests would really starve it
    assert await pool.call("builtins:abs", -1) == 1
    assert all(worker.idle_only for worker in pool._workers)


async def test_a_crowd_shares_the_time_of_one(pool, monkeypatch):
    """Each gets a slice of the same second, so nobody's deadline is pushed back by the queue."""
    granted = []
    run = pool._run

    def note_the_time(call):
        granted.append(call().arguments[-1])
        return run(call)

    monkeypatch.setattr(ai_pool.time, "time", lambda: 0.0)
    monkeypatch.setattr(pool, "_run", note_the_time)
    await asyncio.gather(*(choose(pool, "hard") for _ in range(10)))
    assert max(granted) <= ai_pool.THINKING_SECONDS < 1
    assert min(granted) <= ai_pool.THINKING_SECONDS / 3


async def test_each_computer_is_asked_to_play_under_its_own_name(server, monkeypatch):
    asked = {}

    async def note_the_name(player, view, level, legal, name):
        asked[view.seat] = name
        return legal[0]

    monkeypatch.setattr(server.bot.pool, "choose", note_the_name)
    asha = server.member()
    await asha.slash_in_dm("tsar start", computers=3)
    assert await asha.move_on(asha.dm_panel, server.rng)
    assert [asked[seat] for seat in sorted(asked)] == ["Pip", "Zed", "Kit"]
