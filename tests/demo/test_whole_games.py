"""Games on the page. With `--long`, each is played out, on each device and in each language."""

import itertools
import re

import pytest
from playwright.async_api import expect

from tools.visitor import DEVICES

LANGUAGES = {"en": "English", "ja": "日本語", "uk": "українська"}
UNPARSED = re.compile(r"\*\*|<[@#/t]|^-?#+ |\]\(|\\", re.MULTILINE)


def pytest_generate_tests(metafunc):
    if "game" in metafunc.fixturenames:
        cases = list(itertools.product(("jaipur", "tsar"), DEVICES, LANGUAGES))
        metafunc.parametrize(("game", "device", "language"), cases)


@pytest.mark.long
async def test_a_game_is_played_to_its_end(arrive, game, device, language):
    visitor = await arrive(DEVICES[device])
    await visitor.use_sidebar(LANGUAGES[language])
    if game == "jaipur":
        await visitor.send("/jaipur start computer:easy")
    else:
        await visitor.send("/tsar start")
        for _ in range(2):
            await visitor.press(visitor.answer.locator("[data-key^='add-computer:']"))
            await visitor.press(visitor.answer.locator("[data-key$=':easy']"))
        await visitor.press(visitor.answer.locator("[data-key^='start:']"))
    # A phone plays on the panel in the channel, and a desktop on the one in the DM beside it.
    panel = visitor.answer if device == "phone" else visitor.dm.locator("article:has(.picture)").last
    moves = 0
    while await visitor.await_turn(panel):
        assert not UNPARSED.search(await panel.inner_text())
        await visitor.move(panel)
        moves += 1
    assert moves > 10
    await expect(
        visitor.channel.locator("article:not(.private) [data-key^='rematch:']").first
    ).to_be_attached()
    assert not UNPARSED.search(await visitor.channel.inner_text())
