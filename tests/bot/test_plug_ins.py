"""What a new game gets for nothing, and how it is told what it lacks."""

from pathlib import Path

import pytest

from cogs.app import Durbar
from cogs.screens.game_ui import MOVES_A_PAGE
from data.settings import StartupError
from tests.support import nim
from tests.support.nim import rules
from tests.support.nim.cog import NimCog, NimUI
from tests.support.simulated_server import simulated_server

FOLDER = Path(nim.__file__).parent


def test_the_example_takes_at_most_a_hundred_lines_beside_its_rules():
    files = [path for path in FOLDER.rglob("*") if path.suffix in (".py", ".ftl") and path.stem != "rules"]
    assert sum(len(path.read_text("utf-8").splitlines()) for path in files) <= 100


def test_the_manual_shows_the_example_as_it_is():
    manual = (FOLDER.parents[2] / "docs" / "adding-a-game.md").read_text("utf-8")
    _, _, classes = (FOLDER / "cog.py").read_text("utf-8").partition("\n\n\n")
    assert classes in manual and (FOLDER / "catalogues" / "en.ftl").read_text("utf-8") in manual


def english_only(folder, monkeypatch, without=None):
    lines = (NimUI.sentences / "en.ftl").read_text("utf-8").splitlines()
    (folder / "en.ftl").write_text("\n".join(line for line in lines if line.split()[0] != without))
    monkeypatch.setattr(NimUI, "sentences", folder)


async def test_a_missing_sentence_is_named_before_the_bot_starts(tmp_path, monkeypatch):
    english_only(tmp_path, monkeypatch, without="nim-pitch")
    with pytest.raises(StartupError, match="lacks nim-pitch"):
        Durbar([NimCog], tmp_path / "db")


async def test_a_game_that_is_not_translated_speaks_english(tmp_path, monkeypatch):
    english_only(tmp_path, monkeypatch)
    async with simulated_server(tmp_path / "db", cogs=[NimCog]) as server:
        panel = await server.member(locale="ja").slash("nim start", computer="easy")
        assert "Stones left" in panel.text and "あなたの番" in panel.text


async def test_many_legal_moves_are_offered_page_by_page(tmp_path, monkeypatch):
    monkeypatch.setattr(rules, "MOST", 50)
    monkeypatch.setattr(rules, "shuffled", lambda *_: [99])
    async with simulated_server(tmp_path / "db", cogs=[NimCog]) as server:
        asha = server.member()
        pages = [await asha.slash("nim start", computer="easy")]
        while "Next" in pages[-1].labels:
            pages.append(await asha.click(pages[-1], "Next"))
        offered = [[int(label) for label in page.labels if label.isdecimal()] for page in pages]
        assert sum(offered, []) == list(range(1, 51)) and len(offered[0]) == MOVES_A_PAGE  # noqa: RUF017
        await asha.click(pages[-1], "47")
        assert "Asha took 47" in server.board.text
