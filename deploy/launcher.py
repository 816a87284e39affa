"""The wheel's `durbar` package: it puts the project's own folders on the path and runs the bot."""

import sys
from pathlib import Path


def main() -> None:
    sys.path.insert(0, str(Path(__file__).parent))
    import bot

    bot.main()
