"""Finding people to play with, and having something to show for it."""

import asyncio

import pytest

from data.model.moment import DAY, HOUR, MINUTE
from tests.support.simulated_server import in_earnest


@pytest.mark.parametrize("threads", [False, True])
async def test_a_plain_start_joins_the_table_that_waits_on_the_same_terms(server, threads):
    asha, borys, chie = server.members(3)
    await server.member(moderator=True).slash("games-admin settings", threads=threads)
    await asha.slash("jaipur start")
    await asha.slash("jaipur start")
    await borys.slash("jaipur start", pace="slow")
    await borys.slash("jaipur start", length="round")
    await chie.slash("jaipur start", length="match")
    listed = (await chie.slash("games tables")).text
    assert listed.count("free seats") == 2 and listed.count("being played") == 1 and "Asha, Chie" in listed


async def test_a_start_that_arrives_again_after_a_restart_joins_no_second_table(server):
    asha, borys = server.members(2)
    await asha.slash("tsar start")
    opening = asha.last_interaction
    await asha.click(server.board, "Cancel")
    await borys.slash("tsar start")
    await server.restart()
    await server.deliver_again(opening)
    assert asha.name not in server.board.text


async def test_people_who_start_in_the_same_instant_meet_at_one_table(harsh_server):
    await asyncio.gather(*(one.slash("tsar start") for one in harsh_server.members(4)))
    await harsh_server.settle()
    assert len(harsh_server.boards()) == 1 and "Players: 4" in harsh_server.board.text


async def test_the_servers_tables_are_listed_to_join_or_watch_but_not_hidden_ones(server):
    await server.jaipur()
    host, visitor = server.members(2)
    await host.slash("tsar start")
    lobby, hidden = server.board, server.add_channel("staff")
    await host.slash("jaipur start", hidden)
    await server.hide_channel_from(visitor, hidden)
    server.channel = server.add_channel("general")
    listed = await visitor.slash("games tables")
    assert list(listed.options) == ["Join · Tsar: Chie", "Watch · Jaipur: Asha, Borys"]
    board = await visitor.choose(listed, "Watch · Jaipur: Asha, Borys")
    assert board.pictures and not board.shows_hand and "its board" in board.text
    await visitor.choose(await visitor.click(board, "Back"), "Join · Tsar: Chie")
    assert visitor.name in server.message(lobby.id).text
    forged = server.boards(hidden)[0].id_of("Join")
    for custom_id in (forged, forged.replace("join", "watch")):
        assert "no such table" in (await visitor.tap(listed, custom_id)).text


async def test_the_list_has_pages(server):
    for host in server.members(11):
        await host.slash("tsar start", computers=1)
    first = await host.slash("games tables")
    assert len(first.options) == 10 and len((await host.click(first, "Next")).options) == 1


async def test_subscribers_who_can_see_a_table_are_called_at_most_once_an_hour(server):
    host, keen, blind, other_game = server.members(4)
    for player, choice in ((host, "all"), (keen, "tsar"), (blind, "all"), (other_game, "jaipur")):
        await player.slash("games prefs", notify=choice)
    await server.hide_channel_from(blind)

    async def called():
        await host.slash("tsar start")
        await server.wait(MINUTE)
        await server.restart()
        pinged = [one.pinged for one in server.pings]
        await host.click(server.board, "Cancel")
        assert not server.pings
        return pinged

    assert [await called(), await called()] == [[[keen.id]], []]
    await server.wait(HOUR)
    await host.slash("tsar start")
    await server.wait(MINUTE)
    await keen.click(server.pings[0], "Join")
    assert keen.name in server.board.text
    await keen.click(await keen.slash("games prefs"), "Calls for Tsar: on")
    await host.click(server.board, "Cancel")
    await server.wait(HOUR)
    assert await called() == []


async def test_nobody_is_called_into_a_private_thread_or_after_being_forgotten(server):
    host, keen = server.members(2)
    await keen.slash("games prefs", notify="all")
    thread = server.add_thread(host, private=True)
    await host.say(f"<@{server.durbar.id}>", thread)
    await host.slash("tsar start", thread)
    await server.wait(MINUTE)
    assert not any(keen.id in one.pinged for one in server.messages(thread))
    await keen.click(await keen.slash("games forget"), "Forget me")
    assert not await server.bot.database.read("SELECT * FROM subscriptions")


async def test_invited_members_are_pinged_and_the_lobby_stays_open_to_others(server):
    host, borys, chie, dev, emi = server.members(5)
    await host.slash("tsar start")
    await host.pick_members(await host.click(server.board, "Invite"), borys, chie)
    assert [one.pinged for one in server.pings] == [[borys.id, chie.id]]
    await host.pick_members(await host.click(host.opened[-1], "Invite"), dev)
    assert [one.pinged for one in server.pings] == [
        [borys.id, chie.id, dev.id]
    ] and "a table is open" in server.board.text
    await dev.click(server.pings[0], "Decline")
    await emi.click(server.board, "Join")
    for guest in (borys, chie):
        await guest.click(server.board, "Accept")
    assert "Players: 4" in server.board.text and "Start" in server.board.labels and not server.pings


async def test_who_cannot_be_invited(server):
    host, private, blind, guest = server.members(4)
    await private.slash("games prefs", challenges=False)
    await server.hide_channel_from(blind)
    await host.slash("jaipur start")
    assert "seat first" in (await guest.click(server.board, "Invite")).text
    picker = await host.click(server.board, "Invite")
    reasons = {private: "no challenges", blind: "cannot take part", server.durbar: "Bots", host: "already"}
    for member, reason in reasons.items():
        assert reason in (await host.pick_members(picker, member)).text
    await host.pick_members(picker, guest)
    await guest.click(server.board, "Decline")
    assert "Join" in server.board.labels
    assert "has declined" in (await host.pick_members(picker, guest)).text


@pytest.mark.parametrize("dms_closed", [False, True])
async def test_a_slow_lobby_lasts_three_days_and_its_host_learns_that_it_lapsed(server, dms_closed):
    host = server.member()
    if dms_closed:
        host.close_dms()
    await host.slash("jaipur start", pace="slow", opponent=server.member())
    await server.wait(3 * DAY - 60)
    assert "about 6 days" in server.board.text
    await server.wait(120)
    await server.restart()
    (notice,) = server.pings if dms_closed else host.dms
    assert "closed before it started" in notice.text and notice.pinged == [host.id] * dms_closed
    assert not await server.bot.database.read("SELECT * FROM players")


async def test_a_slow_lobby_that_is_made_live_gets_its_hour(server):
    host = server.member()
    await host.slash("tsar start", pace="slow")
    await server.wait(2 * HOUR)
    await host.choose(await host.click(server.board, "Manage"), "Live (5 minutes a turn)")
    await server.wait(HOUR - MINUTE)
    assert "Join" in server.board.labels


async def test_a_host_who_is_forgotten_before_the_notice_gets_none(server):
    host = server.member()
    await host.slash("tsar start", pace="slow")
    server.refuse_messages("POST", channel=host.dm_channel, status=503)
    await server.wait(3 * DAY + 5)
    await host.click(await host.slash("games forget"), "Forget me")
    server.stop_refusing()
    await server.wait(HOUR)
    assert not host.dms and not await server.bot.database.read("SELECT * FROM seats")


async def test_subscribers_who_have_left_do_not_crowd_out_the_others(server, monkeypatch):
    monkeypatch.setattr("cogs.calls.MOST_CHECKED", 2)
    *gone, keen, host = server.members(4)
    for player in (*gone, keen):
        await player.slash("games prefs", notify="all")
    for player in gone:
        server.remove_member(player)
    for vetoes in ("two", "scaled"):
        await host.slash("tsar start", vetoes=vetoes)
        await server.wait(MINUTE)
    assert [one.pinged for one in server.pings] == [[keen.id]]


async def test_a_single_round_decides_and_so_does_its_rematch(server):
    asha, borys = await server.jaipur(length="round")
    for _ in range(2):
        assert "A single round" in server.board.text
        assert len((await server.fast_forward()).results) == 1 and "wins!" in server.results[-1].text
        await asha.click(server.board, "Rematch")
        assert "about 10 minutes" in server.board.text
        await borys.click(server.board, "Accept")


async def test_the_months_leaderboard_counts_that_months_games(server):
    asha, borys, chie = server.members(3)
    await server.duel(asha, borys)
    await server.wait(31 * DAY)
    assert "No rated game" in (await asha.slash("games top", period="month")).text
    await server.duel(chie, borys)
    month = await asha.click(await asha.slash("games top"), "This month")
    assert "**#1** Chie · **+" in month.text and "won 0 of 1" in month.text and "Asha" not in month.text


@pytest.mark.parametrize("command", ["games top", "games stats"])
async def test_post_shows_it_to_the_channel_once_a_minute_for_those_who_may_write(server, command):
    asha, borys = server.members(2)
    await server.duel(asha, borys)
    private = await asha.slash(command)
    await asha.click(private, "Post")
    post = server.messages()[-1]
    assert asha.name in post.text and f"Posted by <@{asha.id}>" in post.text
    assert not post.controls and not post.pinged and post.pictures == private.pictures
    assert "just posted" in (await asha.click(private, "Post")).text
    await server.deny(borys, "send_messages")
    assert "cannot write" in (await borys.click(await borys.slash(command), "Post")).text
    assert server.messages()[-1].id == post.id


@pytest.mark.parametrize("private", [False, True])
async def test_a_game_in_a_public_thread_announces_its_result_once(server, private):
    asha, borys = server.members(2)
    parent, server.channel = server.channel, server.add_thread(asha, private)
    await asha.say(f"<@{server.durbar.id}> <@{borys.id}>")
    await server.jaipur([asha, borys])
    await server.fast_forward(in_earnest)
    await borys.resign()
    await server.restart()
    await asha.click(server.board, "Replay")
    assert ["**Asha** wins" in one.text for one in server.messages(parent)] == [True] * (not private)
