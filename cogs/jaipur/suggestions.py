"""What Jaipur's commands suggest while they are typed."""

from contextlib import suppress
from typing import Literal

from cogs.game_cog import Suggestions
from cogs.jaipur.controls import sale_label
from cogs.jaipur.orders import CARD_NAMES, typed_cards
from render.catalogue import Say
from render.jaipur.text import cards_text
from render.vocabulary import NOTE
from rules.game import Refusal
from rules.jaipur import JAIPUR
from rules.jaipur.cards import CAMEL, NO_CARDS, Cards
from rules.jaipur.match import View
from rules.jaipur.moves import Exchange, Sell, Take, TakeCamels, write_cards


def cards(typed: str, view: View, say: Say) -> Suggestions[str]:
    wanted = CARD_NAMES.completions(typed)
    for move in JAIPUR.moves(view):
        if isinstance(move, Take) and move.good.word in wanted:
            yield say.name(move.good.word), move.good.word
        elif isinstance(move, TakeCamels) and CAMEL.word in wanted:
            yield say.name(CAMEL.word, count=view.bazaar.market[CAMEL]), CAMEL.word


def goods(typed: str, view: View, say: Say) -> Suggestions[str]:
    wanted = CARD_NAMES.completions(typed)
    for move in JAIPUR.moves(view):
        if isinstance(move, Sell) and move.count == view.hand[move.good] and move.good.word in wanted:
            yield f"{say.name(move.good.word)} {NOTE} {sale_label(view, move, say)}", move.good.word


def sides(
    side: Literal["take", "give"], typed: str, other: str | None, view: View, say: Say
) -> Suggestions[str]:
    """One whole side of each legal exchange that holds what is typed, and suits the other option."""
    exchanges = [move for move in JAIPUR.moves(view) if isinstance(move, Exchange)]
    pairs = [(move.take, move.give) if side == "take" else (move.give, move.take) for move in exchanges]
    so_far, other_side = _readable_part(typed), _readable_part(other or "")
    suiting = [this for this, that in pairs if that == other_side]
    if not suiting:
        suiting = [this for this, that in pairs if _holds(that, other_side)]
    for bundle in dict.fromkeys(suiting):
        if _holds(bundle, so_far):
            yield cards_text(bundle, say), write_cards(bundle)


def _holds(bundle: Cards, part: Cards) -> bool:
    return all(has >= needs for has, needs in zip(bundle, part, strict=True))


def _readable_part(typed: str) -> Cards:
    """The cards in half-typed text, whose last word may not be readable yet."""
    without_last_word = typed.replace(",", " ").rpartition(" ")[0]
    for text in (typed, without_last_word):
        with suppress(Refusal):
            return typed_cards(text)
    return NO_CARDS
