"""What makes a turn comfortable on a phone: steady buttons, short exchanges, second thoughts and history."""

import pytest
from msgspec.structs import replace

from rules.game import put
from rules.jaipur.cards import CAMEL, Card
from rules.tsar.court import OUT
from tests.support.simulated_server import simulated_server
from tools.standin import messages


def all_labels(message):
    """Those of disabled buttons too."""
    return [part["label"] for part in messages.walk(message.json["components"]) if "label" in part]


async def awaited_panel(server, players, position):
    """The player who is awaited once their view fits, and their panel."""
    await server.fast_forward(lambda table: position(table.view(table.waiting.seats[0])))
    player = await server.awaited(players)
    return player, await player.past_turning_point(await player.panel())


async def ready_to_exchange(server):
    """A trader and their panel. The market has two gold, and they hold cloth, leather and camels."""
    players, hand = await server.jaipur(), (0, 0, 0, 1, 0, 1, 2)
    table = await server.table()
    round, seat = table.state.round, table.awaited[0]
    traders = put(round.bazaar.traders, seat, replace(round.bazaar.traders[seat], held=2, herd=2))
    bazaar = replace(round.bazaar, market=(0, 2, 0, 0, 0, 0, 3), traders=traders)
    round = replace(round, bazaar=bazaar, hands=put(round.hands, seat, hand))
    server.bot.tables._cache[table.id] = replace(table, state=replace(table.state, round=round))
    return players[0], await players[0].panel()


@pytest.mark.parametrize("game", ["jaipur", "tsar"])
async def test_buttons_keep_their_places(server, game):
    players, layouts = await server.seat(game, server.members(2 if game == "jaipur" else 3)), set()
    for _ in range(25):
        player = await server.awaited(players)
        panel = await player.past_turning_point(await player.panel())
        if not (await server.table()).waiting.secret:
            layouts.add(tuple(one for one in all_labels(panel) if one != "Learn to play"))
        await player.move_on(panel, server.rng)
    assert len(layouts) == 1


async def test_no_floor_appears_where_a_courtier_was_just_tapped(server):
    def rows_from_the_foot(panel):
        parts = messages.walk(panel.json["components"])
        return [part["components"] for part in parts if part["type"] == messages.ROW][::-1]

    first, *_ = await server.tsar()
    panel = await first.panel()
    for height, row in enumerate(rows_from_the_foot(panel)):
        if row[0]["custom_id"].startswith("draft:"):
            floors = await first.click(panel, row[0]["label"])
            under_the_thumb = rows_from_the_foot(floors)[height : height + 1]
            assert "move" in floors.verbs and "move:" not in str(under_the_thumb)


async def test_the_tsar_lesson_leaves_room_for_its_text(server):
    player = server.member()
    assert (await player.slash("tsar learn")).labels == ["👉 Artist", "Banker", "Cook", "Duchess"]
    await player.slash("games prefs", words=True)
    assert len((await player.slash("tsar learn")).labels) == 13


async def test_a_full_hand_says_why_no_good_can_be_taken(server):
    _, panel = await awaited_panel(server, await server.jaipur(), lambda view: sum(view.hand[:CAMEL]) == 7)
    assert "hand is full" in panel.text and "Gold" in all_labels(panel) and "Gold" not in panel.labels


@pytest.mark.parametrize("confirm", [False, True])
@pytest.mark.parametrize(
    ("picks", "given"),
    [
        ([], "2 camels"),
        (["− Cloth"], "1 cloth and 1 camel"),
        (["− Cloth", "− Leather"], "1 cloth and 1 leather"),
    ],
)
async def test_an_exchange_takes_four_taps_with_camels_and_six_without(server, picks, given, confirm):
    player, panel = await ready_to_exchange(server)
    await player.slash("games prefs", confirm=confirm)
    for label in ("Exchange", "+ Gold", "+1 Gold", *picks):
        assert "Confirm" not in panel.labels or label.startswith("−")
        panel = await player.click(panel, label)
    assert "Take:** 2 gold" in panel.text and f"Give:** {given}" in panel.text
    await player.click(panel, "Confirm")
    assert f"{player.name} took 2 gold, and gave {given}." in server.board.text


async def test_changing_what_to_take_keeps_the_payment(server):
    player, panel = await ready_to_exchange(server)
    for label in ("Exchange", "− Cloth", "+ Gold", "+1 Gold", "+2 Gold"):
        panel = await player.click(panel, label)
    assert (
        "Take:** nothing" in panel.text and "Give:** 1 cloth" in panel.text and "2 more to take" in panel.text
    )


async def test_the_menus_of_an_earlier_release_still_lead_to_an_exchange(server):
    player, panel = await ready_to_exchange(server)
    panel = await player.tap(panel, f"{panel.id_of('Exchange')} 11", ["6a", "6b"])
    await player.click(panel, "Confirm")
    assert "took 2 gold, and gave 2 camels" in server.board.text


@pytest.mark.parametrize(
    ("pace", "preference", "asks"),
    [("live", None, False), ("slow", None, True), ("live", True, True), ("slow", False, False)],
)
async def test_a_tapped_move_asks_first_in_slow_games_or_by_preference(server, pace, preference, asks):
    first, _ = await server.jaipur(pace=pace)
    if preference is not None:
        await first.slash("games prefs", confirm=preference)
    panel = await first.click(first.dm_panel, "Camels")
    assert (await server.table()).acts == (0 if asks else 1)
    if asks:
        assert "camels**?" in panel.text
        panel = await first.click(await first.click(panel, "Back"), "Camels")
        await first.click(panel, "Confirm")
    assert f"{first.name} took" in server.board.text


async def test_every_tsar_move_asks_just_once_and_the_preference_can_be_put_back(server):
    players = await server.tsar(pace="slow")
    while not (await server.table()).view(None).election:
        player, verbs = await server.awaited(players), []
        panel = await player.panel()
        while not verbs or verbs[-1] != "move":
            custom_id = messages.next_tap(panel.json, server.rng)
            verbs.append(custom_id.partition(":")[0])
            question, panel = panel, await player.tap(panel, custom_id)
        assert question.labels[-1] == "Back" and question.verbs == {"move", "draft"}
        assert "?" in question.text and verbs.count("ask") <= 1
    await player.choose(await player.slash("games prefs", confirm=False), "Confirm moves: in slow games")
    assert (await server.bot.people.get(player.id)).confirm is None


async def test_someone_elses_vote_leaves_my_question_standing(server):
    asha, borys, _ = await server.tsar(pace="slow")
    await server.fast_forward(lambda table: table.waiting.secret)
    ballot = await asha.panel()
    await asha.click(ballot, "No")
    await borys.slash("tsar vote", choice="yes")
    question = server.message(ballot.id)
    assert "1 of 3 have voted" in question.text and "Vote **No**?" in question.text
    await asha.click(question, "Confirm")
    assert "Refresh" in (await asha.click(ballot, "Yes")).labels  # as on a panel that is out of date


async def test_a_board_that_could_not_be_posted_anew_stays_where_it_is(server):
    first, _ = await server.jaipur()
    board = server.board
    await server.wait(200)
    await server.member().say("Hello")
    await server.deny(server.durbar, "send_messages")
    await first.click(first.dm_panel, "Camels")
    assert server.board.id == board.id and "took" in server.board.text


async def test_long_names_stay_distinct_in_the_history(server):
    players = await server.jaipur([server.member("Alexander the Great") for _ in range(2)])
    for _ in players:
        await server.step(players)
    history = (await players[0].click(server.board, "History")).text
    assert history.count("Alexander the Gre…") == history.count("Alexander the… (2)") == 1


async def test_in_words_the_buttons_say_what_the_picture_would(server):
    first, *_ = players = await server.tsar()
    await first.slash("games prefs", words=True)
    table = await server.fast_forward(lambda table: table.acts == 12)
    panel = await first.panel()
    assert table.awaited == [table.seat_of(players[0].id)] and panel.shows_hand and not panel.pictures
    assert all("→" in label for label in panel.labels[: panel.labels.index("Vote ahead")])


async def test_jaipurs_history_lists_every_move_and_what_memory_knows(server):
    players = await server.jaipur()
    table = await server.fast_forward(lambda table: table.results and table.view(None).bazaar.deck < 30)
    me = next(one for one in players if table.seat_of(one.id) == 0)
    page = await me.click(me.dm_panel, "History")
    sold, rival = table.state.round.bazaar.sold, table.state.round.bazaar.traders[1]
    hidden_gold = table.state.round.deck.count(Card.GOLD) + table.state.round.hands[1][Card.GOLD]
    assert f"Gold: {sold[Card.GOLD]} sold, {hidden_gold - rival.seen[Card.GOLD]} unseen" in page.text
    assert page.text.count("took openly") == 1 and "round 2" in page.text

    told = 0
    for label in ("Round 1", "Round 2"):
        page = await me.click(page, label)
        assert ("Round 1 is scored" in page.text) == (label == "Round 1")
        told += page.text.count(".** ")
        while "Earlier" in page.labels:
            page = await me.click(page, "Earlier")
            told += page.text.count(".** ")
        assert "**1.**" in page.text
    assert told == table.acts - 1  # The round's last move is part of its result.
    assert (await server.member().click(server.board, "History")).text.count("took openly") == 2


async def vote(server, players, against):
    await server.fast_forward(lambda table: table.waiting.secret)
    candidate = (await server.table()).view(None).castle.candidate
    for player in players:
        await player.slash("tsar vote", choice="no" if player in against else "yes")
    return candidate.word.title()


async def test_a_veto_has_its_picture_everywhere_until_play_goes_on(server):
    players = await server.tsar()
    name = await vote(server, players, against=players[:1])
    verdict = server.board.pictures
    assert all(one.dm_panel.pictures == one.opened[-1].pictures == verdict for one in players)
    assert f"No from {players[0].name}" in server.board.alt

    mover = await server.awaited(players)
    panel = await mover.click(mover.opened[-1], "Continue")
    assert panel.shows_hand and (await mover.panel()).shows_hand and server.board.pictures == verdict
    await mover.move_on(mover.opened[-1], server.rng)
    assert server.board.pictures != verdict and all(one.opened[-1].shows_hand for one in players)
    history = (await mover.click(server.board, "History")).text
    assert f"**{name}** was voted out" in history and "No from" not in history


async def test_a_favourite_who_is_out_is_marked_in_words_too(server):
    players = await server.tsar()
    player, panel = await awaited_panel(
        server, players, lambda view: view.verdict and set(view.castle.on(OUT)) & set(view.favourites)
    )
    assert "(out)" in panel.alt.splitlines()[0] and player.name in panel.alt


@pytest.mark.parametrize("game", ["jaipur", "tsar"])
async def test_each_player_sees_a_rounds_result_before_the_new_deal(server, game):
    players = await server.seat(game, server.members(2 if game == "jaipur" else 3))
    await server.fast_forward(lambda table: table.results)
    (result,), moment = server.results, server.board
    assert ("wins a seal" if game == "jaipur" else "is Tsar") in moment.alt
    mover = await server.step(players)
    assert server.board.pictures != moment.pictures
    for player in players:
        panel = await player.panel()
        assert (panel.pictures == result.pictures) == (player is not mover)
        assert (await player.past_turning_point(panel)).shows_hand and (await player.panel()).shows_hand


async def test_a_computer_lets_a_turning_point_be_seen(tmp_path):
    def veto_before_a_computer(table):
        return table.view(None).verdict and table.recent and not table.awaited

    async with simulated_server(tmp_path / "durbar.sqlite3", pause=1.2) as server:
        await server.seat("tsar", [server.member()], computers=5)
        shown = []
        server.fake.watch = lambda message, files: shown.append((server.fake.clock.steady(), message["id"]))
        await server.fast_forward(veto_before_a_computer)
        await server.wait(20)
        verdict_at, next_at, *_ = [at for at, id in shown if id == str(server.board.id)]
        assert next_at - verdict_at > 4


async def test_a_live_board_follows_the_talk_but_not_other_boards(server):
    tables = [await server.jaipur(server.members(2)) for _ in range(2)]

    async def boards_after_moves():
        await server.wait(100)
        for players in tables:
            for player in players:
                await player.move_on(await player.panel(), server.rng)
        return [board.id for board in server.boards()]

    at_first = [board.id for board in server.boards()]
    for _ in range(3):
        assert await boards_after_moves() == at_first
    await server.member().say("Who is winning?")
    moved = await boards_after_moves()
    assert len(moved) == 2 and min(moved) > max(at_first)
    await server.member().say("Well?")
    assert await boards_after_moves() == moved  # It is too soon.
    moved_again = await boards_after_moves()
    assert min(moved_again) > max(moved)
    for _ in range(3):
        assert await boards_after_moves() == moved_again
    assert all(one.name in server.boards()[0].text.splitlines()[1] for one in tables[0])


@pytest.mark.parametrize("name", ["李小龙", "민준2", "محمد", "अर्जुन", "สมชาย", "🐫", "می‌خواهم"])
async def test_a_name_that_the_font_lacks_is_drawn_as_the_username(server, name):
    players = [server.member("xiao.long"), server.member()]
    server.fake.world.user(players[0].id).global_name = name
    await server.duel(*players)
    await server.restart()
    scene = server.bot.scenes.public(await server.table())
    assert scene.names.drawn[0] == "xiao.long" and f"{name} (xiao.long)" in server.board.text
    assert f"{name} (xiao.long)" in (await players[0].slash("games stats")).text
    await players[0].click(await players[0].slash("games forget"), "Forget me")
    assert not any(b"xiao.long" in file.read_bytes() for file in server.database.parent.glob("*.sqlite3*"))


async def test_a_name_too_long_for_the_pictures_is_drawn_as_the_username_or_the_seat(server):
    long = "Maximiliana von Hohenzollern III"
    players = [server.member(name, nick=long) for name in ("max", "w" * 32)]
    players += [server.member(nick="Wolfgang W") for _ in range(2)]
    await server.seat("tsar", players, computers=2)
    names = server.bot.scenes.public(await server.table()).names
    assert [one for one in names.drawn if "🤖" not in one] == ["max", "Player 4", "Wolfgang W", "Player 6"]
    assert all(told in server.board.text for told in (f"{long} (max)", f"{long} (Player 4)", "W (Player 6)"))


async def test_a_username_is_stored_only_where_it_is_needed(server):
    players = [server.member("asha.k"), server.member()]
    server.fake.world.user(players[0].id).global_name = "🐫 Аша"
    await server.jaipur(players)
    assert not any(b"asha.k" in file.read_bytes() for file in server.database.parent.glob("*.sqlite3*"))


async def test_the_replay_menu_tells_who_won_and_reaches_older_games(server):
    asha, borys = server.members(2)
    await server.jaipur([asha, borys])
    table = await server.fast_forward()
    for _ in range(10):
        await server.jaipur([asha, borys])
        await borys.resign()
    menu = await asha.slash("games replay")
    assert all(one["description"].startswith("🏆 Asha") for one in menu.controls[0]["options"])
    (oldest,) = (await asha.click(menu, "Older games")).controls[0]["options"]
    assert "{}–{}".format(*table.state.seals) in oldest["description"]


async def test_lobbies_offer_and_promise_only_what_holds(server):
    asha, borys, *others = server.members(6)
    await asha.slash("jaipur start", opponent=borys)
    assert "a challenge" in server.board.text and "1 of 2" in server.board.text
    await asha.click(server.board, "Cancel")
    await asha.slash("tsar start", computers=2)
    assert "no clock" in server.board.text and "cards" not in asha.opened[-1].text.split("\n")[0]
    for player in (borys, *others):
        await player.click(server.board, "Join" if "Join" in server.board.labels else "Replace a computer")
    assert "Five minutes" in server.board.text and "join" not in server.board.verbs
    await asha.click(server.board, "Start")
    await server.fast_forward()
    await asha.click(server.board, "Rematch")
    assert server.board.labels == ["Accept", "Decline", "Manage", "Cancel"]
