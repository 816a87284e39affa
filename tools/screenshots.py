"""Take the README's screenshots in the demo: `uv run python -m tools.screenshots`."""

import asyncio
from io import BytesIO
from pathlib import Path

from PIL import Image

import bot
import demo
from tools.visitor import Visitor, chromium

FOLDER = Path(__file__).parents[1] / "docs" / "images"
TURNS = {"Jaipur": 7, "Tsar": 4}  # far enough in for a full table


async def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    async with demo.opened(bot.games(), pause=0) as channel, chromium() as browser:
        visitor = await Visitor.arrive(browser, channel.url, width=640, height=1400, scale=1.25)
        for game, turns in TURNS.items():
            await visitor.go_to(game)
            for _ in range(turns):
                await visitor.awaited()
                await visitor.move()
            await visitor.awaited()
            await visitor.settled()
            await visitor.page.mouse.move(0, 0)
            shot = await visitor.panel.locator(".component-container").screenshot()
            few_colours = Image.open(BytesIO(shot)).convert("RGB").quantize(256, Image.Quantize.FASTOCTREE)
            few_colours.save(FOLDER / f"{game.lower()}.png", optimize=True)


if __name__ == "__main__":
    asyncio.run(main())
