"""Whatever Discord or the disk does, the stored game is right and the messages catch up."""

import logging
import sqlite3
from contextlib import closing

import pytest

from data.model.moment import HOUR
from data.store.database import MIGRATIONS, Database
from render.jaipur import pictures


def calls_to(server, channel):
    return len(server.calls_to(channel))


@pytest.mark.parametrize(("status", "code"), [(500, 0), (503, 0), (429, 0), (400, 30046)])
async def test_the_board_catches_up_by_itself_and_retries_back_off(server, status, code):
    first, _ = await server.jaipur()
    server.refuse_messages("PATCH", status=status, code=code)
    before = calls_to(server, server.channel)
    assert "took" in (await first.slash("jaipur take", card="camels")).text
    await server.wait(29)
    assert 3 <= calls_to(server, server.channel) - before <= 7 and "took" not in server.board.text
    server.stop_refusing()
    await server.wait(70)
    assert "took" in server.board.text and len(server.boards()) == len(server.pings) == 1


async def test_a_move_stands_when_its_answer_fails(server):
    first, _ = await server.jaipur()
    panel = first.dm_panel
    server.refuse("POST", "/interactions/*", status=503)
    await first.tap_in_vain(panel, f"move:{(await server.table()).id}:0:camels")
    await server.wait(5)
    assert "took" in server.board.text and "took" in first.dm_panel.text and first.dm_panel.id == panel.id


@pytest.mark.parametrize("times", [1, 2], ids=["by the library", "by the bot"])
async def test_one_failed_answer_is_sent_again(server, times):
    first, _ = await server.jaipur()
    server.refuse("POST", "/interactions/*", status=503, times=times)
    assert "took" in (await first.slash("jaipur take", card="camels")).text


async def test_an_expired_token_falls_back_to_the_dm(server):
    first, second = await server.jaipur(pace="slow")
    await first.move_on(first.dm_panel, server.rng)
    server.refuse("PATCH", "/webhooks/*", status=401, code=50027)
    await server.step([second])
    assert "Your turn" in first.dm_panel.text


async def test_the_dm_takes_over_when_an_opened_panel_expires(server):
    first, second = await server.jaipur(pace="slow")
    await first.slash("jaipur take", card="camels")
    await server.step([second])
    assert second.name not in first.dm_panel.text
    await server.wait(15 * 60)
    assert "Your turn" in first.dm_panel.text and second.name in first.dm_panel.text


async def test_a_deleted_board_or_panel_is_posted_anew(server):
    first, second = await server.jaipur()
    for message in (server.board, second.dm_panel):
        server.delete_message(message)
    await first.slash("jaipur take", card="camels")
    assert ["took" in one.text for one in server.messages() + second.dms] == [True, True]


async def test_an_archived_thread_gets_a_new_board(server):
    first, _ = await server.jaipur()
    old = server.board
    server.refuse_messages("PATCH", status=400, code=50083, times=1)
    await first.move_on(first.dm_panel, server.rng)
    assert [board.id > old.id for board in server.boards()] == [True]


@pytest.mark.parametrize("code", [160005, 50013, 50001], ids=["locked", "permission", "access"])
async def test_a_refusal_is_remembered_and_play_goes_on_in_dms(server, code):
    players = await server.jaipur()
    server.refuse_messages("*", code=code)
    before = calls_to(server, server.channel)
    for _ in range(10):
        assert any([await player.move_on(player.dm_panel, server.rng) for player in players])
    assert calls_to(server, server.channel) - before <= 2
    await server.wait(HOUR)
    assert calls_to(server, server.channel) - before <= 12
    assert any("still waiting" in one.text for player in players for one in player.dms)
    server.stop_refusing()
    await players[0].click(server.board, "Play")
    assert "Time is up for" in server.board.text


async def test_without_attach_files_the_board_goes_on_in_words(server):
    players = await server.jaipur()
    server.refuse_messages("PATCH", code=50013, times=1)
    await players[0].move_on(players[0].dm_panel, server.rng)
    assert not server.board.pictures and "Market" in server.board.text
    await server.step(players)
    assert server.board.pictures


@pytest.mark.parametrize("how", ["channel deleted", "channel deleted unseen", "bot removed"])
@pytest.mark.parametrize("dms", [True, False])
async def test_without_a_channel_players_finish_in_dms_or_the_table_closes(server, how, dms):
    players = server.members(2)
    for player in [] if dms else players:
        player.close_dms()
    first, _ = await server.jaipur(players)
    id = (await server.table()).id
    if how == "channel deleted":
        await server.delete_channel()
    elif how == "bot removed":
        await server.remove_bot()
    else:
        server.refuse_messages("*", status=404, code=10003)
        await first.slash_in_dm("jaipur take", card="camels")
    before = calls_to(server, server.channel)
    if dms:
        for player in players * 2:
            await player.move_on(player.dm_panel, server.rng)
        await first.click(await first.click(first.dm_panel, "Resign"), "Resign")
        assert all("final result" in player.dm_panel.text for player in players)
    table = await server.bot.tables.get(id)
    assert table.ending == ("resigned" if dms else "unreachable")
    assert calls_to(server, server.channel) == before
    assert "no open table" in (await first.slash_in_dm("games list")).text


@pytest.mark.parametrize("code", [50007, 50278])
async def test_dms_closed_mid_game_get_one_hint_and_another_try_on_request(server, code):
    first, second = players = await server.jaipur()
    dm = first.dm_channel
    server.refuse_messages("*", code=code, channel=dm)
    before, answers = calls_to(server, dm), []
    for _ in range(6):
        await server.step([first])
        await server.step([second])
        answers.append(await first.click(server.board, "Play"))
    await server.wait(200)
    hints = [answer for answer in answers if "cannot send you DMs" in answer.text]
    assert (calls_to(server, dm) - before, len(hints)) == (1, 1)
    assert [one.pinged for one in server.pings] == [[first.id]]
    server.stop_refusing()
    assert (await players[0].slash("jaipur hand")).alt == first.dm_panel.alt


async def test_asking_again_and_again_is_no_retry_storm(server):
    first, _ = players = server.members(2)
    first.close_dms()
    await server.jaipur(players)
    before = len(server.counted_calls())
    for _ in range(10):
        await first.slash("jaipur hand")
    assert len(server.counted_calls()) - before == 1


async def test_a_game_in_a_closed_dm_says_why_it_cannot_be(server):
    asha = server.member()
    asha.close_dms()
    assert "cannot send you DMs" in (await asha.slash_in_dm("jaipur start", computer="easy")).text


async def test_a_board_is_not_given_up_where_none_can_be_posted(server):
    players = await server.jaipur()
    await server.deny(server.durbar, "send_messages")
    board = server.board
    assert "Send Messages" in (await players[0].slash("jaipur board")).text
    await server.step(players)
    assert server.board.id == board.id and server.board.text != board.text


async def test_without_attach_files_the_board_moves_down_in_words(server):
    players = await server.jaipur()
    await server.deny(server.durbar, "attach_files")
    old = server.board
    await players[0].slash("jaipur board")
    (board,) = server.boards()
    assert board.id != old.id and not board.pictures and "Market" in board.text


async def test_a_locked_database_saves_nothing_and_says_so(server):
    first, _ = await server.jaipur()
    with closing(sqlite3.connect(server.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "Not saved, try again" in (await first.slash("jaipur take", card="camels")).text
    assert (await server.table()).acts == 0 and "took" not in server.board.text
    assert "took" in (await first.slash("jaipur take", card="camels")).text


async def test_a_full_disk_saves_nothing_and_says_so(server):
    first, _ = await server.jaipur()
    write = server.bot.database._write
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
async def test_a_damaged_table_affects_no_other_and_blocks_nobody(server, caplog, damage):
    players = await server.jaipur()
    await server.step(players)
    damaged = server.board
    with closing(sqlite3.connect(server.database)) as db, db:
        db.execute(damage)
    others = await server.jaipur()
    await server.restart()
    assert "damaged" in (await players[0].click(damaged, "Play")).text
    assert await server.step(others)
    assert await server.step(await server.jaipur(players))
    assert "sell gold" not in caplog.text


@pytest.mark.logs_errors
async def test_without_a_picture_the_board_is_posted_in_words(server, monkeypatch):
    players = await server.jaipur()
    monkeypatch.setattr(pictures, "position", lambda *_: 1 / 0)
    await server.step(players)
    assert not server.board.pictures and "Market" in server.board.text and "Play" in server.board.labels
    await server.tsar()
    assert server.board.pictures


async def test_the_store_is_durable_private_and_numbered(tmp_path):
    """The store is opened by itself, because a simulated server does not wait for the disk."""
    database = Database(tmp_path / "db")
    await database.open()
    async with database.transaction() as write:
        settings = {
            name: (await write(f"PRAGMA {name}"))[0][0]
            for name in ("journal_mode", "synchronous", "secure_delete")
        }
        version = await write("PRAGMA user_version")
    await database.close()
    assert settings == {"journal_mode": "wal", "synchronous": 2, "secure_delete": 1}
    assert version == [(len(list(MIGRATIONS.glob("*.sql"))),)]


async def test_no_secret_reaches_the_log(server, caplog):
    caplog.set_level(logging.INFO)
    players = await server.tsar()
    server.refuse("PATCH", "/channels/*", code=50013, times=5)
    await server.fast_forward(lambda table: table.waiting.secret)
    await players[0].slash("tsar vote", choice="no")
    assert "refused" in caplog.text
    secrets = (str((await server.table()).state.seed), players[0].last_interaction.event["token"], "vote no")
    assert not any(secret in caplog.text for secret in secrets)
