"""Games on the page. With `--long`, each is played out, on each device and in each language."""

import re

import pytest
from playwright.async_api import expect

from tools.visitor import DEVICES

LANGUAGES = {"en": "English", "ja": "日本語", "uk": "українська"}
UNPARSED = re.compile(r"\*\*|<[@#/t]|^-?#+ |\]\(|\\", re.MULTILINE)


@pytest.mark.long
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize(("game", "computers"), [("jaipur", 1), ("tsar", 2)])
async def test_a_game_is_played_to_its_end(arrive, game, computers, device, language):
    visitor = await arrive(DEVICES[device])
    await visitor.use_sidebar(LANGUAGES[language])
    await visitor.sit_down(game, computers)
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
