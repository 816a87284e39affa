"""Starting the bot as a real process, on loopback."""

import asyncio
import os
import socket
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from tools.standin import launcher

ROOT = Path(__file__).parents[2]
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals, terminals and file modes")


def closed_port():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        return unused.getsockname()[1]


def command(port, program=ROOT / "bot.py", python=sys.executable):
    return [str(python), launcher.__file__, str(port), str(program)]


@asynccontextmanager
async def running(fake, *program, **options):
    """The real process, once it has printed its invite link."""
    process = await asyncio.create_subprocess_exec(
        *command(fake.port, *program), stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options
    )
    try:
        async with asyncio.timeout(60):
            assert b"running" in await process.stdout.readline(), await process.stderr.read()
            process.link = (await process.stdout.readline()).decode().strip()
            yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()
