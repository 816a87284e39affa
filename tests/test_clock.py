"""Pings, deadlines, and going on without someone."""

import re

import discord
import pytest

from data.clock import Clock
from data.standings import standings
from data.table import DAY, HOUR
from tests.salon import in_earnest


def deadline(salon):
    return int(re.search(r"<t:(\d+):R>", salon.board.text)[1]) - salon.env.now().timestamp()


async def open_vote(salon):
    await salon.hurry(lambda table: table.waiting.secret)


async def test_brisk_play_has_no_pings(salon):
    players = await salon.jaipur()
    for _ in range(10):
        await salon.wait(25)
        await salon.step(players)
    assert len(salon.messages()) == 1 and all(len(one.dms) == 1 for one in players)
    assert not any(call.method == "DELETE" for call in salon.counted_calls())


async def test_one_ping_a_turn_after_thirty_seconds_a_restart_notwithstanding(salon):
    first, second = players = await salon.jaipur()
    await first.slash("jaipur take", card="camels")
    await salon.wait(10)
    await salon.restart(down=10)
    await salon.wait(9)
    assert not salon.pings
    await salon.wait(2)
    (ping,) = salon.pings
    assert ping.pinged == [second.id] and f"{first.name} took" in ping.text and ping.labels == ["Play"]
    await second.click(ping, "Play")
    await salon.restart()
    await salon.wait(200)
    assert [one.id for one in salon.pings] == [ping.id]
    await salon.step(players)
    assert [one.pinged for one in salon.pings] == [[first.id]]  # at once: they have been idle


async def test_the_ping_goes_where_the_player_last_acted(salon):
    first, second = await salon.jaipur()
    await first.move_on(first.dm_panel, salon.rng)
    await salon.step([second])
    await salon.wait(31)
    assert not salon.pings and "Your turn at Jaipur" in first.dms[-1].text
    await first.move_on(first.dm_panel, salon.rng)
    assert len(first.dms) == 1


async def test_a_vote_has_one_ping_for_all_whoever_has_voted(salon):
    players = await salon.tsar(4)
    await open_vote(salon)
    await players[0].slash("tsar vote", choice="no")
    await salon.wait(31)
    (ping,) = salon.pings
    assert set(ping.pinged) == {one.id for one in players}
    for player in players[1:3]:
        await player.slash("tsar vote", choice="yes")
        assert [(one.id, one.text) for one in salon.pings] == [(ping.id, ping.text)]
    await players[3].slash("tsar vote", choice="yes")
    assert not salon.pings


async def test_time_running_out_ends_nothing_and_a_deadline_belongs_to_its_turn(salon):
    first, second = players = await salon.jaipur()
    assert deadline(salon) == pytest.approx(300, abs=1)
    await salon.wait(299)
    assert "Claim the win" not in salon.board.labels
    await salon.wait(HOUR)
    late = salon.board
    assert {"Claim the win", "Let the computer play"} <= set(late.labels) & set(second.dm_panel.labels)
    assert [one.pinged for one in salon.pings] == [[first.id], [second.id]]
    assert "waiting for you" in (await first.click(late, "Claim the win")).text
    await salon.step(players)
    assert deadline(salon) == pytest.approx(300, abs=1)
    await salon.step(players)
    assert "had moved on" in (await second.click(late, "Claim the win")).text
    assert not salon.over


@pytest.mark.parametrize("moves", [0, 2, 10])
async def test_a_claimed_win_is_rated_only_if_both_have_really_played(salon, moves):
    first, second = players = await salon.jaipur()
    for _ in range(moves):
        await salon.step(players)
    await salon.wait(301)
    await second.click(salon.board, "Claim the win")
    assert f"**{second.name}** wins" in salon.results[0].text
    assert ("rating" in salon.results[0].text) == (moves == 10)
    assert "Rematch" in first.dm_panel.labels and not salon.pings


async def test_the_computer_stands_in_until_one_tap_takes_the_seat_back(salon):
    first, second = await salon.jaipur()
    await salon.wait(301)
    await second.click(second.dm_panel, "Let the computer play")
    assert (await salon.table()).acts == 2 and f"standing in for {first.name}" in salon.board.text
    assert "Take my seat back" in salon.board.labels and "Take my seat back" in first.dm_panel.labels
    assert "Take my seat back" in (await first.slash("jaipur take", card="camels")).labels
    assert "already have" in (await second.click(salon.board, "Take my seat back")).text
    await first.click(first.dm_panel, "Take my seat back")
    await salon.step([second])
    assert await salon.awaits(first) and deadline(salon) == pytest.approx(300, abs=1)


@pytest.mark.parametrize("returns", [False, True])
async def test_letting_the_computer_play_wins_nothing(salon, returns):
    first, second = await salon.jaipur()
    await salon.hurry(in_earnest)
    await salon.wait(301)
    await second.click(salon.board, "Let the computer play")
    while (table := await salon.table()).state.seals[table.seat_of(first.id)] < 1:
        await salon.step([second])
    if returns:
        await first.click(salon.board, "Take my seat back")
    table = await salon.hurry()
    assert table.seats[table.seat_of(first.id)].change < 0 < table.seats[table.seat_of(second.id)].change
    assert ("placed down" if returns else "away at the end") in salon.results[-1].text
    assert f"**{second.name}** wins" in salon.board.text


async def stood_in_for(salon):
    """The computer has made three moves for the one who left, and the one who stayed is awaited."""
    left, stayed = await salon.jaipur()
    await salon.hurry(in_earnest)
    await salon.wait(301)
    await stayed.click(salon.board, "Let the computer play")
    await salon.hurry(lambda table: max(seat.stand_ins for seat in table.seats) >= 3 and table.awaited)
    return left, stayed


async def test_whoever_returns_cannot_claim_against_one_who_kept_nobody_waiting(salon):
    left, _ = await stood_in_for(salon)
    await salon.wait(HOUR)
    await left.click(salon.board, "Take my seat back")
    assert "Claim the win" not in salon.board.labels and deadline(salon) > 290


@pytest.mark.parametrize("returns", [False, True])
async def test_resigning_against_a_stand_in_loses_as_the_question_said(salon, returns):
    left, stayed = await stood_in_for(salon)
    if returns:
        await left.click(salon.board, "Take my seat back")
        assert f"three or more moves for {left.name}" in salon.board.text
    question = await stayed.slash("jaipur resign")
    assert "you lose" in question.text
    await stayed.click(question, "Resign")
    assert f"**{stayed.name}** resigned.\n🏆 **{left.name}** wins!" in salon.results[-1].text
    assert "**947** (provisional) · won 0 of 1" in (await stayed.slash("games stats")).text


async def test_time_spent_failing_to_connect_is_given_back(salon):
    await salon.jaipur()
    active = (await salon.table()).active
    now = active.time
    for _ in range(8):
        clock = Clock(salon.env.bot.house.store, lambda: now)  # noqa: B023
        await clock.resume()
        now += 45
        await clock.close()
        now += 90
    assert clock.now().play_time == pytest.approx(active.play_time, abs=2)


async def test_late_voters_are_named_only_when_time_is_up_and_the_vote_then_resolves(salon):
    players = await salon.tsar(4)
    await open_vote(salon)
    for player in players[:2]:
        await player.slash("tsar vote", choice="no")
    await salon.wait(299)
    assert "Time is up for" not in salon.board.text
    await salon.wait(2)
    named = salon.board.text.splitlines()[-1]
    assert [one.name in named for one in players] == [False, False, True, True]
    assert "Claim the win" not in salon.board.labels
    await players[0].click(salon.board, "Let the computer play")
    assert (await salon.table()).state.round.castle.crowds[7] >= 1


@pytest.mark.parametrize("in_a_vote", [False, True])
async def test_resigning_from_tsar_hands_the_seat_over_for_good(salon, in_a_vote):
    leaver, *others = await salon.tsar()
    if in_a_vote:
        await open_vote(salon)
        for player in others:
            await player.slash("tsar vote", choice="no")
    turn = (await salon.table()).waiting.turn
    question = await leaver.slash("tsar resign")
    assert "for good" in question.text
    await leaver.click(question, "Resign")
    table = await salon.table()
    assert table.waiting.turn > turn and table.awaited
    assert "resigned" in (await leaver.tap(salon.board, f"return:{table.id}:0:")).text
    assert "favourites" not in leaver.dm_panel.text and "favours" not in leaver.dm_panel.alt
    assert standings(await salon.hurry()).places[table.seat_of(leaver.id)] == 3


async def test_computers_never_play_on_alone(salon):
    players = await salon.tsar(2, computers=2)
    for player in players:
        assert not salon.over
        await player.click(await player.slash("tsar resign"), "Resign")
    acts = (await salon.table()).acts
    await salon.wait(60)
    assert salon.over and (await salon.table()).acts == acts


async def test_one_person_against_computers_has_no_clock(salon):
    await salon.member().slash("jaipur start", computer="easy")
    await salon.wait(2 * DAY)
    assert "Time is up" not in salon.board.text and salon.board.labels == ["Play", "Rules"]


async def test_a_slow_turn_has_a_day_and_one_reminder(salon):
    first, _ = await salon.jaipur(pace="slow")
    assert deadline(salon) == pytest.approx(DAY, abs=1)
    await salon.wait(19 * HOUR)
    assert ["Your turn" in one.text for one in salon.pings] == [True]
    await salon.wait(4.9 * HOUR)
    assert [("still waiting" in one.text, one.pinged) for one in salon.pings] == [(True, [first.id])]
    assert (
        sum(call.method == "POST" and str(salon.channel.id) in call.path for call in salon.counted_calls())
        == 3
    )


async def test_an_idle_table_is_warned_and_then_closes_unrated(salon):
    players = await salon.jaipur()
    await salon.step(players)
    await salon.step(players)
    await salon.wait(13 * DAY + 1)
    assert "quiet for a long time" in salon.pings[-1].text and len(salon.pings[-1].pinged) == 2
    await salon.wait(DAY - 2)
    assert not salon.over
    await salon.wait(2)
    assert "14 quiet days" in salon.board.text and "rating" not in salon.results[0].text and not salon.pings


async def test_downtime_is_given_back(salon):
    await salon.jaipur()
    await salon.wait(200)
    await salon.restart(down=20 * DAY)
    assert "Claim the win" not in salon.board.labels
    assert 99 <= deadline(salon) <= 160  # the last sign of life is up to a minute old
    await salon.wait(161)
    assert "Claim the win" in salon.board.labels


async def test_time_without_a_connection_is_given_back(salon):
    await salon.jaipur()
    for event, seconds in (("shard_disconnect", HOUR), ("shard_resumed", 298)):
        with salon.env._bot_scope():
            salon.env.bot.dispatch(event, 0)
        await salon.wait(seconds)
    assert "Claim the win" not in salon.board.labels
    await salon.wait(3)
    assert "Claim the win" in salon.board.labels


async def test_a_moderator_closes_any_table_and_learns_nothing(salon):
    players = await salon.jaipur()
    await salon.step(players)
    await salon.step(players)
    moderator = salon.member(moderator=True)
    assert await moderator.suggestions("games-admin close", "table", "zed") == {}
    (table,) = (await moderator.suggestions("games-admin close", "table", "bor")).values()
    assert (await moderator.slash("games-admin close", table=table)).text == "The table is closed, unrated."
    assert "A moderator closed" in salon.board.text and "rating" not in salon.results[0].text


async def test_a_moderator_is_not_told_the_name_of_a_channel_hidden_from_them(salon):
    moderator, asha = salon.member(moderator=True), salon.member()
    hidden = {moderator.actor: discord.PermissionOverwrite(view_channel=False)}
    await asha.slash("jaipur start", salon.guild.create_text_channel("plots", overwrites=hidden))
    await asha.slash("tsar start", salon.guild.create_text_channel("lounge"))
    suggested = await moderator.suggestions("games-admin close", "table")
    picker = await moderator.slash("games-admin close")
    assert len(suggested) == len(picker.options) == 2
    for shown in (str(suggested), str(picker.json)):
        assert "#lounge" in shown and "plots" not in shown


async def test_a_moderator_who_closes_their_own_table_resigns(salon):
    moderator, borys = players = [salon.member(moderator=True), salon.member()]
    await salon.jaipur(players)
    await salon.hurry(in_earnest)
    await moderator.choose(await moderator.slash("games-admin close"), "Jaipur: Asha, Borys")
    assert f"**{borys.name}** wins" in salon.board.text and "rating" in salon.results[0].text
