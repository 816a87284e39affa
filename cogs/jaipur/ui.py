"""Jaipur's parts, as the shared code asks for them."""

from collections.abc import Hashable

from cogs.jaipur.coach import JaipurCoach
from cogs.jaipur.controls import controls, question
from cogs.jaipur.orders import exchange_order, read_order
from cogs.jaipur.review import review
from cogs.screens.game_ui import Controls, GameUI, Length, Reviewer, Taps
from render.catalogue import Say
from render.jaipur import pictures
from render.jaipur.pieces import CARD_EMOJI
from render.jaipur.text import SENTENCES, JaipurText
from rules.game import Options
from rules.jaipur import JAIPUR
from rules.jaipur.cards import CAMEL
from rules.jaipur.match import Match, Played, Result, View
from rules.jaipur.moves import Exchange, Move


class JaipurUI(GameUI[Match, View, Move, Played, Result]):
    rules = JAIPUR
    text = JaipurText()
    sentences = SENTENCES
    emoji = "🐪"
    accent = 0xE2725B
    pictures = pictures
    button_emoji = CARD_EMOJI
    rule_pages = 5
    computer = "rules.ai.jaipur:choose"
    coach = JaipurCoach()

    @property
    def reviewer(self) -> Reviewer[Match]:
        return review

    def usual_length(self, options: Options) -> Length:
        return Length(10, 2) if options.get("length") == "round" else Length(25, 6)

    def controls(self, view: View, draft: str, taps: Taps, say: Say) -> Controls:
        return controls(view, draft, taps, say)

    def question(self, move: Move, view: View, say: Say) -> str:
        return question(move, view, say)

    def read_order(self, text: str, view: View) -> Move:
        return read_order(text, view)

    def write_order(self, move: Move) -> str:
        return exchange_order(move.take, move.give) if isinstance(move, Exchange) else JAIPUR.write(move)

    def secret(self, view: View) -> Hashable:
        return view.hand[:CAMEL], view.bonuses
