"""Nim in Discord. The buttons, the board in words, the computer and the commands are the defaults."""

from pathlib import Path
from typing import Never

from cogs.game_cog import GameCog
from cogs.screens.game_ui import GameUI
from render.catalogue import Say
from render.game_text import GameText, Names
from tests.support.nim.rules import NIM, Pile, Took, View


class NimText(GameText[View, Took, Never]):
    def describe(self, view: View, names: Names, say: Say) -> list[str]:
        return [say("nim-pile", stones=view.pile.stones)]

    def event(self, event: Took, view: View, movers: Names, say: Say) -> str:
        return say("nim-took", name=movers[event.seat], stones=event.stones)


class NimUI(GameUI[Pile, View, int, Took, Never]):
    rules = NIM
    text = NimText()
    sentences = Path(__file__).parent / "catalogues"
    emoji = "🪨"


class NimCog(GameCog[View]):
    game = NimUI()
