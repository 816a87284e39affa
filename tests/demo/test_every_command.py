"""Every command in the manual can be sent from the page."""

import re
from unittest import mock

import pytest
from playwright.async_api import expect

from tests.support.process import ROOT
from tools.visitor import DEVICES

WITHOUT_AN_EXAMPLE = {
    "cup open": "/cup open game:tsar",
    "games-admin close": "/games-admin close table:1",
    "games-admin void": "/games-admin void table:1",
    "games-admin unrank": "/games-admin unrank member:@Emi",
}


def documented_commands():
    """Each command's name, and a line for it: the docs' own example where they have one."""
    docs = {path.stem: path.read_text("utf-8") for path in (ROOT / "docs").glob("*.md")}
    lines = {name: f"/{name}" for name in re.findall(r"^\| `/([\w -]+)` \|", docs["commands"], re.MULTILINE)}
    for line, name in re.findall(r"`(/([\w-]+ \w+) \w+:[^`]+)`", docs["jaipur"] + docs["tsar"]):
        lines[name] = line
    return lines | WITHOUT_AN_EXAMPLE


@pytest.mark.parametrize("device", [pytest.param("phone", marks=pytest.mark.long), "desktop"])
async def test_every_command_is_sent(arrive, demo, device, request):
    """A phone builds each by touch. A desktop pastes those that have options, or with `--long` all."""
    visitor, fake = await arrive(DEVICES[device]), demo.chat.fake
    lines, box = documented_commands(), visitor.channel.get_by_role("combobox")
    assert lines.keys() == fake.users.offered(demo.chat.channel, next(iter(demo.chat.players))).keys()
    if device == "desktop" and not request.config.getoption("long"):
        lines = {name: line for name, line in lines.items() if ":" in line}
    await visitor.press_button("Play Jaipur")
    for name, line in lines.items():
        if device == "phone":
            await visitor.press_button("Commands", visitor.channel)
            await visitor.pick_suggestion(f"/{name}")
        else:
            await box.fill(line)
            await visitor.settled()
        while (await box.input_value()).endswith(":") and await visitor.channel.get_by_role("option").count():
            await visitor.pick_suggestion()
        # The bot suggests nothing where no such move or table is to be had, so the rest is typed.
        if (await box.input_value()).endswith(":"):
            await box.fill(line)
            await visitor.settled()
        send = visitor.channel.get_by_role("button", name="Send", exact=True)
        await expect(send).to_be_in_viewport(ratio=1)
        before = set(fake.owners)
        with mock.patch.object(fake.users, "command", wraps=fake.users.command) as sent:
            await visitor.press(send)
        assert [call.args[0] for call in sent.call_args_list] == [name]
        (answer,) = set(fake.owners) - before
        await expect(visitor.channel.locator(f"[data-id='{answer}'] .parts > *").first).to_be_visible()
    await expect(visitor.page.locator(".chat")).to_have_count(0)
