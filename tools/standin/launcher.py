"""Runs a Python program with discord.py pointed at the stand-in.

    python launcher.py PORT (bot.py | -m package) [arguments]

It imports nothing of this project, so that it can also run an installed wheel in another environment.
"""

import runpy
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import yarl
from discord import Asset, gateway, http

HOST = "127.0.0.1"


def redirect(port: int) -> None:
    """Point this process's discord.py at the stand-in. Call it before the client logs in."""
    http.Route.BASE = f"http://{HOST}:{port}/api/v10"  # webhooks and interactions use this class too
    Asset.BASE = f"http://{HOST}:{port}/cdn"
    gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{HOST}:{port}/")


@contextmanager
def redirected(port: int) -> Iterator[None]:
    """Redirect for a while, and then put back whatever addresses there were."""
    before = http.Route.BASE, Asset.BASE, gateway.DiscordWebSocket.DEFAULT_GATEWAY
    redirect(port)
    try:
        yield
    finally:
        http.Route.BASE, Asset.BASE, gateway.DiscordWebSocket.DEFAULT_GATEWAY = before


def main() -> None:
    _, port, program, *arguments = sys.argv
    redirect(int(port))
    if program == "-m":
        sys.argv, sys.path[0] = arguments, str(Path.cwd())
        runpy.run_module(arguments[0], run_name="__main__", alter_sys=True)
    else:
        sys.argv, sys.path[0] = [program, *arguments], str(Path(program).resolve().parent)
        runpy.run_path(program, run_name="__main__")


if __name__ == "__main__":
    main()
