"""Take the README's screenshots in the demo: `uv run -m tools.screenshots`."""

import asyncio
from io import BytesIO
from pathlib import Path

from PIL import Image

from tools.demo.run import opened
from tools.visitor import Device, Visitor, chromium

FOLDER = Path(__file__).parents[1] / "docs" / "images"
TURNS = {"Jaipur": 7, "Tsar": 4}  # far enough in for a full table
WINDOW = Device(520, 1400, touch=False)  # It shows a whole panel, at its full width.


async def main() -> None:
    async with opened(pause=0) as demo, chromium() as browser:
        visitor = await Visitor.arrive(browser, demo.url, WINDOW, scale=1.5)
        for game, turns in TURNS.items():
            await visitor.press_button(f"Play {game}")
            for _ in range(turns):
                await visitor.await_turn(visitor.answer)
                await visitor.move(visitor.answer)
            await visitor.await_turn(visitor.answer)
            shot = await visitor.answer.locator(".container").screenshot()
            few_colours = Image.open(BytesIO(shot)).convert("RGB").quantize(256, Image.Quantize.FASTOCTREE)
            few_colours.save(FOLDER / f"{game.lower()}.png", optimize=True)


if __name__ == "__main__":
    asyncio.run(main())
