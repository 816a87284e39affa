"""Changing what a viewer may not know changes nothing that they receive.

Each test plays the same scene twice on the same ids, once with other secrets, and compares everything:
text, picture bytes, alt text, components, suggestions and refusals.
"""

from random import Random

import pytest
from msgspec.structs import replace

from rules.jaipur.cards import BY_WORD
from rules.tsar.round import Election
from tests.salon import open_salon

SHOWN = ("text", "alt", "pictures", "controls", "pinged")


def as_seen(message):
    return [getattr(message, name) for name in SHOWN]


async def everything(salon, viewer, probes):
    """All that reaches one person when every message is written anew and they try what they can."""
    house = salon.env.bot.house
    for post in (await house.ledgers.get((await salon.table()).id)).posts.values():
        post.shown = ""
    await salon.hurry(lambda table: True)
    seen = [as_seen(await viewer.choose(salon.board, "The board in words"))]
    seen.append(as_seen(await viewer.click(salon.board, "Play")))
    for command, option in probes["suggest"]:
        seen.append(await viewer.suggestions(command, option))
    for command, options in probes["try"]:
        seen.append(as_seen(await viewer.slash(command, **options)))
    await salon.wait(31)
    return seen + [as_seen(one) for one in salon.messages(viewer=viewer) + viewer.dms]


async def reimagine(salon, seat, seed):
    """Put the table in another world that looks the same from `seat`."""
    table = await salon.table()
    state = table.game.imagine(table.view(seat), Random(seed))
    assert state.round != table.state.round
    salon.env.bot.house.tables._recent.put(table.id, replace(table, state=state))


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


async def scene(path, game, moment, seat, world):
    async with open_salon(path / f"{world}.sqlite3", seed=3) as salon:
        players = salon.members(2 if game == "jaipur" else 4)
        await (salon.jaipur(players) if game == "jaipur" else salon.tsar(players))
        table = await salon.hurry(lambda table: moment(table) or table.ending)
        assert not table.ending
        if world:
            await reimagine(salon, seat, world)
        viewer = salon.member() if seat is None else players[seat]
        return await everything(salon, viewer, JAIPUR if game == "jaipur" else TSAR)


@pytest.mark.parametrize("seat", [None, 0, 1])
@pytest.mark.parametrize("moment", [lambda table: True, both_hold_bonuses], ids=["dealt", "bonuses"])
async def test_jaipur(tmp_path, moment, seat):
    assert await scene(tmp_path, "jaipur", moment, seat, 0) == await scene(
        tmp_path, "jaipur", moment, seat, 1
    )


@pytest.mark.parametrize("seat", [None, 0, 1, 2, 3])
@pytest.mark.parametrize("moment", [lambda table: table.acts == 3, mid_ballot], ids=["placing", "ballot"])
async def test_tsar(tmp_path, moment, seat):
    assert await scene(tmp_path, "tsar", moment, seat, 0) == await scene(tmp_path, "tsar", moment, seat, 1)


async def test_the_comparison_would_notice_a_leak(tmp_path):
    async def sees(world):
        async with open_salon(tmp_path / f"{world}.sqlite3") as salon:
            players = salon.members(2)
            await salon.jaipur(players)
            await reimagine(salon, 0, world)
            return await everything(salon, players[1], JAIPUR)

    assert await sees(1) != await sees(2)


async def test_who_has_voted_and_how_shows_nowhere_while_the_vote_is_open(tmp_path):
    async def watch(voter, choice):
        async with open_salon(tmp_path / f"{voter}{choice}.sqlite3") as salon:
            players = await salon.tsar(4)
            await salon.hurry(lambda table: table.waiting.secret)
            await players[voter].slash("tsar vote", choice=choice)
            await salon.wait(100)
            return [as_seen(one) for one in salon.messages(viewer=players[0]) + players[0].dms]

    assert await watch(1, "yes") == await watch(1, "no") == await watch(3, "no")


async def test_earlier_elections_appear_nowhere(tmp_path):
    """The first election goes two ways. After the second, only one's own No cards tell which."""

    async def watch(against):
        async with open_salon(tmp_path / f"{against}.sqlite3") as salon:
            players = await salon.tsar(4)
            for no in (against, 3):
                await salon.hurry(lambda table: table.waiting.secret)
                for seat, player in enumerate(players):
                    await player.slash("tsar vote", choice="no" if seat == no else "yes")
                assert f"No from {players[no].name}" in salon.board.text
            await salon.wait(31)
            return [as_seen(one) for one in salon.messages(viewer=players[0]) + players[0].dms]

    assert await watch(1) == await watch(2)


async def test_a_player_without_no_cards_must_still_vote(salon):
    spent, *others = await salon.tsar()
    for choice in ("no", "no", None):
        await salon.hurry(lambda table: table.waiting.secret)
        for player in others:
            await player.slash("tsar vote", choice="yes")
        answer = await spent.slash("tsar vote", choice=choice or "no")
    assert "only vote Yes" in answer.text and "2 of 3 have voted" in salon.board.text
    assert "No" not in (await spent.panel()).labels
