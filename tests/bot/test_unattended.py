"""What a host sees of a bot that runs by itself: its status, its log and its daily backups."""

import asyncio
import logging
import shutil
import sqlite3
import time
from contextlib import asynccontextmanager, closing, suppress
from unittest import mock

import pytest

from cogs import health
from data import status
from data.model.moment import DAY, HOUR, MINUTE


@asynccontextmanager
async def reporting(server):
    """The part of the process that the simulation leaves out. Gives what `durbar status` would say."""
    with status.process_lock(server.database):
        watching = asyncio.create_task(health.watch(server.bot))
        await server.wait(1)
        yield lambda: status.read(server.database, time.time())
        watching.cancel()
        with suppress(asyncio.CancelledError):
            await watching


def backups(server):
    return sorted((server.database.parent / "backups").glob("*"))


@pytest.fixture
def full_disk():
    return mock.patch("shutil.disk_usage", return_value=shutil.disk_usage(".")._replace(free=1_000_000))


async def test_status_counts_tables_and_servers_and_names_the_last_backup(server):
    await server.jaipur()
    async with reporting(server) as verdict:
        assert verdict().healthy and "none yet" in verdict().text
        await server.wait(2 * MINUTE)
        text = " ".join(verdict().text.split())
        assert f"Open tables: 1 Servers: 1 Last backup: {backups(server)[0].name[:10]}" in text
        assert "has not reported for" in status.read(server.database, time.time() + MINUTE).text
    assert "not running" in verdict().text and not verdict().healthy


async def test_status_says_when_discord_is_away_and_the_bot_only_waits(server):
    players = await server.jaipur()
    async with reporting(server) as verdict:
        await server.host.disconnect()
        await server.wait(10 * MINUTE)
        assert not verdict().healthy and "NOT CONNECTED" in verdict().text
        await server.host.reconnect()
        await server.wait(10)
        assert verdict().healthy
    await server.step(players)


@pytest.mark.parametrize("code", [503, 429])
async def test_status_says_when_messages_do_not_get_through(server, code):
    players = await server.jaipur(pace="slow")
    async with reporting(server) as verdict:
        server.refuse("*", "/channels/*", status=code)
        await server.step(players)
        await server.wait(10)
        assert verdict().healthy
        await server.wait(MINUTE)
        assert (
            not verdict().healthy and "NOT GETTING THROUGH" in verdict().text and str(code) in verdict().text
        )
        server.stop_refusing()
        await server.wait(2 * MINUTE)
        assert verdict().healthy


async def test_one_failure_on_a_quiet_bot_is_no_trouble(server):
    winner, loser = server.members(2)
    await server.duel(winner, loser)
    async with reporting(server) as verdict:
        server.refuse("GET", "/guilds/*", status=503)
        await winner.press(winner.dm_panel, "rematch")
        await server.wait(MINUTE)
        assert any(call.path.startswith("/guilds") for call in server.calls) and verdict().healthy


async def test_one_channels_refusals_are_not_the_bots_trouble(server):
    players = await server.jaipur()
    async with reporting(server) as verdict:
        await server.deny(server.durbar, "view_channel")
        await server.step(players)
        await server.wait(2 * MINUTE)
        assert verdict().healthy


async def test_status_says_when_moves_are_not_saved(server):
    first, _ = await server.jaipur()
    async with reporting(server) as verdict:
        with closing(sqlite3.connect(server.database)) as other:
            other.execute("BEGIN IMMEDIATE")
            await first.slash("jaipur take", card="camels")
            await server.wait(3)
            assert not verdict().healthy and "NOT BEING SAVED (database is locked)" in verdict().text
        await first.slash("jaipur take", card="camels")
        await server.wait(3)
        assert verdict().healthy


async def test_the_log_tells_of_tables_and_hours_and_names_nobody(server, caplog):
    caplog.set_level(logging.INFO, "cogs")
    players = await server.jaipur()
    await server.step(players)
    await players[0].resign()
    await server.wait(2 * HOUR)
    opened, ended, first_hour, second_hour = [
        record.message for record in caplog.records if record.name == "cogs.activity"
    ]
    table = await server.table()
    assert opened == f"Table {table.id} opened: jaipur, live"
    assert ended == f"Table {table.id} ended: resigned, after 2 acts"
    assert first_hour.startswith("Last hour: 1 tables opened, 1 ended, 2 acts;")
    assert "0 acts; 0 requests" in second_hour and second_hour.endswith("0 open tables, 1 servers")
    assert not [one for one in players if one.name in caplog.text or str(one.id) in caplog.text]


async def test_a_private_backup_is_made_each_day_and_kept_for_a_week(server):
    await server.jaipur(pace="slow")
    await server.wait(2 * MINUTE)
    (first,) = backups(server)
    assert first.stat().st_mode & 0o777 == 0o600
    await server.restart()
    await server.wait(6 * DAY + HOUR)
    assert len(backups(server)) == 7 and first in backups(server)
    await server.wait(DAY)
    assert len(backups(server)) == 7 and first not in backups(server)


async def test_a_backup_that_expires_while_the_host_copies_it_is_copied_whole(server):
    await server.wait(HOUR)
    (first,) = backups(server)
    content = first.read_bytes()
    with first.open("rb") as being_copied:
        await server.wait(8 * DAY)
        assert not first.exists() and being_copied.read() == content


async def test_a_daily_backup_restores_the_game(server):
    players = await server.jaipur(pace="slow")
    await server.step(players)
    await server.wait(2 * MINUTE)
    await server.step(players)
    await server.restart(meanwhile=lambda: server.host.restore(backups(server)[0]))
    assert (await server.table()).acts == 1
    await server.step(players)


async def test_whoever_is_forgotten_is_in_no_backup_a_week_later(server):
    asha = server.member("Unmistakable")
    await server.duel(asha, server.member())
    await server.wait(2 * MINUTE)
    await asha.press(await asha.slash("games forget"), "forget")
    assert b"Unmistakable" in backups(server)[0].read_bytes()
    await server.wait(7 * DAY)
    assert not [path for path in backups(server) if b"Unmistakable" in path.read_bytes()]


async def test_a_full_disk_stops_the_backup_and_not_the_games(server, full_disk, caplog):
    await server.wait(2 * MINUTE)
    (last_good,) = backups(server)
    with full_disk:
        await server.wait(8 * DAY)
        assert backups(server) == [last_good] and "No backup could be made" in caplog.text
        await server.step(await server.jaipur())
        async with reporting(server) as verdict:
            assert verdict().healthy and "THE LAST TRY FAILED (Too little disk space" in verdict().text
    await server.wait(HOUR)
    (newest,) = backups(server)
    assert newest != last_good


async def test_a_clock_that_is_set_back_costs_no_backup_until_there_are_new_ones(server):
    await server.wait(7 * DAY)
    good = set(backups(server))
    server.host.set_clock(-30 * DAY)
    await server.wait(2 * DAY)
    assert good < set(backups(server))
    await server.wait(6 * DAY)
    assert len(backups(server)) == 7 and not good & set(backups(server))


async def test_an_old_copy_that_cannot_be_deleted_does_not_stop_the_start(server, caplog):
    server.database.with_name(f"{server.database.name}.v1-1.backup").symlink_to("nowhere")
    await server.restart()
    assert "could not be deleted" in caplog.text and await server.jaipur()


async def test_with_no_days_to_keep_no_backup_is_made_or_left(server):
    await server.wait(2 * MINUTE)
    server.bot.backups.daily.days = 0
    await server.wait(DAY)
    assert not backups(server)
