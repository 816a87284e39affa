"""Pings, deadlines, and going on without someone."""

import re

import pytest

from data.clock import Clock
from data.model.moment import DAY, HOUR
from data.model.standings import standings
from rules.tsar.court import OUT
from tests.support.simulated_server import in_earnest


def deadline(server):
    return int(re.search(r"<t:(\d+):R>", server.board.text)[1]) - server.host.now()


async def open_vote(server):
    await server.fast_forward(lambda table: table.waiting.secret)


async def test_brisk_play_has_no_pings(server):
    players = await server.jaipur()
    for _ in range(10):
        await server.wait(25)
        await server.step(players)
    assert len(server.messages()) == 1 and all(len(one.dms) == 1 for one in players)
    assert not any(call.method == "DELETE" for call in server.counted_calls())


async def test_one_ping_a_turn_after_thirty_seconds_a_restart_notwithstanding(server):
    first, second = players = await server.jaipur()
    await first.slash("jaipur take", card="camels")
    await server.wait(10)
    await server.restart(down=10)
    await server.wait(9)
    assert not server.pings
    await server.wait(2)
    (ping,) = server.pings
    assert ping.pinged == [second.id] and f"{first.name} took" in ping.text and ping.labels == ["Play"]
    await second.click(ping, "Play")
    await server.restart()
    await server.wait(200)
    assert [one.id for one in server.pings] == [ping.id]
    await server.step(players)
    assert [one.pinged for one in server.pings] == [[first.id]]  # at once: they have been idle


async def test_the_ping_goes_where_the_player_last_acted(server):
    first, second = await server.jaipur()
    await first.move_on(first.dm_panel, server.rng)
    await server.step([second])
    await server.wait(31)
    assert not server.pings and "Your turn at Jaipur" in first.dms[-1].text
    await first.move_on(first.dm_panel, server.rng)
    assert len(first.dms) == 1


async def test_a_vote_has_one_ping_for_all_whoever_has_voted(server):
    players = await server.tsar(4)
    await open_vote(server)
    await players[0].slash("tsar vote", choice="no")
    await server.wait(31)
    (ping,) = server.pings
    assert set(ping.pinged) == {one.id for one in players}
    for player in players[1:3]:
        await player.slash("tsar vote", choice="yes")
        assert [(one.id, one.text) for one in server.pings] == [(ping.id, ping.text)]
    await players[3].slash("tsar vote", choice="yes")
    assert not server.pings


async def test_time_running_out_ends_nothing_and_a_deadline_belongs_to_its_turn(server):
    first, second = players = await server.jaipur()
    assert deadline(server) == pytest.approx(300, abs=1)
    await server.wait(299)
    assert "Claim the win" not in server.board.labels
    await server.wait(HOUR)
    late = server.board
    assert {"Claim the win", "Let the computer play"} <= set(late.labels) & set(second.dm_panel.labels)
    assert [one.pinged for one in server.pings] == [[first.id], [second.id]]
    assert "waiting for you" in (await first.click(late, "Claim the win")).text
    await server.step(players)
    assert deadline(server) == pytest.approx(300, abs=1)
    await server.step(players)
    assert "had moved on" in (await second.click(late, "Claim the win")).text
    assert not server.over


@pytest.mark.parametrize("moves", [0, 2, 10])
async def test_a_claimed_win_is_rated_only_if_both_have_really_played(server, moves):
    first, second = players = await server.jaipur()
    for _ in range(moves):
        await server.step(players)
    await server.wait(301)
    await second.click(server.board, "Claim the win")
    assert f"**{second.name}** wins" in server.results[0].text
    assert ("rating" in server.results[0].text) == (moves == 10)
    assert "Rematch" in first.dm_panel.labels and not server.pings


async def test_the_computer_stands_in_until_one_tap_takes_the_seat_back(server):
    first, second = await server.jaipur()
    await server.wait(301)
    await second.click(second.dm_panel, "Let the computer play")
    assert (await server.table()).acts == 2 and f"standing in for {first.name}" in server.board.text
    assert "Take my seat back" in server.board.labels and "Take my seat back" in first.dm_panel.labels
    assert "Take my seat back" in (await first.slash("jaipur take", card="camels")).labels
    assert "already have" in (await second.click(server.board, "Take my seat back")).text
    await first.click(first.dm_panel, "Take my seat back")
    await server.step([second])
    assert await server.awaits(first) and deadline(server) == pytest.approx(300, abs=1)


@pytest.mark.parametrize("returns", [False, True])
async def test_letting_the_computer_play_wins_nothing(server, returns):
    first, second = await server.jaipur()
    await server.fast_forward(in_earnest)
    await server.wait(301)
    await second.click(server.board, "Let the computer play")
    while (table := await server.table()).state.seals[table.seat_of(first.id)] < 1:
        await server.step([second])
    if returns:
        await first.click(server.board, "Take my seat back")
    table = await server.fast_forward()
    assert table.seats[table.seat_of(first.id)].change < 0 < table.seats[table.seat_of(second.id)].change
    assert ("placed down" if returns else "away at the end") in server.results[-1].text
    assert f"**{second.name}** wins" in server.board.text


async def stood_in_for(server):
    """The computer has made three moves for the one who left, and the one who stayed is awaited."""
    left, stayed = await server.jaipur()
    await server.fast_forward(in_earnest)
    await server.wait(301)
    await stayed.click(server.board, "Let the computer play")
    await server.fast_forward(
        lambda table: max(seat.computer_moves for seat in table.seats) >= 3 and table.awaited
    )
    return left, stayed


async def test_whoever_returns_cannot_claim_against_one_who_kept_nobody_waiting(server):
    left, _ = await stood_in_for(server)
    await server.wait(HOUR)
    await left.click(server.board, "Take my seat back")
    assert "Claim the win" not in server.board.labels and deadline(server) > 290


@pytest.mark.parametrize("returns", [False, True])
async def test_resigning_against_a_stand_in_loses_as_the_question_said(server, returns):
    left, stayed = await stood_in_for(server)
    if returns:
        await left.click(server.board, "Take my seat back")
        assert f"three or more moves for {left.name}" in server.board.text
    question = await stayed.slash("jaipur resign")
    assert "you lose" in question.text
    await stayed.click(question, "Resign")
    assert f"**{stayed.name}** resigned.\n🏆 **{left.name}** wins!" in server.results[-1].text
    assert "**947** (provisional) · won 0 of 1" in (await stayed.slash("games stats")).text


async def test_time_spent_failing_to_connect_is_given_back(server):
    await server.jaipur()
    active = (await server.table()).active
    now = active.time
    for _ in range(8):
        clock = Clock(server.bot.database, lambda: now)  # noqa: B023
        await clock.resume()
        now += 45
        await clock.close()
        now += 90
    assert clock.now().play_time == pytest.approx(active.play_time, abs=2)


async def test_late_voters_are_named_only_when_time_is_up_and_the_vote_then_resolves(server):
    players = await server.tsar(4)
    await open_vote(server)
    for player in players[:2]:
        await player.slash("tsar vote", choice="no")
    await server.wait(299)
    assert "Time is up for" not in server.board.text
    await server.wait(2)
    named = server.board.text.splitlines()[-1]
    assert [one.name in named for one in players] == [False, False, True, True]
    assert "Claim the win" not in server.board.labels
    await players[0].click(server.board, "Let the computer play")
    assert (await server.table()).state.round.castle.crowds[OUT] >= 1


@pytest.mark.parametrize("in_a_vote", [False, True])
async def test_resigning_from_tsar_hands_the_seat_over_for_good(server, in_a_vote):
    leaver, *others = await server.tsar()
    if in_a_vote:
        await open_vote(server)
        for player in others:
            await player.slash("tsar vote", choice="no")
    turn = (await server.table()).waiting.turn
    question = await leaver.slash("tsar resign")
    assert "for good" in question.text
    await leaver.click(question, "Resign")
    table = await server.table()
    assert table.waiting.turn > turn and table.awaited
    assert "resigned" in (await leaver.tap(server.board, f"return:{table.id}:0:")).text
    assert "favourites" not in leaver.dm_panel.text and "favours" not in leaver.dm_panel.alt
    assert standings(await server.fast_forward()).places[table.seat_of(leaver.id)] == 3


async def test_computers_never_play_on_alone(server):
    players = await server.tsar(2, computers=2)
    for player in players:
        assert not server.over
        await player.click(await player.slash("tsar resign"), "Resign")
    acts = (await server.table()).acts
    await server.wait(60)
    assert server.over and (await server.table()).acts == acts


async def test_one_person_against_computers_has_no_clock(server):
    await server.member().slash("jaipur start", computer="easy")
    await server.wait(2 * DAY)
    assert "runs out" not in server.board.text and server.board.labels == ["Play", "History", "Rules"]


async def test_a_slow_turn_has_a_day_and_one_reminder(server):
    first, _ = await server.jaipur(pace="slow")
    assert deadline(server) == pytest.approx(DAY, abs=1)
    await server.wait(19 * HOUR)
    assert ["Your turn" in one.text for one in server.pings] == [True]
    await server.wait(4.9 * HOUR)
    assert [("still waiting" in one.text, one.pinged) for one in server.pings] == [(True, [first.id])]
    assert (
        sum(call.method == "POST" and str(server.channel.id) in call.path for call in server.counted_calls())
        == 3
    )


async def test_an_idle_table_is_warned_and_then_closes_unrated(server):
    players = await server.jaipur()
    await server.step(players)
    await server.step(players)
    await server.wait(13 * DAY + 1)
    assert "quiet for a long time" in server.pings[-1].text and len(server.pings[-1].pinged) == 2
    await server.wait(DAY - 2)
    assert not server.over
    await server.wait(2)
    assert (
        "14 quiet days" in server.board.text and "rating" not in server.results[0].text and not server.pings
    )


async def test_downtime_is_given_back(server):
    await server.jaipur()
    await server.wait(200)
    await server.restart(down=20 * DAY)
    assert "Claim the win" not in server.board.labels
    assert 99 <= deadline(server) <= 160  # the last sign of life is up to a minute old
    await server.wait(161)
    assert "Claim the win" in server.board.labels


@pytest.mark.parametrize("resumes", [False, True])
async def test_time_without_a_connection_is_given_back(server, resumes):
    await server.jaipur()
    await server.host.disconnect()
    await server.wait(HOUR)
    await server.host.reconnect()
    if resumes:  # No session lasts an hour, so it takes a second, short break.
        await server.settle()
        await server.drop_connection()
        assert server.fake.gateway.tally["resumed"] == 1
    await server.wait(298)
    assert "Claim the win" not in server.board.labels
    await server.wait(3)
    assert "Claim the win" in server.board.labels


async def test_a_moderator_closes_any_table_and_learns_nothing(server):
    players = await server.jaipur()
    await server.step(players)
    await server.step(players)
    moderator = server.member(moderator=True)
    assert await moderator.suggestions("games-admin close", "table", "zed") == {}
    (table,) = (await moderator.suggestions("games-admin close", "table", "bor")).values()
    assert (await moderator.slash("games-admin close", table=table)).text == "The table is closed, unrated."
    assert "A moderator closed" in server.board.text and "rating" not in server.results[0].text


async def test_a_moderator_is_not_told_the_name_of_a_channel_hidden_from_them(server):
    moderator, asha = server.member(moderator=True), server.member()
    plots = server.add_channel("plots")
    await server.hide_channel_from(moderator, plots)
    await asha.slash("jaipur start", plots)
    await asha.slash("tsar start", server.add_channel("lounge"))
    suggested = await moderator.suggestions("games-admin close", "table")
    picker = await moderator.slash("games-admin close")
    assert len(suggested) == len(picker.options) == 2
    for shown in (str(suggested), str(picker.json)):
        assert "#lounge" in shown and "plots" not in shown


async def test_a_moderator_who_closes_their_own_table_resigns(server):
    moderator, borys = players = [server.member(moderator=True), server.member()]
    await server.jaipur(players)
    await server.fast_forward(in_earnest)
    await moderator.choose(await moderator.slash("games-admin close"), "Jaipur: Asha, Borys")
    assert f"**{borys.name}** wins" in server.board.text and "rating" in server.results[0].text
