"""Measure panels in the demo at 360 px, from the top of the picture to the last move button.

`uv run -m tools.panel_height` plays a whole game at every table size, in every language.
A turn counts with the tallest of the screens that it took.
"""

import argparse
import asyncio
import sys
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from playwright.async_api import Browser

from render.catalogue import LANGUAGES, language_name
from tools.demo.run import opened
from tools.standin.messages import towards_a_move
from tools.visitor import PHONE, Visitor, chromium

LIMIT = 540  # px, which is what a phone shows of a channel
LEAST_SHARE = 0.99  # of turns that must fit
TABLES = (("jaipur", 2), ("tsar", 3), ("tsar", 4), ("tsar", 5), ("tsar", 6))
HASTE = 0.3

# Disabled buttons count too. Back, whose id has no text, is not a move.
HEIGHT = """panel => {
    const isMove = button => /^(move|ask|draft):.*[^:]$/.test(button.dataset.key);
    const last = [...panel.querySelectorAll(".button")].findLast(isMove);
    return last.getBoundingClientRect().bottom - panel.querySelector(".picture").getBoundingClientRect().top;
}"""
OFFERED = "all => all.map(one => one.dataset.key)"


class Case(NamedTuple):
    game: str
    seats: int
    language: str


async def measure(browser: Browser, case: Case, turns: int | None, shots: Path | None = None) -> list[int]:
    """The height of each of a person's turns against computers, to the game's end or for so many turns."""
    async with opened(pause=0, warms_up=False) as demo:
        visitor, rng = await Visitor.arrive(browser, demo.url, PHONE), Random()
        await visitor.use_sidebar(language_name(case.language))
        await visitor.sit_down(case.game, computers=case.seats - 1)
        heights: list[int] = []
        while len(heights) != turns and await visitor.await_turn(visitor.answer):
            prefix = shots and shots / f"{case.game}-{case.seats}-{case.language}-{len(heights):03}"
            heights.append(await _take_turn(visitor, rng, prefix))
        assert not visitor.errors, visitor.errors
        await visitor.page.close()
    return heights


async def _take_turn(visitor: Visitor, rng: Random, shot_prefix: Path | None) -> int:
    panel, heights, key = visitor.answer, list[int](), ""
    while not key.startswith("move:"):
        heights.append(round(await panel.evaluate(HEIGHT)))
        if shot_prefix and heights[-1] > max(heights[:-1], default=0):
            await visitor.page.screenshot(path=f"{shot_prefix}-{heights[-1]}px.png")
        key = towards_a_move(await panel.locator(".button:enabled").evaluate_all(OFFERED), rng, HASTE) or ""
        await visitor.press(panel.locator(f"[data-key='{key}']"))
    return max(heights)


async def main(cases: list[Case], turns: int | None, shots: Path | None) -> bool:
    everything = []
    async with chromium() as browser:
        for case in cases:
            heights = await measure(browser, case, turns, shots)
            everything += heights
            print(
                f"{case.game}, {case.seats} seats, {case.language}: {len(heights)} turns,"
                f" median {median(heights):.0f} px, tallest {max(heights)} px",
                flush=True,
            )
    share = sum(height <= LIMIT for height in everything) / len(everything)
    print(f"{share:.1%} of {len(everything)} turns are within {LIMIT} px")
    return share >= LEAST_SHARE


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, help="stop each game after so many turns")
    parser.add_argument("--game", choices=sorted({game for game, _ in TABLES}))
    parser.add_argument("--shots", type=Path, help="a folder for screenshots of every turn")
    options = parser.parse_args()
    chosen = [
        Case(game, seats, language)
        for (game, seats), language in product(TABLES, LANGUAGES)
        if options.game in (None, game)
    ]
    sys.exit(0 if asyncio.run(main(chosen, options.turns, options.shots)) else 1)
