"""Votes that are left in advance or carried by a move, and the reminders of a vote."""

import pytest

from data.model.moment import HOUR
from rules.tsar.court import THRONE
from tests.bot.test_secrets import as_seen
from tests.support.simulated_server import simulated_server


async def before_the_throne(server, players):
    """The awaited player, and a courtier whom they can send there."""
    table = await server.fast_forward(
        lambda table: table.view(None).castle.on(THRONE - 1) and not table.waiting.secret
    )
    return await server.awaited(players), table.view(None).castle.on(THRONE - 1)[0].word.title()


async def test_ballots_are_cast_when_the_election_opens_and_can_be_changed_until_then(server):
    players = await server.tsar(pace="slow")
    mover, name = await before_the_throne(server, players)
    keen, wary = (one for one in players if one is not mover)
    await keen.slash("tsar vote", choice="no", courtier=name)
    assert "**Yes**: Every courtier" in (await keen.slash("tsar vote", choice="yes", courtier="All")).text
    ballots = await wary.click(await wary.click(wary.dm_panel, "Vote ahead"), "Yes")
    ballots = await wary.click(await wary.choose(ballots, name), "No")
    assert f"**No**: {name}" in ballots.text
    await server.restart()
    question = await mover.click(await mover.panel(), name)
    assert "you score" in question.text
    await mover.click(question, "Send, and vote Yes")
    assert f"The {name} is out: No from {wary.name}, Yes" in server.board.text


async def test_a_ballot_can_be_taken_back_but_not_once_its_election_is_open(server):
    players = await server.tsar()
    mover, name = await before_the_throne(server, players)
    voter, waverer = (one for one in players if one is not mover)
    await voter.slash("tsar vote", choice="yes", courtier=name)
    await waverer.click(await waverer.slash("tsar vote", choice="no", courtier=name), "Ask me then")
    await mover.slash("tsar promote", courtier=name)
    assert "1 of 3 have voted" in server.board.text
    assert "still needs your vote" in (await waverer.slash("tsar vote", choice="no", courtier="all")).text
    assert "has opened" in (await voter.slash("tsar vote", choice="no", courtier=name)).text


async def test_ballots_end_with_the_round_and_an_old_screen_leaves_none(server):
    players = await server.tsar()
    for player in players:
        old = await player.slash("tsar vote", choice="yes", courtier="all")
    assert len((await server.fast_forward(lambda table: table.waiting.secret)).results) == 1
    assert "0 of 3 have voted" in server.board.text
    history = await player.click(await player.click(server.board, "History"), "Round 1")
    assert "to the throne" in history.text
    assert "earlier round" in (await player.click(old, "Yes")).text


async def test_a_no_without_a_card_is_cast_as_promptly_as_any_ballot(server):
    spent, *others = await server.tsar()
    await spent.slash("tsar vote", choice="no", courtier="all")
    for outcome in ("No from", "No from", "is Tsar"):
        await server.fast_forward(lambda table: table.waiting.secret)
        assert not await server.awaits(spent) and "1 of 3 have voted" in server.board.text
        for player in others:
            await player.slash("tsar vote", choice="yes")
        assert outcome in server.board.alt


async def test_a_vote_goes_only_with_a_step_to_the_throne(server):
    players = await server.tsar()
    await server.fast_forward(lambda table: not table.view(None).castle.placements)
    mover = await server.awaited(players)
    courtier = next(iter((await mover.suggestions("tsar promote", "courtier")).values()))
    assert "cannot carry a vote" in (await mover.slash("tsar promote", courtier=courtier, vote="no")).text
    assert await server.awaits(mover)


async def test_nobody_else_sees_any_sign_of_an_advance_ballot(tmp_path):
    async def watch(command, **options):
        async with simulated_server(tmp_path / f"{command}{len(options)}.sqlite3") as server:
            viewer, voter, _ = await server.tsar(pace="slow")
            await server.wait(HOUR)
            calls = len(server.counted_calls())
            await voter.slash(command, **options)
            assert len(server.counted_calls()) == calls
            seen = [await viewer.slash(name) for name in ("games list", "games tables", "tsar favourites")]
            seen += [await viewer.click(seen[-1], label) for label in ("Vote ahead", "History")]
            return [as_seen(one) for one in seen + server.messages() + viewer.dms]

    assert await watch("games list") == await watch("tsar vote", choice="no", courtier="all")


@pytest.mark.parametrize(("pace", "seconds"), [("live", 4 * 60), ("slow", 20 * HOUR)])
async def test_a_votes_reminder_goes_privately_to_those_who_have_not_voted(server, pace, seconds):
    voted, *awaited = players = await server.tsar(pace=pace)
    await server.fast_forward(lambda table: table.waiting.secret)
    await voted.slash("tsar vote", choice="yes")

    def reminded():
        return [one for one in players if any("still waiting" in message.text for message in one.dms)]

    await server.wait(seconds - 5)
    public = [as_seen(one) for one in server.pings]
    assert not reminded()
    await server.wait(10)
    assert reminded() == awaited and [as_seen(one) for one in server.pings] == public != []
    await awaited[0].slash("tsar vote", choice="yes")
    assert reminded() == awaited[1:]


async def test_a_live_player_is_warned_a_minute_before_their_time_is_up(server):
    first, _ = await server.jaipur()
    await server.wait(4 * 60 + 1)
    assert [("still waiting" in one.text, one.pinged) for one in server.pings] == [(True, [first.id])]
    await first.slash("jaipur take", card="camels")
    assert not any("still waiting" in one.text for one in server.pings)
