"""The real bot process, over real sockets. These tests take real time, so the stand-in is not harsh."""

import asyncio
import sqlite3
import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

import pytest

from cogs.core.rate_limiter import RateLimiter, Route
from tools.loopback import Host, Party, until
from tools.standin import Dropped, FakeDiscord, Interaction, messages
from tools.standin.protocol import CallbackType


@pytest.fixture(autouse=True)
def patient(request, monkeypatch):
    """Speed is the benchmark's business. Only after a crash must a tap be given up."""
    if "crash" not in request.node.name:
        monkeypatch.setattr(Interaction, "ACK_SECONDS", 60)


@pytest.fixture
async def host(tmp_path):
    async with FakeDiscord(harsh=False) as fake:
        host = Host(fake, tmp_path, warms_up=False)
        host.channels = fake.add_guild(4)
        await host.start()
        yield host
    assert not host.errors() and not fake.unknown


def market(message):
    return next(line for line in messages.alt(message).splitlines() if "Market" in line)


async def seated(host, game, *styles):
    channel = host.channels.pop()
    users = {100 * len(host.channels) + 10 + seat: style for seat, style in enumerate(styles)}
    party = Party(host.fake, game, channel, users, Random(1))
    await party.sit_down()
    return party


async def test_a_whole_match_of_each_game_with_a_crash_in_the_middle(host, long):
    parties = [
        await seated(host, "jaipur", "dm", "typed"),
        await seated(host, "tsar", "dm", "channel", "typed"),
    ]
    playing = asyncio.gather(*(party.finish(resign_after=None if long else 28) for party in parties))
    await until(lambda: len(parties[0].moves) > 20)
    await host.kill()
    await host.start()
    await asyncio.wait_for(playing, 200)
    for party in parties:
        await until(lambda party=party: "final result" in messages.text(host.fake.seen_by(party.channel)[-2]))
        assert "🏆" in messages.text(party.board)
        first_answers = {it.callback["type"] for move in party.moves for it in move.sent if it.callback}
        assert {CallbackType.MESSAGE, CallbackType.UPDATE} <= first_answers
    assert await host.stop() == 0


async def test_six_who_join_or_vote_in_the_same_instant_all_count(host):
    party = await seated(host, "tsar", *["dm"] * 6)
    assert all(f"user{user}" in messages.alt(party.board) for user in party.styles)
    while "vote" not in (move := await party.next_move()).custom_id:
        await party.make(move)
    await asyncio.gather(
        *(host.fake.slash(party.channel, user, "tsar vote", choice="no") for user in party.styles)
    )
    await until(lambda: "everyone voted No" in messages.text(party.board))
    assert messages.text(party.board).count("is out") == 1


async def test_a_board_whose_answer_was_lost_is_not_posted_twice(host):
    async def drop_once(call):
        if call.method == "POST" and call.path.startswith("/channels"):
            host.fake.after = None
            raise Dropped

    host.fake.after = drop_once
    party = await seated(host, "jaipur", "dm", "dm")
    assert len(host.fake.seen_by(party.channel)) == 1


async def test_a_crash_between_posting_and_recording_a_board_leaves_one_true_board(host):
    """The intent is saved first, so the restarted bot knows that what its nonce finds may be outdated."""
    channel, posted, fake = host.channels[0], asyncio.Event(), host.fake

    async def hold_the_answer(call):
        if call.path == f"/channels/{channel}/messages":
            posted.set()
            await asyncio.sleep(60)

    fake.after = hold_the_answer
    await fake.slash(channel, 10, "jaipur start")
    await posted.wait()
    party = Party(fake, "jaipur", channel, {}, Random(1))
    await party.press(11, "join")
    await until(lambda: fake.seen_by(11))
    await host.kill()
    fake.after = None
    await host.start()
    await until(lambda: party.offers("play"))
    assert len(fake.seen_by(channel)) == 1


@pytest.mark.parametrize("meanwhile", ["join", "challenge"])
async def test_sitting_down_while_being_forgotten_leaves_no_seat_that_is_nobodys(host, meanwhile):
    party, fake, there = await seated(host, "jaipur", "dm", "dm"), host.fake, host.channels[0]
    leaver, other = next(iter(party.styles)), Party(fake, "jaipur", there, {}, Random(1))
    await fake.slash(there, 12, "jaipur start")
    await until(lambda: other.board)
    question = (await fake.slash(party.channel, leaver, "games forget")).message
    fake.before = lambda call: asyncio.sleep(0.5 if call.counted else 0)
    challenge = partial(fake.slash, there, 13, "jaipur start", opponent=leaver)
    await asyncio.gather(
        fake.click(question, leaver, "forget:0:0:"),
        other.press(leaver, "join") if meanwhile == "join" else challenge(),
    )
    await until(lambda: "Done" in messages.text(question))
    await host.stop()
    with closing(sqlite3.connect(host.database)) as db:
        assert not db.execute("SELECT 1 FROM seats WHERE open AND player IS NULL").fetchall()


async def test_a_hanging_edit_delays_no_tap_and_a_burst_is_merged(host):
    party, release = await seated(host, "jaipur", "dm", "dm"), asyncio.Event()
    edits = []

    async def hang(call):
        if call.path.startswith(f"/channels/{party.channel}"):
            edits.append(call)
            await release.wait()

    host.fake.before = hang
    for _ in range(6):
        await party.move()
    assert all(move.acknowledged for move in party.moves)
    release.set()
    await until(
        lambda: len(edits) > 1 and all(market(party.panel(u)) == market(party.board) for u in party.styles)
    )
    assert len(edits) <= 3


async def test_tap_spam_is_turned_away_but_a_quick_move_is_not(host):
    party, release = await seated(host, "jaipur", "typed", "typed"), asyncio.Event()
    mover = next(user for user in party.styles if f"user{user}** to play" in messages.text(party.board))
    host.fake.after = lambda call: release.wait()
    spam = await asyncio.gather(*(party.press(mover, "rules") for _ in range(30)))
    move = await host.fake.slash(party.channel, mover, "jaipur take", card="camels")
    release.set()
    await until(lambda: sum("One moment" in messages.text(it.message) for it in spam) >= 20)
    await until(lambda: "took" in messages.text(move.message) and "took" in messages.text(party.board))


async def test_a_rush_is_acknowledged_first_and_then_answered(host):
    rush = await asyncio.gather(*(host.fake.slash(user, user, "tsar rules") for user in range(100, 200)))
    assert all(it.callback for it in rush) and any(
        it.callback["type"] == CallbackType.THINKING for it in rush
    )
    await until(lambda: all("The goal" in messages.text(it.message) for it in rush))


async def test_past_the_global_limit_the_bot_paces_itself_and_catches_up(tmp_path):
    async with FakeDiscord(harsh=False) as fake:
        host = Host(fake, tmp_path, rate=4, warms_up=False)
        host.channels = fake.add_guild(2)
        await host.start()
        parties = [await seated(host, "jaipur", "dm", "dm") for _ in range(2)]
        await until(lambda: all(party.panel(user) for party in parties for user in party.styles))
        fake.global_limit = 8
        for party in parties * 8:
            await party.move()
        await until(lambda: all(market(p.board) == market(p.panel(u)) for p in parties for u in p.styles))
        assert not fake.tally["429"] and all(move.acknowledged for party in parties for move in party.moves)


async def test_awaited_players_are_served_first():
    limiter, served = RateLimiter(1), []

    async def call(name, urgent):
        async with limiter.permit(Route("edit", hash(name)), urgent) as permit:
            limiter.use(permit)
        served.append(name)

    await asyncio.gather(call("first", False), call("board", False), call("awaited", True))
    assert served == ["first", "awaited", "board"]


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("how", ["stop", "kill"])
async def test_no_worker_is_left_behind(host, how):
    channel = host.channels[0]
    await host.fake.slash(channel, 7, "jaipur start", computer="hard")
    await host.fake.slash(channel, 7, "jaipur take", card="camels")
    await until(host.workers)
    processes = [host.process.pid, *host.workers()]
    assert await getattr(host, how)() in (0, None)

    def alive(id):
        stat = Path(f"/proc/{id}/stat")
        return stat.exists() and " Z " not in stat.read_text()

    await until(lambda: not any(map(alive, processes)))
