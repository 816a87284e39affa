"""The bot without its warm-up, which would take most of the CPU of a process that lives a few seconds."""

from functools import partial
from unittest import mock

import bot
from cogs.app import Durbar

if __name__ == "__main__":
    with mock.patch("cogs.run.Durbar", partial(Durbar, warms_up=False)):
        bot.main()
