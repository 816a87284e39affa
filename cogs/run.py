"""The life of the bot's process: one to a database, connected to Discord until it is told to stop."""

import asyncio
import gc
import logging
import math
import signal
import sqlite3
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from pathlib import Path

import aiohttp
import discord
import filelock

from cogs import health
from cogs.app import RATE, Durbar, Games
from cogs.core.permissions import invite_link
from data import status
from data.model.moment import MINUTE
from data.settings import DATABASE, TOKEN, Settings, StartupError, reason
from data.store.database import DamagedDatabase, NewerDatabase, StorageError

log = logging.getLogger("durbar")

CONNECTING_SECONDS = 45  # The library would wait, or try again, for ever.
YOUNG_OBJECTS = 10_000  # Python's default of 700 would collect garbage several times during each move.
LOCK_SECONDS = 0.5  # `durbar status` takes the lock for an instant, to see whether anyone holds it.
TOKEN_REVOKED = 4004  # the gateway's closing code
NETWORK_ERRORS = (OSError, aiohttp.ClientError)
GATEWAY_ERRORS = (discord.ConnectionClosed, discord.GatewayNotFound, discord.DiscordServerError)


def start_logging(level: int = logging.INFO) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    for name in ("discord", "aiosqlite"):  # At DEBUG they print tokens, hands and seeds.
        logging.getLogger(name).setLevel(max(level, logging.INFO))
    logging.getLogger("discord.shard").addFilter(_without_network_traceback)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def run_bot(games: Games, settings: Settings) -> None:
    stop = stop_signal()
    with _only_process(settings.database):
        async with Durbar(
            games, settings.database, settings.rate or RATE, backup_days=settings.backup_days
        ) as bot:
            with _explain_database_errors(settings.database):
                await bot.open_database()
            log.info("The database is %s", settings.database)
            gc.freeze()  # What is loaded by now stays, so collections during a tap need not search it.
            gc.set_threshold(YOUNG_OBJECTS)
            with _explain_discord_errors(settings):
                await until(stop, _stay_connected(bot, settings.token), health.watch(bot))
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


async def until(event: asyncio.Event, *work: Coroutine[None, None, None]) -> None:
    """Do all the work side by side, until the event or until any of it ends."""
    tasks = [asyncio.create_task(one) for one in (event.wait(), *work)]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
    for task in tasks:
        if not task.cancelled():
            task.result()


async def _stay_connected(bot: Durbar, token: str) -> None:
    async with asyncio.timeout(CONNECTING_SECONDS) as time_limit:

        async def connected() -> None:
            bot.remove_listener(connected, "on_connect")
            time_limit.reschedule(None)  # From now on the library reconnects by itself.
            assert bot.application_id
            link = invite_link(bot.application_id)
            log.info("Connected as %s", bot.user)
            print(f"Durbar is running; Ctrl+C stops it. To add it to a server, open\n{link}", flush=True)

        bot.add_listener(connected, "on_connect")
        await bot.start(token)


@contextmanager
def _only_process(database: Path) -> Iterator[None]:
    with _explain_database_errors(database):
        if database.exists() and not database.is_file():
            raise StartupError(
                f"{database} is not a file; set {DATABASE} to a file's name, as in durbar.sqlite3."
            )
        database.parent.mkdir(parents=True, exist_ok=True)
        lock = status.process_lock(database)
        try:
            lock.acquire(LOCK_SECONDS)
        except filelock.Timeout:
            raise StartupError(
                f"Another Durbar is already running on {database}; stop that one first."
            ) from None
        status.remove(database)  # A crash leaves its last report behind.
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _explain_database_errors(database: Path) -> Iterator[None]:
    try:
        yield
    except NewerDatabase:
        raise StartupError(
            f"{database} was written by a newer release of Durbar; upgrade, or restore an older backup."
        ) from None
    except DamagedDatabase:
        raise StartupError(
            f"The database {database} is damaged; restore a backup, as docs/hosting.md describes."
        ) from None
    except (OSError, sqlite3.Error, StorageError) as error:
        why = reason(error.__cause__ or error)
        raise StartupError(
            f"The database {database} cannot be used ({why}); check it, or set {DATABASE}."
        ) from None


@contextmanager
def _explain_discord_errors(settings: Settings) -> Iterator[None]:
    refused = StartupError(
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
        raise StartupError(f"Discord closed the connection with code {error.code}; start again.") from None
    except discord.RateLimited as error:
        minutes = math.ceil(error.retry_after / MINUTE)
        raise StartupError(f"Discord asks this bot to wait; start again in {minutes} min.") from None
    except discord.HTTPException as error:
        raise StartupError(
            f"Discord answered with error {error.status}; try again in a few minutes."
        ) from None
    except (discord.GatewayNotFound, *NETWORK_ERRORS):
        raise StartupError("Discord could not be reached; check the network and start again.") from None


def _without_network_traceback(record: logging.LogRecord) -> bool:
    """A lost connection is routine, and one line of warning says it."""
    if record.exc_info and isinstance(record.exc_info[1], (*NETWORK_ERRORS, *GATEWAY_ERRORS)):
        record.msg, record.exc_info = f"{record.msg} ({type(record.exc_info[1]).__name__})", None
        record.levelno, record.levelname = logging.WARNING, "WARNING"
    return True
