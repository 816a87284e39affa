"""The demo's parts, put together, started and stopped."""

import asyncio
import logging
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web

from cogs.computers import PAUSE
from cogs.run import start_logging, stop_signal
from data.settings import StartupError
from tools.demo.actions import Actions
from tools.demo.bot_host import BotHost, BotOptions, DemoClock
from tools.demo.chat import Chat
from tools.demo.feed import Feed
from tools.demo.refusal import Refused
from tools.demo.web import application
from tools.standin import Clock, FakeDiscord
from tools.standin.protocol import HOST

CLOSING_SECONDS = 1


@dataclass
class Demo:
    url: str
    chat: Chat
    host: BotHost


@asynccontextmanager
async def opened(port: int = 0, pause: float = PAUSE, warms_up: bool = True) -> AsyncIterator[Demo]:
    """`pause` is how long the computer takes for a move, at least."""
    async with AsyncExitStack() as stack:
        database = Path(stack.enter_context(TemporaryDirectory(prefix="durbar-demo-")), "demo.sqlite3")
        clock = DemoClock()
        fake = await stack.enter_async_context(FakeDiscord(harsh=False, clock=Clock(wall=clock.now)))
        fake.record = False  # Pictures are still kept and limits still checked, but calls do not pile up.
        chat = Chat(fake)
        host = BotHost(BotOptions(fake.port, str(database), pause, warms_up), clock, chat.note_change)
        stack.push_async_callback(host.kill)

        app = application(chat, Actions(chat, host), partial(Feed, chat, host, clock))
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=CLOSING_SECONDS)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        try:
            await web.TCPSite(runner, HOST, port).start()
        except OSError:
            raise StartupError(f"Port {port} cannot be used; leave --port out to get a free one.") from None
        try:
            await host.restart()
        except Refused as refusal:
            raise StartupError(str(refusal)) from None
        yield Demo(f"http://{HOST}:{runner.addresses[0][1]}/", chat, host)


def run_demo(port: int, browser: bool) -> None:
    start_logging(logging.WARNING)
    asyncio.run(_serve(port, browser))


async def _serve(port: int, browser: bool) -> None:
    stop = stop_signal()
    async with opened(port) as demo:
        print(f"The demo is running; Ctrl+C stops it, and nothing is kept. Play at\n{demo.url}", flush=True)
        if browser:  # in a thread, since some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=(demo.url,), daemon=True).start()
        await stop.wait()
