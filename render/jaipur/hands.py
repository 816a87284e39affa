"""What a trader keeps secret during a round: their cards and the values of their bonus tokens."""

from collections.abc import Sequence

from render.catalogue import Say
from render.engine.canvas import Canvas
from render.engine.layout import WIDTH, centres
from render.engine.svg import art, plaque
from render.jaipur.pieces import BONUS_WIDTH, bonus_row, small_card
from render.jaipur.traders import OWN_COLOUR, SEAT_X
from rules.jaipur.cards import CAMEL, HAND_LIMIT, Card, Cards, spread
from rules.jaipur.match import View

HEIGHT = 130

_OWN_CARD_WIDTH = 84
_OPEN_CARD_WIDTH = 58
_MAX_BONUSES_IN_ONE_ROW = 4


def own_band(canvas: Canvas, top: int, view: View, say: Say) -> None:
    """The foot of a seat's panel."""
    canvas.fill(OWN_COLOUR, 0, top, WIDTH, HEIGHT)
    y = top + 66
    _own_goods(canvas, y, _goods(view.hand))
    _own_herd(canvas, y, view.hand[CAMEL])
    canvas.fill("teal", 754, top + 12, 2, 108)
    _own_bonuses(canvas, y, view.bonuses, say)


def revealed_band(canvas: Canvas, top: int, views: Sequence[View], say: Say) -> None:
    """The foot of a replay, which shows both seats' secrets."""
    for x, view in zip(SEAT_X, views, strict=True):
        open_hand(canvas, x, top + 38, view.hand, say)
        bonus_row(canvas, view.bonuses, x, top + 104, max_width=450, token_width=48)


def open_hand(canvas: Canvas, x: int, y: int, hand: Cards, say: Say) -> None:
    """A trader's goods in a row, once they are no longer secret."""
    goods = _goods(hand)
    for card_x, card in zip(centres(len(goods), x, _OPEN_CARD_WIDTH + 3), goods, strict=True):
        canvas.paste_centred(small_card(card, _OPEN_CARD_WIDTH), card_x, y)
    if not goods:
        canvas.write(say("picture-no-goods"), x, y, "steel", max_width=440)


def _goods(hand: Cards) -> list[Card]:
    return [card for card in spread(hand) if card is not CAMEL]


def _own_goods(canvas: Canvas, y: int, goods: Sequence[Card]) -> None:
    """Cards of a kind overlap, to show what can be sold together. Free places in the hand follow them."""
    overlapping_pitch = 66
    separate_pitch = 92
    first_x = 54
    x = first_x - separate_pitch
    for index, card in enumerate(goods):
        x += overlapping_pitch if card in goods[:index] else separate_pitch
        canvas.paste_centred(small_card(card, _OWN_CARD_WIDTH), x, y)
    for slot in range(HAND_LIMIT - len(goods)):
        canvas.paste_centred(art("free-slot", 76), x + 86 + slot * 78, y)


def _own_herd(canvas: Canvas, y: int, camels: int) -> None:
    x = 696
    count_y = y + 41
    canvas.paste_centred(small_card(CAMEL, _OWN_CARD_WIDTH), x, y)
    canvas.paste_centred(plaque(76, 38, "ink", radius=12), x, count_y)
    canvas.write(f"×{camels}", x, count_y, "cream", size=32)


def _own_bonuses(canvas: Canvas, y: int, values: Sequence[int], say: Say) -> None:
    """One row under a heading, or two rows without it."""
    x = 878
    if len(values) > _MAX_BONUSES_IN_ONE_ROW:
        half = len(values) // 2
        for row, row_y in ((values[:half], y - 28), (values[half:], y + 28)):
            bonus_row(canvas, row, x, row_y, max_width=226)
        return
    canvas.write(say("picture-bonuses"), x, y - 32, "aqua", max_width=220)
    row_y = y + 24
    if values:
        bonus_row(canvas, values, x, row_y, max_width=230)
    else:
        canvas.paste_centred(art("no-bonus", BONUS_WIDTH), x, row_y)
