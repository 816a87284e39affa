"""Opening a table, sitting down, and playing again."""

import pytest

from data import lobbies
from data.model.lobby import QUIET_SECONDS
from data.model.moment import HOUR


async def test_an_open_jaipur_table_starts_when_it_is_full(server):
    asha, borys = server.members(2)
    await asha.slash("jaipur start")
    assert {"Join", "Leave", "Add computer", "Start", "Cancel"} <= set(server.board.labels)
    answer = await borys.click(server.board, "Join")
    assert answer.shows_hand and asha.opened[-1].shows_hand
    assert server.board.labels == ["Play", "History", "Rules"] and len(server.messages()) == 1
    assert all(
        one.dm_panel.shows_hand and f"<#{server.channel.id}>" in one.dm_panel.text for one in (asha, borys)
    )


async def test_a_challenge_pings_its_target_who_alone_can_accept(server):
    asha, borys, chie = server.members(3)
    await asha.slash("jaipur start", opponent=borys)
    assert [ping.pinged for ping in server.pings] == [[borys.id]]
    assert not borys.dms
    assert "for someone else" in (await chie.click(server.board, "Accept")).text
    assert "no seat" in (await chie.click(server.board, "Decline")).text
    await asha.click(server.board, "Accept")
    assert "Accept" in server.board.labels
    await borys.click(server.pings[0], "Accept")
    assert "Play" in server.board.labels and not server.pings


async def test_a_declined_challenge_leaves_nothing_of_its_target(server):
    asha, borys = server.members(2)
    await asha.slash("jaipur start", opponent=borys)
    await borys.click(server.board, "Decline")
    assert not server.messages() and "was declined" in asha.opened[-1].text
    assert await server.bot.database.read("SELECT * FROM players") == []


async def test_an_unanswered_challenge_blocks_nobody_and_pairs_share_a_channel(server):
    asha, borys, chie, dev = server.members(4)
    await asha.slash("jaipur start", opponent=borys)
    challenge = server.board
    await server.jaipur([borys, chie])
    await server.jaipur([asha, dev])
    assert sum("Play" in board.labels for board in server.boards()) == 2
    assert "already playing" in (await borys.click(challenge, "Accept")).text
    assert "already playing" in (await asha.slash("jaipur start")).text


@pytest.mark.parametrize("label", ["Join", "Accept"])
async def test_a_lobby_waits_for_a_host_who_began_another_game_and_says_so(server, label):
    asha, borys, chie = server.members(3)
    await asha.slash("jaipur start", **({"opponent": chie} if label == "Accept" else {}))
    lobby = server.board
    await server.jaipur([asha, borys], length="round")
    assert f"<@{asha.id}> is playing another game" in (await chie.click(lobby, label)).text
    assert server.boards()[0].text == lobby.text
    await asha.resign()
    assert (await chie.click(lobby, label)).shows_hand


async def test_someone_who_is_playing_here_is_not_challenged_in_vain(server):
    busy, _ = await server.jaipur()
    assert "is playing another game" in (await server.member().slash("jaipur start", opponent=busy)).text
    assert len(server.messages()) == 1


async def test_refused_openings_do_not_count_towards_the_limit(server):
    asha, _ = await server.jaipur()
    for _ in range(lobbies.OPENINGS + 1):
        assert "already playing" in (await asha.slash("jaipur start")).text
    assert "You have a seat" in (await asha.slash("tsar start")).text


async def test_challenging_oneself_or_a_bot(server):
    asha = server.member()
    other = server.member("Other", bot=True)
    assert "cannot challenge yourself" in (await asha.slash("jaipur start", opponent=asha)).text
    assert "Other bots do not play" in (await asha.slash("jaipur start", opponent=other)).text
    assert "not both" in (await asha.slash("jaipur start", opponent=server.member(), computer="easy")).text
    assert not server.messages()
    offer = await asha.slash("jaipur start", opponent=server.durbar)
    assert (await asha.click(offer, "Hard")).shows_hand
    assert "🤖 Pip (hard)" in server.board.alt


async def test_any_seated_player_starts_a_lobby_whose_host_is_quiet_and_only_the_host_cancels(server):
    host, borys, chie, bystander = server.members(4)
    await host.slash("tsar start")
    await borys.click(server.board, "Join")
    assert "at least 3" in (await host.click(server.board, "Start")).text
    await chie.click(server.board, "Join")
    await chie.click(server.board, "Join")
    assert "Players: 3" in server.board.text
    assert "Only the host" in (await chie.click(server.board, "Cancel")).text
    assert "Take a seat first" in (await bystander.click(server.board, "Start")).text
    lobby = server.board
    await server.wait(QUIET_SECONDS + 1)
    await chie.click(lobby, "Start")
    dealt = server.board.alt, chie.dm_panel.alt
    await borys.click(lobby, "Start")
    assert (server.board.alt, chie.dm_panel.alt) == dealt and len(server.boards()) == 1
    assert "already started" in (await bystander.click(lobby, "Join")).text


@pytest.mark.parametrize("label", ["Cancel", "Leave"])
async def test_a_lobby_without_people_is_cancelled(server, label):
    asha = server.member()
    await asha.slash("tsar start", computers=2)
    await asha.click(server.board, label)
    assert [one.text for one in server.messages()] == ["This Tsar table was cancelled."]


async def test_a_lobby_lapses_after_an_hour(server):
    asha, borys = server.members(2)
    await asha.slash("tsar start")
    lobby = server.board
    await server.wait(HOUR - 1)
    assert "Join" in server.board.labels
    await server.wait(2)
    assert [one.text for one in server.messages()] == ["This Tsar table closed before it started."]
    assert "closed" in (await borys.click(lobby, "Join")).text


async def test_computers_are_added_once_a_tap_and_give_way_to_people(server):
    asha, borys = server.members(2)
    await asha.slash("tsar start", computers=3)
    picker = await asha.click(server.board, "Add computer")
    await asha.click(picker, "Easy")
    assert "had changed" in (await asha.click(picker, "Easy")).text
    assert "Players: 5" in server.board.text
    await asha.click(await asha.click(server.board, "Add computer"), "Hard")
    assert "Players: 6" in server.board.text and "Add computer" not in server.board.labels
    await borys.click(server.board, "Replace a computer")
    assert [seat.level for seat in (await server.table()).seats] == [None, *["normal"] * 3, "easy", None]


async def test_a_rematch_is_an_offer_that_each_player_accepts(server):
    players = await server.tsar(3, vetoes="scaled", pace="slow")
    await server.fast_forward()
    finished = server.board
    assert "no seat" in (await server.member().click(finished, "Rematch")).text
    await players[0].click(finished, "Rematch")
    await players[0].click(finished, "Rematch")
    assert len(server.boards()) == 2 and set(server.pings[0].pinged) == {players[1].id, players[2].id}
    await players[1].click(players[1].dm_panel, "Rematch")
    assert "Accept" in server.board.labels
    await players[2].click(server.board, "Accept")
    table = await server.table()
    assert (table.phase, table.options, table.pace) == ("running", {"vetoes": "scaled"}, "slow")
    assert all("Round 1" in player.dm_panel.text and "Resign" in player.dm_panel.labels for player in players)


async def test_a_missing_permission_is_named_before_the_table_opens(server):
    channel = server.add_channel("quiet")
    await server.deny(server.durbar, "attach_files", "send_messages", channel=channel)
    answer = await server.member().slash("jaipur start", channel)
    assert "**Send Messages** and **Attach Files**" in answer.text
    assert not server.messages(channel)


async def test_the_limits_on_open_tables(server, monkeypatch):
    asha, borys = server.members(2)
    for _ in range(lobbies.TABLES_A_PERSON):
        await asha.slash("tsar start", computers=1)
    assert "25 open tables" in (await asha.slash("tsar start")).text
    assert (await asha.slash("games list")).text.count("not started") == 25
    await borys.slash("tsar start")
    assert "25 open tables" in (await asha.click(server.board, "Join")).text
    monkeypatch.setattr(lobbies, "TABLES_A_SERVER", 26)
    assert "This server has 26" in (await borys.slash("jaipur start")).text
    assert len(server.messages()) == 26


async def test_opening_and_cancelling_cannot_flood_a_channel(server):
    asha = server.member()
    for _ in range(30):
        await asha.slash("tsar start")
        await asha.click(server.board, "Cancel")
    assert "wait a little" in (await asha.slash("tsar start")).text
    await server.wait(601)
    assert "You have a seat" in (await asha.slash("tsar start")).text


async def test_names_stay_text(server):
    players = [server.member(name) for name in ("@everyone **x**", "[a](b) <@1> \u202e`")]
    await server.jaipur(players)
    await server.step(players)
    await server.wait(31)
    shown = "\n".join(one.text for one in server.messages())
    assert "\\@\u200beveryone \\*\\*x\\*\\*" in shown and "\\[a\\](b) \\<\\@\u200b1\\> \\`" in shown
    assert "\u202e" not in shown
    assert not any(one.pings_everyone for one in server.messages())


async def test_a_challenge_elsewhere_takes_over_no_command(server):
    first, _ = await server.jaipur()
    other = server.add_channel("other")
    await server.member().slash("jaipur start", channel=other, opponent=first)
    assert "took" in (await first.slash("jaipur take", channel=other, card="camels")).text


async def test_tables_of_the_same_players_are_told_apart(server):
    players, channels = server.members(2), [server.channel, server.add_channel("other")]
    for server.channel in channels:
        await server.jaipur(players)
    (menu,) = (await players[0].slash("games list")).controls
    assert {option["description"].split()[0] for option in menu["options"]} == {"#games", "#other"}
    assert f"<#{server.channel.id}>" in (await players[0].slash("jaipur resign")).text
