"""Commands and buttons at a running table."""

import pytest

from tools.standin import messages


async def test_a_typed_move_answers_with_the_panel_and_edits_the_one_board(server):
    first, second = await server.jaipur()
    board = server.board
    answer = await first.slash("jaipur take", card=" CAMELS ")
    assert answer.ephemeral and answer.shows_hand
    assert [one.id for one in server.messages()] == [board.id]
    assert f"{first.name} took" in server.board.text and f"**{second.name}** to play" in server.board.text
    assert server.board.pictures != board.pictures
    assert "Your turn" in second.dm_panel.text and len(first.opened) == 1


@pytest.mark.parametrize(
    ("command", "options", "why"),
    [
        ("take", {"card": "rubies"}, "could not read “rubies”"),
        ("take", {"card": "2 gold"}, "one at a time"),
        ("take", {"card": "gold silver"}, "more than one"),
        ("take", {"card": "g" * 101}, "100 characters"),
        ("take", {"card": "**@everyone"}, "“\\@\u200b”"),
        ("sell", {"goods": "camels"}, "never sold"),
        ("sell", {"goods": "2 cloth", "count": 3}, "two different counts"),
        ("sell", {"goods": "leather", "count": 2**40}, "leather"),
        ("exchange", {"take": "camel gold", "give": "s"}, "“s” could mean"),
        ("exchange", {"take": "2 camels", "give": "2 gold"}, "only given"),
        ("exchange", {"take": "9 gold", "give": "9 camels"}, "five for five"),
    ],
)
async def test_bad_input_gets_its_reason_and_changes_nothing(server, command, options, why):
    first, _ = await server.jaipur()
    assert why in (await first.slash(f"jaipur {command}", **options)).text
    assert (await server.table()).acts == 0


async def test_bystanders_and_those_out_of_turn_get_a_private_reason(server):
    first, second = await server.jaipur()
    bystander, board = server.member(), server.board
    camels = next(one["custom_id"] for one in first.dm_panel.controls if one["custom_id"].endswith("camels"))
    assert "no seat" in (await bystander.click(board, "Play")).text
    assert "no seat" in (await bystander.tap(board, camels)).text
    assert "no such game" in (await bystander.slash("jaipur take", card="camels")).text
    assert "not your turn" in (await second.slash("jaipur take", card="camels")).text
    assert "not your turn" in (await second.tap(board, camels)).text
    assert (
        await second.suggestions("jaipur take", "card")
        == await bystander.suggestions("jaipur take", "card")
        == {}
    )
    assert (await server.table()).acts == 0
    await server.fast_forward()
    assert "game is over" in (await first.tap(server.board, camels)).text


async def test_a_double_tap_moves_once_and_the_panel_says_so(server):
    first, _ = await server.jaipur()
    panel = first.dm_panel
    await first.click(panel, "Camels")
    again = await first.click(panel, "Camels")
    assert again.id == panel.id and "had moved on" in again.text and "Camels" not in again.labels
    assert (await server.table()).acts == 1


async def test_an_event_delivered_twice_is_one_move_even_across_a_restart(server):
    first, second = await server.jaipur()
    await server.fast_forward(
        lambda table: (
            table.view(table.seat_of(first.id)).hand[5] > 2 and table.awaited == [table.seat_of(first.id)]
        )
    )
    await first.slash("jaipur sell", goods="leather", count=1)
    sale = first.last_interaction
    await server.step([second])
    acts = (await server.table()).acts
    for _ in range(2):
        await server.deliver_again(sale)
        await server.restart()
        assert (await server.table()).acts == acts


@pytest.mark.parametrize(
    "forged",
    [
        "",
        "x",
        "move:{t}:0:",
        "move:{t}:0:x 99 6",
        "move:{t}:7:camels",
        "move:{t}:0:sell gold ²",
        "draft:{t}:0:x 0000000 9",
        "ask:{t}:0:camels",
        "ask:{t}:0:sell gold 9",
        "ask:{t}:0:?",
        "continue:{t}:9:x",
        "history-page:{t}:999:999",
        "history-page:{t}:0:",
        "replays:0:999999:",
        "pref-confirm:0:0:x",
        "move:1:0:camels",
        "move:9999999999999999999:0:camels",
        "claim:{t}:0:",
        "takeover:{t}:0:",
        "return:{t}:0:",
        "step:{t}:3:",
        "review:{t}:0:",
        "replay:{t}:0:",
        "close:{t}:0:",
        "rematch:{t}:0:",
        "leave:{t}:0:",
        "cancel:{t}:0:",
        "computer:{t}:0:hard",
        "page:0:9:jaipur",
        "rules:0:0:chess",
        "pref:0:0:user",
        "versus:0:0:x",
        "menu:0:0:",
        "top:0:0:",
        "manage:{t}:0:",
        "remove:{t}:0:1",
        "remove:{t}:0:²",
        "term:{t}:0:pace slow",
        "void:{t}:0:",
        "void-now:{t}:0:",
    ],
)
async def test_a_forged_id_changes_nothing(server, forged):
    first, _ = await server.jaipur()
    table, board = await server.table(), server.board
    assert (await first.tap(board, forged.format(t=table.id))).ephemeral
    assert (await server.table()).version == table.version
    assert [(one.text, one.pictures) for one in server.messages()] == [(board.text, board.pictures)]


async def test_a_move_sent_from_the_board_does_not_put_the_hand_on_it(server):
    first, second = await server.jaipur()
    answer = await first.tap(server.board, f"move:{(await server.table()).id}:0:camels")
    await server.step([second])
    assert answer.ephemeral and not server.board.shows_hand


async def test_a_sale_button_says_what_for_and_smaller_sales_are_beside_it(server):
    players = await server.jaipur()
    table = await server.fast_forward(lambda table: table.view(table.awaited[0]).hand[5] == 3)
    player = await server.awaited(players)
    pile = table.state.round.bazaar.piles[5]
    sales = await player.click(await player.past_turning_point(await player.panel()), "Sell")
    assert f"Sell 3 leather: {sum(pile[:3])} + bonus" in sales.labels
    await player.click(sales, f"Sell 2 leather: {sum(pile[:2])}")
    assert f"sold 2 leather for {sum(pile[:2])}." in server.board.text


async def test_a_tap_to_the_throne_asks_once_more_and_the_ballot_shows_my_stake(server):
    players = await server.tsar()
    table = await server.fast_forward(lambda table: 5 in table.state.round.castle.floors)
    player = await server.awaited(players)
    panel = await player.panel()
    panel = await player.click(panel, table.view(None).castle.on(5)[0].word.title())
    assert (await server.table()).acts == table.acts
    ballot = await player.click(panel, "Confirm")
    view = (await server.table()).view(table.awaited[0])
    assert f"you score **{view.castle.points(view.favourites)}**" in ballot.text
    assert "“No” cards in hand: 2" in ballot.alt and ballot.labels[:2] == ["Yes", "No"]
    await player.click(ballot, "No")
    assert "1 of 3 have voted" in server.board.text
    assert "a vote is final" in (await player.slash("tsar vote", choice="yes")).text


async def test_a_scored_round_has_its_own_message_and_does_not_linger(server):
    players = await server.jaipur()
    table = await server.fast_forward(lambda table: table.results)
    (result,), score = server.results, table.results[0].score
    for takings, seat in zip(score.takings, table.seats, strict=True):
        assert f"{seat.name}: goods {sum(takings.tokens)} + bonuses {sum(takings.bonuses)}" in result.text
        assert f"= **{takings.rupees}**" in result.text
    assert result.text.endswith(f"{table.seats[score.winner].name} wins a seal.")
    assert result.id < server.board.id and "took" not in server.board.text and "sold" not in server.board.text
    assert all("Round 1 is scored" in one.dm_panel.text for one in players)
    mover = await server.step(players)
    assert [one for one in players if "Round 1 is scored" not in (await one.panel()).text] == [mover]


async def test_resigning_asks_first(server):
    first, second = await server.jaipur()
    question = await second.slash("jaipur resign")
    await second.click(question, "Keep playing")
    assert not server.over
    await second.click(await second.choose(server.board, "Resign"), "Resign")
    assert f"**{first.name}** wins" in server.board.text and "Not rated" in server.results[0].text
    assert all("Rematch" in one.dm_panel.labels for one in (first, second))


async def test_board_moves_the_board_down_but_cannot_flood(server):
    first, _ = await server.jaipur()
    old, bystander = server.board, server.member()
    await bystander.slash("jaipur board")
    (new,) = server.messages()
    assert new.id > old.id and new.text == old.text
    calls = len(server.counted_calls())
    for _ in range(5):
        assert str(new.id) in (await first.slash("jaipur board")).text
    assert len(server.counted_calls()) == calls
    await server.wait(21)
    await first.choose(server.board, "Move the board down")
    assert [board.id > new.id for board in server.boards()] == [True]


async def test_a_pick_from_the_boards_menu_is_cleared_but_cannot_flood(server):
    first, _ = await server.jaipur()
    calls = len(server.counted_calls())
    for _ in range(4):
        assert "Market" in (await first.choose(server.board, "The board in words")).text
    assert [call.method for call in server.counted_calls()[calls:]] == ["PATCH"]


async def test_elsewhere_a_command_means_the_table_that_awaits_me_or_asks_which(server):
    asha, channels = server.member(), []
    for name in ("one", "two"):
        server.channel = server.add_channel(name)
        channels.append(server.channel)
        players = await server.jaipur([asha, server.member()])
        if players[0] is not asha:
            await server.fast_forward(lambda table: table.acts and table.awaited == [0])
    question = await asha.slash_in_dm("jaipur take", card="camels")
    assert "Which" in question.text and len(question.options) == 2
    await asha.choose(question, "Jaipur: Asha, Borys")
    assert ["Asha took" in server.boards(one)[0].text for one in channels] == [True, False]
    await asha.slash_in_dm("jaipur take", card="camels")
    assert "Asha took" in server.board.text


@pytest.mark.parametrize(("game", "count"), [("jaipur", 5), ("tsar", 4)])
async def test_the_rules_are_a_few_illustrated_pages(server, game, count):
    asha = server.member()
    pages = [await asha.slash(f"{game} rules")]
    while "Next" in pages[-1].labels:
        pages.append(await asha.click(pages[-1], "Next"))
    assert len({page.pictures[0] for page in pages}) == count and len({page.id for page in pages}) == 1
    assert (await asha.click(pages[-1], "Back")).text == pages[-2].text


async def test_after_a_restart_old_buttons_work_and_true_messages_cost_no_call(server):
    first, _ = await server.jaipur()
    panel, calls = first.dm_panel, len(server.counted_calls())
    await server.restart(down=5)
    assert len(server.counted_calls()) == calls
    await first.tap(panel, messages.next_tap(panel.json, server.rng))
    await first.move_on(first.dm_panel, server.rng)
    assert (await server.table()).acts == 1 and first.name in server.board.text


async def test_the_bot_registers_its_commands_and_needs_no_privileged_intent(server):
    assert len(server.member(moderator=True).commands()) == 37
    assert [name for name, on in server.bot.intents if on] == ["guilds"]
