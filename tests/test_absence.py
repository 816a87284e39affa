"""Time that the bot was not there is nobody's fault, and its messages are made true afterwards."""

import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta

import discord
import pytest

from data import backups
from data.store import DamagedDatabase, Store
from data.table import DAY, HOUR


def shift_wall_clock(monkeypatch, seconds):
    real = discord.utils.utcnow
    monkeypatch.setattr(discord.utils, "utcnow", lambda: real() + timedelta(seconds=seconds))


async def seconds_until_claim(salon):
    waited = 0
    while "Claim the win" not in salon.board.labels and waited < HOUR:
        await salon.wait(10)
        waited += 10
    return waited


@pytest.mark.parametrize("asleep", [HOUR, 15 * DAY])
async def test_a_sleep_is_given_back_with_the_time_until_the_dead_connection_is_noticed(
    salon, monkeypatch, asleep
):
    await salon.jaipur()
    await salon.wait(100)
    shift_wall_clock(monkeypatch, asleep)
    for event in ("shard_disconnect", "shard_connect"):
        await salon.wait(90)
        with salon.env._bot_scope():
            salon.env.bot.dispatch(event, 0)
    assert 195 <= await seconds_until_claim(salon) <= 220


async def test_a_frozen_process_gives_the_time_back(salon, monkeypatch):
    """Both clocks run on, but no timer fires."""
    await salon.jaipur()
    await salon.wait(100)
    clock = salon.env.bot.house.clock
    clock._next_beat -= HOUR
    clock._last_steady -= HOUR
    shift_wall_clock(monkeypatch, HOUR)
    assert 200 <= await seconds_until_claim(salon) <= 230


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_clock_that_was_a_year_ahead_leaves_a_turn_its_length(salon, monkeypatch, restarts):
    first, second = await salon.jaipur()
    with monkeypatch.context() as wrong:
        shift_wall_clock(wrong, 365 * DAY)
        await salon.restart()
        await salon.step([first])
    for _ in range(2 * restarts):
        await salon.restart()
    assert 290 <= await seconds_until_claim(salon) <= 320
    assert [second.id] in [ping.pinged for ping in salon.pings]


@pytest.mark.parametrize("how", ["backup", "plain copy"])
async def test_a_restore_makes_every_message_true(salon, tmp_path, how):
    first, second = players = await salon.jaipur(pace="slow")
    for player in players:
        await player.move_on(player.dm_panel, salon.rng)
    await salon.wait(60)
    shown = salon.board.alt
    if how == "backup":
        backups.copy(salon.database, tmp_path / "monday")
    else:
        await salon.env.bot.house.store.empty_wal()
        shutil.copy(salon.database, tmp_path / "monday")
        await salon.restart()
    await first.move_on(first.dm_panel, salon.rng)
    await first.slash("jaipur board")
    await salon.member().slash("tsar start")
    await salon.wait(60)
    assert "Your turn at" in second.dms[-1].text

    await salon.restart(down=HOUR, meanwhile=lambda: shutil.copy(tmp_path / "monday", salon.database))
    await salon.wait(60)
    assert [one.alt for one in salon.messages()] == [shown]
    assert ["Your turn" in one.text for one in first.dms] == [True, True]
    assert ["Your turn" in one.text for one in second.dms] == [False]


@pytest.mark.parametrize("outage", [HOUR, 3 * DAY])
async def test_a_game_that_ends_in_an_outage_gets_its_board_by_itself_or_by_a_tap(salon, outage):
    first, _ = await salon.jaipur()
    salon.env.inject_error("*", f"/channels/{salon.channel.id}/messages*", status=503, times=None)
    await first.click(await first.click(first.dm_panel, "Resign"), "Resign")
    await salon.restart(down=25 * HOUR)
    await salon.wait(outage)
    salon.env.backend.faults.clear()
    await salon.wait(HOUR)
    if outage > DAY:
        assert not salon.over
        await first.click(salon.board, "Play")
    assert salon.over and salon.results


def zero_page(database, table):
    with closing(sqlite3.connect(database)) as db:
        ((page,),) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,))
    with database.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))


@pytest.mark.parametrize("damage", ["log", "seats_open", "people", 1, 1000, 4096])
async def test_a_damaged_file_is_refused_and_left_as_it_is(salon, tmp_path, damage):
    await salon.step(await salon.jaipur())
    backups.copy(salon.database, copy := tmp_path / "copy")
    if isinstance(damage, str):
        zero_page(copy, damage)
    else:
        copy.write_bytes(copy.read_bytes()[:-damage])
    before, store = copy.read_bytes(), Store(copy)
    with pytest.raises(DamagedDatabase):
        await store.open()
    await store.close()
    assert copy.read_bytes() == before


@pytest.mark.logs_errors
async def test_a_page_that_goes_bad_while_the_bot_runs_sets_its_table_aside(salon):
    asha, _ = players = await salon.jaipur()
    await salon.step(players)
    house = salon.env.bot.house
    await house.store.empty_wal()
    zero_page(salon.database, "log")
    house.tables.evict(asha.id)
    await house.store.read("PRAGMA shrink_memory")
    assert "set aside" in (await asha.click(salon.board, "Play")).text
    assert "no open table" in (await asha.slash("games list")).text
    assert "Done" in (await asha.click(await asha.slash("games forget"), "Forget me")).text
