"""/games and /games-admin settings."""

import asyncio
import os
import re
import sqlite3
import time
from contextlib import closing

import pytest

from data.model.moment import DAY
from data.model.standings import standings
from data.store import backups
from tests.support.games import CATALOGUE
from tests.support.simulated_server import in_earnest
from tools.standin import buckets


async def test_list_puts_what_awaits_me_first_with_links(server):
    asha = server.member()
    await server.tsar([asha, *server.members(2)])
    await server.fast_forward(lambda table: table.awaited == [0])
    tsar = server.board
    await server.jaipur([asha, server.member()])
    await server.fast_forward(lambda table: table.awaited == [1])
    listed = await asha.slash("games list")
    _, first, second = listed.text.splitlines()
    assert f"/{server.guild.id}/{server.channel.id}/{tsar.id})" in first and "your turn" in first
    assert f"/{server.board.id})" in second and "waiting" in second
    assert (await asha.choose(listed, next(iter(listed.options)))).shows_hand


async def test_ratings_change_once_and_show_in_result_stats_and_top(server):
    asha, borys, chie = server.members(3)
    await server.duel(asha, borys)
    assert "rating 1053 (+53)" in server.results[-1].text and "rating 947 (-53)" in server.results[-1].text
    await server.restart()
    stats = await borys.slash("games stats", member=asha)
    assert "**1053** (provisional) · won 1 of 1" in stats.text and "ahead 0, level 0, behind 1" in stats.text
    assert stats.pictures and "from 1000 to 1053" in stats.alt
    for _ in range(4):
        await server.wait(DAY / 2)
        await server.duel(chie, borys)
    rows = (await asha.slash("games top", game="jaipur")).text.splitlines()[1:]
    assert [(row.split()[1], "provisional" in row) for row in rows] == [
        ("Borys", False),
        ("Chie", True),
        ("Asha", True),
    ]
    assert "No rated game" in (await asha.click(await asha.slash("games top"), "Tsar")).text


async def test_the_rating_chart_follows_the_order_in_which_games_ended(server):
    asha, borys = server.members(2)
    await server.jaipur([asha, borys])
    await server.fast_forward(in_earnest)
    first, server.channel = server.channel, server.add_channel("other")
    await server.duel(asha, borys)
    server.channel = first
    await server.wait(1)
    await asha.click(await asha.slash("jaipur resign"), "Resign")
    now = (await server.table()).seats[(await server.table()).seat_of(asha.id)].rating
    stats = await asha.slash("games stats")
    assert now < 1053 and f"**{now}**" in stats.text
    assert f"from 1000 to {now}" in stats.alt and "1053" in stats.alt


async def test_records_are_read_from_indexes_alone(server):
    """A regular's games lie all over the file, so fetching each one's row is a read from the disk."""
    asha, borys = server.members(2)
    await server.duel(asha, borys)
    asked = []
    await server.bot.database.read.raw.set_trace_callback(asked.append)
    await borys.slash("games stats", member=asha)
    await borys.slash("games top")
    with closing(sqlite3.connect(server.database)) as db:
        steps = [step for sql in asked for *_, step in db.execute(f"EXPLAIN QUERY PLAN {sql}")]
    reads = [step for step in steps if re.match(r"(SEARCH|SCAN) (TABLE )?(seats|tables|ratings|a|b)\b", step)]
    assert len(reads) >= 5 and all("SEARCH" in step for step in reads), reads
    assert all("COVERING INDEX" in step or "ratings USING PRIMARY KEY" in step for step in reads), reads


async def test_ratings_are_kept_by_server(server):
    asha, borys = server.members(2)
    await server.duel(asha, borys)
    assert "No rated game" in (await asha.slash("games top", server.add_guild("Other"))).text


async def test_results_against_computers_are_counted_apart(server):
    asha = server.member()
    await asha.slash("jaipur start", computer="easy")
    table = await server.fast_forward()
    text = (await asha.slash("games stats")).text
    assert f"easy computer: won {int(standings(table).places[0] == 1)} of 1" in text and "Rating" not in text
    assert "rating" not in server.results[-1].text


@pytest.mark.parametrize("game", ["jaipur", "tsar"])
async def test_a_replay_steps_through_a_finished_game_with_every_secret(server, game):
    players = await (server.jaipur() if game == "jaipur" else server.tsar())
    secrets = [one.dm_panel.alt.splitlines()[0] for one in players]
    assert "no finished game" in (await players[0].slash("games replay")).text
    assert (
        "not finished" in (await players[0].tap(server.board, f"replay:{(await server.table()).id}:0:")).text
    )
    table = await server.fast_forward()
    bystander = server.member()
    frames = [await bystander.click(server.board, "Replay")]
    assert all(secret in frames[0].text for secret in secrets) and "Back" not in frames[0].labels
    frames.append(await bystander.click(frames[-1], "Next"))
    assert frames[1].pictures != frames[0].pictures
    while "Round end" in frames[-1].labels:
        frames.append(await bystander.click(frames[-1], "Round end"))
    assert [f"Round {n} is scored" in frame.text for n, frame in enumerate(frames[2:], 1)] == [True] * len(
        table.results
    )
    assert "🏆" in frames[-1].text
    assert game == "jaipur" or "No from" in (await replay_an_election(server, bystander, table)).text

    elsewhere = server.add_channel("elsewhere")
    assert "no finished game" in (await bystander.slash("games replay", elsewhere)).text
    page = await bystander.slash("jaipur rules", elsewhere)
    assert "no such table" in (await bystander.tap(page, f"step:{table.id}:0:")).text
    picker = await players[0].slash_in_dm("games replay")
    assert (await players[0].choose(picker, *picker.options)).pictures == frames[0].pictures


async def replay_an_election(server, viewer, table):
    step = next(n for n, event in enumerate(table.results[0].history, 1) if hasattr(event, "ballots"))
    return await viewer.tap(server.board, f"replay:{table.id}:{step}:")


async def test_a_jaipur_review_shows_the_chances_and_my_three_costliest_moves(server):
    asha, _ = await server.jaipur()
    await server.fast_forward(lambda table: table.acts == 24)
    await asha.click(await asha.slash("jaipur resign"), "Resign")
    review = await asha.click(server.board, "Review")
    assert review.pictures and len(review.labels) == 3
    watched = await server.member().click(server.board, "Review")
    assert watched.pictures and "Accuracy" not in watched.text


async def test_a_tsar_review_marks_each_veto(server):
    players = await server.tsar()
    table = await server.fast_forward()
    review = await players[0].click(server.board, "Review")
    for index, seat in enumerate(table.seats):
        ballots = [
            event.ballots for one in table.results for event in one.history if hasattr(event, "ballots")
        ]
        noes = sum(not one[index] for one in ballots)
        assert f"{seat.name}: {table.results[-1].totals[index]} points, “No” votes: {noes}" in review.text
    assert review.pictures


async def test_prefs_turn_off_pings_and_dms_and_put_boards_in_words(server):
    players = server.members(2)
    for player in players:
        prefs = await player.slash("games prefs", pings=False)
        prefs = await player.click(await player.click(prefs, "DMs: on"), "Boards in words: off")
        assert prefs.labels[:4] == ["Pings: off", "DMs: off", "Boards in words: on", "Challenges: on"]
    await server.jaipur(players)
    await server.restart()
    await server.wait(100)
    panel = await players[0].click(server.board, "Play")
    assert not panel.pictures and "Market" in panel.text
    assert not server.pings and not players[0].dms and server.board.pictures
    await players[0].slash("games prefs", dms=True)
    assert "Market" in players[0].dm_panel.text


async def test_private_messages_follow_the_player_and_public_ones_the_table(server):
    opener, guest = players = [server.member(locale="uk"), server.member(locale="ja")]
    await server.jaipur(players)
    heading = {language: CATALOGUE[language]("jaipur-heading", round=1) for language in ("en", "ja", "uk")}
    assert len(set(heading.values())) == 3
    assert heading["uk"] in server.board.text and heading["ja"] in guest.dm_panel.text
    await opener.slash("games prefs", language="en")
    assert heading["en"] in opener.dm_panel.text and heading["uk"] in server.board.text
    await server.member(moderator=True).slash("games-admin settings", language="ja")
    await server.jaipur()
    assert heading["ja"] in server.board.text


async def test_settings_give_the_default_pace_and_threads(server):
    moderator, asha = server.member(moderator=True), server.member()
    assert "table: **off**" in (await moderator.slash("games-admin settings")).text
    await moderator.slash("games-admin settings", pace="slow", threads=True)
    answer = await asha.slash("jaipur start")
    (thread,) = server.threads
    assert f"<#{thread.id}>" in answer.text and not server.boards()
    server.channel = thread
    assert "A day a turn" in server.board.text
    await moderator.click(server.board, "Join")
    assert await server.step([asha, moderator])


async def test_a_missing_thread_permission_is_named(server):
    await server.member(moderator=True).slash("games-admin settings", threads=True)
    channel = server.add_channel("flat")
    await server.deny(server.durbar, "create_public_threads", channel=channel)
    assert "Create Public Threads" in (await server.member().slash("tsar start", channel)).text


async def test_help_is_one_screen_with_every_command_clickable(server):
    moderator = server.member(moderator=True)
    text = (await moderator.slash("games help")).text
    assert all(f"</{name}:" in text for name in moderator.commands())


def stored_bytes(server):
    return b"".join(path.read_bytes() for path in server.database.parent.glob(f"{server.database.name}*"))


async def test_forget_leaves_neither_id_nor_name_and_the_others_keep_their_records(server):
    leaver, borys, chie = server.member("Zebulon-Quux"), *server.members(2)
    async with server.bot.database.transaction() as db:  # enough people to split pages
        for user in range(leaver.id - 700, leaver.id + 700, 2):
            await db(
                "INSERT INTO players (user, guild, name) VALUES (?, 1, 'somebody else')", user + 1 + (1 << 20)
            )
    await server.duel(borys, leaver)
    finished = server.board
    await leaver.slash("games prefs", language="uk")
    await leaver.slash("games prefs", language="auto")
    await leaver.slash_in_dm("jaipur start", computer="easy")
    await chie.slash("jaipur start", opponent=leaver)
    await server.tsar([leaver, borys, chie])
    traces = (leaver.id.to_bytes(8), str(leaver.id).encode(), b"Zebulon")
    assert traces[0] in stored_bytes(server) and traces[2] in stored_bytes(server)

    await leaver.click(await leaver.slash("games forget"), "Cancel")
    assert len((await leaver.slash("games list")).options) == 3
    assert "Done" in (await leaver.click(await leaver.slash("games forget"), "Forget me")).text
    assert not any(trace in stored_bytes(server) for trace in traces)
    assert "Someone resigned" in server.board.text
    await server.fast_forward()
    await server.wait(DAY)
    assert not any(trace in stored_bytes(server) for trace in traces)
    assert "won 1 of 1" in (await borys.slash("games stats", game="jaipur")).text
    assert "Someone holds" in (await borys.click(finished, "Replay")).text
    assert "Zebulon" not in (await borys.slash("games top")).text
    assert not await server.bot.database.read("SELECT id FROM tables WHERE guild = 0")


async def test_forget_ends_a_game_without_my_name_or_rating_and_clears_my_dm(server):
    leaver, other = await server.jaipur()
    await server.fast_forward(in_earnest)
    server.calls.clear()
    await leaver.click(await leaver.slash("games forget"), "Forget me")
    assert not [call for call in server.calls if leaver.name in str(call.body)]
    assert re.findall(r"#\d (\w+).*rating", server.results[-1].text) == [other.name]
    assert "**Someone** resigned" in server.board.text and not leaver.dms


async def test_forget_clears_the_dm_panel_of_a_seat_that_was_resigned(server):
    leaver, *_ = await server.tsar()
    await leaver.resign()
    assert leaver.dms
    await leaver.click(await leaver.slash("games forget"), "Forget me")
    assert not leaver.dms


@pytest.mark.parametrize("waiting", ["ping", "result"])
async def test_a_message_that_waits_for_discord_does_not_name_someone_forgotten_meanwhile(
    harsh_server, waiting
):
    server = harsh_server
    players = await server.tsar(4)
    await server.wait(60)
    server.fake.rate_limits.impose(200, buckets.SEND, server.channel.id)
    await server.step(players)
    await server.wait(40)  # The ping meets the 429, and then waits for its end.
    leaver = await server.awaited(players)
    if waiting == "result":
        await server.fast_forward(lambda table: table.scorings)
    await leaver.click(await leaver.slash("games forget"), "Forget me")
    server.calls.clear()
    await server.wait(300)
    sent = [str(call.body) for call in server.calls if call.method == "POST"]
    assert sent and not [body for body in sent if leaver.name in body or str(leaver.id) in body]
    assert len(server.results) == (waiting == "result")


@pytest.mark.parametrize("waiting", ["announcement", "call", "lapse"])
async def test_a_waiting_notice_does_not_name_someone_forgotten_meanwhile(harsh_server, waiting):
    server = harsh_server
    leaver, other = server.members(2)
    channel = server.channel
    if waiting == "announcement":
        server.channel = server.add_thread(other)
        await server.jaipur([leaver, other])
        await server.fast_forward(in_earnest)
    elif waiting == "call":
        await leaver.slash("games prefs", notify="all")
        await other.slash("tsar start")
    else:
        leaver.close_dms()
        await leaver.slash("tsar start", pace="slow")
        await server.wait(3 * DAY - 20)
    await server.settle()
    server.fake.rate_limits.impose(200, buckets.SEND, channel.id)
    if waiting == "announcement":
        await other.resign()
    await server.wait(60)
    assert server.fake.tally["429"]
    await leaver.click(await leaver.slash("games forget"), "Forget me")
    server.calls.clear()
    await server.wait(300)
    sent = [str(call.body) for call in server.calls_to(channel) if call.method == "POST"]
    assert not [body for body in sent if leaver.name in body or str(leaver.id) in body]
    assert bool(sent) == (waiting != "lapse")  # That notice was for them alone.


async def test_forget_also_undoes_a_tap_that_was_made_just_before(harsh_server):
    server = harsh_server
    leaver = server.member("Zebulon")
    await server.member(moderator=True).slash("games-admin settings", threads=True)
    question = await leaver.slash("games forget")
    server.fake.rate_limits.impose(2, buckets.CREATE_THREAD)  # so that the table opens after the later tap
    await asyncio.gather(leaver.slash("tsar start"), leaver.click(question, "Forget me"))
    await server.settle()
    assert "Done" in server.message(question.id).text and b"Zebulon" not in stored_bytes(server)


async def test_forget_during_a_backup_tells_the_truth_and_then_finishes(server):
    leaver = server.member("Zebulon")
    await server.jaipur([leaver, server.member()])
    with closing(sqlite3.connect(server.database)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM tables").fetchall()
        answer = await leaver.click(await leaver.slash("games forget"), "Forget me")
        await server.wait(25)
    assert "you are forgotten" in answer.text and server.over
    await server.wait(10)
    assert b"Zebulon" not in stored_bytes(server)


async def test_a_forget_that_cannot_be_saved_resigns_nothing(server):
    leaver, _ = await server.jaipur()
    await server.bot.database._write(
        "CREATE TRIGGER full BEFORE DELETE ON people BEGIN SELECT abs(-9223372036854775807 - 1); END"
    )
    assert "Nothing has changed" in (await leaver.click(await leaver.slash("games forget"), "Forget me")).text
    assert (await leaver.panel()).shows_hand and not server.over


async def test_a_long_history_is_forgotten_in_steps_and_a_failure_between_them_is_told(server, monkeypatch):
    monkeypatch.setattr("data.forgetting.GAMES_AT_ONCE", 1)
    leaver, borys = server.member("Zebulon"), server.member()
    for _ in range(3):
        await server.duel(borys, leaver)
    write = server.bot.database._write
    await write("CREATE TRIGGER full BEFORE DELETE ON people BEGIN SELECT abs(-9223372036854775807 - 1); END")
    assert "could not finish" in (await leaver.click(await leaver.slash("games forget"), "Forget me")).text
    await write("DROP TRIGGER full")
    await server.wait(10)
    assert "Done" in (await leaver.click(await leaver.slash("games forget"), "Forget me")).text
    assert b"Zebulon" not in stored_bytes(server)
    await server.duel(*server.members(2))  # A newcomer gets the row id that is now free.
    month = (await borys.slash("games top", period="month")).text
    assert re.findall(r"won \d of \d", month) == ["won 3 of 3", "won 1 of 1", "won 0 of 1"]


async def test_a_voided_game_leaves_the_months_leaderboard(server):
    asha, borys = server.members(2)
    await server.duel(asha, borys)
    before = (await asha.slash("games top", period="month")).text
    await server.duel(server.member(), asha)
    moderator = server.member(moderator=True)
    menu = await moderator.slash("games-admin void")
    await moderator.click(await moderator.choose(menu, next(iter(menu.options))), "Confirm")
    assert (await asha.slash("games top", period="month")).text == before


async def test_automatic_backups_expire(server):
    for version in (1, 2):
        backups.before_migration(server.database, version)
    old, new = sorted(server.database.parent.glob("*.backup"))
    os.utime(old, (time.time() - 31 * DAY,) * 2)
    await server.wait(DAY + 1)
    assert (old.exists(), new.exists()) == (False, True)
