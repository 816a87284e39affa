"""Putting an exchange together. Each tap on a good picks one more of it, or after the last, none.

Camels pay for whatever the picked goods do not, so they need no button. The draft is "x", then the digits
of the goods to take, then those of the goods to give.
"""

from typing import NamedTuple

from cogs.core.screen import Button, Style, lines, rows_of
from cogs.jaipur.orders import digits, exchange_order, from_digits
from cogs.screens.game_ui import Controls, Taps
from render.catalogue import Say
from render.jaipur.text import EMOJI, cards_text
from render.labels import piece_name
from rules.game import put
from rules.jaipur import JAIPUR
from rules.jaipur.cards import CAMEL, GOODS, HAND_LIMIT, Card, Cards
from rules.jaipur.match import View
from rules.jaipur.moves import Exchange

DRAFT = "x"
SMALLEST_EXCHANGE = 2


class Choice(NamedTuple):
    """The goods that are picked so far. No kind is on both sides."""

    take: Cards
    give: Cards

    @property
    def draft(self) -> str:
        return f"{DRAFT} {digits(self.take)} {digits(self.give)}"

    def taking(self, good: Card, available: int) -> Choice:
        count = (self.take[good] + 1) % (available + 1)
        return Choice(put(self.take, good, count), put(self.give, good, 0))

    def giving(self, good: Card, available: int) -> Choice:
        count = (self.give[good] + 1) % (available + 1)
        return Choice(put(self.take, good, 0), put(self.give, good, count))


def read_draft(draft: str, view: View) -> Choice | None:
    """None if the draft is not an exchange's. Cards that are not there to be picked are left out."""
    step, take, give, *_ = (*draft.split(" "), "", "")
    if step != DRAFT:
        return None
    taken = _goods_among(from_digits(take), view.bazaar.market)
    spare = tuple(0 if count else held for count, held in zip(taken, view.hand, strict=True))
    return Choice(taken, _goods_among(from_digits(give), spare))


def controls(choice: Choice, view: View, taps: Taps, say: Say) -> Controls:
    def picker(side: str, good: Card, picked: Cards, after: Choice) -> Button:
        label = say(f"jaipur-button-pick-{side}", count=picked[good], card=piece_name(good.word, say))
        in_words = say(f"jaipur-button-pick-{side}-words", count=picked[good], card=good.word)
        style = Style.PRIMARY if picked[good] else Style.PLAIN
        return Button(label, taps.draft(after.draft), style, EMOJI[good], art=good.word, in_words=in_words)

    market, hand = view.bazaar.market, view.hand
    takes = [
        picker("take", one, choice.take, choice.taking(one, market[one])) for one in GOODS if market[one]
    ]
    gives = [picker("give", one, choice.give, choice.giving(one, hand[one])) for one in GOODS if hand[one]]
    move = _with_camels(choice, hand)
    last_row = taps.confirm_or_back(exchange_order(move.take, move.give), say, move in JAIPUR.moves(view))
    return Controls(_so_far(move, hand, say), [*rows_of(takes), *rows_of(gives), last_row])


def _goods_among(wanted: Cards, available: Cards) -> Cards:
    return put(tuple(map(min, wanted, available)), CAMEL, 0)


def _spare_camels(hand: Cards) -> int:
    """Each that is given makes the hand one card larger."""
    return min(hand[CAMEL], HAND_LIMIT - sum(hand[:CAMEL]))


def _with_camels(choice: Choice, hand: Cards) -> Exchange:
    unpaid = max(sum(choice.take) - sum(choice.give), 0)
    return Exchange(choice.take, put(choice.give, CAMEL, min(unpaid, _spare_camels(hand))))


def _so_far(move: Exchange, hand: Cards, say: Say) -> str:
    return lines(
        say("jaipur-taking", cards=cards_text(move.take, say)),
        say("jaipur-giving", cards=cards_text(move.give, say)),
        _next_step(move, hand, say),
    )


def _next_step(move: Exchange, hand: Cards, say: Say) -> str:
    taken, given = sum(move.take), sum(move.give)
    if (to_take := max(SMALLEST_EXCHANGE, given) - taken) > 0:
        return say("jaipur-pick-more-take", count=to_take)
    if given < taken:
        key = "jaipur-pick-no-room" if hand[CAMEL] > _spare_camels(hand) else "jaipur-pick-more-give"
        return say(key, count=taken - given)
    return say("jaipur-pick-instead" if move.give[CAMEL] else "jaipur-pick-done")
