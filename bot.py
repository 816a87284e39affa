"""Durbar's command line. `uv run bot.py` and `durbar` are the same.

Imports are made where they are needed, so that `--help`, `backup` and `status` do not load discord.py.
"""

import argparse
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from data import settings
from data.settings import StartupError

if TYPE_CHECKING:
    from cogs.app import Games

SETTINGS = f"""\
settings, from the environment or from .env in the working directory:
  {settings.TOKEN}        the bot's token
  {settings.DATABASE}      where games are kept (default: {settings.DEFAULT_DATABASE})
  {settings.RATE}          requests a second that Discord allows this bot (default: 50)
  {settings.BACKUP_DAYS}   daily backups to keep; 0 makes none (default: {settings.DEFAULT_BACKUP_DAYS})"""

FIRST_STEPS = f"""\
Durbar needs a bot token from Discord:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Put it in a file named .env in this folder, as {settings.TOKEN}=your-token
To try the games first, with no token and no account: uv run --extra demo durbar demo"""


def games() -> Games:
    """Every game that is hosted. A new one is added here."""
    from cogs.jaipur.commands import JaipurCog
    from cogs.tsar.commands import TsarCog

    return [JaipurCog, TsarCog]


def main() -> None:
    arguments = _parser().parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Like Ctrl+C, until the bot runs.
    try:
        if arguments.version:
            _print_version()
        elif arguments.command == "backup":
            _back_up(arguments.file)
        elif arguments.command == "status":
            _print_status()
        else:
            with suppress(KeyboardInterrupt):  # Nothing had been started yet.
                if arguments.command == "demo":
                    _demo(arguments.port, arguments.browser)
                else:
                    _run_bot()
    except StartupError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Interrupted.")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "durbar",
        description="Host the board games Jaipur and Tsar on Discord. With no command, run the bot.",
        epilog=SETTINGS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="store_true", help="show the release and exit")
    commands = parser.add_subparsers(dest="command", title="commands")
    about = "play in a browser, with no token and no Discord account"
    demo = commands.add_parser("demo", help=about, description=about)
    demo.add_argument("--port", type=int, default=0, help="on this computer only (default: any free one)")
    demo.add_argument("--no-browser", dest="browser", action="store_false", help="only print the address")
    about = "copy the database, also while the bot runs"
    backup = commands.add_parser("backup", help=about, description=about)
    backup.add_argument("file", metavar="FILE", type=Path, help="the copy; it must not exist yet")
    about = "say whether the bot is connected and its messages get through; exits with 1 if not"
    commands.add_parser("status", help=about, description=about)
    return parser


def _print_version() -> None:
    from importlib.metadata import version

    print("durbar", version("durbar"))


def _run_bot() -> None:
    chosen = settings.load()
    if not chosen.token:
        settings.save_token(_ask_for_token())
        print(f"Saved in {settings.FILE.absolute()}", file=sys.stderr)
        chosen = settings.load()

    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # NumPy would start a thread for each core, and use none.

    from cogs import run

    if sys.platform == "win32":
        from asyncio import run as run_loop
    else:
        from uvloop import run as run_loop  # It takes less CPU for each request.

    run.start_logging()
    run_loop(run.run_bot(games(), chosen))


def _ask_for_token() -> str:
    from getpass import getpass

    if not (sys.stdin and sys.stdin.isatty()):
        raise StartupError(FIRST_STEPS)
    print(FIRST_STEPS, end="\n\n", file=sys.stderr)
    with suppress(EOFError, KeyboardInterrupt):
        if token := getpass("Or paste the token here (it stays unseen) and press Enter: ").strip():
            return token
    raise StartupError("No token was given.")


def _back_up(target: Path) -> None:
    import sqlite3

    from data.store import backups

    database = settings.load().database
    try:
        if not database.is_file():
            raise StartupError(f"There is no database at {database}; run this where the bot runs.")
        backups.copy(database, target)
    except FileExistsError:
        raise StartupError(f"{target} already exists; give the name of a new file.") from None
    except (OSError, sqlite3.Error) as error:
        raise StartupError(f"{database} could not be copied to {target}: {settings.reason(error)}.") from None
    print(f"Copied {database} to {target}", file=sys.stderr)


def _print_status() -> None:
    import time

    from data import status

    database = settings.load().database
    try:
        verdict = status.read(database, time.time())
    except OSError as error:
        why = settings.reason(error)
        raise StartupError(
            f"The files beside {database} cannot be read ({why}); run this as the bot's user."
        ) from None
    print(verdict.text)
    sys.exit(0 if verdict.healthy else 1)


def _demo(port: int, browser: bool) -> None:
    from importlib.util import find_spec

    if not 0 <= port <= 65535:
        raise StartupError("--port must be a number from 0 to 65535.")
    if not find_spec("markdown_it") or not find_spec("linkify_it"):
        raise StartupError("The demo needs its extra packages: uv run --extra demo durbar demo")

    from tools.demo import run

    run.run_demo(port, browser)


if __name__ == "__main__":
    main()
