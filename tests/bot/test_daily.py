"""The daily round."""

from random import Random

import pytest

from cogs.core import ai_pool
from data.model.moment import DAY, HOUR


async def table_of(server, player):
    rows = await server.bot.database.read(
        "SELECT max(table_id) FROM dailies JOIN players ON id = player WHERE user = ?", player.id
    )
    return await server.bot.tables.get(rows[0][0])


async def finish(server, player):
    """Gives the margin."""
    await player.slash("jaipur daily")
    takings = (await server.fast_forward(table=await table_of(server, player))).results[0].score.takings
    return takings[0].rupees - takings[1].rupees


async def test_the_same_moves_get_the_same_replies_under_load_and_across_a_restart(server, monkeypatch, long):
    async def play(player, restart_at=None):
        rng, seen = Random(1), []
        for move in range(100 if long else 5):
            if move == restart_at:
                await server.restart()
            panel = await player.slash("jaipur daily")
            if not panel.shows_hand:
                break
            seen.append(panel.alt.replace(player.name, ""))
            await player.move_on(panel, rng)
        return seen

    calm = await play(server.member())
    monkeypatch.setattr(ai_pool, "THINKING_SECONDS", 0)  # as on a host with no time to spare
    for busy in server.members(3):
        await busy.slash_in_dm("jaipur start", computer="hard")
    assert await play(server.member(), restart_at=3) == calm and len(set(calm)) == len(calm)


async def test_it_shows_only_to_its_player_needs_no_dm_and_allows_no_help(server):
    player, other = server.members(2)
    player.close_dms()
    panel = await player.slash("jaipur daily")
    table = await table_of(server, player)
    assert panel.shows_hand and not {"hint", "undo"} & panel.verbs
    assert "without help" in (await player.tap(panel, f"hint:{table.id}:{table.waiting.turn}:")).text
    await player.slash("jaipur board")
    await server.wait(HOUR)
    await player.slash("jaipur take", card="camels")
    await finish(server, player)
    assert not server.counted_calls() and "Rematch" not in (await player.slash("jaipur daily")).labels
    help = await other.slash("games help")
    for verb in ("replay", "step", "review", "history", "watch", "daily-results", "post-daily", "best-move"):
        assert not (await other.tap(help, f"{verb}:{table.id}:0:")).pictures
    assert "no finished game" in (await other.slash("games replay")).text
    assert "one try" in (await player.tap(panel, f"rematch:{table.id}:0:")).text


async def test_the_results_have_my_margin_the_servers_table_my_streak_and_a_card(server):
    asha, borys = server.members(2)
    await finish(server, asha)
    await server.wait(DAY)
    margins = {one.name: await finish(server, one) for one in (asha, borys)}
    results = await asha.slash("jaipur daily")
    assert f"{margins['Asha']:+} rupees. Days in a row: 2" in results.alt
    assert f"**#1** {max(margins, key=margins.get)}" in results.text and "players: 2" in results.text
    await asha.click(results, "Post")
    (post,) = server.messages()
    assert post.pictures == results.pictures and not post.controls and "Borys" not in post.text
    assert "players: 1" in (await asha.slash("jaipur daily", server.add_guild("Other"))).text
    await server.wait(2 * DAY)
    await finish(server, asha)
    assert "Days in a row: 1" in (await asha.slash("jaipur daily")).alt


async def test_a_round_begun_before_midnight_is_finished_first_and_each_day_has_a_deal_of_its_own(server):
    player = server.member()
    await player.slash("jaipur daily")
    begun = await table_of(server, player)
    await server.wait(DAY)
    await finish(server, player)
    assert (await table_of(server, player)).id == begun.id
    await player.slash_in_dm("jaipur start")  # An ordinary game in the DM is not in its way.
    await player.slash_in_dm("jaipur daily")
    today = await table_of(server, player)
    assert today.daily == begun.daily + 1 and today.seed != begun.seed


@pytest.mark.parametrize("way_out", ["resign", "forget"])
async def test_there_is_no_second_try(server, way_out):
    player = server.member("Zebedee")
    await player.slash("jaipur daily")
    if way_out == "resign":
        await player.resign()
        assert "not played to its end" in (await player.slash("jaipur daily")).text
        return
    await player.click(await player.slash("games forget"), "Forget me")
    for trace in (b"Zebedee", player.id.to_bytes(8)):
        assert not any(trace in file.read_bytes() for file in server.database.parent.glob("*.sqlite3*"))
    assert "one try" in (await player.slash("jaipur daily")).text


async def test_a_typed_move_asks_which_table_while_the_daily_is_in_mind(server):
    first, _ = await server.jaipur()
    await first.slash("jaipur daily")
    assert "Which?" in (await first.slash("jaipur take", card="camels")).text
    await server.wait(HOUR)
    await first.slash("jaipur take", card="camels")
    assert (await server.table()).acts == 1 and not (await table_of(server, first)).seats[0].moves
