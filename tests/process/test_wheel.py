"""Durbar installed in an environment of its own, and run from another folder."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
import zipfile
from io import BytesIO

import aiohttp
import pytest
from PIL import Image

from data import settings
from tests.support.process import ROOT, posix, running
from tools.loopback import Party
from tools.standin import FakeDiscord, messages

pytestmark = [posix, pytest.mark.skipif(not shutil.which("uv"), reason="uv is not on the PATH")]

PLAYERS = {"jaipur": 7, "tsar": 8}  # A party reads its player's last DM, so two cannot share one.
COMPUTERS_MOVE = re.compile("🤖.* (took|sold|placed) ")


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


@pytest.fixture(params=["wheel", pytest.param("git", marks=pytest.mark.long)])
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
    assert {name.split("/")[2] for name in names if "/tools/" in name} == {"__init__.py", "demo", "standin"}
    assert not [name for name in names if ".sqlite3" in name or ".env" in name]


async def test_it_hosts_both_games(installed, tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=token")
    hidden = (*settings.NAMES, "PYTHONPATH")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    async with FakeDiscord(harsh=False) as fake:
        jaipur, tsar = (Party(fake, game, *fake.add_guild(), {user: "dm"}) for game, user in PLAYERS.items())
        program = (installed / "durbar", installed / "python")
        async with running(fake, *program, cwd=tmp_path, env=environment) as process:
            await jaipur.sit_down(computer="hard")
            await tsar.sit_down(computers=2)
            await asyncio.gather(exchange_moves(jaipur), exchange_moves(tsar))
            process.terminate()
            log = (await process.stderr.read()).decode()
            assert await process.wait() == 0
    # A missing picture, sentence or weights file is survived, and only the log tells.
    assert all(" INFO " in line for line in log.splitlines()), log
    assert (tmp_path / settings.DEFAULT_DATABASE).exists()


async def test_its_demo_needs_the_extra_and_then_plays(wheel, tmp_path):
    uv("venv", "--python", sys.executable, tmp_path / "venv")
    programs = tmp_path / "venv" / "bin"
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    async def start(requirement):
        uv("pip", "install", "--python", programs / "python", requirement)
        return await asyncio.create_subprocess_exec(
            *(programs / "durbar", "demo", "--no-browser"),
            cwd=tmp_path,
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )

    _, advice = await (await start(wheel)).communicate()
    assert b"--extra demo" in advice

    process = await start(f"{wheel}[demo]")
    try:
        assert b"running" in await process.stdout.readline(), await process.stderr.read()
        url = (await process.stdout.readline()).decode().strip()
        async with asyncio.timeout(60), aiohttp.ClientSession(url, raise_for_status=True) as browser:
            for file in (ROOT / "tools" / "demo" / "page").iterdir():
                assert await (await browser.get(f"/page/{file.name}")).read() == file.read_bytes()
            socket = await browser.ws_connect("/socket", origin=url.rstrip("/"))
            await socket.send_json({"type": "shortcut", "id": 1, "name": "jaipur"})
            while "data:image/png" not in (event := await socket.receive_str()):
                assert "refusal" not in event
    finally:
        if process.returncode is None:
            process.terminate()
        _, log = await process.communicate()
    assert (process.returncode, log) == (0, b"")


async def exchange_moves(party):
    """Play until a computer's move is on the board. On a busy host a tap may have to be made again."""
    await party.play(enough=lambda: COMPUTERS_MOVE.search(messages.text(party.board)))
    assert not party.is_over
    (picture,) = party.fake.files[party.board["id"]].values()
    assert len(Image.open(BytesIO(picture)).getcolors(1 << 24)) > 20
