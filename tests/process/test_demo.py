"""The demo, clicked through in Chromium."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.async_api import expect
from simcord.preview import _server

import demo
from bot import games
from tests.process.test_hosting import ROOT, posix
from tools.visitor import CHROMIUM, PATIENCE, Visitor, chromium

expect.set_options(timeout=PATIENCE)


def test_every_addition_to_the_page_finds_its_place():
    for route, place, _ in demo.ADDITIONS:
        file = Path(_server.__file__).with_name("static") / _server.PreviewServer._STATIC_FILES[route]
        assert place in file.read_text("utf-8"), route


@pytest.mark.skipif(not CHROMIUM, reason="chromium is not on the PATH")
async def test_a_visitor_plays_both_games_and_changes_places():
    async with demo.opened(games(), pause=0) as channel, chromium() as browser:
        asha = await Visitor.arrive(browser, channel.url, 1000, 800)
        failures = []
        asha.page.on("pageerror", failures.append)

        await play(asha, "Jaipur")
        await expect(asha.panel).to_contain_text("You hold")

        # As Borys, the page holds nothing of Asha's, and there is a seat for him at her Tsar table.
        await asha.become("Borys")
        await expect(asha.page.locator("#channel-timeline")).not_to_contain_text("You hold")
        lobby = asha.messages.first
        await asha.click(asha.button("Join", lobby))
        await expect(lobby).to_contain_text("Borys")
        await asha.click(asha.button("Leave", lobby))
        await asha.become("Asha")

        await asha.go_to("Tsar")
        await play(asha, "Tsar")
        assert not failures and not channel.env.errors


async def play(visitor, game):
    """Each turn comes round only if the computers move, and the page follows, by themselves."""
    positions = set()
    for _ in range(3):
        assert await visitor.awaited()
        await visitor.settled()
        await expect(visitor.panel.locator("h3").first).to_contain_text(game)
        await expect(visitor.moves.last).to_be_in_viewport()
        picture = visitor.panel.locator(".gallery-image")
        assert await picture.evaluate("image => image.naturalWidth")
        positions.add(await picture.get_attribute("alt"))
        await visitor.move()
    assert len(positions) == 3


@posix
async def test_the_command_opens_a_browser_on_loopback_and_leaves_nothing(tmp_path):
    browser, visited, home = tmp_path / "browser", tmp_path / "visited", tmp_path / "home"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{visited}"\n')
    browser.chmod(0o755)
    os.mkfifo(visited)
    home.mkdir()
    environment = os.environ | {"BROWSER": str(browser), "TMPDIR": str(home)}
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, ROOT / "bot.py", "demo"),
        cwd=home,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )
    try:
        assert b"running" in await process.stdout.readline(), await process.stderr.read()
        address = (await process.stdout.readline()).decode()
        assert address.startswith("http://127.0.0.1:")
        assert await asyncio.to_thread(visited.read_text) == address
    finally:
        if process.returncode is None:
            process.send_signal(signal.SIGINT)
        _, log = await process.communicate()
    assert (process.returncode, log) == (0, b"")
    assert not list(home.iterdir())


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(demo.StartupError, match="--port"):
        demo.run(games(), taken.getsockname()[1], browser=False)
