"""What the other tests rely on: the simulated server's time, its crashes, and what it lets people do."""

import asyncio

import discord
import pytest

from tests.support.simulated_server import simulated_server
from tools.standin import buckets
from tools.standin.users import CannotAct


async def test_an_action_takes_a_tenth_of_a_second_and_a_wait_what_it_is_told(server):
    began = server.host.now()
    await server.member().slash("games help")
    await server.wait(60)
    assert server.host.now() - began == pytest.approx(60.1, abs=0.001)


async def test_two_runs_have_the_same_ids_and_times(tmp_path):
    async def played(name):
        async with simulated_server(tmp_path / name) as server:
            await server.step(await server.jaipur())
            await server.fast_forward()
            return [message.json for message in server.messages()]

    assert await played("first") == await played("second")


async def test_nothing_that_a_fast_forward_began_outlives_a_crash(server):
    await server.jaipur()
    await server.fast_forward(lambda table: table.acts == 2)
    await server.host.crash()
    calls = len(server.calls)
    await server.wait(1000)
    assert len(server.calls) == calls


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("games-admin settings", {}),
        ("jaipur take", {}),
        ("jaipur take", {"card": "gold", "count": 1}),
        ("jaipur sell", {"goods": "gold", "count": "2"}),
        ("jaipur start", {"computer": "unbeatable"}),
    ],
)
async def test_a_member_cannot_send_what_discords_app_would_not(server, command, options):
    with pytest.raises(CannotAct):
        await server.member().slash(command, **options)


async def test_the_moderators_commands_are_not_offered_in_a_dm(server):
    moderator = server.member(moderator=True)
    assert "games-admin close" in moderator.commands()
    assert "games-admin close" not in moderator.commands(moderator.dm_channel)


async def test_nobody_can_tap_a_message_that_they_cannot_see(server):
    first, second = await server.jaipur()
    for private in (await first.panel(), first.dm_panel):
        with pytest.raises(CannotAct):
            await second.click(private, "Resign")
    await server.hide_channel_from(second)
    with pytest.raises(CannotAct):
        await second.click(server.board, "Play")


async def test_a_mention_lets_the_bot_into_a_private_thread(server):
    asha = server.member()
    server.channel = server.add_thread(asha, private=True)
    await asha.slash("jaipur start")
    assert not server.boards()
    joined = asyncio.ensure_future(server.bot.wait_for("thread_join", timeout=1))
    await asha.say(f"<@{server.durbar.id}>")
    thread = await joined
    assert thread.id == server.channel.id and thread.me
    assert "Join" in server.board.labels


async def test_the_bot_needs_manage_threads_to_delete_a_thread(server):
    id = server.add_thread(server.durbar).id
    await server.settle()
    thread = server.bot.get_channel(id)
    with pytest.raises(discord.Forbidden):
        await thread.delete()
    await server.allow(server.durbar, "manage_threads")
    await thread.delete()
    await server.settle()
    assert not server.threads and not server.bot.get_channel(id)


async def test_where_discord_is_harsh_an_action_ends_with_its_answer(harsh_server):
    server = harsh_server
    first, _ = await server.jaipur()
    server.fake.rate_limits.impose(3, buckets.EDIT, server.channel.id)
    assert "took" in (await first.slash("jaipur take", card="camels")).text
    assert first.last_interaction.latency > 0.01 and "took" not in server.board.text
    await server.settle()
    assert "took" in server.board.text


async def test_where_discord_is_harsh_a_game_still_goes_through_a_crash_to_its_end(harsh_server):
    server = harsh_server
    players = await server.tsar()
    await server.step(players)
    await server.restart(down=10)
    await server.step(players)
    await server.fast_forward(lambda table: len(table.results) == 2)
    await server.play_until(players, lambda: server.over)
    assert (await server.table()).ending == "played"
