"""`durbar demo`, as a process."""

import asyncio
import os
import signal
import socket
import subprocess
import sys

import pytest

from data.settings import DATABASE, StartupError
from tests.support.process import ROOT, closed_port, posix
from tools.demo.run import opened


@posix
async def test_the_command_opens_a_browser_on_loopback_and_leaves_nothing(tmp_path):
    browser, visited, home = tmp_path / "browser", tmp_path / "visited", tmp_path / "home"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{visited}"\n')
    browser.chmod(0o755)
    os.mkfifo(visited)
    home.mkdir()
    port = closed_port()
    # The host's own database must not be used, so this one must not appear either.
    environment = os.environ | {"BROWSER": str(browser), "TMPDIR": str(home), DATABASE: str(home / "real")}
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, ROOT / "bot.py", "demo", "--port", str(port)),
        cwd=home,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )
    try:
        assert b"running" in await process.stdout.readline(), await process.stderr.read()
        address = (await process.stdout.readline()).decode()
        assert address == f"http://127.0.0.1:{port}/\n"
        assert await asyncio.to_thread(visited.read_text) == address
    finally:
        if process.returncode is None:
            process.send_signal(signal.SIGINT)
        _, log = await process.communicate()
    assert (process.returncode, log) == (0, b"")
    assert not list(home.iterdir())


async def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(StartupError, match="--port"):
        async with opened(taken.getsockname()[1]):
            pass
