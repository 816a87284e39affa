"""Each game to its end: by commands, by DM buttons, and by channel buttons with DMs closed."""

import pytest

from data.standings import standings

TABLES = [("jaipur", 2), ("tsar", 3), ("tsar", 4), ("tsar", 5), ("tsar", 6)]


async def seat(salon, game, players):
    return await (salon.jaipur(players) if game == "jaipur" else salon.tsar(players))


async def check_the_end(salon, players):
    table = await salon.table()
    assert table.ending == "played"
    assert len(salon.results) == len(table.results)
    assert salon.messages()[-1].id == salon.board.id
    assert len(salon.boards()) == 1
    assert not salon.pings
    for winner in (
        seat for seat, place in zip(table.seats, standings(table).places, strict=True) if place == 1
    ):
        assert f"#1 {winner.name}" in salon.results[-1].text
        assert winner.name in salon.board.text.splitlines()[-1]
    assert salon.results[-1].text.count("rating") == len(players)


async def typed_jaipur_move(player, rng):
    kinds = [("take", "card"), ("sell", "goods"), ("exchange", "take")]
    for command, option in rng.sample(kinds, 3):
        if offered := await player.suggestions(f"jaipur {command}", option):
            # Discord sends a suggestion's name instead of its value once the field is edited.
            options = {option: rng.choice(rng.choice(list(offered.items())))}
            if command == "exchange":
                options["give"] = rng.choice(
                    list(await player.suggestions("jaipur exchange", "give", **options))
                )
            return await player.slash(f"jaipur {command}", **options)
    raise AssertionError("nothing was suggested")


async def typed_tsar_move(player, rng):
    if courtiers := await player.suggestions("tsar promote", "courtier"):
        return await player.slash("tsar promote", courtier=rng.choice(list(courtiers)))
    if courtiers := await player.suggestions("tsar place", "courtier"):
        floor = rng.choice(list((await player.suggestions("tsar place", "floor")).values()))
        return await player.slash("tsar place", courtier=rng.choice(list(courtiers.values())), floor=floor)
    answer = await player.slash("tsar vote", choice="no" if rng.random() < 0.2 else "yes")
    return answer if answer.pictures else await player.slash("tsar vote", choice="yes")


@pytest.mark.parametrize(("game", "count"), TABLES)
async def test_by_commands(salon, game, count):
    players = await seat(salon, game, salon.members(count))
    while not salon.over:
        for player in players:
            if await salon.awaits(player):
                answer = await (typed_jaipur_move if game == "jaipur" else typed_tsar_move)(player, salon.rng)
                assert answer.pictures, answer
    await check_the_end(salon, players)


@pytest.mark.parametrize(("game", "count"), TABLES)
async def test_by_dm_buttons(salon, game, count):
    players = await seat(salon, game, salon.members(count))
    before = len(salon.counted_calls())
    while not salon.over:
        assert any([await player.move_on(player.dm_panel, salon.rng) for player in players])
    await check_the_end(salon, players)
    table = await salon.table()
    # One edit of the board a move, and three calls to put each result above it.
    assert len(salon.counted_calls()) - before <= table.acts + 2 * len(table.results) + count
    assert all("final result" in player.dm_panel.text and len(player.dms) == 1 for player in players)


@pytest.mark.parametrize(("game", "count"), TABLES)
async def test_by_channel_buttons_with_dms_closed(salon, game, count):
    players = salon.members(count)
    for player in players:
        player.close_dms()
    await seat(salon, game, players)
    for player in players:
        await player.click(salon.board, "Play")
    while not salon.over:
        assert any([await player.move_on(player.opened[-1], salon.rng) for player in players])
    await check_the_end(salon, players)
    for player in players:
        assert not player.dms
        assert "final result" in player.opened[-1].text
        path = f"/channels/{player.actor.user.dm_channel.id}/messages"
        assert sum(call.path == path for call in salon.counted_calls()) == 1
