"""The bot's own process in the demo: the unchanged bot, pointed at the stand-in, on a clock that can skip.

Each line of its input is a number of seconds to skip. It ends when its input does.
"""

import asyncio
import logging
import os
import sys
import threading
from functools import partial
from pathlib import Path
from unittest import mock

import msgspec

import bot
from cogs import run
from cogs.app import Durbar
from data.settings import Settings
from tools.demo.bot_host import SKIPPED, BotOptions
from tools.demo.skipping_loop import SkippingLoop
from tools.standin import launcher
from tools.standin.rate_limits import UNLIMITED_RATE


def main(options: BotOptions) -> None:
    launcher.redirect(options.port)
    run.start_logging(logging.WARNING)
    # The host's own settings are never loaded, so the demo cannot touch their token or their database.
    settings = Settings("demo", Path(options.database), UNLIMITED_RATE, "the demo", backup_days=0)
    loop = SkippingLoop(options.skipped)
    threading.Thread(target=_follow_input, args=(loop,), daemon=True).start()
    with (
        mock.patch("discord.utils.utcnow", loop.utcnow),
        mock.patch("cogs.run.Durbar", partial(Durbar, pause=options.pause, warms_up=options.warms_up)),
        asyncio.Runner(loop_factory=lambda: loop) as runner,
    ):
        runner.run(run.run_bot(bot.games(), settings))


def _follow_input(loop: SkippingLoop) -> None:
    # Python cannot shut down while a thread waits in a buffered read, so this one is unbuffered.
    for line in os.fdopen(sys.stdin.fileno(), "rb", buffering=0):
        asyncio.run_coroutine_threadsafe(loop.skip(float(line)), loop).result()
        print(SKIPPED, flush=True)
    os._exit(0)  # The demo has died, and its database is of no more use.


if __name__ == "__main__":
    main(msgspec.json.decode(sys.argv[1], type=BotOptions))
