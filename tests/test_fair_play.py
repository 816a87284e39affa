"""No one member can hold a table or pester another, and moderators can undo what was done."""

import asyncio

import pytest

from cogs.upkeep import thinkers
from data.challenges import UNANSWERED_LIMIT
from data.lobby import QUIET_SECONDS
from data.table import DAY, HOUR
from rules.jaipur import JAIPUR
from tests.salon import Player, open_salon


async def test_taking_a_seat_back_at_once_does_not_undo_the_takeover(tmp_path):
    async with open_salon(tmp_path / "db", pause=1.2) as salon:
        staller, second, _ = await salon.tsar()
        await salon.wait(301)
        await second.click(salon.board, "Let the computer play")
        assert "Tap again" in (await staller.click(salon.board, "Take my seat back")).text
        await salon.wait(2)
        await staller.click(salon.board, "Take my seat back")
        assert await salon.awaits(second) and "standing in" not in salon.board.text


async def test_a_decline_holds_for_an_hour_against_that_member(salon):
    troll, victim, friend = salon.members(3)
    await troll.slash("jaipur start", opponent=victim)
    await victim.click(salon.pings[0], "Decline")
    await troll.click(await troll.slash("games forget"), "Forget me")
    await salon.restart()
    await salon.wait(HOUR - 60)
    assert "has declined" in (await troll.slash("jaipur start", opponent=victim)).text
    assert not salon.messages()
    await friend.slash("jaipur start", opponent=victim)
    await salon.wait(61)
    await troll.slash("jaipur start", opponent=victim)
    assert len(salon.pings) == 2


async def test_cancelling_and_asking_again_pings_only_a_few_times_and_leaves_nothing(salon):
    troll, victim = salon.members(2)
    for _ in range(UNANSWERED_LIMIT):
        await troll.slash("jaipur start", opponent=victim)
        await troll.click(salon.board, "Cancel")
    assert "has not taken up" in (await troll.slash("jaipur start", opponent=victim)).text
    assert not salon.messages()
    await salon.wait(2 * DAY)
    assert await salon.env.bot.house.store.read("SELECT * FROM challenges") == []


async def test_challenges_that_are_accepted_never_run_out(salon):
    asha, borys = salon.members(2)
    for _ in range(UNANSWERED_LIMIT + 1):
        await asha.slash("jaipur start", opponent=borys)
        assert "You hold" in (await borys.click(salon.pings[-1], "Accept")).text
        await borys.resign()


async def test_the_thread_of_a_declined_challenge_is_emptied_and_archived(salon):
    moderator, borys = salon.member(moderator=True), salon.member()
    await moderator.slash("games-admin settings", threads=True)
    await moderator.slash("jaipur start", opponent=borys)
    (salon.channel,) = salon.channel.threads
    await borys.click(salon.board, "Decline")
    assert not salon.messages()
    assert salon.env.backend.channels[salon.channel.id].thread_metadata.archived


async def test_a_member_can_turn_challenges_and_rematches_off(salon):
    asha, borys = salon.members(2)
    await salon.duel(asha, borys)
    assert "Challenges: off" in (await borys.slash("games prefs", challenges=False)).labels
    assert "takes no challenges" in (await asha.slash("jaipur start", opponent=borys)).text
    assert "takes no challenges" in (await asha.click(salon.board, "Rematch")).text
    assert not salon.pings
    await borys.click(salon.board, "Rematch")
    assert [ping.pinged for ping in salon.pings] == [[asha.id]]


async def test_a_rematch_of_tsar_leaves_out_whoever_takes_no_challenges_but_lets_them_join(salon):
    asha, borys, chie = await salon.tsar()
    await salon.hurry()
    finished = salon.board
    await chie.slash("games prefs", challenges=False)
    await asha.click(finished, "Rematch")
    assert [ping.pinged for ping in salon.pings] == [[borys.id]]
    await chie.click(finished, "Rematch")
    await borys.click(salon.board, "Accept")
    assert "Play" in salon.board.labels


async def test_the_host_decides_until_a_guest_has_waited_without_a_sign_of_them(salon):
    host, guest = salon.members(2)
    await host.slash("tsar start")
    await salon.wait(10 * QUIET_SECONDS)
    await guest.click(salon.board, "Join")
    for label in ("Add computer", "Start"):
        assert "The host decides" in (await guest.click(salon.board, label)).text
    assert "Only the host" in (await guest.click(salon.board, "Manage")).text
    await salon.wait(QUIET_SECONDS - 1)
    await host.choose(await host.click(salon.board, "Manage"), "Slow (a day a turn)")
    await salon.restart(down=HOUR)
    await salon.wait(QUIET_SECONDS - 1)
    assert "The host decides" in (await guest.click(salon.board, "Start")).text
    await salon.wait(2)
    await guest.click(await guest.click(salon.board, "Add computer"), "Easy")
    assert "Your favourites" in (await guest.click(salon.board, "Start")).text


async def test_the_host_removes_people_and_computers_and_changes_the_terms(salon):
    host, troll, borys, chie = salon.members(4)
    await host.slash("tsar start", computers=1)
    for guest in (troll, borys, chie):
        await guest.click(salon.board, "Join")
    before = await host.click(salon.board, "Manage")
    panel = await host.choose(before, troll.name)
    assert "removed you" in troll.opened[-1].text
    assert "had changed" in (await host.choose(before, borys.name)).text
    assert "Only the host" in (await borys.tap(salon.board, panel.options[chie.name])).text
    for label in (
        "Computer (normal)",
        "Slow (a day a turn)",
        next(o for o in panel.options if "Scaled" in o),
    ):
        panel = await host.choose(panel, label)
    await salon.restart()
    assert "removed you" in (await troll.click(salon.board, "Join")).text
    await host.click(salon.board, "Start")
    table = await salon.table()
    assert [seat.user for seat in table.seats] == [host.id, borys.id, chie.id]
    assert (table.pace, table.state.allowance) == ("slow", 4)


@pytest.mark.parametrize("how", ["removed", "shut out"])
async def test_someone_who_lost_the_channel_posts_nothing_there_from_their_dm(salon, how):
    troll, victim = salon.members(2)
    await salon.duel(victim, troll)
    await salon.tsar([troll, victim, salon.member()])
    if how == "removed":
        salon.guild.remove_member(troll.actor)
    else:
        await salon.hide_channel_from(troll)
    before = [one.id for one in salon.messages()]
    assert "no longer" in (await troll.click(troll.dms[0], "Rematch")).text
    assert "no longer" in (await troll.slash_in_dm("tsar board")).text
    assert [one.id for one in salon.messages()] == before


@pytest.mark.parametrize("offers", [True, False])
async def test_a_rematch_from_a_dm_keeps_the_server_nickname(salon, offers):
    user = salon.env.create_user("jsmith", global_name="Jane Realname")
    jane, other = Player(salon, salon.guild.add_member(user, nick="NightOwl"), "en-US"), salon.member()
    salon.players.append(jane)
    await salon.duel(jane, other)
    for player in (jane, other) if offers else (other, jane):
        await player.click(player.dms[0], "Rematch")
    shown = salon.board.alt + (await other.slash("games top")).text
    assert "Play" in salon.board.labels and "NightOwl" in shown and "Realname" not in shown


async def test_a_review_is_worked_out_once(salon, monkeypatch):
    first, _ = await salon.jaipur()
    await salon.hurry(lambda table: table.acts == 6)
    await first.resign()
    review = await first.click(salon.board, "Review")
    monkeypatch.setattr(thinkers.Thinkers, "call", None)
    assert (await first.click(salon.board, "Review")).text == review.text


async def test_reviews_neither_shorten_a_computers_thinking_nor_queue_up_before_it(monkeypatch):
    pool, asked = thinkers.Thinkers(), []
    monkeypatch.setattr(thinkers.time, "time", lambda: 0.0)
    view = JAIPUR.view(match := JAIPUR.start(2, 1, {}), match.round.bazaar.to_move)
    monkeypatch.setattr(
        pool, "_relay", lambda _, arguments: asked.append(arguments()) or JAIPUR.moves(view)[0]
    )
    await asyncio.gather(*(pool.call("review") for _ in range(5)), pool.choose(JAIPUR, view, "hard"))
    pool.close()
    assert [arguments[-1] for arguments in asked[:2] if arguments] == [thinkers.THINKING_SECONDS]


async def void(moderator, name):
    table = next(iter((await moderator.suggestions("games-admin void", "table", name)).values()))
    return await moderator.slash("games-admin void", table=table)


async def test_voiding_takes_a_game_out_of_the_records_and_its_changes_back(salon):
    moderator, asha, borys, chie = salon.member(moderator=True), *salon.members(3)
    await salon.duel(asha, borys)
    voided = salon.board
    await salon.duel(asha, chie)
    later = (await salon.table()).seats[0].change
    question = await void(moderator, borys.name.upper())
    assert f"#2 {borys.name}" in question.text
    assert "voided" in (await moderator.click(question, "Confirm")).text
    assert "nothing to void" in (await moderator.click(question, "Confirm")).text
    await salon.restart()
    stats = await borys.slash("games stats", member=asha)
    assert f"**{1000 + later}** (provisional) · won 1 of 1" in stats.text and "ahead" not in stats.text
    assert f"from 1000 to {1000 + later}" in stats.alt
    assert borys.name not in (await asha.slash("games top")).text
    assert "voided" in next(one for one in salon.boards() if one.id == voided.id).text
    assert "voided" in borys.dm_panel.text and "rating 947" not in borys.dm_panel.text
    assert len((await moderator.slash("games-admin void")).options) == 1
    await salon.duel(borys, asha)
    assert "from 1000" in (await asha.slash("games stats")).alt


async def test_voiding_the_latest_game_leaves_the_ratings_as_they_were(salon):
    moderator, asha, borys = salon.member(moderator=True), *salon.members(2)
    await salon.duel(asha, borys)
    read = salon.env.bot.house.store.read
    before = await read("SELECT mu, sigma, games FROM ratings")
    await salon.duel(borys, asha)
    await moderator.click(await void(moderator, ""), "Confirm")
    for old, new in zip(before, await read("SELECT mu, sigma, games FROM ratings"), strict=True):
        assert new == pytest.approx(old, abs=0.05)


async def test_a_moderator_cannot_void_their_own_loss(salon):
    moderator = salon.member(moderator=True)
    await salon.duel(salon.member(), moderator)
    assert "another moderator" in (await void(moderator, "")).text


async def test_unranking_takes_a_member_off_the_leaderboard_until_it_is_undone(salon):
    moderator, asha, borys = salon.member(moderator=True), *salon.members(2)
    assert "has not played" in (await moderator.slash("games-admin unrank", member=asha)).text
    await salon.duel(asha, borys)
    await moderator.slash("games-admin unrank", member=asha)
    await salon.duel(asha, borys)
    top = (await asha.slash("games top")).text
    assert asha.name not in top and f"**#1** {borys.name}" in top
    assert "off the leaderboard" in (await asha.slash("games stats")).text
    await moderator.slash("games-admin unrank", member=asha, undo=True)
    assert f"**#1** {asha.name}" in (await asha.slash("games top")).text


@pytest.mark.parametrize("verb", ["close", "void-now"])
async def test_a_moderator_has_no_say_over_another_servers_table(salon, verb):
    first, second = salon.members(2)
    await (salon.jaipur([first, second]) if verb == "close" else salon.duel(first, second))
    table, home = await salon.table(), salon.channel
    salon.guild = salon.env.create_guild("Other")
    salon.channel = salon.guild.create_text_channel("games")
    stranger = salon.member(moderator=True)
    page = await stranger.slash("games help")
    assert "no such table" in (await stranger.tap(page, f"{verb}:{table.id}:0:")).text
    command = f"games-admin {verb.removesuffix('-now')}"
    assert "no such table" in (await stranger.slash(command, table=str(table.id))).text
    salon.channel = home
    assert (await salon.table()).version == table.version
