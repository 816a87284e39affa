"""Playing alone: lessons, hints, undo and reviews."""

import asyncio
import re
from random import Random

import pytest
from msgspec.structs import replace

from cogs.core.ai_pool import WorkerError
from render.catalogue import LANGUAGES
from tests.bot.test_secrets import as_seen, reimagine
from tests.support.simulated_server import simulated_server
from tools.standin import messages

GAMES = ("jaipur", "tsar")
# In order, the kinds of move that a lesson has its player make.
TAUGHT = {
    "jaipur": ["take", "camels", "x", "sell", "sell", "sell"],
    "tsar": ["place", "place", *["promote", "vote"] * 2],
}


def marked(screen):
    (label,) = [label for label in screen.labels if label.startswith("👉")]
    return label


async def alone(server, game, moves=0):
    """A player against easy computers, at their turn after so many moves of their own."""
    player = server.member()
    server.game = game
    await player.tap(await player.slash("games help"), f"versus:0:0:{game} easy live")
    await server.fast_forward(lambda table: table.seats[0].moves >= moves and table.awaited)
    return player


async def own_panel(player):
    return await player.past_turning_point(await player.panel())


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("language", "words", "in_dm"),
    list(zip(LANGUAGES, (False, True, False), (False, False, True), strict=True)),
)
async def test_following_the_mark_makes_every_kind_of_move_and_ends_at_a_game(
    server, game, language, words, in_dm
):
    player, made, taps = server.member(locale=language), [], 0
    await player.slash("games prefs", words=words)
    screen = await player.slash(f"{game} learn", player.dm_channel if in_dm else None)
    while "versus" not in screen.verbs:
        assert bool(screen.pictures) != words and not (words and re.search("右|左|矢印", screen.text))
        if (custom_id := screen.id_of(marked(screen))).startswith("lesson-move"):
            made.append(custom_id.split(" ")[1])
        screen, taps = await player.tap(screen, custom_id), taps + 1
        if taps == 3:
            await server.restart()
    assert made == TAUGHT[game] and taps <= 15 and not server.messages()
    await player.press(screen, "versus")
    assert "hint" in " ".join(
        part.get("custom_id", "") for part in messages.walk(player.dm_panel.json["components"])
    )


@pytest.mark.parametrize("game", GAMES)
async def test_any_other_tap_in_a_lesson_leaves_a_way_on(server, game):
    player, rng, strayed = server.member(), Random(1), 0
    screen = await player.slash(f"{game} learn")
    while "versus" not in screen.verbs:
        screen = await player.click(screen, rng.choice([marked(screen), rng.choice(screen.labels)]))
        strayed += "a move too" in screen.text
    assert strayed and ("wins a seal" if game == "jaipur" else "is Tsar") in screen.alt


async def test_a_newcomer_is_offered_the_lesson_until_they_have_moved_or_taken_it(server):
    first, second = await server.jaipur()
    assert {"Learn Jaipur", "Learn Tsar"} <= set((await first.slash("games help")).labels)
    lesson = await second.click(await second.panel(), "Learn to play")
    assert (await second.tap(lesson, "lesson-draft:0:7:jaipur ")).labels == ["Back to the game", "Rules"]
    await first.click(first.dm_panel, "Camels")
    await server.restart()
    for player in (first, second):
        assert "learn" not in (await player.panel()).verbs
        assert [one for one in (await player.slash("games help")).labels if "Learn" in one] == ["Learn Tsar"]


@pytest.mark.parametrize("game", GAMES)
async def test_a_hint_can_be_played_and_keeps_the_game_out_of_the_records(server, game):
    player = await alone(server, game, moves=4)
    hint = await player.click(await own_panel(player), "Hint")
    assert "I would **" in hint.text and "-# " in hint.text and hint.shows_hand
    await player.click(hint, "Confirm")
    await server.restart()
    assert (await server.table()).seats[0].moves == 5
    await player.resign()
    assert "Played with help" in server.results[-1].text
    assert "computer" not in (await player.slash("games stats")).text


async def test_there_is_no_help_at_a_table_with_another_person_even_one_who_has_resigned(server):
    asha, borys = await server.seat("tsar", server.members(2), computers=1)
    await borys.resign()
    table = await server.fast_forward(lambda table: table.seats[0].moves and table.awaited)
    panel = await own_panel(asha)
    assert not {"hint", "undo"} & panel.verbs
    for custom_id in (f"hint:{table.id}:{table.waiting.turn}:", f"undo:{table.id}:1:"):
        assert "only for games against computers" in (await asha.tap(panel, custom_id)).text
    await server.fast_forward(lambda table: table.results)
    assert "not finished" in (await asha.tap(panel, f"review:{table.id}:1:")).text


@pytest.mark.parametrize("game", GAMES)
async def test_undo_returns_to_before_my_move_once_and_holds_after_a_restart(server, game):
    player = await alone(server, game, moves=1)
    before = await own_panel(player)
    history = (await player.click(before, "History")).text
    await player.move_on(before, server.rng)
    await server.fast_forward(lambda table: table.awaited)
    after = await own_panel(player)
    assert (await player.click(after, "Undo")).pictures == before.pictures != after.pictures
    assert "moved on" in (await player.click(after, "Undo")).text
    await server.restart()
    panel = await own_panel(player)
    assert panel.pictures == before.pictures and (await player.click(panel, "History")).text == history
    stale = next(
        one["custom_id"] for one in before.controls if one["custom_id"].startswith(("move", "draft"))
    )
    assert "moved on" in (await player.tap(panel, stale)).text
    assert "Undo" not in (await player.click(panel, "Undo")).labels
    await player.move_on(await own_panel(player), server.rng)
    assert "Played with help" in (await player.resign()).text
    assert (await player.click(server.board, "Review")).pictures
    assert (await player.click(server.board, "Replay")).pictures


async def test_undo_keeps_a_ballot_that_was_left_after_the_move(server):
    player = await alone(server, "tsar", moves=1)
    await player.slash("tsar vote", choice="yes", courtier="all")
    await player.click(await own_panel(player), "Undo")
    await server.restart()
    table = await server.table()
    assert table.seats[0].moves == 0 and all(table.view(0).advance_ballots)


async def test_undo_does_not_reach_into_a_scored_round(server):
    player = await alone(server, "jaipur")
    table = await server.fast_forward(lambda table: table.results)
    panel = await own_panel(player)
    assert "Undo" not in panel.labels
    assert (
        "no move in this round" in (await player.tap(panel, f"undo:{table.id}:{table.seats[0].moves}:")).text
    )


@pytest.fixture
def no_thinking(monkeypatch):
    """Computers' own moves do not repeat, so theirs come from the server's seed too."""
    monkeypatch.setattr("cogs.computers._awaited_computers", lambda table: [])


async def first_rounds_review(server, game):
    player = await alone(server, game)
    await server.fast_forward(lambda table: table.results)
    review = await player.click(await player.panel(), "Review")
    history = await player.click(await player.click(await own_panel(player), "History"), "Round 1")
    assert (await player.click(history, "Review")).text == review.text
    return player, review


@pytest.mark.parametrize("game", GAMES)
async def test_a_rounds_review_shows_a_costly_move_to_try_again(no_thinking, server, game):
    player, review = await first_rounds_review(server, game)
    assert re.search(r"Accuracy \*\*\d+%", review.text) and "🎲 Round 1" in review.text
    position = await player.click(review, "Look at move 1")
    assert position.shows_hand and "less chance" in position.text and "I would" not in position.text
    assert "I would" in (await player.click(position, "Show the best move")).text
    acts, verdicts = (await server.table()).acts, set()
    for _ in range(4):
        screen = await player.click(position, "Try again")
        while "Try again" not in screen.labels:
            offered = [one["custom_id"].removeprefix("retry-") for one in screen.controls]
            screen = await player.tap(screen, f"retry-{messages.towards_a_move(offered, server.rng, 0)}")
        verdicts.add(screen.text)
    assert all(re.search("less chance|as good|choice too", one) for one in verdicts)
    table = await server.table()
    assert table.acts == acts and not table.excluded
    assert "not finished" in (await player.tap(review, f"review:{table.id}:2:")).text


@pytest.mark.logs_errors
async def test_a_review_says_at_once_that_it_is_under_way_and_later_if_it_failed(server, monkeypatch):
    player = await alone(server, "jaipur", moves=2)
    await player.resign()

    async def fail_slowly(*_):
        await asyncio.sleep(0.5)
        raise WorkerError

    monkeypatch.setattr(server.bot.pool, "call", fail_slowly)
    server.calls.clear()
    answer = await player.click(server.board, "Review")
    await server.wait(1)
    assert "Going through the moves" in str(server.calls[0].body)
    assert "went wrong" in server.message(answer.id).text


async def test_a_move_of_the_running_round_cannot_be_looked_at(server):
    player = await alone(server, "jaipur", moves=2)
    panel, table = await own_panel(player), await server.table()
    answers = {
        (await player.tap(panel, f"best-move:{table.id}:{step}:")).text for step in range(table.acts + 2)
    }
    assert answers == {"That game is not finished.", "That button no longer does anything."}


async def test_a_vote_that_went_with_a_move_is_a_decision_of_its_own(server):
    player = await alone(server, "tsar")
    table = await server.fast_forward(
        lambda table: table.awaited and table.view(0).castle.on(5) and not table.waiting.secret
    )
    await player.slash("tsar promote", courtier=table.view(0).castle.on(5)[0].word, vote="yes")
    await player.resign()
    answer = await player.tap(server.board, f"mistake:{table.id}:{table.seats[0].moves + 1}:")
    assert "Vote Yes" in answer.text


async def test_accuracy_is_charted_for_its_player_alone(server):
    player = await alone(server, "jaipur")
    await server.fast_forward(lambda table: table.seats[0].moves == 8)
    await player.resign()
    figure = re.search(r"Accuracy \*\*(\d+%)", (await player.click(server.board, "Review")).text)[1]
    stats = await player.slash("games stats")
    assert f"Accuracy: **{figure}**" in stats.text and "accuracy" in stats.alt
    assert "Accuracy" not in (await server.member().slash("games stats", member=player)).text


@pytest.mark.parametrize("game", GAMES)
async def test_no_hint_or_advice_changes_with_secrets_that_its_player_may_not_know(
    tmp_path, no_thinking, game
):
    """Only a review's lines on luck use hindsight, and only that of a scored round."""

    async def sees(world):
        async with simulated_server(tmp_path / f"{world}.sqlite3") as server:
            player = await alone(server, game)
            await server.fast_forward(lambda table: table.results and table.awaited)
            tables = server.bot.tables
            true_history = tables.history

            async def imagined_history(id):
                return [
                    (replace(table, state=table.game.imagine(table.view(0), Random(world))), act)
                    for table, act in await true_history(id)
                ]

            tables.history = imagined_history
            server.bot.pool.call = without_luck(server.bot.pool.call)
            await reimagine(server, 0, world)
            review = await player.tap(await player.panel(), f"review:{(await server.table()).id}:1:")
            position = await player.click(review, "Look at move 1")
            seen = [review, position, await player.click(position, "Show the best move")]
            return [as_seen(one) for one in (*seen, await player.click(await own_panel(player), "Hint"))]

    assert await sees(1) == await sees(2)


def without_luck(call):
    async def calling(function, *arguments):
        return 0 if function.endswith(":luck") else await call(function, *arguments)

    return calling
