"""The band that shows the last move, in a speech bubble above the trader who made it."""

from render.catalogue import Say
from render.engine.canvas import Canvas
from render.engine.layout import CENTRE, WIDTH, centres
from render.engine.svg import art, plaque
from render.jaipur.pieces import bonus_token, tile, token
from render.signs import sign
from rules.jaipur.cards import CAMEL, Card, spread
from rules.jaipur.match import Played
from rules.jaipur.moves import Exchange, Sell, Take

HEIGHT = 78  # of "hanging" in art/bazaar.svg

_MIDDLE = 38
_MARGIN = 12  # between the bubble and the side of the picture
_TAIL_X = (71, 897)  # by seat
_EMPTY_BUBBLE_WIDTH = 200  # the verb and the padding
_ICON_WIDTH = 54
_MAX_ICONS = 14  # more than these overlap, so that the bubble stays within the picture


def band(canvas: Canvas, top: int, last: Played | None, say: Say) -> None:
    canvas.paste(art("hanging", WIDTH), 0, top)
    if last is None:
        sign(canvas, say("picture-market-opens"), CENTRE, top + _MIDDLE, 400)
    else:
        _bubble(canvas, top, last, say)


def _bubble(canvas: Canvas, top: int, last: Played, say: Say) -> None:
    """A verb, then a row of icons: what was given, an arrow, and what was received."""
    given, taken = _given_and_taken(last)
    icon_count = len(given) + len(taken) + len(last.tokens)
    if given:
        icon_count += 1  # the arrow
    if last.bonus:
        icon_count += 1
    icons_width = _ICON_WIDTH * min(icon_count, _MAX_ICONS)
    width = _EMPTY_BUBBLE_WIDTH + icons_width
    left = _MARGIN if last.seat == 0 else WIDTH - _MARGIN - width
    y = top + _MIDDLE

    canvas.paste(plaque(width, 66, "cream", radius=24), left, top + 5)
    canvas.paste_centred(art("tail", 36), _TAIL_X[last.seat], top + 74)
    canvas.write(_verb(last, say), left + 96, y, "ink", size=32, max_width=156)

    xs = iter(centres(icon_count, left + 182 + icons_width // 2, _ICON_WIDTH, icons_width))
    for card in given:
        canvas.paste_centred(tile(card, _ICON_WIDTH), next(xs), y)
    if given:
        canvas.paste_centred(art("arrow", 42, "coral"), next(xs), y)
    for card in taken:
        canvas.paste_centred(tile(card, _ICON_WIDTH), next(xs), y)
    for value in last.tokens:
        token(canvas, given[0], value, next(xs), y)
    if last.bonus:
        bonus_token(canvas, "?", next(xs), y)


def _verb(last: Played, say: Say) -> str:
    match last.move:
        case Sell():
            return say("picture-sold")
        case Exchange():
            return say("picture-swapped")
        case _:
            return say("picture-took")


def _given_and_taken(last: Played) -> tuple[list[Card], list[Card]]:
    match last.move:
        case Take(good):
            return [], [good]
        case Exchange(take, give):
            return spread(give), spread(take)
        case Sell(good, count):
            return [good] * count, []
        case _:
            return [], [CAMEL] * last.camels
