"""The band that shows what everyone knows of the two traders, on a plaque for each."""

from collections.abc import Sequence
from functools import lru_cache

from render.engine.canvas import Canvas
from render.engine.layout import CENTRE, WIDTH
from render.engine.sprite import Sprite
from render.engine.svg import art, plaque
from render.jaipur.pieces import seals
from rules.jaipur.bazaar import Trader
from rules.jaipur.match import View

SEAT_X = (253, 747)  # the centre of each seat's half of the picture
PLAQUE_WIDTH = 482
OWN_COLOUR = "deep"  # behind the viewer's own plaque and hand

_PLAQUE_HEIGHT = 126
_MARGIN = 6  # above and below the plaques
HEIGHT = _PLAQUE_HEIGHT + 2 * _MARGIN

_PLAQUE_RIM = 7  # wide enough to hold the rounded corners
_BADGE_WIDTH = 36
_NAME_Y = 34
_NAME_LEFT, _NAME_RIGHT = 110, 374
NAME_WIDTH = _NAME_RIGHT - _NAME_LEFT - _BADGE_WIDTH  # the least that a name has in any of Jaipur's pictures


def band(canvas: Canvas, top: int, view: View, names: Sequence[str], winners: tuple[int, ...] | None) -> None:
    for seat, trader in enumerate(view.bazaar.traders):
        if seat == view.seat:
            _tab_to_hand(canvas, top, seat)
        badge = _badge(view, seat, winners)
        left = SEAT_X[seat] - PLAQUE_WIDTH // 2
        canvas.paste(trader_plaque(_PLAQUE_HEIGHT, highlighted=badge is not None), left, top + _MARGIN)
        contents = _plaque_contents(
            trader, seat, names[seat], view.seals[seat], view.goal, view.rupees(seat), badge
        )
        canvas.paste(contents, left + _PLAQUE_RIM, top + _MARGIN + _PLAQUE_RIM)


def trader_plaque(height: int, highlighted: bool) -> Sprite:
    if highlighted:
        return plaque(PLAQUE_WIDTH, height, "cream", "gold", radius=20)
    return plaque(PLAQUE_WIDTH, height, "indigo", "dusk", radius=20)


def text_colour(highlighted: bool) -> str:
    """The colour that can be read on a `trader_plaque`."""
    return "ink" if highlighted else "cream"


def _tab_to_hand(canvas: Canvas, top: int, seat: int) -> None:
    """Join the viewer's plaque to their hand, which is the band below."""
    start = 70
    canvas.fill(OWN_COLOUR, 0 if seat == 0 else CENTRE, top + start, WIDTH // 2, HEIGHT - start)


def _badge(view: View, seat: int, winners: tuple[int, ...] | None) -> str | None:
    """The symbol before a trader's name, if they are to move or have won."""
    if winners is None:
        return "pointer" if seat == view.bazaar.to_move else None
    return "crown" if seat in winners else None


@lru_cache(4)
def _plaque_contents(
    trader: Trader, seat: int, name: str, seals_won: int, goal: int, rupees: int, badge: str | None
) -> Sprite:
    """This is cached because a move's board and both its panels show the same plaques.

    The rim is cut off because the background shows at its corners, and differs between those pictures.
    """
    highlighted = badge is not None
    colour = text_colour(highlighted)
    canvas = Canvas(_PLAQUE_HEIGHT)
    canvas.paste(trader_plaque(_PLAQUE_HEIGHT, highlighted=highlighted), 0, 0)
    canvas.paste_centred(art(f"trader-{seat}", 92), 58, _PLAQUE_HEIGHT // 2)
    _name_row(canvas, name, badge, colour)
    seals(canvas, seals_won, goal, 402, _NAME_Y, 44)
    _counts_row(canvas, trader, rupees, colour)
    return canvas.to_sprite(PLAQUE_WIDTH, inset=_PLAQUE_RIM)


def _name_row(canvas: Canvas, name: str, badge: str | None, colour: str) -> None:
    y = _NAME_Y
    left, right = _NAME_LEFT, _NAME_RIGHT
    if badge is not None:
        canvas.paste_centred(art(badge, _BADGE_WIDTH), left + 14, y)
        left += _BADGE_WIDTH
    canvas.write(name, left, y, colour, size=36, max_width=right - left, align="left")


def _counts_row(canvas: Canvas, trader: Trader, rupees: int, colour: str) -> None:
    y = 90
    bonus_x = 228
    counts = (
        (130, art("rupees", 44), rupees),
        (bonus_x, art("bonus", 44), len(trader.bonuses)),
        (320, art("cards", 46), trader.held),
        (404, art("camel", 50), trader.herd),
    )
    for x, icon, count in counts:
        canvas.paste_centred(icon, x, y)
        canvas.write(count, x + 25, y, colour, size=34, max_width=50, align="left")
    canvas.write("?", bonus_x, y, "wine")
