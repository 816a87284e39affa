"""Starting, stopping and backing up the bot. Discord is always the stand-in, or a closed loopback port."""

import asyncio
import logging
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

import bot
from cogs import run
from cogs.core.permissions import INVITE
from data import settings
from data.settings import StartupError
from tests.support.process import ROOT, closed_port, command, posix, running
from tools.standin import BOT_USER, ApiError, FakeDiscord, launcher

TOKEN = "any.shape-of_token"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """An empty working directory, no settings, and no way to the real Discord."""
    monkeypatch.chdir(tmp_path)
    for name in settings.NAMES:
        monkeypatch.delenv(name, raising=False)
    with launcher.redirected(closed_port()):
        yield tmp_path


@pytest.fixture
def database(folder):
    return folder / settings.DEFAULT_DATABASE


@pytest.fixture
async def fake():
    async with FakeDiscord(harsh=False) as fake:
        launcher.redirect(fake.port)
        yield fake


@pytest.fixture
def durbar(monkeypatch):
    """The command line, in this process. Gives what it exits with."""
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def command_line(*arguments):
        monkeypatch.setattr(sys, "argv", ["durbar", *arguments])
        try:
            bot.main()
        except SystemExit as exit:
            return exit.code
        return 0

    return command_line


async def why_it_stops():
    Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}")  # noqa: ASYNC240
    with pytest.raises(StartupError) as trouble:
        await run.run_bot(bot.games(), settings.load())
    sentence = str(trouble.value)
    assert sentence.endswith(".") and ". " not in sentence and "\n" not in sentence
    assert TOKEN not in sentence
    return sentence


def mode(path):
    return path.stat().st_mode & 0o777


def count_tables(path):
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        return db.execute("SELECT count(*) FROM tables").fetchone()[0]


# The command line


def test_help_names_every_setting_without_loading_the_bot():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", ROOT / "bot.py", "--help"], capture_output=True, text=True
    )
    assert done.returncode == 0
    assert all(word in done.stdout for word in (*settings.NAMES, "demo", "backup"))
    assert not [name for name in ("discord", "numpy", "PIL") if f" {name}\n" in done.stderr]


def test_version(durbar, capsys):
    assert durbar("--version") == 0
    assert capsys.readouterr().out == f"durbar {version('durbar')}\n"


def test_without_a_token_it_gives_the_steps_and_leaves_nothing(durbar, folder):
    told = durbar()
    assert "Reset Token" in told and "durbar demo" in told
    assert not list(folder.iterdir())


@posix
def test_a_terminal_is_asked_for_the_token_unseen_and_no_network_is_one_sentence(folder):
    (folder / ".env").write_text("DURBAR_RATE=60\nDISCORD_TOKEN=\n")
    keyboard, terminal = os.openpty()
    with subprocess.Popen(
        command(closed_port()), stdin=terminal, stdout=terminal, stderr=terminal, start_new_session=True
    ) as process:
        os.close(terminal)
        screen = b""
        while b"press Enter" not in screen:
            screen += os.read(keyboard, 4096)
        os.write(keyboard, f" {TOKEN}\n".encode())
        while b"start again." not in screen:
            screen += os.read(keyboard, 4096)
    os.close(keyboard)
    assert process.returncode == 1
    assert screen.decode().splitlines()[-1].startswith("Discord could not be reached")
    assert TOKEN.encode() not in screen and b"Traceback" not in screen
    assert mode(folder / ".env") == 0o600
    assert (settings.load().token, settings.load().rate) == (TOKEN, 60)


# Settings


@pytest.mark.parametrize(
    "saved",
    [
        "DISCORD_TOKEN=abc\nDURBAR_RATE=70",
        "\ufeffDISCORD_TOKEN=abc\r\nDURBAR_RATE=70\r\n",
        "  DISCORD_TOKEN = \" abc \"  \n\n\tDURBAR_RATE= '70'\n",
        "# моя копія\nexport DISCORD_TOKEN=abc # the test bot\nOTHER=1\nDURBAR_RATE=７０\nDURBAR_DATABASE=\n",
    ],
)
def test_env_works_as_people_save_it(saved, folder, database):
    (folder / ".env").write_bytes(saved.encode())
    assert settings.load() == settings.Settings("abc", database, 70, ".env")


@pytest.mark.parametrize(
    ("saved", "named"),
    [
        (b"# mine\n\nsecret\n", "Line 3"),
        (b"DISCORD_TOKEN: secret\n", "Line 1"),
        (b"DURBAR_RATE=5\r\nDISCORD_TOKEN='secret\r\n", "Line 2"),
        (b"discord_token=secret\n", "names no setting"),
        (b"DURBAR_DB=secret\n", "names no setting"),
        ("DISCORD_TOKEN=secret".encode("utf-16"), "UTF-8"),
        ("DISCORD_TOKEN=secret\u200b".encode(), "DISCORD_TOKEN in .env"),
        (b'DURBAR_DATABASE="C:\\new\\secret"', "single quotes"),
        (b"DURBAR_RATE=secret", "DURBAR_RATE in .env"),
        (b"DURBAR_RATE=0", "whole number"),
        (b"DURBAR_RATE=-5", "whole number"),
        (b"DURBAR_BACKUP_DAYS=secret", "from 0 to 365"),
        (b"DURBAR_RATE=" + b"9" * 30, "whole number"),
    ],
)
def test_what_cannot_be_read_is_named_and_never_quoted(saved, named, folder, durbar):
    (folder / ".env").write_bytes(saved)
    told = durbar()
    assert named in told and "secret" not in told and "\n" not in told


def test_a_misspelt_name_in_the_environment_is_named_but_a_platforms_own_is_not(monkeypatch, durbar):
    monkeypatch.setenv("DURBAR_SERVICE_HOST", "10.0.0.1")
    assert settings.load().backup_days == 7
    monkeypatch.setenv("DURBAR_BACKUP_DAY", "0")
    assert "write DURBAR_BACKUP_DAYS" in durbar()


def test_the_environment_wins_unless_it_is_empty(folder, monkeypatch):
    (folder / ".env").write_text("DISCORD_TOKEN=old\nDURBAR_RATE=70\nDURBAR_DATABASE=~/games.db")
    monkeypatch.setenv("DISCORD_TOKEN", "new")
    monkeypatch.setenv("DURBAR_RATE", "")
    assert settings.load() == settings.Settings("new", Path.home() / "games.db", 70, "the environment")


def test_the_example_gives_the_defaults(folder, database):
    example = (ROOT / ".env.example").read_text().replace("# DURBAR_", "DURBAR_")
    (folder / ".env").write_text(example)
    assert settings.load() == settings.Settings("", database, run.RATE, "")


def test_the_libraries_never_log_at_debug(monkeypatch):
    monkeypatch.setattr(logging.root, "level", logging.DEBUG)
    monkeypatch.setattr(logging.getLogger("discord.shard"), "filters", [])
    run.start_logging(logging.DEBUG)
    for name in ("aiosqlite", "discord.http", "discord.gateway", "discord.webhook.async_"):
        assert not logging.getLogger(name).isEnabledFor(logging.DEBUG)


# What stops it from starting


@pytest.mark.parametrize(("status", "said"), [(401, "refused the DISCORD_TOKEN in .env"), (503, "error 503")])
async def test_discord_says_no(fake, status, said):
    async def refuse(call):
        raise ApiError(status)

    fake.before = refuse
    assert said in await why_it_stops()
    assert len(fake.calls) == 1


async def test_a_network_that_never_answers(fake, monkeypatch):
    monkeypatch.setattr(run, "CONNECTING_SECONDS", 0.1)
    given_up = asyncio.Event()
    fake.before = lambda call: given_up.wait()
    assert "could not be reached" in await why_it_stops()
    given_up.set()


async def test_a_long_global_429_at_the_start_says_how_long_to_wait(fake):
    fake.rate_limits.impose(1336)
    assert "start again in 23 min" in await why_it_stops()


async def test_a_database_in_a_place_that_cannot_be_made(fake, folder):
    (folder / "data").write_text("a file, where a folder should be")
    assert "cannot be used" in await why_it_stops()
    assert not fake.calls


async def test_a_folder_as_the_database_is_left_alone(database):
    database.mkdir(parents=True)
    before = mode(database)
    assert "is not a file" in await why_it_stops()
    assert mode(database) == before


async def test_some_other_file_as_the_database_is_left_alone(database):
    database.parent.mkdir()
    database.write_text("shopping list\n" * 20)
    assert "not a database" in await why_it_stops()
    assert database.read_text() == "shopping list\n" * 20


async def test_a_damaged_database_is_named(fake, database):
    database.parent.mkdir()
    database.write_bytes((ROOT / "tests/fixtures/format-2.sqlite3").read_bytes()[:-1000])
    assert "is damaged; restore a backup" in await why_it_stops()
    assert not fake.calls


async def test_an_older_release_refuses_a_newer_database(fake, database):
    database.parent.mkdir()
    with closing(sqlite3.connect(database)) as db:
        db.execute("PRAGMA user_version=999")
    assert "newer release" in await why_it_stops()
    assert not fake.calls


async def test_an_sqlite_that_is_too_old_is_named_at_the_start(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 32, 3))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.32.3")
    assert "SQLite 3.32.3, not 3.35 or later" in await why_it_stops()


# The real process


@posix
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_it_runs_alone_is_backed_up_and_finishes_what_is_in_hand(fake, folder, database, durbar, stop):
    (folder / ".env").write_text(f"DISCORD_TOKEN={TOKEN}")
    first, second = fake.add_guild(2)
    async with running(fake) as process:
        asked = parse_qs(urlsplit(process.link).query)
        assert asked["client_id"] == [str(BOT_USER)] and asked["permissions"] == [str(INVITE.value)]
        assert asked["scope"] == ["bot applications.commands"]
        assert (await fake.slash(first, 7, "jaipur start")).callback

        assert "already running" in await why_it_stops()
        assert durbar("backup", "copy.sqlite3") == 0
        assert count_tables(folder / "copy.sqlite3") == 1
        assert {mode(path) for path in (*database.parent.iterdir(), folder / "copy.sqlite3")} == {0o600}

        log = bytearray()

        async def stop_with_the_answer_in_hand(call):
            if call.path.endswith("/callback"):
                fake.before = None
                process.send_signal(stop)
                log.extend(await process.stderr.readuntil(b"Finishing"))

        fake.before = stop_with_the_answer_in_hand
        assert (await fake.slash(second, 7, "tsar start")).callback
        log.extend(await process.stderr.read())
        assert await process.wait() == 0
    assert count_tables(database) == 2
    assert all(" INFO " in line for line in log.decode().splitlines()), log
    assert TOKEN.encode() not in log


@posix
async def test_status_follows_the_process(fake, folder, durbar, capsys):
    assert durbar("status") == 1 and "not running" in capsys.readouterr().out
    assert not list(folder.iterdir())
    (folder / ".env").write_text(f"DISCORD_TOKEN={TOKEN}")
    fake.add_guild()
    async with running(fake), asyncio.timeout(30):
        while durbar("status"):  # noqa: ASYNC110
            await asyncio.sleep(0.2)
        assert "Discord:     connected" in capsys.readouterr().out
    assert durbar("status") == 1 and "not running" in capsys.readouterr().out


STUCK_BOT = """
import asyncio, signal, time
import bot
from cogs.core import render_queue, watchdog
from data import status

async def never(queue):
    await asyncio.Event().wait()

def get_stuck(*_):
    watchdog.CHECKS_UNTIL_STUCK = 5
    {fault}

watchdog.CHECK_SECONDS = status.REPORT_SECONDS = 0.1
signal.signal(signal.SIGUSR1, get_stuck)
bot.main()
"""


@posix
@pytest.mark.parametrize(
    ("fault", "part"),
    [("time.sleep(600)", "event loop"), ("render_queue.RenderQueue.ping = never", "drawing thread")],
)
async def test_a_bot_that_is_stuck_says_where_and_exits(fake, folder, fault, part):
    (folder / ".env").write_text(f"DISCORD_TOKEN={TOKEN}")
    (folder / "stuck.py").write_text(STUCK_BOT.format(fault=fault))
    async with running(fake, folder / "stuck.py") as process:
        process.send_signal(signal.SIGUSR1)
        assert await asyncio.wait_for(process.wait(), 30) == 70
        log = (await process.stderr.read()).decode()
    assert f"Stuck: the {part} has not answered" in log and "most recent call first" in log
    assert TOKEN not in log


# Backups


def test_a_backup_needs_a_database_and_makes_none(durbar, folder):
    assert "There is no database" in durbar("backup", "copy")
    assert not list(folder.iterdir())


def test_a_backup_replaces_nothing(durbar, folder, database):
    database.parent.mkdir()
    database.touch()
    (folder / "copy").write_text("yesterday")
    assert "already exists" in durbar("backup", "copy")
    assert (folder / "copy").read_text() == "yesterday"
    assert "could not be copied" in durbar("backup", "no/such/folder")


# Containers


@posix
def test_the_container_waits_longer_after_each_restart(folder):
    for program in ("sleep", "durbar"):
        (folder / program).write_text(f'#!/bin/sh\necho {program} "$@"\n')
        (folder / program).chmod(0o755)
    environment = {"PATH": f"{folder}:{os.environ['PATH']}", "TMPDIR": str(folder)}

    def start():
        return subprocess.check_output(["sh", ROOT / "deploy/back-off.sh"], env=environment).split()

    assert [start() for _ in range(3)] == [[b"sleep", wait, b"durbar"] for wait in (b"0", b"10", b"20")]
    for stamp in (folder / "durbar-starts").iterdir():
        os.utime(stamp, (0, 0))
    assert start() == [b"sleep", b"0", b"durbar"]
