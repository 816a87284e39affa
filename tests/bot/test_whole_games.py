"""Each game to its end: by commands, by DM buttons, and by channel buttons with DMs closed."""

import pytest

from data.model.standings import standings
from tests.support.games import COGS, every_game
from tests.support.typed_moves import BY_GAME

# Without `--long`, the ways of playing share Tsar's table sizes between them.
TSAR_SIZES = {
    "test_by_commands": (3, 5),
    "test_by_dm_buttons": (6,),
    "test_by_channel_buttons_with_dms_closed": (4,),
}


def pytest_generate_tests(metafunc):
    if tsar_sizes := TSAR_SIZES.get(metafunc.function.__name__):
        games = [
            cog.game for cog in COGS if cog.game.name in BY_GAME or metafunc.function is not test_by_commands
        ]
        tables = [(game, count) for game in games for count in game.rules.players]
        if not metafunc.config.getoption("long"):
            tables = [(game, count) for game, count in tables if game.name != "tsar" or count in tsar_sizes]
        metafunc.parametrize(
            ("game", "count"), tables, ids=[f"{game.name}-{count}" for game, count in tables]
        )


@pytest.fixture
def server(server_of_all_games):
    return server_of_all_games


async def check_the_end(server, players):
    table = await server.table()
    assert table.ending == "played"
    assert len(server.results) == max(len(table.results), 1)
    assert server.messages()[-1].id == server.board.id
    assert len(server.boards()) == 1
    assert not server.pings
    for winner in (
        seat for seat, place in zip(table.seats, standings(table).places, strict=True) if place == 1
    ):
        assert f"#1 {winner.name}" in server.results[-1].text
        assert winner.name in server.board.text.splitlines()[-1]
    assert server.results[-1].text.count("rating") == len(players)


async def test_by_commands(server, game, count):
    players = await server.seat(game.name, server.members(count))
    await server.play_out_by_commands(players)
    await check_the_end(server, players)


async def test_by_dm_buttons(server, game, count):
    players = await server.seat(game.name, server.members(count))
    before = len(server.counted_calls())
    await server.play_out_by_buttons(players, lambda player: player.dm_panel)
    await check_the_end(server, players)
    table = await server.table()
    # One edit of the board a move, and three calls to put each result above it.
    assert len(server.counted_calls()) - before <= table.acts + 2 * len(server.results) + count
    assert all("final result" in player.dm_panel.text and len(player.dms) == 1 for player in players)


async def test_by_channel_buttons_with_dms_closed(server, game, count):
    players = server.members(count)
    for player in players:
        player.close_dms()
    await server.seat(game.name, players)
    for player in players:
        await player.click(server.board, "Play")
    await server.play_out_by_buttons(players, lambda player: player.opened[-1])
    await check_the_end(server, players)
    for player in players:
        assert not player.dms
        assert "final result" in player.opened[-1].text
        assert len(server.calls_to(player.dm_channel)) == 1


@every_game
async def test_every_shared_command_and_button_works_against_the_computer(server, game):
    asha = server.member()
    assert f"</{game.name} start:" in (await asha.slash("games help")).text
    assert "1/" in (await asha.slash(f"{game.name} rules")).text
    await asha.slash(f"{game.name} start")
    for _ in range(game.rules.players[0] - 1):
        await asha.click(await asha.click(server.board, "Add computer"), "Easy")
    if "Start" in server.board.labels:
        await asha.click(server.board, "Start")
    await server.step([asha])
    assert "moving" in (await asha.slash(f"{game.name} board")).text
    assert len((await asha.slash("games list")).options) == 1
    await server.fast_forward()
    frame = await asha.click(server.board, "Replay")
    while "Round end" in frame.labels:
        frame = await asha.click(frame, "Round end")
    assert "🏆" in frame.text and ("Review" in frame.labels) == bool(game.reviewer)
    assert "easy computer: won" in (await asha.slash("games stats", game=game.name)).text
    await asha.click(server.board, "Rematch")
    await asha.click(await asha.slash(f"{game.name} resign"), "Resign")
    assert "resigned" in server.board.text
