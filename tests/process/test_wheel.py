"""Durbar installed in an environment of its own, and run from another folder."""

import asyncio
import os
import shutil
import subprocess
import sys
import zipfile
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from data import settings
from tests.process.test_hosting import ROOT, posix, running
from tools.standin import FakeDiscord, messages

pytestmark = [posix, pytest.mark.skipif(not shutil.which("uv"), reason="uv is not on the PATH")]

PLAYER = 7


def uv(*arguments):
    subprocess.run(["uv", "--quiet", *map(str, arguments)], check=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    uv("build", "--wheel", "--python", sys.executable, "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("venv")
    uv("venv", "--python", sys.executable, folder)
    return folder / "bin"


@pytest.fixture(params=["wheel", "git"])
def installed(request, programs):
    if request.param == "git" and not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    source = request.getfixturevalue("wheel") if request.param == "wheel" else f"git+{ROOT.as_uri()}"
    uv("pip", "install", "--python", programs / "python", "--reinstall-package", "durbar", source)
    return programs


def test_the_wheel_takes_one_name_and_holds_nothing_private(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    assert {name.split("/")[0] for name in names if ".dist-info/" not in name} == {"durbar"}
    assert {f"durbar/{module.name}" for module in ROOT.glob("*.py")} <= set(names)
    assert "durbar/render/font/OFL.txt" in names
    assert not [name for name in names if ".sqlite3" in name or ".env" in name]


async def test_it_hosts_both_games(installed, tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=token")
    hidden = (*settings.NAMES, "PYTHONPATH")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    async with FakeDiscord(harsh=False) as fake:
        bazaar, castle = fake.add_guild(2)
        program = (installed / "durbar", installed / "python")
        async with running(fake, *program, cwd=tmp_path, env=environment) as process:
            await fake.slash(bazaar, PLAYER, "jaipur start", computer="hard")
            await fake.slash(castle, PLAYER, "tsar start", computers=2)
            lobby = await board(fake, castle, lambda board: "start" in messages.verbs(board))
            await fake.click(lobby, PLAYER, control(lobby, "start"))
            await asyncio.gather(exchange_moves(fake, bazaar), exchange_moves(fake, castle))
            process.terminate()
            log = (await process.stderr.read()).decode()
            assert await process.wait() == 0
    # A missing picture, sentence or weights file is survived, and only the log tells.
    assert all(" INFO " in line for line in log.splitlines()), log
    assert (tmp_path / settings.DEFAULT_DATABASE).exists()


def control(message, verb):
    return next(one["custom_id"] for one in messages.controls(message) if one["custom_id"].startswith(verb))


async def board(fake, channel, ready):
    while True:
        for message in fake.messages.values():
            if message["channel_id"] == str(channel) and not message["flags"] & 64 and ready(message):
                return message
        await asyncio.sleep(0.02)


async def exchange_moves(fake, channel):
    """Move if it is our turn, and see the computer's next move on the board."""
    shown = await board(fake, channel, lambda board: messages.alt(board) and "play" in messages.verbs(board))
    panel = (await fake.click(shown, PLAYER, control(shown, "play"))).message
    while not messages.alt(panel):  # noqa: ASYNC110 (a deferred answer)
        await asyncio.sleep(0.02)
    rng, before = Random(1), messages.alt(shown)
    while tap := messages.next_tap(panel, rng):
        await fake.click(panel, PLAYER, *tap)
        if tap[0].startswith("move:"):
            before = messages.alt(await board(fake, channel, lambda now, old=before: changed(now, old)))
            break
    shown = await board(fake, channel, lambda now: changed(now, before))
    (picture,) = fake.files[shown["id"]].values()
    assert len(Image.open(BytesIO(picture)).getcolors(1 << 24)) > 20


def changed(message, old):
    return messages.alt(message) not in ("", old)
