"""Time that the bot was not there is nobody's fault, and its messages are made true afterwards."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from data.model.moment import DAY, HOUR
from data.store import backups
from data.store.database import DamagedDatabase, Database


async def seconds_until_claim(server):
    waited = 0
    while "Claim the win" not in server.board.labels and waited < HOUR:
        await server.wait(10)
        waited += 10
    return waited


@pytest.mark.parametrize("asleep", [HOUR, 15 * DAY])
async def test_a_sleep_is_given_back_with_the_time_until_the_dead_connection_is_noticed(server, asleep):
    await server.jaipur()
    await server.wait(100)
    server.host.sleep(asleep)
    await server.wait(90)
    await server.host.disconnect()
    await server.wait(90)
    await server.host.reconnect()
    assert 195 <= await seconds_until_claim(server) <= 220


async def test_a_frozen_process_gives_the_time_back(server):
    """Both clocks run on, but no timer fires."""
    await server.jaipur()
    await server.wait(100)
    server.host.freeze(HOUR)
    assert 200 <= await seconds_until_claim(server) <= 230


@pytest.mark.parametrize("restarts", [0, 2])
async def test_a_clock_that_was_a_year_ahead_leaves_a_turn_its_length(server, restarts):
    first, second = await server.jaipur()
    server.host.set_clock(ahead=365 * DAY)
    await server.restart()
    await server.step([first])
    server.host.set_clock(ahead=0)
    for _ in range(restarts):
        await server.restart()
    assert 290 <= await seconds_until_claim(server) <= 320
    assert [second.id] in [ping.pinged for ping in server.pings]


@pytest.mark.parametrize("how", ["backup", "plain copy"])
async def test_a_restore_makes_every_message_true(server, tmp_path, how):
    first, second = players = await server.jaipur(pace="slow")
    for player in players:
        await player.move_on(player.dm_panel, server.rng)
    await server.wait(60)
    shown = server.board.alt
    if how == "backup":
        backups.copy(server.database, tmp_path / "monday")
    else:
        await server.bot.database.empty_wal()
        shutil.copy(server.database, tmp_path / "monday")
        await server.restart()
    await first.move_on(first.dm_panel, server.rng)
    await first.slash("jaipur board")
    await server.member().slash("tsar start")
    await server.wait(60)
    assert "Your turn at" in second.dms[-1].text

    await server.restart(down=HOUR, meanwhile=lambda: server.host.restore(tmp_path / "monday"))
    await server.wait(60)
    assert [one.alt for one in server.messages()] == [shown]
    assert ["Your turn" in one.text for one in first.dms] == [True, True]
    assert ["Your turn" in one.text for one in second.dms] == [False]


@pytest.mark.parametrize("outage", [HOUR, 3 * DAY])
async def test_a_game_that_ends_in_an_outage_gets_its_board_by_itself_or_by_a_tap(server, outage):
    first, _ = await server.jaipur()
    server.refuse_messages("*", status=503)
    await first.click(await first.click(first.dm_panel, "Resign"), "Resign")
    await server.restart(down=25 * HOUR)
    await server.wait(outage)
    server.stop_refusing()
    await server.wait(HOUR)
    if outage > DAY:
        assert not server.over
        await first.click(server.board, "Play")
    assert server.over and server.results


def zero_page(database, table):
    with closing(sqlite3.connect(database)) as db:
        ((page,),) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,))
    with database.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))


@pytest.mark.parametrize("damage", ["log", "seats_open", "people", 1, 1000, 4096])
async def test_a_damaged_file_is_refused_and_left_as_it_is(server, tmp_path, damage):
    await server.step(await server.jaipur())
    backups.copy(server.database, copy := tmp_path / "copy")
    if isinstance(damage, str):
        zero_page(copy, damage)
    else:
        copy.write_bytes(copy.read_bytes()[:-damage])
    before, store = copy.read_bytes(), Database(copy)
    with pytest.raises(DamagedDatabase):
        await store.open()
    await store.close()
    assert copy.read_bytes() == before


@pytest.mark.logs_errors
async def test_a_page_that_goes_bad_while_the_bot_runs_sets_its_table_aside(server):
    asha, _ = players = await server.jaipur()
    await server.step(players)
    bot = server.bot
    await bot.database.empty_wal()
    zero_page(server.database, "log")
    bot.tables.evict(asha.id)
    await bot.database.read("PRAGMA shrink_memory")
    assert "set aside" in (await asha.click(server.board, "Play")).text
    assert "no open table" in (await asha.slash("games list")).text
    assert "Done" in (await asha.click(await asha.slash("games forget"), "Forget me")).text
