"""Whatever Discord or the disk does, the stored game is right and the messages catch up."""

import logging
import sqlite3
from contextlib import closing

import pytest

from cogs.wire import permissions
from data import store
from data.table import HOUR
from render.jaipur import pictures


def refuse(salon, method, code, status=403, times=None, channel=None):
    path = f"/channels/{(channel or salon.channel).id}/messages*"
    salon.env.inject_error(method, path, status=status, code=code, times=times)


def calls_to(salon, channel):
    return sum(str(channel.id) in call.path for call in salon.counted_calls())


@pytest.mark.parametrize(("status", "code"), [(500, 0), (503, 0), (429, 0), (400, 30046)])
async def test_the_board_catches_up_by_itself_and_retries_back_off(salon, status, code):
    first, _ = await salon.jaipur()
    refuse(salon, "PATCH", code, status)
    before = calls_to(salon, salon.channel)
    assert "took" in (await first.slash("jaipur take", card="camels")).text
    await salon.wait(29)
    assert 3 <= calls_to(salon, salon.channel) - before <= 7 and "took" not in salon.board.text
    salon.env.backend.faults.clear()
    await salon.wait(70)
    assert "took" in salon.board.text and len(salon.boards()) == len(salon.pings) == 1


async def test_a_move_stands_when_its_answer_fails(salon):
    first, _ = await salon.jaipur()
    panel = first.dm_panel
    salon.env.inject_error("POST", "/interactions/*", status=503, times=None)
    await first.actor.user.click(
        first.actor.user.dm_channel.last_message, custom_id=f"move:{(await salon.table()).id}:0:camels"
    )
    await salon.wait(5)
    assert "took" in salon.board.text and "took" in first.dm_panel.text and first.dm_panel.id == panel.id


async def test_one_failed_answer_is_sent_again(salon):
    first, _ = await salon.jaipur()
    salon.env.inject_error("POST", "/interactions/*", status=503)
    assert "took" in (await first.slash("jaipur take", card="camels")).text


async def test_an_expired_token_falls_back_to_the_dm(salon):
    first, second = await salon.jaipur(pace="slow")
    await first.move_on(first.dm_panel, salon.rng)
    salon.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=None)
    await salon.step([second])
    assert "Your turn" in first.dm_panel.text


async def test_the_dm_takes_over_when_an_opened_panel_expires(salon):
    first, second = await salon.jaipur(pace="slow")
    await first.slash("jaipur take", card="camels")
    await salon.step([second])
    assert "took 3 camels" not in first.dm_panel.text
    await salon.wait(15 * 60)
    assert "Your turn" in first.dm_panel.text and f"{first.name} took" in first.dm_panel.text


async def test_a_deleted_board_or_panel_is_posted_anew(salon):
    first, second = await salon.jaipur()
    for message in (salon.board, second.dm_panel):
        salon.env.backend.delete_message(message.stored.channel_id, message.id)
    await first.slash("jaipur take", card="camels")
    assert ["took" in one.text for one in salon.messages() + second.dms] == [True, True]


async def test_an_archived_thread_gets_a_new_board(salon):
    first, _ = await salon.jaipur()
    old = salon.board
    refuse(salon, "PATCH", 50083, 400, times=1)
    await first.move_on(first.dm_panel, salon.rng)
    assert [board.id > old.id for board in salon.boards()] == [True]


@pytest.mark.parametrize("code", [160005, 50013, 50001], ids=["locked", "permission", "access"])
async def test_a_refusal_is_remembered_and_play_goes_on_in_dms(salon, code):
    players = await salon.jaipur()
    refuse(salon, "*", code)
    before = calls_to(salon, salon.channel)
    for _ in range(10):
        assert any([await player.move_on(player.dm_panel, salon.rng) for player in players])
    assert calls_to(salon, salon.channel) - before <= 2
    await salon.wait(HOUR)
    assert calls_to(salon, salon.channel) - before <= 12
    assert any("Your turn at" in one.text for player in players for one in player.dms)
    salon.env.backend.faults.clear()
    await players[0].click(salon.board, "Play")
    assert "Time is up for" in salon.board.text


async def test_without_attach_files_the_board_goes_on_in_words(salon):
    players = await salon.jaipur()
    refuse(salon, "PATCH", 50013, times=1)
    await players[0].move_on(players[0].dm_panel, salon.rng)
    assert not salon.board.pictures and "Market" in salon.board.text
    await salon.step(players)
    assert salon.board.pictures


@pytest.mark.parametrize("how", ["channel deleted", "channel deleted unseen", "bot removed"])
@pytest.mark.parametrize("dms", [True, False])
async def test_without_a_channel_players_finish_in_dms_or_the_table_closes(salon, how, dms):
    players = salon.members(2)
    for player in [] if dms else players:
        player.close_dms()
    first, _ = await salon.jaipur(players)
    id, backend = (await salon.table()).id, salon.env.backend
    if how == "channel deleted":
        backend.delete_channel(salon.channel.id)
    elif how == "bot removed":
        backend.emit("GUILD_DELETE", {"id": str(salon.guild.id)})
    else:
        refuse(salon, "*", 10003, 404)
        await first.slash_in_dm("jaipur take", card="camels")
    await salon.env.settle()
    before = calls_to(salon, salon.channel)
    if dms:
        for player in players * 2:
            await player.move_on(player.dm_panel, salon.rng)
        await first.click(await first.click(first.dm_panel, "Resign"), "Resign")
        assert all("final result" in player.dm_panel.text for player in players)
    table = await salon.env.bot.house.tables.get(id)
    assert table.ending == ("resigned" if dms else "unreachable")
    assert calls_to(salon, salon.channel) == before
    assert "no open table" in (await first.slash_in_dm("games list")).text


@pytest.mark.parametrize("code", [50007, 50278])
async def test_dms_closed_mid_game_get_one_hint_and_another_try_on_request(salon, code):
    first, second = players = await salon.jaipur()
    dm = first.actor.user.dm_channel
    refuse(salon, "*", code, channel=dm)
    before, hints = calls_to(salon, dm), 0
    for _ in range(6):
        await salon.step([first])
        await salon.step([second])
        hints += "cannot send you DMs" in (await first.click(salon.board, "Play")).text
    await salon.wait(200)
    assert (calls_to(salon, dm) - before, hints) == (1, 1)
    assert [one.pinged for one in salon.pings] == [[first.id]]
    salon.env.backend.faults.clear()
    assert (await players[0].slash("jaipur hand")).alt == first.dm_panel.alt


async def test_asking_again_and_again_is_no_retry_storm(salon):
    first, _ = players = salon.members(2)
    first.close_dms()
    await salon.jaipur(players)
    before = len(salon.counted_calls())
    for _ in range(10):
        await first.slash("jaipur hand")
    assert len(salon.counted_calls()) - before == 1


async def test_a_game_in_a_closed_dm_says_why_it_cannot_be(salon):
    asha = salon.member()
    asha.close_dms()
    assert "cannot send you DMs" in (await asha.slash_in_dm("jaipur start", computer="easy")).text


async def test_a_board_is_not_given_up_where_none_can_be_posted(salon, monkeypatch):
    players = await salon.jaipur()
    monkeypatch.setattr(permissions, "missing", lambda *_: ["send_messages"])
    board = salon.board
    assert "Send Messages" in (await players[0].slash("jaipur board")).text
    await salon.step(players)
    assert salon.board.id == board.id and salon.board.text != board.text


async def test_without_attach_files_the_board_moves_down_in_words(salon, monkeypatch):
    players = await salon.jaipur()
    monkeypatch.setattr(permissions, "missing", lambda *_: ["attach_files"])
    refuse(salon, "POST", 50013, times=1)
    old = salon.board
    await players[0].slash("jaipur board")
    (board,) = salon.boards()
    assert board.id != old.id and not board.pictures and "Market" in board.text


async def test_a_locked_database_saves_nothing_and_says_so(salon):
    first, _ = await salon.jaipur()
    with closing(sqlite3.connect(salon.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "Not saved, try again" in (await first.slash("jaipur take", card="camels")).text
    assert (await salon.table()).acts == 0 and "took" not in salon.board.text
    assert "took" in (await first.slash("jaipur take", card="camels")).text


async def test_a_full_disk_saves_nothing_and_says_so(salon):
    first, _ = await salon.jaipur()
    write = salon.env.bot.house.store._write
    # The second statement of the move's transaction overflows the file.
    await write("CREATE TABLE ballast (weight)")
    await write(
        "CREATE TRIGGER fill AFTER UPDATE ON tables BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END"
    )
    await write("PRAGMA max_page_count = 1")
    assert "Not saved, try again" in (await first.slash("jaipur take", card="camels")).text
    assert await write("SELECT * FROM log") == []
    await write("PRAGMA max_page_count = 100000")
    assert "took" in (await first.slash("jaipur take", card="camels")).text


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE log SET text = 'sell gold 9'",
        "UPDATE tables SET options = '{'",
        "UPDATE log SET text = cast(x'ff' AS TEXT)",
    ],
)
async def test_a_damaged_table_affects_no_other_and_blocks_nobody(salon, caplog, damage):
    players = await salon.jaipur()
    await salon.step(players)
    damaged = salon.board
    with closing(sqlite3.connect(salon.database)) as db, db:
        db.execute(damage)
    others = await salon.jaipur()
    await salon.restart()
    assert "damaged" in (await players[0].click(damaged, "Play")).text
    assert await salon.step(others)
    assert await salon.step(await salon.jaipur(players))
    assert "sell gold" not in caplog.text


@pytest.mark.logs_errors
async def test_without_a_picture_the_board_is_posted_in_words(salon, monkeypatch):
    players = await salon.jaipur()
    monkeypatch.setattr(pictures, "position", lambda *_: 1 / 0)
    await salon.step(players)
    assert not salon.board.pictures and "Market" in salon.board.text and "Play" in salon.board.labels
    await salon.tsar()
    assert salon.board.pictures


async def test_the_store_is_durable_private_and_numbered(salon):
    write = salon.env.bot.house.store._write
    settings = {
        name: (await write(f"PRAGMA {name}"))[0][0]
        for name in ("journal_mode", "synchronous", "secure_delete")
    }
    assert settings == {"journal_mode": "wal", "synchronous": 2, "secure_delete": 1}
    assert await write("PRAGMA user_version") == [(len(list(store.MIGRATIONS.glob("*.sql"))),)]


async def test_no_secret_reaches_the_log(salon, caplog):
    caplog.set_level(logging.INFO)
    players = await salon.tsar()
    salon.env.inject_error("PATCH", "*", status=403, code=50013, times=5)
    await salon.hurry(lambda table: table.waiting.secret)
    await players[0].slash("tsar vote", choice="no")
    assert "refused" in caplog.text
    secrets = (str((await salon.table()).state.seed), salon.last_event["token"], "vote no")
    assert not any(secret in caplog.text for secret in secrets)
