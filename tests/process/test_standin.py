"""The stand-in answers as Discord does. A plain discord.py client asks."""

import asyncio
import io

import discord
import pytest

from tools.standin import BOT_USER, EPHEMERAL, Clock, FakeDiscord, launcher
from tools.standin.message_store import NONCE_SECONDS
from tools.standin.users import CannotAct

ASHA, BORYS = 11, 12


class Server:
    """One server with one channel, and a client that is connected to it."""

    def __init__(self):
        self.skipped = 0
        self.fake = FakeDiscord(clock=Clock(steady=lambda: self.skipped))
        self.admin = self.fake.admin
        (self.channel,) = self.fake.add_guild()
        self.guild = self.fake.guild_of(self.channel)
        self.client = discord.Client(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            guild_ready_timeout=0.01,
        )

    def place(self, channel=None):
        return self.client.get_partial_messageable(channel or self.channel)

    async def event(self, name):
        return await self.client.wait_for(name, timeout=10)

    async def interaction(self, user, channel=None, **options):
        data = self.fake.command("probe", options)
        self.fake.users.send(2, channel or self.channel, user, data)
        return await self.event("interaction")


@pytest.fixture
async def server():
    server = Server()
    server.fake.commands["probe"] = {"id": "5", "options": [{"name": "who", "type": 6}]}
    async with server.fake:
        with launcher.redirected(server.fake.port):
            async with server.client:
                running = asyncio.create_task(server.client.start("token"))
                await server.event("ready")
                yield server
            await running
    assert not server.fake.unknown


async def refusal(request):
    with pytest.raises(discord.HTTPException) as raised:
        await request
    return raised.value.code


def picture():
    return discord.File(io.BytesIO(b"picture"), "a.png")


async def test_members_have_nicknames_roles_and_locales_and_can_leave(server):
    server.admin.add_member(server.guild, ASHA, "Asha", moderator=True).user.locale = "uk"
    asked = await server.interaction(ASHA, who=BORYS)
    assert (asked.user.display_name, asked.locale.value, asked.permissions.manage_guild) == (
        "Asha",
        "uk",
        True,
    )
    assert str(BORYS) in asked.data["resolved"]["members"]
    asked = await server.interaction(BORYS, who=BOT_USER)
    assert not asked.permissions.manage_guild and asked.data["resolved"]["users"][str(BOT_USER)]["bot"]

    assert (await asked.guild.fetch_member(ASHA)).nick == "Asha"
    server.admin.remove_member(server.guild, ASHA)
    assert await refusal(asked.guild.fetch_member(ASHA)) == 10007
    assert not (await server.interaction(BORYS, who=ASHA)).data["resolved"]["members"]
    assert await refusal(server.place(ASHA).send("hello")) == 50278
    with pytest.raises(CannotAct):
        await server.interaction(ASHA)
    server.admin.add_member(server.guild, ASHA)
    await server.place(ASHA).send("hello")
    server.fake.closed_dms.add(ASHA)
    assert await refusal(server.place(ASHA).send("hello")) == 50007


@pytest.mark.parametrize(
    ("denied", "code"), [("view_channel", 50001), ("send_messages", 50013), ("attach_files", 50013)]
)
async def test_an_overwrite_is_told_and_enforced(server, denied, code):
    server.admin.deny(server.channel, BOT_USER, denied)
    _, channel = await server.event("guild_channel_update")
    assert not getattr(channel.permissions_for(channel.guild.me), denied)
    assert not getattr((await server.interaction(ASHA)).app_permissions, denied)
    assert await refusal(channel.send("hello", file=picture())) == code
    server.admin.deny(server.channel, BOT_USER)
    await channel.send("hello", file=picture())


async def test_a_thread_is_archived_woken_and_deleted(server):
    parent = server.client.get_channel(server.channel)
    thread = await parent.create_thread(name="table", type=discord.ChannelType.public_thread)
    message = await thread.send("one")
    assert (await thread.edit(archived=True)).archived
    assert await refusal(message.edit(content="two")) == 50083
    await thread.send("three")
    await message.edit(content="two")
    server.admin.archive_thread(thread.id, locked=True)
    assert await refusal(thread.send("four")) == 160005
    server.admin.delete_channel(thread.id)
    assert (await server.event("raw_thread_delete")).thread_id == thread.id
    assert await refusal(thread.send("five")) == 10003
    server.admin.delete_channel(server.channel)
    assert (await server.event("guild_channel_delete")).id == server.channel


async def test_a_private_thread_is_closed_to_the_bot_until_it_is_mentioned(server):
    thread = server.admin.add_thread(server.channel, ASHA, private=True)
    assert (await server.interaction(ASHA, thread)).channel.is_private()
    assert await refusal(server.place(thread).send("hello")) == 50001
    server.fake.users.say(thread, ASHA, f"<@{BOT_USER}>")
    await server.place(thread).send("hello")


async def test_commands_still_come_from_a_server_that_the_bot_is_not_on(server):
    server.admin.remove_bot(server.guild)
    await server.event("guild_remove")
    await (await server.interaction(ASHA)).response.send_message("answers still work")
    assert await refusal(server.place().send("hello")) == 50001
    server.admin.add_bot(server.guild)
    await server.place().send("hello")


async def test_history_is_paged_and_has_no_ephemeral_or_deleted_messages(server):
    sent = [await server.place().send(str(number)) for number in range(5)]
    server.fake.delete(server.fake.messages[str(sent[2].id)])
    await (await server.interaction(ASHA)).response.send_message("secret", ephemeral=True)
    assert [one.content async for one in server.place().history()] == ["4", "3", "1", "0"]
    assert [one.content async for one in server.place().history(before=sent[4], limit=2)] == ["3", "1"]
    assert await refusal(sent[2].edit(content="again")) == 10008


async def test_a_follow_up_to_a_public_defer_is_public(server):
    asked = await server.interaction(ASHA)
    await asked.response.defer()
    await asked.followup.send("secret", ephemeral=True)
    (message,) = server.fake.seen_by(server.channel)
    assert message["content"] == "secret" and not message["flags"] & EPHEMERAL


async def test_nonces_and_tokens_expire(server):
    first = await server.place().send("one", nonce="n")
    assert (await server.place().send("one", nonce="n")).id == first.id
    answered, late = await server.interaction(ASHA), await server.interaction(ASHA)
    await answered.response.defer()
    server.skipped = NONCE_SECONDS + 1
    assert (await server.place().send("one", nonce="n")).id != first.id
    assert await refusal(late.response.defer()) == 10062
    server.skipped = 15 * 60 + 1
    assert await refusal(answered.edit_original_response(content="late")) == 50027


async def test_a_payload_over_a_limit_is_refused(server):
    assert await refusal(server.place().send("x" * 2001)) == 50035
    assert "2001 characters" in server.fake.over_limits[0]
