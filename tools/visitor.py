"""A visitor to the demo in Chromium, who uses only what is on the page, by touch or by mouse."""

import asyncio
import re
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from random import Random
from typing import NamedTuple, Self

from playwright.async_api import (
    Browser,
    ConsoleMessage,
    ElementHandle,
    Error,
    Locator,
    Page,
    async_playwright,
)

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PATIENCE_MS = 60_000

# Controls are found by their custom ids, which are the same in every language.
STEPS = "[data-key^='draft:'], [data-key^='ask:'], [data-key^='move:']"
MOVES = f".button:enabled:is({STEPS}):not([data-key$=':'])"  # not Back
CONTINUE = "[data-key^='continue:']"
REMATCH = "[data-key^='rematch:']"
EXCHANGE = re.compile(r"draft:\d+:\d+:x")
# Playwright's own waiting looks only now and then, which would double the time that a game takes.
UNTIL_NOTHING_IS_BUSY = """() => new Promise((resolve) => {
    const observer = new MutationObserver(check);
    function check() {
        if (document.querySelector("[aria-busy]")) return;
        observer.disconnect();
        resolve();
    }
    observer.observe(document, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
    check();
})"""


class Device(NamedTuple):
    width: int
    height: int
    touch: bool


PHONE = Device(360, 740, touch=True)
DESKTOP = Device(1366, 860, touch=False)
DEVICES = {"phone": PHONE, "desktop": DESKTOP}


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        try:
            yield browser
        finally:
            await browser.close()


class Visitor:
    def __init__(self, page: Page, device: Device) -> None:
        self.page, self.device = page, device
        self.channel, self.dm = page.locator("#server-pane"), page.locator("#dm-pane")
        self.answer = self.channel.locator("article.private").last  # the newest private message
        self.refusal = page.locator("#notices .refusal").last
        self.errors: list[str] = []  # from the browser's console
        self._rng = Random(1)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_console)

    @classmethod
    async def arrive(cls, browser: Browser, url: str, device: Device, scale: float = 1) -> Self:
        page = await browser.new_page(
            viewport={"width": device.width, "height": device.height},
            has_touch=device.touch,
            is_mobile=device.touch,
            device_scale_factor=scale,
        )
        page.set_default_timeout(PATIENCE_MS)
        visitor = cls(page, device)
        await page.goto(url)
        await page.locator("#shortcuts button").first.wait_for()
        return visitor

    async def press(self, control: Locator | ElementHandle) -> None:
        """Tap or click, and wait for the answer."""
        await (control.tap() if self.device.touch else control.click())
        await self.settled()

    async def settled(self) -> None:
        await asyncio.wait_for(self.page.evaluate(UNTIL_NOTHING_IS_BUSY), PATIENCE_MS / 1000)

    async def press_button(self, label: str, within: Locator | None = None) -> None:
        await self.press((within or self.page).get_by_role("button", name=label, exact=True).last)

    async def send(self, text: str, pane: Locator | None = None) -> None:
        """Paste a line into the message box, and send it."""
        pane = pane or self.channel
        await pane.get_by_role("combobox").fill(text)
        await self.press(pane.locator(".composer .primary"))

    async def pick_suggestion(self, label: str | None = None) -> None:
        """The one with this label, or else the first."""
        options = self.channel.locator("[role=option] .label")
        await self.press(options.get_by_text(label, exact=True) if label else options.first)

    async def choose(self, select: Locator, *labels: str) -> None:
        """Open a select and tap these options."""
        await self.press(select)
        menu = self.page.locator("#menu")
        for label in labels:
            await self.press(menu.locator(".option", has_text=label).first)
        if await menu.is_visible():
            await self.press_button("Done", menu)

    async def use_sidebar(self, text: str) -> None:
        """Press the sidebar's button with this text, such as a channel, a player or a language."""
        opener, closer = self.page.locator("#open-sidebar"), self.page.locator("#close-sidebar")
        if await opener.is_visible():
            await self.press(opener)
        await self.press(self.page.locator("#sidebar button", has_text=text).first)
        if await closer.is_visible():
            await self.press(closer)

    async def sit_down(self, game: str, computers: int) -> None:
        """Start a game against easy computers."""
        if game == "jaipur":
            await self.send("/jaipur start computer:easy")
            return
        await self.send(f"/{game} start")
        for _ in range(computers):
            await self.press(self.answer.locator("[data-key^='add-computer:']"))
            await self.press(self.answer.locator("[data-key$=':easy']"))
        await self.press(self.answer.locator("[data-key^='start:']"))

    async def await_turn(self, panel: Locator) -> bool:
        """Go on past any turning point. False if the game ends instead."""
        while True:
            await panel.locator(f"{MOVES}, {REMATCH}, {CONTINUE}").first.wait_for()
            if await panel.locator(MOVES).count():
                return True
            if await panel.locator(REMATCH).count():
                return False
            for button in await panel.locator(CONTINUE).element_handles():
                with suppress(Error):  # It has gone by itself, because play went on.
                    await self.press(button)

    async def move(self, panel: Locator) -> None:
        """Make any move but an exchange, mostly the first, which makes for a short game."""
        while True:
            keys = await panel.locator(MOVES).evaluate_all("all => all.map(one => one.dataset.key)")
            keys = [key for key in keys if not EXCHANGE.fullmatch(key)]
            key = keys[0] if self._rng.random() < 0.7 else self._rng.choice(keys)
            await self.press(panel.locator(f"[data-key='{key}']"))
            if key.startswith("move:"):
                return

    def _note_console(self, message: ConsoleMessage) -> None:
        if message.type in ("error", "warning"):
            self.errors.append(message.text)
