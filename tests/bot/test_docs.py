"""The manual stays in step with the bot."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


async def test_the_command_page_lists_every_command_option_and_choice(server):
    page = (ROOT / "docs" / "commands.md").read_text("utf-8")
    rows = dict(re.findall(r"^\| `/([\w -]+)` \|(.*?)\|", page, re.MULTILINE))
    listed = {name: set(re.findall(r"`(.+?)`", options)) for name, options in rows.items()}
    assert listed == {
        command.qualified_name: {
            word
            for option in command.parameters
            for word in (option.name, *(choice.value for choice in option.choices))
        }
        for group in server.bot.tree.get_commands()
        for command in group.commands
    }


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https:)(.+?)\)", page.read_text("utf-8")):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings], link
