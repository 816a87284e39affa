"""The life of the bot's process: one to a database, connected to Discord until it is told to stop."""

import asyncio
import gc
import logging
import signal
import sqlite3
from collections.abc import Coroutine, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import aiohttp
import discord
import filelock

from cogs.client import RATE, Durbar
from cogs.commands import GameCog
from cogs.hosted import Hosted
from cogs.wire.permissions import INVITE
from data.settings import DATABASE, TOKEN, Settings, Trouble, reason
from data.store import DamagedDatabase, NewerDatabase
from rules.game import Refusal

log = logging.getLogger("durbar")

Games = Iterable[tuple[Hosted, type[GameCog]]]

CONNECTING_SECONDS = 45  # the library would wait, or try again, for ever
TOKEN_REVOKED = 4004  # the gateway's closing code
NETWORK_ERRORS = (OSError, aiohttp.ClientError)


def start_logging(level: int = logging.INFO) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    for name in ("discord", "aiosqlite"):  # at DEBUG they print tokens, hands and seeds
        logging.getLogger(name).setLevel(max(level, logging.INFO))
    logging.getLogger("discord.shard").addFilter(_without_network_traceback)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def host(games: Games, settings: Settings) -> None:
    stop = stop_signal()
    with _only_process(settings.database):
        async with Durbar(games, settings.database, settings.rate or RATE) as bot:
            with _database_trouble(settings.database):
                await bot.open_house()
            log.info("The database is %s", settings.database)
            gc.freeze()  # what is loaded by now stays, and need not be searched for garbage during a tap
            with _discord_trouble(settings):
                await until(stop, _stay_connected(bot, settings.token))
            log.info("Finishing what is in hand")
    log.info("Stopped")


def stop_signal() -> asyncio.Event:
    """Set by Ctrl+C and by SIGTERM."""
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


async def until(event: asyncio.Event, work: Coroutine[None, None, None]) -> None:
    """Do the work, but no longer than until the event."""
    working, waiting = asyncio.create_task(work), asyncio.create_task(event.wait())
    try:
        await asyncio.wait((working, waiting), return_when=asyncio.FIRST_COMPLETED)
    finally:
        waiting.cancel()
        working.cancel()
        with suppress(asyncio.CancelledError):
            await working


async def _stay_connected(bot: Durbar, token: str) -> None:
    async with asyncio.timeout(CONNECTING_SECONDS) as patience:

        async def connected() -> None:
            bot.remove_listener(connected, "on_connect")
            patience.reschedule(None)  # from now on the library reconnects by itself
            assert bot.application_id
            link = discord.utils.oauth_url(bot.application_id, permissions=INVITE)
            log.info("Connected as %s", bot.user)
            print(f"Durbar is running; Ctrl+C stops it. To add it to a server, open\n{link}", flush=True)

        bot.add_listener(connected, "on_connect")
        await bot.start(token)


@contextmanager
def _only_process(database: Path) -> Iterator[None]:
    """The system lets go of the lock however the process ends, so none is ever stale."""
    with _database_trouble(database):
        if database.exists() and not database.is_file():
            raise Trouble(f"{database} is not a file; set {DATABASE} to a file's name, as in durbar.sqlite3.")
        database.parent.mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(f"{database}.lock", mode=0o600)
        try:
            lock.acquire(blocking=False)
        except filelock.Timeout:
            raise Trouble(f"Another Durbar is already running on {database}; stop that one first.") from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _database_trouble(database: Path) -> Iterator[None]:
    try:
        yield
    except NewerDatabase:
        raise Trouble(
            f"{database} was written by a newer release of Durbar; upgrade, or restore an older backup."
        ) from None
    except DamagedDatabase:
        raise Trouble(
            f"The database {database} is damaged; restore a backup, as docs/hosting.md describes."
        ) from None
    except (OSError, sqlite3.Error, Refusal) as error:
        why = reason(error.__cause__ or error)
        raise Trouble(
            f"The database {database} cannot be used ({why}); check it, or set {DATABASE}."
        ) from None


@contextmanager
def _discord_trouble(settings: Settings) -> Iterator[None]:
    refused = Trouble(
        f"Discord refused the {TOKEN} in {settings.token_source}; get a new one with Reset Token "
        "on the Bot page at https://discord.com/developers/applications and put it there."
    )
    try:
        yield
    except discord.LoginFailure:
        raise refused from None
    except discord.ConnectionClosed as error:
        if error.code == TOKEN_REVOKED:
            raise refused from None
        raise Trouble(f"Discord closed the connection with code {error.code}; start again.") from None
    except discord.HTTPException as error:
        raise Trouble(f"Discord answered with error {error.status}; try again in a few minutes.") from None
    except (discord.GatewayNotFound, *NETWORK_ERRORS):
        raise Trouble("Discord could not be reached; check the network and start again.") from None


def _without_network_traceback(record: logging.LogRecord) -> bool:
    """A lost connection is routine, and one line says it."""
    if record.exc_info and isinstance(record.exc_info[1], (*NETWORK_ERRORS, discord.ConnectionClosed)):
        record.msg, record.exc_info = f"{record.msg} ({type(record.exc_info[1]).__name__})", None
    return True
