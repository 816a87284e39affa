"""Cups, from the sign-up to the crown."""

import asyncio
import csv
import io
import sqlite3
from collections import Counter
from contextlib import closing
from random import Random

import pytest

from data.model.moment import DAY, HOUR, MINUTE
from render.catalogue import LANGUAGES
from tests.bot.test_payloads import NAMES
from tests.support.games import CATALOGUE
from tests.support.simulated_server import in_earnest


class Cup:
    """The newest cup of the server's channel."""

    def __init__(self, server, organiser, players):
        self.server, self.channel, self.organiser, self.players = server, server.channel, organiser, players

    @classmethod
    async def opened(cls, server, players, locale="en-US", **options):
        cup = cls(server, server.member("Organiser", locale), players)
        await cup.organiser.slash("cup open", **options)
        cup.id = int(cup.organiser.last_interaction.id)
        await server.settle()
        for player in players:
            await player.press(cup.message, "cup-join")
        return cup

    @classmethod
    async def started(cls, server, players, **options):
        cup = await cls.opened(server, players, **options)
        await cup.organiser.press(cup.message, "cup-start")
        await server.wait(1)
        return cup

    @property
    def message(self):
        return next(one for one in self.server.messages(self.channel)[::-1] if not one.plain)

    async def stored(self):
        return await self.server.bot.cups.get(self.id)

    async def running(self):
        fixtures = (await self.stored()).fixtures
        return [await self.server.bot.tables.get(one.table) for one in fixtures if one.is_running]

    def thread(self, table):
        return self.server.guild.channels[table.channel]

    def seated(self, table):
        return [one for seat in table.seats for one in self.players if one.id == seat.user]

    async def resign(self, player, table):
        question = await player.slash(f"{table.game.name} resign", self.thread(table))
        await player.press(question, "resign-now")

    async def give_up_every_game(self):
        """The first seat wins each."""
        while tables := await self.running():
            for table in tables:
                for player in self.seated(table)[:0:-1] + self.seated(table)[: len(table.seats) > 2]:
                    await self.resign(player, table)
            await self.server.wait(1)


async def test_a_live_tsar_night_for_eleven(server):
    cup = await Cup.started(server, server.members(11), game="tsar", name="Friday night")
    sizes = []
    while tables := await cup.running():
        sizes.append(sorted(len(table.seats) for table in tables))
        assert all(f"/{table.channel})" in cup.message.text for table in tables)
        for table in tables:
            server.channel, server.game = cup.thread(table), "tsar"
            await server.step(cup.seated(table))
            final = await server.fast_forward()
        await server.wait(1)
    assert sizes == [[3, 4, 4], [3, 4, 4], [4]]
    winner = min(zip(cup.seated(final), final.seats, strict=True), key=lambda pair: pair[1].place)[0]
    assert f"👑 **{winner.name}** wins the cup!" in cup.message.text and "Ties go by" in cup.message.text
    server.channel = cup.channel
    assert "Cups won: **1**" in (await winner.slash("games stats")).text
    assert len(server.messages()) == 1 and len(server.threads) == 7
    await server.wait(6 * MINUTE)
    assert all(thread.archived for thread in server.threads)


async def test_a_slow_jaipur_league_for_twelve_with_a_no_show_and_a_withdrawal(server):
    cup = await Cup.started(server, server.members(12), game="jaipur", format="league", pace="slow")
    absent, leaver, *others = cup.players
    assert Counter(one for table in await cup.running() for one in cup.seated(table)) == dict.fromkeys(
        cup.players, 3
    )
    assert (await leaver.click(cup.message, "My games")).text.count("▶️") == 3
    await leaver.click(await leaver.slash("cup withdraw"), "Confirm")
    await server.wait(1)
    while tables := await cup.running():
        for table in tables:
            if absent not in (seated := cup.seated(table)):
                await cup.resign(max(seated, key=others.index), table)
            elif table.seat_of(absent.id) not in table.awaited:
                await server.fast_forward(lambda table: table.acts, table)
        await server.wait(19 * HOUR)
    assert f"**{others[0].name}** wins the cup" in cup.message.text
    page = (await absent.click(cup.message, "All results")).text
    assert [f"{one.name} · points {11 - index} · games 11" in page for index, one in enumerate(others)] == [
        True
    ] * 10
    assert page.count("withdrawn") == 2
    forfeits = [
        one for thread in server.threads for one in server.messages(thread) if "forfeited" in one.text
    ]
    assert forfeits and all(absent.name in one.text for one in forfeits)


async def test_a_large_knockout_under_harsh_discord_survives_kills_at_any_request(harsh_server, long):
    server, rng, kills = harsh_server, Random(1), Counter()
    games = 63 if long else 23
    with server.fake.lenient():
        cup = await Cup.opened(server, server.members(games + 1), game="jaipur", format="knockout")
    doomed = asyncio.Event()

    async def kill_sometimes(call):
        kind = call.path.rpartition("/")[2]
        if not doomed.is_set() and rng.random() < {"threads": 0.2, "messages": 0.01}.get(kind, 0):
            kills[kind] += 1
            doomed.set()
            await server.host.crash()

    async def play_on():
        server.fake.after = kill_sometimes
        for _ in range(15):
            await asyncio.sleep(1)
            if doomed.is_set():
                await server.host.start()
                doomed.clear()
        server.fake.after = None
        await asyncio.sleep(0.5)
        if doomed.is_set():
            await server.host.start()
            doomed.clear()

    await cup.organiser.click(cup.message, "Start")
    while (await cup.stored()).is_open:
        await play_on()
        for table in await cup.running():
            if not table.ending:
                await cup.resign(cup.seated(table)[1], table)
        await server.restart()  # This may come between a game's end and its cup's learning of it.
    await server.wait(6 * MINUTE)
    assert kills["threads"] and kills["messages"]
    assert len(server.threads) == games and all(thread.archived for thread in server.threads)
    assert await server.bot.database.read("SELECT phase FROM tables") == [("over",)] * games
    assert len(server.messages()) == 1 and "wins the cup" in cup.message.text


async def test_a_full_cup_takes_nobody_else(server):
    cup = await Cup.opened(server, server.members(64), game="jaipur")
    assert "is full" in (await server.member().click(cup.message, "Join")).text


async def test_a_late_player_forfeits_after_the_grace_and_not_by_a_claim(server):
    cup = await Cup.started(server, server.members(4), game="jaipur", format="knockout")
    server.channel = cup.thread((await cup.running())[0])
    await server.wait(5 * MINUTE + 5)
    assert "they forfeit" in server.board.text and "claim" not in server.board.verbs
    await server.wait(2 * MINUTE)
    assert "ran out of time, and forfeited" in server.board.text and "Final" in cup.message.text


@pytest.mark.parametrize(
    ("game", "format"), [("tsar", "knockout"), ("jaipur", "knockout"), ("jaipur", "league")]
)
async def test_a_cup_to_which_nobody_comes_ends_without_a_winner(server, game, format):
    cup = await Cup.started(server, server.members(4), game=game, format=format)
    await server.wait(HOUR)
    assert "without a winner" in cup.message.text


async def test_nobody_wins_by_forfeiting_the_final(server):
    cup = await Cup.started(server, server.members(4), game="tsar", rounds=1)
    await server.fast_forward(table=(await cup.running())[0])
    await server.wait(HOUR)
    assert "without a winner" in cup.message.text


async def test_nobody_forfeits_until_a_warning_has_reached_them(server):
    cup = await Cup.opened(server, server.members(4), game="jaipur", format="knockout")
    server.refuse("POST", "/channels/*/messages", status=503)
    await cup.organiser.click(cup.message, "Start")
    await server.wait(HOUR)
    tables = await cup.running()
    server.stop_refusing()
    while not (
        warnings := [one for one in server.messages(cup.thread(tables[0])) if "you forfeit" in one.text]
    ):
        await server.wait(10)
    assert warnings[0].pinged == [tables[0].seats[tables[0].awaited[0]].user]
    await server.wait(100)
    assert tables[0] in await cup.running()
    await server.wait(30)
    assert tables[0] not in await cup.running()


async def test_a_cup_never_takes_over_another_cups_thread(server):
    first = await Cup.opened(server, server.members(4), game="tsar", name="Spring")
    message = first.message
    second = await Cup.started(server, server.members(4), game="tsar", name="Spring #1 · B")
    theirs = await second.running()
    await first.organiser.click(message, "Start")
    await server.wait(1)
    assert await second.running() == theirs != await first.running() and len(server.threads) == 2


async def test_someone_forgotten_leaves_no_trace_and_a_computer_fills_a_table_that_is_short(server):
    gone = server.member("Zebedee")
    cup = await Cup.started(server, [gone, *server.members(3)], game="tsar", rounds=1)
    await gone.click(await gone.slash("games forget"), "Forget me")
    await cup.organiser.click(await cup.organiser.slash("games forget"), "Forget me")
    assert "Zebedee" not in cup.message.text + cup.message.alt and "Someone" in cup.message.alt
    for trace in (b"Zebedee", b"Organiser", gone.id.to_bytes(8)):
        assert not any(trace in file.read_bytes() for file in server.database.parent.glob("*.sqlite3*"))
    await cup.players[1].click(await cup.players[1].slash("cup withdraw"), "Confirm")
    await server.wait(1)
    await server.fast_forward(table=(await cup.running())[0])
    (final,) = await cup.running()
    assert [seat.level for seat in final.seats] == [None, None, "normal"]
    await server.fast_forward(table=final)
    assert "wins the cup" in cup.message.text


async def test_leaving_the_signup_leaves_no_name(server):
    cup = await Cup.opened(server, [server.member("Zebedee"), server.member()], game="tsar")
    await cup.players[0].click(cup.message, "Leave")
    assert "Players: 1" in cup.message.text
    await server.wait(7 * DAY + 5)
    assert "closed before it started" in cup.message.text
    assert not await server.bot.database.read("SELECT * FROM players")


async def test_the_organiser_is_told_of_a_missing_permission_before_the_start(server):
    cup = await Cup.opened(server, server.members(4), game="tsar")
    await server.deny(server.durbar, "create_public_threads")
    assert "**Create Public Threads**" in (await cup.organiser.click(cup.message, "Start")).text
    assert "**Create Public Threads**" in (await cup.organiser.slash("cup open", game="jaipur")).text
    assert "Join" in cup.message.labels


async def test_games_go_to_the_channel_when_threads_are_forbidden_later(server):
    cup = await Cup.started(server, server.members(4), game="jaipur", format="knockout")
    await server.deny(server.durbar, "create_public_threads")
    await cup.give_up_every_game()
    assert len(server.threads) == 2 and "wins the cup" in server.messages()[0].text


async def test_a_deleted_message_comes_back_and_a_deleted_channel_cancels(server):
    cup = await Cup.opened(server, server.members(3), game="tsar")
    old = cup.message
    server.delete_message(old)
    await server.member().click(old, "Join")
    assert "Players: 4" in cup.message.text
    await cup.organiser.click(cup.message, "Start")
    await server.delete_channel()
    assert (await cup.stored()).phase == "cancelled"


async def test_who_may_start_and_cancel_and_what_is_refused(server):
    cup = await Cup.opened(server, server.members(3), game="tsar", name="Spring")
    player, organiser = cup.players[0], cup.organiser
    assert "Only the organiser" in (await player.click(cup.message, "Start")).text
    assert "Only the organiser" in (await player.slash("cup cancel")).text
    assert "at least 4" in (await organiser.click(cup.message, "Start")).text
    assert "two players" in (await player.slash("cup open", game="tsar", format="league")).text
    assert "Only a swiss" in (await player.slash("cup open", game="tsar", format="knockout", rounds=2)).text
    assert "has that name" in (await player.slash("cup open", game="tsar", name="SPRING")).text
    assert "not in a thread" in (await player.slash("cup open", server.add_thread(player), game="tsar")).text
    await organiser.slash("cup open", game="tsar")
    assert "You organise 2" in (await organiser.slash("cup open", game="tsar")).text
    for one in cup.players:
        await one.slash("cup open", game="tsar")
    assert "Tsar Cup 4" in cup.message.text
    assert "has 5 open cups" in (await player.slash("cup open", game="tsar")).text
    moderator = server.member(moderator=True)
    await moderator.click(await moderator.choose(await moderator.slash("cup cancel"), "Spring"), "Confirm")
    assert "was cancelled" in server.messages()[0].text


async def test_a_cup_in_a_hidden_channel_is_hidden(server):
    cup, outsider = await Cup.started(server, server.members(4), game="tsar"), server.member()
    await server.hide_channel_from(outsider)
    server.channel = server.add_channel("open")
    answer = await outsider.slash("cup standings")
    assert "found no cup" in answer.text
    assert "no such cup" in (await outsider.tap(answer, cup.message.id_of("All results"))).text


async def test_the_export_keeps_names_as_text(server):
    names = ["=1+1", "007", "May 1", 'Оля, "К"']
    cup = await Cup.started(server, [server.member(name) for name in names], game="jaipur", format="league")
    await cup.give_up_every_game()
    file = (await cup.organiser.slash("cup export")).files["cup.csv"]
    heading, *rows = csv.reader(io.StringIO(file.decode("utf-8-sig")))
    assert heading[:3] == ["Place", "Name", "Points"] and len(heading) == 5 + 2 * 3
    assert {row[1] for row in rows} == {"'=1+1", "'007", "'May 1", 'Оля, "К"'} == {row[6] for row in rows}
    assert [row[2] for row in rows] == ["3", "2", "1", "0"]


async def test_a_cup_game_is_rated(server):
    cup = await Cup.started(server, server.members(4), game="jaipur")
    table = await server.fast_forward(in_earnest, (await cup.running())[0])
    await cup.resign(cup.seated(table)[0], table)
    assert cup.seated(table)[1].name in (await cup.organiser.slash("games top")).text


@pytest.mark.parametrize(("language", "game"), list(zip(LANGUAGES, ("tsar", "jaipur", "tsar"), strict=True)))
async def test_the_largest_cup_with_the_longest_names_fits_its_messages_also_in_words(server, language, game):
    """The server holds every request to Discord's limits."""
    players = [server.member((*NAMES, "@" * 32)[index % 7], language) for index in range(64)]
    cup = await Cup.started(server, players, locale=language, game=game, name="@" * 40)
    for table in (await cup.running())[:5]:
        await server.fast_forward(table=table)
    await players[0].slash("games prefs", words=True)
    standings = await players[0].slash("cup standings")
    assert cup.message.pictures and not standings.pictures
    await players[0].press(standings, "cup-mine")
    page, following = await players[0].press(standings, "cup-results"), CATALOGUE[language]("button-next")
    while following in page.labels:
        page = await players[0].click(page, following)
    assert "discord.com/channels" in page.text


@pytest.mark.logs_errors
async def test_a_damaged_cup_blocks_nobody_and_goes_on_once_it_is_mended(server):
    cup = await Cup.started(server, server.members(4), game="jaipur", format="knockout")
    message, tables = cup.message, await cup.running()

    def change_fixtures(state):
        with closing(sqlite3.connect(server.database)) as db, db:
            db.execute(f"UPDATE fixtures SET state = {state}")

    await server.restart(meanwhile=lambda: change_fixtures("'?' || state"))
    assert "Done" in (await cup.organiser.click(await cup.organiser.slash("games forget"), "Forget me")).text
    assert "damaged" in (await cup.players[0].click(message, "My games")).text
    assert "found no cup" in (await cup.players[0].slash("cup standings")).text
    for table in tables:
        await cup.resign(cup.seated(table)[1], table)
    await server.restart(meanwhile=lambda: change_fixtures("substr(state, 2)"))
    await server.wait(10)
    (final,) = await cup.running()
    assert set(cup.seated(final)) == {cup.seated(table)[0] for table in tables}
