"""Every screen in every language, with the longest names, against Discord's limits and API description."""

import json
import re

import pytest
from jsonschema import Draft202012Validator

from render.catalogue import LANGUAGES
from tests.support.games import CATALOGUE
from tests.support.simulated_server import simulated_server
from tools.standin import messages

NAMES = ["*_" * 16, "Щ" * 32, "鬱" * 32, "🐪" * 16, "W" * 32, "W" * 32]


async def tour(server, language):
    """A whole game of each kind, looking at every screen on the way."""
    say = CATALOGUE[language]
    players = [server.member(name, locale=language, moderator=True) for name in NAMES]
    host = players[0]

    await host.slash("jaipur start", opponent=server.durbar)
    await host.slash("jaipur start", opponent=players[1])
    await players[1].press(server.board, "decline")
    await host.slash("tsar start", computers=2)
    await host.press(server.board, "add-computer")
    await host.press(server.board, "invite")
    await host.slash("games-admin close")
    await host.suggestions("games-admin close", "table")
    await host.press(server.board, "cancel")

    for game, seated in (("jaipur", players[:2]), ("tsar", players)):
        await (server.jaipur(seated) if game == "jaipur" else server.tsar(seated, vetoes="scaled"))
        await server.wait(301)
        await host.slash(f"{game} resign")
        await host.slash("games list")
        await host.slash(f"{game} board")
        page = await host.slash(f"{game} rules")
        for _ in range(3):
            page = await host.click(page, say("button-next"))
        while not server.over:
            acts = (await server.table()).acts
            await server.fast_forward(lambda table, acts=acts: table.acts >= acts + 12 or table.ending)
            if not server.over:
                for player in seated[:2]:
                    await player.suggestions("jaipur exchange", "take")
                    await player.suggestions("tsar promote", "courtier")
                mover = await server.step(seated)
                assert not any(one.alt.endswith("…") for one in (server.board, mover.opened[-1]))
        assert say("result-game", game=say(f"game-{game}")) in server.results[-1].text
        await host.click(await host.press(server.board, "replay"), say("button-later"))
        if game == "tsar":  # A player's review takes seconds, and tests/bot/test_learning.py has those.
            await server.member(locale=language).press(server.board, "review")
    await host.press(server.board, "rematch")
    await host.slash("games stats", member=players[1])
    await host.slash("games prefs", words=True)
    await host.press(server.boards()[-2], "replay")
    for name in (
        "games top",
        "games tables",
        "tsar learn",
        "jaipur daily",
        "games replay",
        "games help",
        "games forget",
    ):
        await host.slash(name)
    await host.slash("cup open", game="tsar")
    signup = server.board
    for player in players:
        await player.press(signup, "cup-join")
    await host.press(signup, "cup-start")
    await host.slash("cup export")
    host.close_dms()
    await host.slash("games-admin check")
    await host.slash("games-admin settings", threads=True)
    # An answer is deferred once the library's own second try has failed too.
    server.refuse("POST", "/interactions/*", status=503, times=2)
    await host.slash("tsar start")
    server.refuse("POST", "/interactions/*", status=503, times=2)
    await host.press(await host.slash("games prefs"), "pref")


@pytest.mark.parametrize("language", [one for one in LANGUAGES if one != "en"])
async def test_a_whole_game_of_each_kind_in_each_language(server, language):
    await tour(server, language)
    shown = [
        messages.text(call.body.get("data", call.body))
        for call in server.calls
        if isinstance(call.body, dict)
    ]
    prose = re.sub(
        r"`.*?`|<.*?>|\(https.*?\)|\*\*start\*\*|Durbar|Discord|Viva il Re|W+", "", "\n".join(shown)
    )
    assert not set(re.findall(r"\b(?:the|and|you|your|of|is)\b", prose, re.IGNORECASE))


def shape(value):
    """A payload without its words and numbers, and without repeats."""
    if isinstance(value, dict):
        return frozenset((key, one if key in ("type", "flags") else shape(one)) for key, one in value.items())
    return frozenset(map(shape, value)) if isinstance(value, list) else type(value)


def body_schema(api, call):
    for template, methods in api["paths"].items():
        pattern = re.sub(r"\{\w+\}", "[^/@]+", template)
        if re.fullmatch(pattern, call.path) and call.method.lower() in methods:
            content = methods[call.method.lower()]["requestBody"]["content"]
            return content["application/json"]["schema"] | {"components": api["components"]}
    raise AssertionError(f"Discord has no {call.method} {call.path}")


@pytest.mark.shared
async def test_every_shape_passes_the_api_description(shared, tmp_path):
    api = json.loads(shared("discord-openapi.json").read_text("utf-8"))
    async with simulated_server(tmp_path / "db") as server:
        await tour(server, "en")
    calls = [call for call in server.calls if call.body is not None]
    shapes = {
        (call.method, re.sub(r"/[^/]*\d[^/]*", "", call.path), shape(call.body)): call for call in calls
    }
    assert len({key[:2] for key in shapes}) >= 8
    for call in shapes.values():
        # The description wants ids as strings, as Discord itself sends them; it takes numbers too.
        body = re.sub(r'"(id|recipient_id)": (\d+)', r'"\1": "\2"', json.dumps(call.body))
        body = re.sub(r'"users": \[(.*?)\]', lambda ids: re.sub(r"(\d+)", r'"\1"', ids[0]), body)
        errors = list(Draft202012Validator(body_schema(api, call)).iter_errors(json.loads(body)))
        assert not errors, (call.path, errors[0].message[:2000])


async def test_commands_fit_discords_limits_in_every_language(server):
    (registered,) = [call.body for call in server.calls if call.method == "PUT"]

    def size(node):
        fields = [
            max(len(str(text)) for text in [node[key], *(node.get(f"{key}_localizations") or {}).values()])
            for key in ("name", "description", "value")
            if key in node
        ]
        assert max(fields) <= 100
        if "description" in node:
            assert set(node["description_localizations"]) == set(LANGUAGES) - {"en"}
            assert not node.get("name_localizations")
        children = node.get("options", []) + node.get("choices", [])
        assert len(children) <= 25
        return sum(fields) + sum(map(size, children))

    assert [size(command) <= 8000 for command in registered] == [True] * 5
