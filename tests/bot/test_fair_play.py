"""No one member can hold a table or pester another, and moderators can undo what was done."""

import asyncio

import pytest

from cogs.core import ai_pool
from cogs.core.analyses import Analyses
from data.model.lobby import QUIET_SECONDS
from data.model.moment import DAY, HOUR
from data.store.challenges import UNANSWERED_LIMIT
from tests.support.simulated_server import simulated_server


async def test_taking_a_seat_back_at_once_does_not_undo_the_takeover(tmp_path):
    async with simulated_server(tmp_path / "db", pause=1.2) as server:
        staller, second, _ = await server.tsar()
        await server.wait(301)
        await second.click(server.board, "Let the computer play")
        assert "Tap again" in (await staller.click(server.board, "Take my seat back")).text
        await server.wait(2)
        await staller.click(server.board, "Take my seat back")
        assert await server.awaits(second) and "standing in" not in server.board.text


async def test_a_decline_holds_for_an_hour_against_that_member(server):
    troll, victim, friend = server.members(3)
    await troll.slash("jaipur start", opponent=victim)
    await victim.click(server.pings[0], "Decline")
    await troll.click(await troll.slash("games forget"), "Forget me")
    await server.restart()
    await server.wait(HOUR - 60)
    assert "has declined" in (await troll.slash("jaipur start", opponent=victim)).text
    assert not server.messages()
    await friend.slash("jaipur start", opponent=victim)
    await server.wait(61)
    await troll.slash("jaipur start", opponent=victim)
    assert len(server.pings) == 2


async def test_cancelling_and_asking_again_pings_only_a_few_times_and_leaves_nothing(server):
    troll, victim = server.members(2)
    for _ in range(UNANSWERED_LIMIT):
        await troll.slash("jaipur start", opponent=victim)
        await troll.click(server.board, "Cancel")
    assert "has not taken up" in (await troll.slash("jaipur start", opponent=victim)).text
    assert not server.messages()
    await server.wait(2 * DAY)
    assert await server.bot.database.read("SELECT * FROM challenges") == []


async def test_challenges_that_are_accepted_never_run_out(server):
    asha, borys = server.members(2)
    for _ in range(UNANSWERED_LIMIT + 1):
        await asha.slash("jaipur start", opponent=borys)
        assert (await borys.click(server.pings[-1], "Accept")).shows_hand
        await borys.resign()


async def test_the_thread_of_a_declined_challenge_is_emptied_and_archived(server):
    moderator, borys = server.member(moderator=True), server.member()
    await moderator.slash("games-admin settings", threads=True)
    await moderator.slash("jaipur start", opponent=borys)
    (server.channel,) = server.threads
    await borys.click(server.board, "Decline")
    assert not server.messages()
    assert server.channel.archived


async def test_a_member_can_turn_challenges_and_rematches_off(server):
    asha, borys = server.members(2)
    await server.duel(asha, borys)
    assert "Challenges: off" in (await borys.slash("games prefs", challenges=False)).labels
    assert "takes no challenges" in (await asha.slash("jaipur start", opponent=borys)).text
    assert "takes no challenges" in (await asha.click(server.board, "Rematch")).text
    assert not server.pings
    await borys.click(server.board, "Rematch")
    assert [ping.pinged for ping in server.pings] == [[asha.id]]


async def test_a_rematch_of_tsar_leaves_out_whoever_takes_no_challenges_but_lets_them_join(server):
    asha, borys, chie = await server.tsar()
    await server.fast_forward()
    finished = server.board
    await chie.slash("games prefs", challenges=False)
    await asha.click(finished, "Rematch")
    assert [ping.pinged for ping in server.pings] == [[borys.id]]
    await chie.click(finished, "Rematch")
    await borys.click(server.board, "Accept")
    assert "Play" in server.board.labels


async def test_the_host_decides_until_a_guest_has_waited_without_a_sign_of_them(server):
    host, guest = server.members(2)
    await host.slash("tsar start")
    await server.wait(10 * QUIET_SECONDS)
    await guest.click(server.board, "Join")
    for label in ("Add computer", "Start"):
        assert "The host decides" in (await guest.click(server.board, label)).text
    assert "Only the host" in (await guest.click(server.board, "Manage")).text
    await server.wait(QUIET_SECONDS - 1)
    await host.choose(await host.click(server.board, "Manage"), "Slow (a day a turn)")
    await server.restart(down=HOUR)
    await server.wait(QUIET_SECONDS - 1)
    assert "The host decides" in (await guest.click(server.board, "Start")).text
    await server.wait(2)
    await guest.click(await guest.click(server.board, "Add computer"), "Easy")
    assert (await guest.click(server.board, "Start")).shows_hand


async def test_the_host_removes_people_and_computers_and_changes_the_terms(server):
    host, troll, borys, chie = server.members(4)
    await host.slash("tsar start", computers=1)
    for guest in (troll, borys, chie):
        await guest.click(server.board, "Join")
    before = await host.click(server.board, "Manage")
    panel = await host.choose(before, troll.name)
    assert "removed you" in troll.opened[-1].text
    assert "had changed" in (await host.choose(before, borys.name)).text
    assert "Only the host" in (await borys.tap(server.board, panel.options[chie.name])).text
    for label in (
        "🤖 Pip (normal)",
        "Slow (a day a turn)",
        next(o for o in panel.options if "Scaled" in o),
    ):
        panel = await host.choose(panel, label)
    await server.restart()
    assert "removed you" in (await troll.click(server.board, "Join")).text
    await host.click(server.board, "Start")
    table = await server.table()
    assert [seat.user for seat in table.seats] == [host.id, borys.id, chie.id]
    assert (table.pace, table.state.allowance) == ("slow", 4)


@pytest.mark.parametrize("how", ["removed", "shut out"])
async def test_someone_who_lost_the_channel_posts_nothing_there_from_their_dm(server, how):
    troll, victim = server.members(2)
    await server.duel(victim, troll)
    await server.tsar([troll, victim, server.member()])
    if how == "removed":
        server.remove_member(troll)
    else:
        await server.hide_channel_from(troll)
    before = [one.id for one in server.messages()]
    assert "no longer" in (await troll.click(troll.dms[0], "Rematch")).text
    assert "no longer" in (await troll.slash_in_dm("tsar board")).text
    assert [one.id for one in server.messages()] == before


@pytest.mark.parametrize("offers", [True, False])
async def test_a_rematch_from_a_dm_keeps_the_server_nickname(server, offers):
    jane, other = server.member("jsmith", global_name="Jane Realname", nick="NightOwl"), server.member()
    await server.duel(jane, other)
    for player in (jane, other) if offers else (other, jane):
        await player.click(player.dms[0], "Rematch")
    shown = server.board.alt + (await other.slash("games top")).text
    assert "Play" in server.board.labels and "NightOwl" in shown and "Realname" not in shown


async def test_a_review_is_worked_out_once(server, monkeypatch):
    first, _ = await server.jaipur()
    await server.fast_forward(lambda table: table.acts == 6)
    await first.resign()
    review = await first.click(server.board, "Review")
    monkeypatch.setattr(ai_pool.AiPool, "call", None)
    assert (await first.click(server.board, "Review")).text == review.text


async def test_reviews_neither_shorten_a_computers_thinking_nor_queue_up_before_it(monkeypatch):
    pool, asked = ai_pool.AiPool(), []
    monkeypatch.setattr(ai_pool.time, "time", lambda: 0.0)
    analyses = Analyses(pool)
    monkeypatch.setattr(pool, "_run", lambda call: asked.append(call().arguments) or "move")
    submit = pool._submit

    async def in_a_worker(call, **options):
        """Unlike the mock above, a worker never answers before the other tasks have had their turn."""
        answer = asyncio.ensure_future(submit(call, **options))
        await asyncio.sleep(0)
        return await answer

    monkeypatch.setattr(pool, "_submit", in_a_worker)
    await asyncio.gather(
        *(analyses.call("review") for _ in range(5)), pool.choose("", None, "hard", ["move"])
    )
    pool.close()
    assert [arguments[-1] for arguments in asked[:2] if arguments] == [ai_pool.THINKING_SECONDS]


async def void(moderator, name):
    table = next(iter((await moderator.suggestions("games-admin void", "table", name)).values()))
    return await moderator.slash("games-admin void", table=table)


async def test_voiding_takes_a_game_out_of_the_records_and_its_changes_back(server):
    moderator, asha, borys, chie = server.member(moderator=True), *server.members(3)
    await server.duel(asha, borys)
    voided = server.board
    await server.duel(asha, chie)
    later = (await server.table()).seats[0].change
    question = await void(moderator, borys.name.upper())
    assert f"#2 {borys.name}" in question.text
    assert "voided" in (await moderator.click(question, "Confirm")).text
    assert "nothing to void" in (await moderator.click(question, "Confirm")).text
    await server.restart()
    stats = await borys.slash("games stats", member=asha)
    assert f"**{1000 + later}** (provisional) · won 1 of 1" in stats.text and "ahead" not in stats.text
    assert f"from 1000 to {1000 + later}" in stats.alt
    assert borys.name not in (await asha.slash("games top")).text
    assert "voided" in next(one for one in server.boards() if one.id == voided.id).text
    assert "voided" in borys.dm_panel.text and "rating 947" not in borys.dm_panel.text
    assert len((await moderator.slash("games-admin void")).options) == 1
    await server.duel(borys, asha)
    assert "from 1000" in (await asha.slash("games stats")).alt


async def test_voiding_the_latest_game_leaves_the_ratings_as_they_were(server):
    moderator, asha, borys = server.member(moderator=True), *server.members(2)
    await server.duel(asha, borys)
    read = server.bot.database.read
    before = await read("SELECT mu, sigma, games FROM ratings")
    await server.duel(borys, asha)
    await moderator.click(await void(moderator, ""), "Confirm")
    for old, new in zip(before, await read("SELECT mu, sigma, games FROM ratings"), strict=True):
        assert new == pytest.approx(old, abs=0.05)


async def test_a_moderator_cannot_void_their_own_loss(server):
    moderator = server.member(moderator=True)
    await server.duel(server.member(), moderator)
    assert "another moderator" in (await void(moderator, "")).text


async def test_unranking_takes_a_member_off_the_leaderboard_until_it_is_undone(server):
    moderator, asha, borys = server.member(moderator=True), *server.members(2)
    assert "has not played" in (await moderator.slash("games-admin unrank", member=asha)).text
    await server.duel(asha, borys)
    await moderator.slash("games-admin unrank", member=asha)
    await server.duel(asha, borys)
    top = (await asha.slash("games top")).text
    assert asha.name not in top and f"**#1** {borys.name}" in top
    assert "off the leaderboard" in (await asha.slash("games stats")).text
    await moderator.slash("games-admin unrank", member=asha, undo=True)
    assert f"**#1** {asha.name}" in (await asha.slash("games top")).text


@pytest.mark.parametrize("verb", ["close", "void-now"])
async def test_a_moderator_has_no_say_over_another_servers_table(server, verb):
    first, second = server.members(2)
    await (server.jaipur([first, second]) if verb == "close" else server.duel(first, second))
    table, home = await server.table(), server.channel
    server.channel = server.add_guild("Other")
    stranger = server.member(moderator=True)
    page = await stranger.slash("games help")
    assert "no such table" in (await stranger.tap(page, f"{verb}:{table.id}:0:")).text
    command = f"games-admin {verb.removesuffix('-now')}"
    assert "no such table" in (await stranger.slash(command, table=str(table.id))).text
    server.channel = home
    assert (await server.table()).version == table.version
