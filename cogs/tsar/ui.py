"""Tsar's parts, as the shared code asks for them."""

from collections.abc import Hashable

from cogs.core.screen import Button
from cogs.core.tap import Tap
from cogs.screens.game_ui import Controls, GameUI, Length, Reviewer, Taps
from cogs.tsar.coach import TsarCoach
from cogs.tsar.controls import controls, question
from cogs.tsar.review import review
from render.catalogue import Say
from render.tsar import pictures
from render.tsar.emoji import COURTIER_EMOJI
from render.tsar.text import SENTENCES, TsarText
from rules.game import Options
from rules.tsar import TSAR
from rules.tsar.match import Event, Match, Result, View
from rules.tsar.moves import Order


class TsarUI(GameUI[Match, View, Order, Event, Result]):
    rules = TSAR
    text = TsarText()
    sentences = SENTENCES
    emoji = "👑"
    accent = 0x3D6FD1
    pictures = pictures
    button_emoji = COURTIER_EMOJI
    rule_pages = 4
    computer = "rules.ai.tsar:choose"
    coach = TsarCoach()

    @property
    def computers_in_dm(self) -> int:
        return 3

    @property
    def reviewer(self) -> Reviewer[Match]:
        return review

    def usual_length(self, options: Options) -> Length:
        return Length(35, 12)

    def controls(self, view: View, draft: str, taps: Taps, say: Say) -> Controls:
        return controls(view, draft, taps, say)

    def side_buttons(self, table: int, say: Say) -> list[Button]:
        return [Button(say("tsar-button-ballots"), Tap("ballots", table))]

    def question(self, move: Order, view: View, say: Say) -> str:
        return question(move, view, say)

    def secret(self, view: View) -> Hashable:
        # The election is public, but a DM left behind would be a lasting record of an earlier one.
        return view.favourites, view.vetoes, view.election
