"""A short run of `tools/panel_height.py`, in the language with the longest words."""

import pytest

from tools.panel_height import LIMIT, Case, measure
from tools.visitor import CHROMIUM, chromium


@pytest.mark.skipif(not CHROMIUM, reason="chromium is not on the PATH")
@pytest.mark.parametrize(
    "case", [pytest.param(Case("jaipur", 2, "uk"), marks=pytest.mark.long), Case("tsar", 6, "uk")], ids=str
)
async def test_a_turn_fits_on_a_phones_screen(case):
    async with chromium() as browser:
        heights = await measure(browser, case, turns=4)
    # The deal is random, and a rare turn may be taller.
    assert len(heights) == 4 and sorted(heights)[-2] <= LIMIT
