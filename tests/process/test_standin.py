"""The stand-in answers as Discord does. A plain discord.py client asks."""

import asyncio
import io
from contextlib import asynccontextmanager
from functools import partial
from typing import NamedTuple

import aiohttp
import discord
import pytest

from tools.simulation import run
from tools.simulation.harness import HEARTBEAT_SECONDS
from tools.standin import BOT_USER, EPHEMERAL, Clock, FakeDiscord, buckets, launcher
from tools.standin.gateway import RESUME_SECONDS
from tools.standin.message_store import NONCE_SECONDS
from tools.standin.users import CannotAct

ASHA, BORYS = 11, 12


class Server:
    """One server with one channel, and a client that is connected to it."""

    def __init__(self, fake=None):
        self.skipped = 0
        self.fake = fake or FakeDiscord(harsh=False, clock=Clock(steady=lambda: self.skipped))
        self.admin = self.fake.admin
        (self.channel,) = self.fake.add_guild()
        self.guild = self.fake.guild_of(self.channel)
        self.client = discord.Client(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            guild_ready_timeout=0.01,
            heartbeat_timeout=HEARTBEAT_SECONDS,
        )

    def place(self, channel=None):
        return self.client.get_partial_messageable(channel or self.channel)

    async def event(self, name):
        return await self.client.wait_for(name, timeout=10)

    async def interaction(self, user, channel=None, **options):
        data = self.fake.command("probe", options)
        self.fake.users.send(2, channel or self.channel, user, data)
        return await self.event("interaction")


@asynccontextmanager
async def connected(server):
    server.fake.commands["probe"] = {"id": "5", "options": [{"name": "who", "type": 6}]}
    async with server.fake:
        with launcher.redirected(server.fake.port):
            async with server.client:
                running = asyncio.create_task(server.client.start("token"))
                await server.event("ready")
                yield server
            await running
    assert not server.fake.unknown


@pytest.fixture
async def server():
    async with connected(Server()) as server:
        yield server


def on_harsh_server(scenario):
    """Runs the test in virtual time. `server.ask` makes a request with no library in between."""

    async def main():
        loop = asyncio.get_running_loop()
        fake = FakeDiscord(clock=Clock(loop.true_time, loop.time))
        fake.gateway.heartbeat_seconds = HEARTBEAT_SECONDS
        # aiohttp ages idle connections by real time, which hardly passes here, so none is kept.
        session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(force_close=True))
        async with connected(Server(fake)) as server, session:
            server.ask = partial(ask, session, fake)
            await asyncio.sleep(10)  # Logging in no longer counts against any limit.
            await scenario(server)

    def test():
        run(main())

    return test


class Answer(NamedTuple):
    status: int
    headers: dict
    body: dict


async def ask(session, fake, method, path):
    url = f"http://{launcher.HOST}:{fake.port}/api/v10{path}"
    body = {} if method == "PATCH" else {"content": "hello", "allowed_mentions": {"parse": []}}
    async with session.request(method, url, json=body) as response:
        return Answer(response.status, response.headers, await response.json(content_type=None))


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


def messages_in(channel):
    return f"/channels/{channel}/messages"


def path_of(message):
    return f"{messages_in(message['channel_id'])}/{message['id']}"


@on_harsh_server
async def test_a_channel_takes_five_sends_in_five_seconds_and_its_headers_say_so(server):
    path = messages_in(server.channel)
    allowed = [await server.ask("POST", path) for _ in range(5)]
    assert [one.headers["X-RateLimit-Remaining"] for one in allowed] == ["4", "3", "2", "1", "0"]
    assert (allowed[0].status, allowed[0].headers["X-RateLimit-Limit"]) == (200, "5")
    assert float(allowed[0].headers["X-RateLimit-Reset-After"]) == pytest.approx(5, abs=0.002)

    refused = await server.ask("POST", path)
    wait = refused.body["retry_after"]
    assert refused.status == 429 and not refused.body["global"]
    assert refused.headers["X-RateLimit-Scope"] == "user"
    assert float(refused.headers["X-RateLimit-Reset-After"]) == pytest.approx(wait, abs=0.002)
    assert wait <= int(refused.headers["Retry-After"]) < wait + 1
    assert len(server.fake.seen_by(server.channel)) == 5

    await asyncio.sleep(wait - 0.5)
    assert (await server.ask("POST", path)).status == 429
    await asyncio.sleep(0.5)
    assert (await server.ask("POST", path)).headers["X-RateLimit-Remaining"] == "4"


@on_harsh_server
async def test_each_route_and_each_channel_thread_or_dm_has_its_own_bucket(server):
    thread = server.admin.add_thread(server.channel, ASHA)
    hashes = set()
    for channel in (server.channel, thread, BORYS):
        posted = [path_of(server.fake.post(channel)) for _ in range(6)]
        for method, paths in (("POST", [messages_in(channel)] * 6), ("PATCH", posted), ("DELETE", posted)):
            answers = [await server.ask(method, path) for path in paths]
            assert [one.status == 429 for one in answers] == [False] * 5 + [True]
            hashes.add(answers[0].headers["X-RateLimit-Bucket"])
    assert len(hashes) == 3


@on_harsh_server
async def test_the_library_can_keep_to_a_bucket_by_its_headers(server):
    began = server.fake.clock.steady()
    for number in range(16):
        await server.place().send(str(number))
    assert not server.fake.tally["429"] and 15 < server.fake.clock.steady() - began < 18


@on_harsh_server
async def test_each_token_takes_five_calls_in_two_seconds(server):
    for _ in range(2):
        asked = await server.interaction(ASHA)
        await asked.response.defer()
        path = f"/webhooks/{BOT_USER}/{asked.token}/messages/@original"
        answers = await asyncio.gather(*(server.ask("PATCH", path) for _ in range(6)))
        (refused,) = [one for one in answers if one.status == 429]
        assert 1.8 < refused.body["retry_after"] <= 2


@on_harsh_server
async def test_the_global_limit_is_fifty_a_second(server):
    answers = await asyncio.gather(*(server.ask("POST", messages_in(user)) for user in range(100, 153)))
    refused = [one for one in answers if one.status == 429]
    assert len(refused) == 3 and all(one.body["global"] for one in refused)
    assert (refused[0].headers["X-RateLimit-Scope"], refused[0].headers["X-RateLimit-Global"]) == (
        "global",
        "true",
    )
    await asyncio.sleep(refused[0].body["retry_after"])
    assert (await server.ask("POST", messages_in(ASHA))).status == 200


@on_harsh_server
async def test_an_imposed_global_429_refuses_all_but_tokens_until_it_ends(server):
    block = server.fake.rate_limits.impose(12)
    refused = await server.ask("POST", messages_in(ASHA))
    assert refused.body["global"] and refused.headers["Retry-After"] == "12"
    await (await server.interaction(ASHA)).response.send_message("answers still work")
    await server.place().send("the library waits")
    assert len(block.refused) == 2 and block.until < server.fake.clock.steady() < block.until + 1


@on_harsh_server
async def test_an_imposed_429_on_a_route_spares_other_routes_and_channels(server):
    here, elsewhere = path_of(server.fake.post(server.channel)), path_of(server.fake.post(ASHA))
    block = server.fake.rate_limits.impose(1336, buckets.EDIT, server.channel)
    refused = await server.ask("PATCH", here)
    assert (refused.headers["Retry-After"], refused.headers["X-RateLimit-Remaining"]) == ("1336", "0")
    assert (await server.ask("PATCH", elsewhere)).status == 200
    assert (await server.ask("POST", messages_in(server.channel))).status == 200
    await asyncio.sleep(1330)
    assert 0 < (await server.ask("PATCH", here)).body["retry_after"] < 6
    await asyncio.sleep(6)
    assert (await server.ask("PATCH", here)).status == 200 and len(block.refused) == 2


@on_harsh_server
async def test_edits_of_old_messages_can_be_throttled(server):
    async def four_edits():
        await asyncio.sleep(10)
        return [(await server.ask("PATCH", path)).body.get("code") for _ in range(4)]

    path = path_of(server.fake.post(server.channel))
    assert await four_edits() == [None] * 4
    await asyncio.sleep(3600)
    assert await four_edits() == [None, None, None, 30046]
    server.fake.rate_limits.throttle_old_edits = False
    assert await four_edits() == [None] * 4


@on_harsh_server
async def test_a_call_is_delayed_on_the_way_there_and_on_the_way_back(server):
    now, took_effect, trips = server.fake.clock.steady, [], []
    server.fake.watch = lambda message, files: took_effect.append(now())
    for user in range(100, 140):
        began = now()
        await server.ask("POST", messages_in(user))
        trips.append(now() - began)
        assert took_effect[-1] - began == pytest.approx(trips[-1] / 2, abs=0.001)
    assert 0.1 <= min(trips) < 0.15 and 0.35 < max(trips) <= 0.401


@on_harsh_server
async def test_when_it_is_not_harsh_calls_take_no_time_and_meet_no_limit(server):
    server.fake.harsh, began = False, server.fake.clock.steady()
    answers = [await server.ask("POST", messages_in(server.channel)) for _ in range(60)]
    assert {one.status for one in answers} == {200} and server.fake.clock.steady() - began < 0.1


def channels_heard_of(server):
    heard = []

    @server.client.event
    async def on_guild_channel_create(channel):
        heard.append(channel.name)

    return heard


async def add_channels_during(server, trouble):
    """One channel before it and two in its midst. Then the client has all the time that it needs."""
    server.admin.add_channel(server.guild, "before")
    await asyncio.sleep(1)
    troubled = asyncio.create_task(trouble)
    await asyncio.sleep(1)
    for name in ("first", "second"):
        server.admin.add_channel(server.guild, name)
    await troubled
    await asyncio.sleep(2000)
    server.admin.add_channel(server.guild, "after")
    await asyncio.sleep(1)


@on_harsh_server
async def test_a_resumed_session_is_told_what_it_missed_once_and_in_order(server):
    heard, gateway = channels_heard_of(server), server.fake.gateway
    await add_channels_during(server, gateway.drop(silent_for=2))
    assert heard == ["before", "first", "second", "after"]
    assert gateway.tally == {"identified": 1, "resumed": 1}


@on_harsh_server
async def test_the_events_of_an_invalidated_session_are_lost(server):
    heard, gateway = channels_heard_of(server), server.fake.gateway
    await add_channels_during(server, gateway.drop(silent_for=2, resumable=False))
    assert heard == ["before", "after"] and gateway.tally == {"identified": 2}


@pytest.mark.logs_errors
@on_harsh_server
async def test_an_outage_refuses_connections_and_outlasts_the_session(server):
    async def outage():
        down = asyncio.create_task(server.fake.outage(RESUME_SECONDS + 1))
        await asyncio.sleep(RESUME_SECONDS)
        assert not server.fake.gateway.connected
        with pytest.raises(aiohttp.ClientConnectorError):
            await server.place().send("refused")
        await down

    heard = channels_heard_of(server)
    await add_channels_during(server, outage())
    assert heard == ["before", "after"] and server.fake.gateway.tally == {"identified": 2}
    await server.place().send("hello")
