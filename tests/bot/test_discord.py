"""What the real Discord does to a bot: long pauses, places that it cannot enter, and refused messages."""

import asyncio

import pytest

from tools.loopback.waiting import was_deferred
from tools.standin import BOT_USER, ApiError, buckets
from tools.standin.protocol import LOADING, Refused


def with_picture(call):
    return call.method == "PATCH" and call.files


async def test_after_a_global_429_everything_goes_on(harsh_server, caplog):
    server = harsh_server
    first, second = await server.jaipur(pace="slow")
    block = server.fake.rate_limits.impose(12)
    assert "took" in (await first.slash("jaipur take", card="camels")).text
    await server.wait(10)
    assert "took" not in server.board.text and "429" in caplog.text
    await server.wait(5)
    assert "took" in server.board.text and "Your turn" in second.dm_panel.text
    assert max(call.sent for call in block.refused) - block.refused[0].sent < 1  # They were on their way.

    await server.step([second])
    await server.settle()
    assert "Your turn" in first.dm_panel.text


async def test_a_route_that_is_paused_for_long_is_left_alone_and_holds_up_no_other(harsh_server):
    server = harsh_server
    players = await server.jaipur(pace="slow")
    stale = server.board.text
    block = server.fake.rate_limits.impose(1336, buckets.EDIT, server.channel.id)
    for _ in range(4):
        await server.step(players)
        await server.wait(300)
        waiting = await server.awaited(players)
        assert "Your turn" in [waiting.dm_panel, *waiting.opened][-1].text and server.pings[0].pinged == [
            waiting.id
        ]
    assert len(block.refused) == 1 and server.board.text == stale
    await server.wait(140)
    assert server.board.text != stale and len(server.boards()) == 1


async def test_the_librarys_own_retry_does_not_run_into_a_pause_that_began_meanwhile(harsh_server):
    server = harsh_server
    first, _ = await server.jaipur(pace="slow")
    server.fake.rate_limits.impose(12, buckets.EDIT, server.channel.id)
    await first.slash("jaipur take", card="camels")
    await server.wait(2)
    block = server.fake.rate_limits.impose(65)
    await server.member().slash("tsar start")
    await server.wait(70)
    assert len(block.refused) == 1 and "took" in server.boards()[0].text


async def test_no_answer_sits_out_a_long_429(harsh_server):
    server = harsh_server
    asha, borys = server.members(2)
    await server.duel(asha, borys)
    await server.member(moderator=True).slash("games-admin settings", threads=True)
    server.fake.rate_limits.impose(1336)
    for _ in range(2):  # The first request learns of the pause, and the second knows of it.
        opener = server.member()
        await opener.slash("tsar start")
        refusal = await asha.press(asha.dm_panel, "rematch")
        await server.wait(15)
        assert "You have a seat" in opener.opened[-1].text and "could not check" in refusal.text


async def test_boards_over_an_hour_old_are_edited_no_faster_than_discord_allows(harsh_server):
    server = harsh_server
    tables = [await server.jaipur(server.members(2), pace="slow") for _ in range(6)]
    await server.wait(2 * 3600)
    stale = [board.text for board in server.boards()]
    await asyncio.gather(*(first.slash("jaipur take", card="camels") for first, _ in tables))
    await server.wait(15)
    assert not {board.text for board in server.boards()} & set(stale) and not server.fake.tally["429"]


async def test_many_newcomers_at_once_earn_no_429(harsh_server):
    server = harsh_server
    starts = [
        server.fake.slash(channel, 100 + number, "jaipur start", computer="easy")
        for number, channel in enumerate(server.fake.add_guild(120))
    ]
    await asyncio.gather(*starts)
    await server.wait(60)
    assert all(server.fake.seen_by(100 + number) for number in range(120)) and not server.fake.tally["429"]


async def test_requests_that_queue_for_a_connection_do_not_leave_in_a_bunch(harsh_server):
    """In a burst the acknowledgements take every connection, and counted requests wait behind them."""
    server = harsh_server
    starts = [
        server.fake.slash(channel, 100 + number, "jaipur start")
        for number, channel in enumerate(server.fake.add_guild(110))
    ]
    server.fake.delay_seconds = (0.4, 0.4)
    taps = [server.fake.slash(server.channel.id, 1000 + number, "games list") for number in range(700)]
    await asyncio.gather(*starts, *taps)
    await server.wait(60)
    assert not server.fake.tally["429"]


async def test_taps_that_only_wait_for_discord_put_off_no_others(harsh_server):
    server = harsh_server
    server.fake.delay_seconds = (0.8, 0.8)

    async def ask(number):
        await asyncio.sleep(number / 50)
        return await server.fake.slash(server.channel.id, 100 + number, "games help")

    sent = await asyncio.gather(*map(ask, range(60)))
    await server.settle()
    assert all(it.callback for it in sent) and not any(map(was_deferred, sent))


@pytest.mark.parametrize("resumable", [True, False])
async def test_a_game_goes_on_after_the_gateway_drops(harsh_server, resumable):
    players = await harsh_server.jaipur()
    await harsh_server.drop_connection(silent_for=40, resumable=resumable)
    await harsh_server.wait(20)
    await harsh_server.step(players)
    assert (await harsh_server.table()).acts == 1


async def test_in_a_private_thread_the_opener_is_told_to_let_the_bot_in(server):
    asha = server.member()
    server.channel = server.add_thread(asha, private=True)
    await asha.slash("jaipur start", computer="easy")
    assert not server.boards()
    assert any("mention me" in one.text for one in asha.opened)
    await asha.say(f"<@{BOT_USER}>")
    assert server.board.pictures


async def test_with_commands_but_no_bot_start_gives_the_invite_link(server):
    asha = server.member()
    await server.remove_bot()
    answer = await asha.slash("tsar start")
    assert "Only my commands" in answer.text and "scope=bot" in answer.text
    assert "no open" in (await asha.slash("games list")).text.lower()


async def test_when_edits_with_a_picture_are_refused_the_game_goes_on_in_words(server, caplog):
    watch = server.fake.before

    async def refuse(call):
        await watch(call)
        if with_picture(call):
            raise Refused.INVALID_BODY.error()

    server.fake.before = refuse
    first, _ = await server.jaipur()
    assert "play" in server.board.verbs and "Market" in server.board.text and not server.board.pictures

    # An answer is deferred, and so becomes an edit, once the library's own second try has failed too.
    server.refuse("POST", "/interactions/*", status=503, times=2)
    answer = await first.slash("jaipur take", card="camels")
    assert "took" in answer.text and "Market" in answer.text and "took" in server.board.text
    assert caplog.text.count("50035") == 1


async def test_opening_a_table_never_leaves_thinking_behind(harsh_server):
    """A kill at any instant finds the command answered or untouched, but not deferred."""
    server = harsh_server
    for tenths in range(10):
        asha = server.member()
        asking = asyncio.create_task(asha.slash("tsar start"))
        await asyncio.sleep(tenths / 10 + 0.001)
        await server.restart()
        await asyncio.gather(asking, return_exceptions=True)
        await server.settle()
        assert not [one for one in asha.opened if one.json["flags"] & LOADING]


async def test_the_log_says_why_the_commands_were_rejected(server, caplog):
    watch = server.fake.before

    async def reject(call):
        if call.method == "PUT":
            reason = {"0": {"name": {"_errors": [{"code": "BAD", "message": "Command name is invalid"}]}}}
            raise ApiError(400, 50035, "Invalid Form Body", errors=reason)

    server.fake.before = reject
    await server.restart()
    assert "Command name is invalid" in caplog.text and not server.bot.registry.is_registered
    server.fake.before = watch
    await server.wait(15)
    assert server.bot.registry.is_registered


async def test_the_moderators_commands_are_not_offered_in_dms(server):
    asha = server.member(moderator=True)
    assert server.fake.commands["games-admin"]["contexts"] == [0]
    assert {name.split()[0] for name in asha.commands(asha.dm_channel)} == {"jaipur", "tsar", "games"}


@pytest.mark.parametrize("label", ["Accept", "Decline"])
async def test_a_tap_on_an_invitation_is_answered_before_that_is_deleted(harsh_server, label):
    server = harsh_server
    asha, borys = server.members(2)
    await asha.slash("jaipur start", opponent=borys)
    await server.settle()
    invitation = server.pings[0]
    await borys.click(invitation, label)
    await server.settle()
    (answer,) = [call for call in server.calls if call.interaction == str(borys.last_interaction.id)][:1]
    (deletion,) = [call for call in server.calls if call.path.endswith(f"/{invitation.id}")]
    assert deletion.method == "DELETE" and answer.answered <= deletion.sent
