"""/games and /games-admin settings."""

import os
import re
import sqlite3
import time
from contextlib import closing

import discord
import pytest

from data import backups
from data.standings import standings
from data.table import DAY
from render.catalogue import voice
from tests.salon import in_earnest


async def test_list_puts_what_awaits_me_first_with_links(salon):
    asha = salon.member()
    await salon.tsar([asha, *salon.members(2)])
    await salon.hurry(lambda table: table.awaited == [0])
    tsar = salon.board
    await salon.jaipur([asha, salon.member()])
    await salon.hurry(lambda table: table.awaited == [1])
    listed = await asha.slash("games list")
    _, first, second = listed.text.splitlines()
    assert f"/{salon.guild.id}/{salon.channel.id}/{tsar.id})" in first and "your turn" in first
    assert f"/{salon.board.id})" in second and "waiting" in second
    assert "Your favourites" in (await asha.choose(listed, next(iter(listed.options)))).text


async def test_ratings_change_once_and_show_in_result_stats_and_top(salon):
    asha, borys, chie = salon.members(3)
    await salon.duel(asha, borys)
    assert "rating 1053 (+53)" in salon.results[-1].text and "rating 947 (-53)" in salon.results[-1].text
    await salon.restart()
    stats = await borys.slash("games stats", member=asha)
    assert "**1053** (provisional) · won 1 of 1" in stats.text and "ahead 0, level 0, behind 1" in stats.text
    assert stats.pictures and "from 1000 to 1053" in stats.alt
    for _ in range(4):
        await salon.wait(DAY / 2)
        await salon.duel(chie, borys)
    rows = (await asha.slash("games top", game="jaipur")).text.splitlines()[1:]
    assert [(row.split()[1], "provisional" in row) for row in rows] == [
        ("Borys", False),
        ("Chie", True),
        ("Asha", True),
    ]
    assert "No rated game" in (await asha.click(await asha.slash("games top"), "Tsar")).text


async def test_the_rating_chart_follows_the_order_in_which_games_ended(salon):
    asha, borys = salon.members(2)
    await salon.jaipur([asha, borys])
    await salon.hurry(in_earnest)
    first, salon.channel = salon.channel, salon.guild.create_text_channel("other")
    await salon.duel(asha, borys)
    salon.channel = first
    await salon.wait(1)
    await asha.click(await asha.slash("jaipur resign"), "Resign")
    now = (await salon.table()).seats[(await salon.table()).seat_of(asha.id)].rating
    stats = await asha.slash("games stats")
    assert now < 1053 and f"**{now}**" in stats.text
    assert f"from 1000 to {now}" in stats.alt and "1053" in stats.alt


async def test_records_are_read_from_indexes_alone(salon):
    """A regular's games lie all over the file, so fetching each one's row is a read from the disk."""
    asha, borys = salon.members(2)
    await salon.duel(asha, borys)
    asked = []
    await salon.env.bot.house.store.read.raw.set_trace_callback(asked.append)
    await borys.slash("games stats", member=asha)
    await borys.slash("games top")
    with closing(sqlite3.connect(salon.database)) as db:
        steps = [step for sql in asked for *_, step in db.execute(f"EXPLAIN QUERY PLAN {sql}")]
    reads = [step for step in steps if re.match(r"(SEARCH|SCAN) (seats|tables|ratings|a|b)\b", step)]
    assert len(reads) >= 5 and all("SEARCH" in step for step in reads), reads
    assert all("COVERING INDEX" in step or "ratings USING PRIMARY KEY" in step for step in reads), reads


async def test_ratings_are_kept_by_server(salon):
    asha, borys = salon.members(2)
    await salon.duel(asha, borys)
    other = salon.env.create_guild("Other")
    channel = other.create_text_channel("games")
    answer = await other.add_member(asha.actor.user).slash(channel, "games top")
    assert "No rated game" in str(answer.response.components)


async def test_results_against_computers_are_counted_apart(salon):
    asha = salon.member()
    await asha.slash("jaipur start", computer="easy")
    table = await salon.hurry()
    text = (await asha.slash("games stats")).text
    assert f"easy computer: won {int(standings(table).places[0] == 1)} of 1" in text and "Rating" not in text
    assert "rating" not in salon.results[-1].text


@pytest.mark.parametrize("game", ["jaipur", "tsar"])
async def test_a_replay_steps_through_a_finished_game_with_every_secret(salon, game):
    players = await (salon.jaipur() if game == "jaipur" else salon.tsar())
    secrets = [one.dm_panel.alt.splitlines()[0] for one in players]
    assert "no finished game" in (await players[0].slash("games replay")).text
    assert "not finished" in (await players[0].tap(salon.board, f"replay:{(await salon.table()).id}:0:")).text
    table = await salon.hurry()
    bystander = salon.member()
    frames = [await bystander.click(salon.board, "Replay")]
    assert all(secret in frames[0].text for secret in secrets) and "Back" not in frames[0].labels
    frames.append(await bystander.click(frames[-1], "Next"))
    assert frames[1].pictures != frames[0].pictures
    while "Round end" in frames[-1].labels:
        frames.append(await bystander.click(frames[-1], "Round end"))
    assert [f"Round {n} is scored" in frame.text for n, frame in enumerate(frames[2:], 1)] == [True] * len(
        table.results
    )
    assert "🏆" in frames[-1].text
    assert game == "jaipur" or "No from" in (await replay_an_election(salon, bystander, table)).text

    elsewhere = salon.guild.create_text_channel("elsewhere")
    assert "no finished game" in (await bystander.slash("games replay", elsewhere)).text
    page = await bystander.slash("jaipur rules", elsewhere)
    assert "no such table" in (await bystander.tap(page, f"step:{table.id}:0:")).text
    picker = await players[0].slash_in_dm("games replay")
    assert (await players[0].choose(picker, *picker.options)).pictures == frames[0].pictures


async def replay_an_election(salon, viewer, table):
    step = next(n for n, event in enumerate(table.results[0].history, 1) if hasattr(event, "ballots"))
    return await viewer.tap(salon.board, f"replay:{table.id}:{step}:")


async def test_a_jaipur_review_shows_the_chances_and_my_three_costliest_moves(salon):
    asha, _ = await salon.jaipur()
    await salon.hurry(lambda table: table.acts == 24)
    await asha.click(await asha.slash("jaipur resign"), "Resign")
    review = await asha.click(salon.board, "Review")
    assert review.pictures and review.text.count("The computer would") == 3
    watched = await salon.member().click(salon.board, "Review")
    assert watched.pictures and "computer" not in watched.text


async def test_a_tsar_review_marks_each_veto(salon):
    players = await salon.tsar()
    table = await salon.hurry()
    review = await players[0].click(salon.board, "Review")
    for index, seat in enumerate(table.seats):
        ballots = [
            event.ballots for one in table.results for event in one.history if hasattr(event, "ballots")
        ]
        noes = sum(not one[index] for one in ballots)
        assert f"{seat.name}: points {table.results[-1].totals[index]}, No cards played {noes}" in review.text
    assert review.pictures


async def test_prefs_turn_off_pings_and_dms_and_put_boards_in_words(salon):
    players = salon.members(2)
    for player in players:
        prefs = await player.slash("games prefs", pings=False)
        prefs = await player.click(await player.click(prefs, "DMs: on"), "Boards in words: off")
        assert prefs.labels == ["Pings: off", "DMs: off", "Boards in words: on", "Challenges: on"]
    await salon.jaipur(players)
    await salon.restart()
    await salon.wait(100)
    panel = await players[0].click(salon.board, "Play")
    assert not panel.pictures and "Market" in panel.text
    assert not salon.pings and not players[0].dms and salon.board.pictures
    await players[0].slash("games prefs", dms=True)
    assert "Market" in players[0].dm_panel.text


async def test_private_messages_follow_the_player_and_public_ones_the_table(salon):
    opener, guest = players = [salon.member(locale="uk"), salon.member(locale="ja")]
    await salon.jaipur(players)
    heading = {language: voice(language)("jaipur-heading", round=1) for language in ("en", "ja", "uk")}
    assert len(set(heading.values())) == 3
    assert heading["uk"] in salon.board.text and heading["ja"] in guest.dm_panel.text
    await opener.slash("games prefs", language="en")
    assert heading["en"] in opener.dm_panel.text and heading["uk"] in salon.board.text
    await salon.member(moderator=True).slash("games-admin settings", language="ja")
    await salon.jaipur()
    assert heading["ja"] in salon.board.text


async def test_settings_give_the_default_pace_and_threads(salon):
    moderator, asha = salon.member(moderator=True), salon.member()
    assert "table: **off**" in (await moderator.slash("games-admin settings")).text
    await moderator.slash("games-admin settings", pace="slow", threads=True)
    answer = await asha.slash("jaipur start")
    (thread,) = salon.channel.threads
    assert f"<#{thread.id}>" in answer.text and not salon.boards()
    salon.channel = thread
    assert "A day a turn" in salon.board.text
    await moderator.click(salon.board, "Join")
    assert await salon.step([asha, moderator])


async def test_a_missing_thread_permission_is_named(salon):
    await salon.member(moderator=True).slash("games-admin settings", threads=True)
    denied = discord.PermissionOverwrite(create_public_threads=False)
    channel = salon.guild.create_text_channel("flat", overwrites={salon.env.bot.user: denied})
    assert "Create Public Threads" in (await salon.member().slash("tsar start", channel)).text


async def test_help_is_one_screen_with_every_command_clickable(salon):
    moderator = salon.member(moderator=True)
    text = (await moderator.slash("games help")).text
    assert all(f"</{name}:" in text for name in moderator.actor.available_commands(salon.channel))


def stored_bytes(salon):
    return b"".join(path.read_bytes() for path in salon.database.parent.glob(f"{salon.database.name}*"))


async def test_forget_leaves_neither_id_nor_name_and_the_others_keep_their_records(salon):
    leaver, borys, chie = salon.member("Zebulon-Quux"), *salon.members(2)
    async with salon.env.bot.house.store.transaction() as db:  # enough people to split pages
        for user in range(leaver.id - 700, leaver.id + 700, 2):
            await db(
                "INSERT INTO players (user, guild, name) VALUES (?, 1, 'somebody else')", user + 1 + (1 << 20)
            )
    await salon.duel(borys, leaver)
    finished = salon.board
    await leaver.slash("games prefs", language="uk")
    await leaver.slash("games prefs", language="auto")
    await leaver.slash_in_dm("jaipur start", computer="easy")
    await chie.slash("jaipur start", opponent=leaver)
    await salon.tsar([leaver, borys, chie])
    traces = (leaver.id.to_bytes(8), str(leaver.id).encode(), b"Zebulon")
    assert traces[0] in stored_bytes(salon) and traces[2] in stored_bytes(salon)

    await leaver.click(await leaver.slash("games forget"), "Cancel")
    assert len((await leaver.slash("games list")).options) == 3
    assert "Done" in (await leaver.click(await leaver.slash("games forget"), "Forget me")).text
    assert not any(trace in stored_bytes(salon) for trace in traces)
    assert "Someone resigned" in salon.board.text
    await salon.hurry()
    await salon.wait(DAY)
    assert not any(trace in stored_bytes(salon) for trace in traces)
    assert "won 1 of 1" in (await borys.slash("games stats", game="jaipur")).text
    assert "Someone holds" in (await borys.click(finished, "Replay")).text
    assert "Zebulon" not in (await borys.slash("games top")).text
    assert not await salon.env.bot.house.store.read("SELECT id FROM tables WHERE guild = 0")


async def test_forget_ends_a_game_without_my_name_or_rating_and_clears_my_dm(salon):
    leaver, other = await salon.jaipur()
    await salon.hurry(in_earnest)
    salon.env.http_requests.clear()
    await leaver.click(await leaver.slash("games forget"), "Forget me")
    assert not [call for call in salon.env.http_requests if leaver.name in str(call.json)]
    assert re.findall(r"#\d (\w+).*rating", salon.results[-1].text) == [other.name]
    assert "**Someone** resigned" in salon.board.text and not leaver.dms


async def test_forget_during_a_backup_tells_the_truth_and_then_finishes(salon):
    leaver = salon.member("Zebulon")
    await salon.jaipur([leaver, salon.member()])
    with closing(sqlite3.connect(salon.database)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM tables").fetchall()
        answer = await leaver.click(await leaver.slash("games forget"), "Forget me")
        await salon.wait(25)
    assert "you are forgotten" in answer.text and salon.over
    await salon.wait(10)
    assert b"Zebulon" not in stored_bytes(salon)


async def test_a_forget_that_cannot_be_saved_resigns_nothing(salon):
    leaver, _ = await salon.jaipur()
    await salon.env.bot.house.store._write(
        "CREATE TRIGGER full BEFORE DELETE ON people BEGIN SELECT abs(-9223372036854775807 - 1); END"
    )
    assert "Nothing has changed" in (await leaver.click(await leaver.slash("games forget"), "Forget me")).text
    assert "You hold" in (await leaver.panel()).text and not salon.over


async def test_automatic_backups_expire(salon):
    for version in (1, 2):
        backups.before_migration(salon.database, version)
    old, new = sorted(salon.database.parent.glob("*.backup"))
    os.utime(old, (time.time() - 31 * DAY,) * 2)
    await salon.wait(DAY + 1)
    assert (old.exists(), new.exists()) == (False, True)
