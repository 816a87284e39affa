"""The band that shows what everyone knows of the two traders, on a plaque for each."""

from collections.abc import Sequence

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

_TAB_TOP = 70  # between the names and the counts
_BADGE_WIDTH = 36
_NAME_Y, _COUNTS_Y = 34, 90
_NAME_LEFT, _NAME_RIGHT = 110, 374
NAME_WIDTH = _NAME_RIGHT - _NAME_LEFT - _BADGE_WIDTH  # the least that a name has in any of Jaipur's pictures


def band(canvas: Canvas, top: int, view: View, names: Sequence[str], winners: tuple[int, ...] | None) -> None:
    for seat, trader in enumerate(view.bazaar.traders):
        if seat == view.seat:
            _tab_to_hand(canvas, top, seat)
        badge = _badge(view, seat, winners)
        left, plaque_top = SEAT_X[seat] - PLAQUE_WIDTH // 2, top + _MARGIN
        highlighted = badge is not None
        colour = text_colour(highlighted)
        canvas.paste(trader_plaque(_PLAQUE_HEIGHT, highlighted), left, plaque_top)
        canvas.paste_centred(art(f"trader-{seat}", 92), left + 58, plaque_top + _PLAQUE_HEIGHT // 2)
        _name_row(canvas, left, plaque_top + _NAME_Y, names[seat], badge, colour)
        seals(canvas, view.seals[seat], view.goal, left + 402, plaque_top + _NAME_Y, 44)
        _counts_row(canvas, left, plaque_top + _COUNTS_Y, trader, view.rupees(seat), colour)
    canvas.add_band_edges(top + _TAB_TOP)


def trader_plaque(height: int, highlighted: bool) -> Sprite:
    if highlighted:
        return plaque(PLAQUE_WIDTH, height, "cream", "gold", radius=20)
    return plaque(PLAQUE_WIDTH, height, "indigo", "dusk", radius=20)


def text_colour(highlighted: bool) -> str:
    """The colour that can be read on a `trader_plaque`."""
    return "ink" if highlighted else "cream"


def _tab_to_hand(canvas: Canvas, top: int, seat: int) -> None:
    """Join the viewer's plaque to their hand, which is the band below."""
    canvas.fill(OWN_COLOUR, 0 if seat == 0 else CENTRE, top + _TAB_TOP, WIDTH // 2, HEIGHT - _TAB_TOP)


def _badge(view: View, seat: int, winners: tuple[int, ...] | None) -> str | None:
    """The symbol before a trader's name, if they are to move or have won."""
    if winners is None:
        return "pointer" if seat == view.bazaar.to_move else None
    return "crown" if seat in winners else None


def _name_row(canvas: Canvas, plaque_left: int, y: int, name: str, badge: str | None, colour: str) -> None:
    left, right = plaque_left + _NAME_LEFT, plaque_left + _NAME_RIGHT
    if badge is not None:
        canvas.paste_centred(art(badge, _BADGE_WIDTH), left + 14, y)
        left += _BADGE_WIDTH
    canvas.write(name, left, y, colour, size=36, max_width=right - left, align="left")


def _counts_row(canvas: Canvas, left: int, y: int, trader: Trader, rupees: int, colour: str) -> None:
    bonus_x = 228
    counts = (
        (130, art("rupees", 44), rupees),
        (bonus_x, art("bonus", 44), len(trader.bonuses)),
        (320, art("cards", 46), trader.held),
        (404, art("camel", 50), trader.herd),
    )
    for x, icon, count in counts:
        canvas.paste_centred(icon, left + x, y)
        canvas.write(count, left + x + 25, y, colour, size=34, max_width=50, align="left")
    canvas.write("?", left + bonus_x, y, "wine")
