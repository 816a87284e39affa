"""What Jaipur's commands suggest while they are typed."""

from contextlib import suppress
from operator import le

from cogs.commands import Suggestions
from cogs.jaipur.controls import sale_label
from cogs.jaipur.orders import WORDS, typed_cards
from render.catalogue import Say
from render.jaipur.telling import cards_text
from render.typed import NOTE, begun
from rules.game import Refusal
from rules.jaipur import JAIPUR
from rules.jaipur.cards import CAMEL, NO_CARDS, Cards
from rules.jaipur.match import View
from rules.jaipur.moves import Exchange, Sell, Take, TakeCamels, write_cards


def cards(typed: str, view: View, say: Say) -> Suggestions:
    wanted = begun(typed, WORDS)
    for move in JAIPUR.moves(view):
        if isinstance(move, Take) and move.good.word in wanted:
            yield say.name(move.good.word), move.good.word
        elif isinstance(move, TakeCamels) and CAMEL.word in wanted:
            yield say.name(CAMEL.word, count=view.bazaar.market[CAMEL]), CAMEL.word


def goods(typed: str, view: View, say: Say) -> Suggestions:
    wanted = begun(typed, WORDS)
    for move in JAIPUR.moves(view):
        if isinstance(move, Sell) and move.count == view.hand[move.good] and move.good.word in wanted:
            yield f"{say.name(move.good.word)} {NOTE} {sale_label(view, move, say)}", move.good.word


def bundles(side: str, typed: str, other: str | None, view: View, say: Say) -> Suggestions:
    """Whole sides of legal exchanges, "take" or "give", that hold what is typed and suit the other side."""
    pairs = [
        (move.take, move.give) if side == "take" else (move.give, move.take)
        for move in JAIPUR.moves(view)
        if isinstance(move, Exchange)
    ]
    so_far, opposite = _so_far(typed), _so_far(other or "")
    suiting = [mine for mine, theirs in pairs if theirs == opposite] or [
        mine for mine, theirs in pairs if all(map(le, opposite, theirs))
    ]
    for bundle in dict.fromkeys(suiting):
        if all(map(le, so_far, bundle)):
            yield cards_text(bundle, say), write_cards(bundle)


def _so_far(typed: str) -> Cards:
    """The cards in half-typed text: its last word may not be readable yet."""
    for text in (typed, typed.replace(",", " ").rpartition(" ")[0]):
        with suppress(Refusal):
            return typed_cards(text)
    return NO_CARDS
