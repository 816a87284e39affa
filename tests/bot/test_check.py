"""/games-admin check."""

import re

import pytest

from tools.standin import buckets
from tools.standin.protocol import Refused


@pytest.fixture
def moderator(server):
    return server.member(moderator=True)


async def check(moderator):
    await moderator.slash("games-admin check")
    await moderator.server.wait(15)
    return moderator.opened[-1].text


def marks(report):
    return "".join(re.findall("[✅❌➖]", report))


async def test_it_really_does_each_step_and_leaves_nothing(harsh_server):
    server = harsh_server
    moderator = server.member(moderator=True)
    report = await check(moderator)
    assert marks(report) == "✅" * 8
    (thread,) = server.threads
    for place in (server.channel, moderator.dm_channel, thread):
        assert server.calls_to(place)[-1].method in ("DELETE", "PATCH")
        assert any(call.method == "POST" and call.files for call in server.calls_to(place))
        assert not server.messages(place)
    posted, replaced = [call.files for call in server.calls_to(server.channel) if call.files]
    assert list(posted.values()) != list(replaced.values())
    assert thread.archived and "archived" in report


async def test_with_manage_threads_its_thread_is_deleted(server, moderator):
    await server.allow(server.durbar, "manage_threads")
    assert "archived" not in await check(moderator)
    assert not server.threads


async def test_the_report_holds_no_name_or_id(server, moderator):
    moderator.close_dms()
    await server.deny(server.durbar, "send_messages")
    report = await check(moderator)
    assert "discord.py" in report and moderator.name not in report
    assert not re.search(r"\d{7}", report)


async def test_a_missing_permission_is_named_beside_discords_own_error(server, moderator):
    await server.deny(server.durbar, "attach_files")
    report = await check(moderator)
    assert marks(report) == "✅❌❌➖✅✅❌✅"
    assert "Attach Files" in report and "50013" in report and "overrides" in report


async def test_closed_dms(server, moderator):
    moderator.close_dms()
    report = await check(moderator)
    assert marks(report) == "✅✅✅✅✅❌✅✅"
    assert "50007" in report and "privacy settings" in report


async def test_a_private_thread(server, moderator):
    server.channel = server.add_thread(moderator, private=True)
    report = await check(moderator)
    assert "50001" in report and "mention me" in report and "no thread can be opened" in report


async def test_a_server_without_the_bot(server, moderator):
    await server.remove_bot()
    report = await check(moderator)
    assert marks(report).startswith("❌") and "scope=bot" in report


async def test_a_refused_picture_is_reported_and_not_hidden_behind_words(server, moderator):
    watch = server.fake.before

    async def refuse(call):
        await watch(call)
        if call.method == "PATCH" and call.files:
            raise Refused.INVALID_BODY.error()

    server.fake.before = refuse
    report = await check(moderator)
    assert marks(report) == "✅✅✅❌❌✅✅✅" and "50035" in report
    assert not server.messages()


async def test_a_long_pause_is_reported_at_once_and_the_cleaning_up_follows(server, moderator):
    server.fake.rate_limits.impose(100, buckets.DELETE, server.channel.id)
    report = await check(moderator)
    assert marks(report) == "✅" * 7 + "❌" and "429" in report
    await server.wait(100)
    assert not server.messages() and not server.messages(moderator.dm_channel)


async def test_it_is_for_moderators_and_not_twice_at_once(server, moderator):
    assert "games-admin check" not in server.member().commands()
    await check(moderator)
    assert "a moment ago" in (await moderator.slash("games-admin check")).text
