"""A game's end is told as it was, and the same in its text, its pictures and the records."""

import re
from importlib import import_module

import pytest

from data.model.moment import DAY
from data.store.ratings import RATED_GAMES_A_DAY
from render.jaipur import pictures as jaipur
from render.tsar import pictures as tsar
from tests.support.simulated_server import in_earnest


def record_drawing(monkeypatch, pictures, name):
    """The arguments of each picture of a kind, as it is drawn."""
    drawn, draw = [], getattr(pictures, name)
    monkeypatch.setattr(pictures, name, lambda *arguments: drawn.append(arguments) or draw(*arguments))
    return drawn


def crowned(arguments):
    _, names, winners, _ = arguments
    return [names[seat] for seat in winners]


def announced(message):
    return re.findall(r"\*\*(.+?)\*\*", next(line for line in message.text.splitlines() if "🏆" in line))


async def test_a_tsar_leader_who_resigns_is_crowned_nowhere(server, monkeypatch):
    boards, results = (record_drawing(monkeypatch, tsar, name) for name in ("position", "result"))
    players = server.members(3)
    await server.tsar(players)
    table = await server.fast_forward(lambda table: len(table.results) == 2 and table.waiting.secret)
    # With no veto to come, the scores are known now.
    castle, lists = table.state.round.castle, table.state.round.lists
    final = [total + castle.score(own, 3) for total, own in zip(table.results[-1].totals, lists, strict=True)]
    leader, second, _ = sorted(players, key=lambda one: -final[table.seat_of(one.id)])
    assert len(set(final)) == 3
    await leader.slash("tsar vote", choice="yes")
    await leader.resign()
    for player in set(players) - {leader}:
        await player.slash("tsar vote", choice="yes")

    assert announced(server.results[-1]) == announced(server.board) == [second.name]
    assert crowned(results[-1]) == crowned(boards[-1]) == [second.name]
    assert f"#3 {leader.name}" in server.results[-1].text
    assert [("won 1" in (await one.slash("games stats")).text) for one in (leader, second)] == [False, True]
    review = await leader.click(server.board, "Review")
    assert announced(review) == [second.name] and "· resigned\n" in review.text


async def test_a_jaipur_trader_who_is_away_at_the_end_is_crowned_nowhere(server, monkeypatch):
    results = record_drawing(monkeypatch, jaipur, "result")
    left, stayed = await server.jaipur()
    await server.fast_forward(in_earnest)
    await server.wait(301)
    await stayed.click(server.board, "Let the computer play")
    assert f"The computer (for {left.name})" in server.board.text
    assert f"The computer (for {left.name})" in (await stayed.panel()).text
    await server.wait(31)
    assert f"The computer (for {left.name})" in server.pings[-1].text + stayed.dms[-1].text
    await server.fast_forward()
    last_round = max(results, key=lambda arguments: arguments[0].number)
    assert crowned(last_round) == announced(server.results[-1]) == [stayed.name]


async def test_computers_place_by_their_points_when_the_only_person_resigns(server):
    asha = server.member()
    await asha.slash("tsar start", computers=5)
    server.game = "tsar"
    table = await server.fast_forward(lambda table: table.results and table.awaited)
    await asha.resign()
    totals = table.results[0].totals
    rows = re.findall(r"#(\d) .*? · \*\*(\d+)\*\*", server.results[-1].text)
    computers = sorted(totals[1:], reverse=True)
    assert rows == [*((str(computers.index(n) + 1), str(n)) for n in computers), ("6", str(totals[0]))]
    assert "**Asha** resigned." in server.results[-1].text and "=" not in server.results[-1].text
    review = await asha.click(server.board, "Review")
    assert re.findall(r"(\d+) points", review.text) == [points for _, points in rows]


async def test_the_last_one_left_at_tsar_is_told_that_they_win_and_the_first_to_resign_loses_most(server):
    first, second, last = await server.tsar()
    await server.fast_forward(in_earnest)
    await first.resign()
    await second.resign()
    assert "you win" in (await last.slash("tsar resign")).text
    await last.resign()
    assert announced(server.board) == [last.name]
    rows = re.findall(r"#\d (\w+).*\(([+-]\d+)\)", server.results[-1].text)
    assert rows == [(last.name, "+53"), (second.name, "+0"), (first.name, "-53")]


async def test_a_moderator_who_resigned_earlier_closes_a_table_unrated(server):
    moderator = server.member(moderator=True)
    await server.tsar([moderator, *server.members(3)])
    await server.fast_forward(in_earnest)
    await moderator.resign()
    await server.fast_forward(lambda table: len(table.results) == 2)
    picker = await moderator.slash("games-admin close")
    assert (await moderator.choose(picker, *picker.options)).text == "The table is closed, unrated."
    assert "rating" not in server.results[-1].text and "🏆" not in server.board.text


async def test_a_finished_jaipur_board_shows_the_scores(server):
    await server.jaipur()
    table = await server.fast_forward()
    takings = table.results[-1].score.takings
    assert any(one.rupees != sum(one.tokens) for one in takings)
    assert re.findall(r"rupees (\d+)", server.board.alt) == [str(one.rupees) for one in takings]


async def test_a_jaipur_review_ends_where_the_resignation_left_it(server, monkeypatch):
    charts = record_drawing(monkeypatch, import_module("cogs.jaipur.review"), "chart")
    first, second = await server.jaipur()
    await server.step([first])
    await first.resign()
    answer = await second.click(server.board, "Review")
    assert {line.label: line.values[-1] for line in charts[0][1]} == {second.name: 1}
    assert f"**{first.name}** resigned" in answer.text and "no move of yours" not in answer.text


async def test_games_given_up_at_once_build_no_rating(server):
    players = asha, borys = server.members(2)
    for _ in range(5):
        await server.jaipur(players)
        await server.fast_forward(lambda table: table.acts == 2)
        assert "Not rated" in (await borys.slash("jaipur resign")).text
        await borys.resign()
    assert "given up almost at once" in server.results[-1].text
    assert "No rated game" in (await asha.slash("games top")).text
    await server.duel(asha, borys)
    assert "rating 1053" in server.results[-1].text


async def test_a_pair_has_three_rated_games_a_day_and_knows_it_from_the_deal(server):
    asha, borys, chie = server.members(3)
    for _ in range(RATED_GAMES_A_DAY):
        await server.duel(asha, borys)
    await server.jaipur([asha, borys])
    assert "Not rated" in server.board.text
    await server.restart()
    await server.fast_forward()
    assert "Not rated" in server.results[-1].text and "rating" not in server.results[-1].text
    await server.duel(asha, chie)
    await server.wait(DAY + 1)
    await server.duel(asha, borys)
    assert "won 5 of 5" in (await asha.slash("games stats")).text


async def test_neither_playing_in_many_channels_nor_forget_gets_round_the_daily_limit(server):
    players = _, borys = server.members(2)
    for number in range(RATED_GAMES_A_DAY + 1):
        server.channel = server.add_channel(f"room{number}")
        await server.jaipur(players)
        assert ("Not rated" in server.board.text) == (number == RATED_GAMES_A_DAY)
        await server.fast_forward(in_earnest)
    await borys.click(await borys.slash("games forget"), "Forget me")
    await server.jaipur(players)
    assert "Not rated" in server.board.text


async def test_equal_ratings_share_a_place(server):
    asha, borys, chie, dev = server.members(4)
    await server.duel(asha, borys)
    await server.duel(chie, dev)
    assert re.findall(r"\*\*#(\d)", (await asha.slash("games top")).text) == ["1", "1", "3", "3"]


async def test_stats_in_a_dm_give_my_record_by_server(server):
    asha, borys = server.members(2)
    assert "No games yet" in (await asha.slash_in_dm("games stats")).text
    await server.duel(asha, borys)
    server.channel = server.add_guild("**Other**")
    await server.duel(borys, asha)
    _, *servers = (await asha.slash_in_dm("games stats", game="jaipur")).text.split("\n### ")
    ratings = {one.splitlines()[0]: re.search(r"Rating \*\*(\d+)", one)[1] for one in servers}
    assert ratings.pop(r"\*\*Other\*\*") == "947" and list(ratings.values()) == ["1053"]


@pytest.mark.parametrize("situation", ["claim the win", "take your seat back", "you are invited"])
async def test_the_list_begins_with_what_i_can_do(server, situation):
    late, waiting = await server.jaipur()
    await server.wait(301)
    me = waiting
    if situation == "take your seat back":
        await waiting.click(server.board, "Let the computer play")
        me = late
    elif situation == "you are invited":
        me = server.member()
        await server.member().slash("jaipur start", opponent=me)
    await me.slash("tsar start")
    _, first, second = (await me.slash("games list")).text.splitlines()
    assert situation in first and "not started" in second


@pytest.mark.parametrize(
    "names",
    [
        ["Bob", "Bob", "Bob (2)", "bob", "Bob (3)", "Bob"],
        [f"Maximiliana von {letter}" * 2 for letter in "ABCDEF"],
        ["🤖 Pip (normal)", "Someone", "\u200b"],
    ],
)
async def test_no_two_seats_are_named_alike(server, names):
    players = [server.member(name) for name in names]
    await players[0].slash("tsar start", computers=1)
    for player in players[1:]:
        await player.press(server.board, "join")
    written = re.findall("✅ (.*)", server.board.text)
    await players[0].click(server.board, "Start")
    spoken = re.search(r"scored rounds: (.*)\.", server.board.alt)[1].split(", ")
    for shown in (written, spoken):
        assert len({name.casefold() for name in shown}) == len((await server.table()).seats)


@pytest.mark.parametrize(
    ("card", "answer"),
    [
        *((card, "the market has 5") for card in ("1 camel", "a camel", "2 camels", "6 camels", "🐪🐪")),
        *((card, "took 5 camels") for card in ("5 camels", "camel", "all the camels", "all 5 camels")),
        *((card, "took 5 camels") for card in ("ラクダを全部", "усіх верблюдів")),
    ],
)
async def test_a_count_of_camels_must_be_the_markets(server, card, answer):
    first, _ = await server.jaipur()
    assert (await server.table()).view(None).bazaar.market[6] == 5
    assert answer in (await first.slash("jaipur take", card=card)).text


async def test_all_of_a_good_is_what_the_position_holds(server):
    players = await server.jaipur()

    async def mover(condition):
        await server.fast_forward(lambda table: condition(table.view(table.awaited[0])))
        return await server.awaited(players)

    player = await mover(lambda view: view.bazaar.market[5] == view.hand[6] == 2 and sum(view.hand) <= 7)
    assert "one at a time" in (await player.slash("jaipur take", card="all leather")).text
    answer = await player.slash("jaipur exchange", take="all the leather", give="all my camels")
    assert "took 2 leather, and gave 2 camels" in answer.text
    player = await mover(lambda view: view.hand[0] == 2)
    assert "two different" in (await player.slash("jaipur sell", goods="all diamond", count=1)).text
    assert "sold 2 diamonds" in (await player.slash("jaipur sell", goods="all diamond")).text


async def test_a_courtier_may_have_an_article_but_no_count(server):
    first, *_ = await server.tsar()
    assert "only one of each" in (await first.slash("tsar place", courtier="2 artists", floor=1)).text
    assert "Artist → 1" in (await first.slash("tsar place", courtier="the artist", floor=1)).text
