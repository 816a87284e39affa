"""The bot in virtual time: days pass in moments, clocks leap, and crashes leave no last words."""

import asyncio
import time
from contextlib import suppress

import aiosqlite
import discord
import pytest

from tools.loopback import button_id
from tools.simulation import run, simulation
from tools.simulation.process import Process
from tools.standin import messages

DAY = 86400
ASHA, BORYS = 11, 12


def simulated(scenario):
    def test(tmp_path):
        async def main():
            async with simulation(tmp_path / "durbar.sqlite3") as sim:
                await scenario(sim)

        run(main())

    return test


async def dealt(sim):
    """The board of a match that has just begun."""
    (channel,) = sim.fake.add_guild()
    await sim.bot.start()
    await sim.fake.slash(channel, ASHA, "jaipur start")
    await asyncio.sleep(1)
    board = sim.fake.seen_by(channel)[0]
    await sim.fake.click(board, BORYS, button_id(board, "join"))
    await asyncio.sleep(1)
    return board


def clocks(sim):
    """Steady, Discord's, and the host's wall clock."""
    discords = discord.utils.snowflake_time(sim.fake.world.new_id())
    return sim.loop.time(), discords.timestamp(), discord.utils.utcnow().timestamp()


def moved(sim, before):
    return [round(now - then) for now, then in zip(clocks(sim), before, strict=True)]


@simulated
async def test_the_bots_timers_follow_virtual_time(sim):
    board, before = await dealt(sim), clocks(sim)
    await asyncio.sleep(290)
    assert "claim" not in messages.verbs(board)
    await asyncio.sleep(20)
    assert "claim" in messages.verbs(board)
    await asyncio.sleep(DAY - 310)
    assert moved(sim, before) == [DAY] * 3
    assert sim.fake.gateway.connected


@simulated
async def test_each_kind_of_leap_moves_its_own_clocks(sim):
    before, fired = clocks(sim), []
    sim.loop.call_later(50, lambda: fired.append(moved(sim, before)))
    sim.loop.clock_error = -7
    assert moved(sim, before) == [0, 0, -7]
    sim.loop.suspend(100)
    await asyncio.sleep(0.01)
    assert moved(sim, before) == [0, 100, 93] and not fired
    sim.loop.freeze(1000)
    await asyncio.sleep(0.01)
    assert fired == [[1000, 1100, 1093]]


@simulated
async def test_the_clock_waits_for_thread_work(sim):
    async with asyncio.timeout(0.05):
        await asyncio.to_thread(time.sleep, 0.1)
    with pytest.raises(ZeroDivisionError):
        await asyncio.to_thread(divmod, 1, 0)


@simulated
async def test_timers_still_fire_after_ten_years(sim):
    await asyncio.sleep(3650 * DAY)
    fired = asyncio.Event()
    sim.loop.call_later(0, fired.set)
    await fired.wait()


@simulated
async def test_a_killed_process_has_no_last_words(sim):
    heard = []

    async def work():
        db = await aiosqlite.connect(sim.bot.database)
        await db.execute("CREATE TABLE notes (text)")
        await db.execute("INSERT INTO notes VALUES ('not committed')")
        sim.loop.call_later(10, heard.append, "a timer")
        try:
            await asyncio.sleep(DAY)
        finally:
            for last_word in (db.commit, lambda: asyncio.open_connection("127.0.0.1", sim.fake.port)):
                with suppress(asyncio.CancelledError, ValueError):
                    heard.append(await last_word())

    process = Process()
    process.spawn(work())
    await asyncio.sleep(1)
    await process.kill()
    await asyncio.sleep(60)
    async with aiosqlite.connect(sim.bot.database) as db:
        assert not heard and not await db.execute_fetchall("SELECT * FROM notes")


@simulated
async def test_a_game_goes_on_after_a_crash(sim):
    board = await dealt(sim)
    await sim.bot.crash()
    calls = len(sim.fake.calls)
    await asyncio.sleep(DAY)
    assert len(sim.fake.calls) == calls and not sim.fake.gateway.connected
    await sim.bot.start()
    (table,) = sim.bot.open_tables()
    (mover,) = (await sim.bot.progress(table.id)).awaited
    move = await sim.fake.slash(table.channel, mover, "jaipur take", card="camels")
    await asyncio.sleep(10)
    assert sim.bot.is_logged(table.id, int(move.id)) and "took" in messages.text(board)
