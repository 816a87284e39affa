"""Changing what a viewer may not know changes nothing that they receive.

Each test plays the same scene twice on the same ids, once with other secrets, and compares everything:
text, picture bytes, alt text, components, suggestions and refusals.
"""

from random import Random

import pytest
from msgspec.structs import replace

from rules.jaipur.cards import BY_WORD
from rules.tsar.round import Election
from tests.support.games import COGS, every_game
from tests.support.simulated_server import simulated_server

SHOWN = ("text", "alt", "pictures", "controls", "pinged")


def as_seen(message):
    return [getattr(message, name) for name in SHOWN]


async def everything(server, viewer, probes):
    """All that reaches one person when every message is written anew and they try what they can."""
    for state in (await server.bot.messages.get((await server.table()).id)).states.values():
        state.shown = None
    await server.fast_forward(lambda table: True)
    seen = [as_seen(await viewer.choose(server.board, "The board in words"))]
    seen.append(as_seen(await viewer.click(server.board, "Play")))
    panel = await viewer.past_turning_point(await viewer.click(server.board, "Play"))
    seen.append(as_seen(panel))
    for control in panel.controls:  # every first step of a move, and every question before one
        custom_id = control["custom_id"].replace("move:", "ask:")
        if custom_id.startswith(("draft:", "ask:")):
            seen.append(as_seen(await viewer.tap(panel, custom_id)))
    history = await viewer.click(server.board, "History")
    seen.append(as_seen(history))
    if "Round 1" in history.labels:
        seen.append(as_seen(await viewer.click(history, "Round 1")))
    for command, option in probes["suggest"]:
        seen.append(await viewer.suggestions(command, option))
    for command, options in probes["try"]:
        seen.append(as_seen(await viewer.slash(command, **options)))
    await server.wait(31)
    return seen + [as_seen(one) for one in server.messages(viewer=viewer) + viewer.dms]


async def reimagine(server, seat, seed):
    """Put the table in another world that looks the same from `seat`."""
    table = await server.table()
    state = table.game.imagine(table.view(seat), Random(seed))
    server.bot.tables._cache[table.id] = replace(table, state=state)
    return table.state, state


JAIPUR = {
    "suggest": [
        ("jaipur take", "card"),
        ("jaipur sell", "goods"),
        ("jaipur exchange", "take"),
        ("jaipur exchange", "give"),
    ],
    "try": [
        *(("jaipur sell", {"goods": word, "count": 9}) for word in BY_WORD),
        ("jaipur exchange", {"take": "2 gold", "give": "2 gold"}),
        ("games replay", {}),
        ("games list", {}),
    ],
}
TSAR = {
    "suggest": [("tsar place", "courtier"), ("tsar place", "floor"), ("tsar promote", "courtier")],
    "try": [("tsar place", {"courtier": "cook", "floor": 9}), ("tsar favourites", {})],
}


def elections(table):
    return [event for event in table.state.round.history if isinstance(event, Election)]


def both_hold_bonuses(table):
    return all(table.state.round.bonuses) and table.results


def mid_ballot(table):
    return table.results and elections(table) and table.view(None).voted == 2


def veto(table):
    return len(elections(table)) == 2 and table.view(None).verdict


async def scene(path, game, moment, seat, world):
    async with simulated_server(path / f"{world}.sqlite3", seed=3) as server:
        players = server.members(2 if game == "jaipur" else 4)
        await server.seat(game, players)
        table = await server.fast_forward(lambda table: moment(table) or table.ending)
        assert not table.ending
        if world:
            real, imagined = await reimagine(server, seat, world)
            assert real.round != imagined.round
        viewer = server.member() if seat is None else players[seat]
        return await everything(server, viewer, JAIPUR if game == "jaipur" else TSAR)


@pytest.mark.parametrize("seat", [None, 0, 1])
@pytest.mark.parametrize("moment", [lambda table: True, both_hold_bonuses], ids=["dealt", "bonuses"])
async def test_jaipur(tmp_path, moment, seat):
    assert await scene(tmp_path, "jaipur", moment, seat, 0) == await scene(
        tmp_path, "jaipur", moment, seat, 1
    )


@pytest.mark.parametrize("seat", [None, 0, 1, 2, 3])
@pytest.mark.parametrize(
    "moment", [lambda table: table.acts == 3, mid_ballot, veto], ids=["placing", "ballot", "veto"]
)
async def test_tsar(tmp_path, moment, seat):
    assert await scene(tmp_path, "tsar", moment, seat, 0) == await scene(tmp_path, "tsar", moment, seat, 1)


@every_game
@pytest.mark.parametrize("seat", [None, 0])
async def test_any_game(tmp_path, game, seat):
    async def sees(world):
        async with simulated_server(tmp_path / f"{world}.sqlite3", cogs=COGS) as server:
            players = await server.seat(game.name, server.members(game.rules.players[0]))
            await server.fast_forward(lambda table: table.acts == 3)
            await reimagine(server, seat, world)
            viewer = server.member() if seat is None else players[seat]
            return await everything(server, viewer, {"suggest": [], "try": [(f"{game.name} resign", {})]})

    assert await sees(1) == await sees(2)


async def test_the_comparison_would_notice_a_leak(tmp_path):
    async def sees(world):
        async with simulated_server(tmp_path / f"{world}.sqlite3") as server:
            players = server.members(2)
            await server.jaipur(players)
            await reimagine(server, 0, world)
            return await everything(server, players[1], JAIPUR)

    assert await sees(1) != await sees(2)


async def test_who_has_voted_and_how_shows_nowhere_while_the_vote_is_open(tmp_path):
    async def watch(voter, choice):
        async with simulated_server(tmp_path / f"{voter}{choice}.sqlite3") as server:
            players = await server.tsar(4)
            await server.fast_forward(lambda table: table.waiting.secret)
            await players[voter].slash("tsar vote", choice=choice)
            await server.wait(100)
            return [as_seen(one) for one in server.messages(viewer=players[0]) + players[0].dms]

    assert await watch(1, "yes") == await watch(1, "no") == await watch(3, "no")


async def test_earlier_elections_appear_nowhere(tmp_path):
    """The first election goes two ways. After the second, only one's own No cards tell which."""

    async def watch(against):
        async with simulated_server(tmp_path / f"{against}.sqlite3") as server:
            players = await server.tsar(4)
            for no in (against, 3):
                await server.fast_forward(lambda table: table.waiting.secret)
                for seat, player in enumerate(players):
                    await player.slash("tsar vote", choice="no" if seat == no else "yes")
                assert f"No from {players[no].name}" in server.board.text
            await players[0].click(server.board, "History")
            await server.wait(31)
            return [as_seen(one) for one in server.messages(viewer=players[0]) + players[0].dms]

    assert await watch(1) == await watch(2)


async def test_a_player_without_no_cards_must_still_vote(server):
    spent, *others = await server.tsar()
    for choice in ("no", "no", None):
        await server.fast_forward(lambda table: table.waiting.secret)
        for player in others:
            await player.slash("tsar vote", choice="yes")
        answer = await spent.slash("tsar vote", choice=choice or "no")
    assert "only vote Yes" in answer.text and "2 of 3 have voted" in server.board.text
    assert "No" not in (await spent.panel()).labels
