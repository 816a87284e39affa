"""A visitor to the demo, who plays by clicking in Chromium."""

import re
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random

from playwright.async_api import Browser, Locator, Page, async_playwright, expect

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PATIENCE = 30_000  # milliseconds

NOT_A_MOVE = re.compile(
    r"Rules|Resign|Refresh|Back|Exchange|Sell fewer|Rematch|Replay|Review|[Cc]omputer|Start"
)


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        try:
            yield browser
        finally:
            await browser.close()


class Visitor:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.messages = page.locator("article.channel-message")
        self.panel = self.messages.filter(has_text="Only you can see this").last
        self.moves = self.panel.locator(".component-button").filter(has_not_text=NOT_A_MOVE)
        self._rng = Random(1)

    @classmethod
    async def arrive(cls, browser: Browser, url: str, width: int, height: int, scale: float = 1) -> "Visitor":
        page = await browser.new_page(viewport={"width": width, "height": height}, device_scale_factor=scale)
        await page.goto(url)
        visitor = cls(page)
        await visitor.settled()
        return visitor

    async def settled(self) -> None:
        await self.page.wait_for_function("() => window.simcordPreview?.ready")

    async def click(self, control: Locator) -> None:
        await self.settled()
        async with self.page.expect_response("**/api/action"):
            await control.click()
        await self.settled()

    async def go_to(self, game: str) -> None:
        await self.click(self.page.locator("#toolbar").get_by_role("button", name=game))

    async def become(self, player: str) -> None:
        async with self.page.expect_response("**/api/action"):
            await self.page.get_by_label("Viewing as").select_option(label=player)
        await self.settled()

    def button(self, label: str, message: Locator | None = None) -> Locator:
        return (message or self.panel).locator(".component-button", has_text=label)

    async def awaited(self) -> bool:
        """Wait for the visitor's turn. False if the game ends instead."""
        await expect(self.moves.or_(self.button("Rematch")).first).to_be_visible(timeout=PATIENCE)
        return not await self.button("Rematch").count()

    async def move(self) -> None:
        """Any move that needs no menu."""
        while True:
            await self.click(self._rng.choice(await self.moves.all()))
            if not await self.button("Back").count():
                return
