"""The castle's right tower: a plaque for each seat, and the viewer's No cards at the top."""

from collections.abc import Sequence

from msgspec import Struct

from render.catalogue import Say
from render.engine.canvas import Canvas
from render.engine.layout import centres
from render.engine.lettering import fits, fits_wrapped, wrapped
from render.engine.svg import art, plaque
from render.labels import NARROWEST_NAME
from render.signs import emblem
from render.tsar.castle import RIGHT_TOWER_X, ROOF_HEIGHT, STOREY_HEIGHT, STOREYS, TOWER_ROOM_Y
from rules.tsar.castle import Castle
from rules.tsar.match import View

_PLAQUE_WIDTH = 190  # the width of the tower in art/castle.svg
_SCORE_ROW_HEIGHT = 38


class _Style(Struct, frozen=True):
    fill: str
    trim: str
    text: str
    badge: str | None = None


_WAITING = _Style(fill="night", trim="dusk", text="cream")
_TO_MOVE = _Style(fill="lemon", trim="red", text="ink", badge="pointer")
_WINNER = _Style(fill="wine", trim="gold", text="cream", badge="crown")


def plaques(
    canvas: Canvas,
    view: View,
    names: Sequence[str],
    winners: tuple[int, ...] | None,
    ballots: Sequence[bool | None],
    vetoes: Sequence[int] | None = None,
) -> None:
    """Only a replay passes `vetoes`, the number of No cards that each seat holds."""
    height = min(STOREY_HEIGHT, STOREYS * STOREY_HEIGHT // len(names))
    for seat, name in enumerate(names):
        style = _style(view.castle, seat, winners)
        top = ROOF_HEIGHT + seat * height
        canvas.add_band_edges(top)
        _named_plaque(canvas, top, height, name, style)
        y = top + height - 27
        if style.badge is not None:
            canvas.paste_centred(art(style.badge, 34), RIGHT_TOWER_X - 71, y)
        # In a replay the courtiers wear their backers' emblems, and this shows whose each emblem is.
        icon = art("points", 28) if vetoes is None else emblem(seat, 28)
        canvas.paste_centred(icon, RIGHT_TOWER_X - 39, y)
        canvas.write(view.totals[seat], RIGHT_TOWER_X - 23, y, style.text, size=34, align="left")
        if vetoes is not None:
            _no_card_count(canvas, vetoes[seat], RIGHT_TOWER_X + 38, y)
        if ballots[seat] is not None:
            canvas.paste_centred(art("yes" if ballots[seat] else "no", 36), RIGHT_TOWER_X + 70, y)
    for empty_storey in range(len(names), STOREYS):
        top = ROOF_HEIGHT + empty_storey * STOREY_HEIGHT
        canvas.paste_centred(art("tower-window", 100), RIGHT_TOWER_X, top + TOWER_ROOM_Y)


def has_room(name: str, seats: int) -> bool:
    """With more seats than storeys, a plaque is too low for a second line."""
    return fits_wrapped(name, NARROWEST_NAME) if seats <= STOREYS else fits(name, NARROWEST_NAME)


def own_no_cards(canvas: Canvas, view: View, say: Say) -> None:
    canvas.paste_centred(plaque(188, 104, "night", "gold"), RIGHT_TOWER_X, 216)
    canvas.write(say("picture-no-cards"), RIGHT_TOWER_X, 189, "cream", max_width=166)
    no_cards(canvas, view, RIGHT_TOWER_X, 233)


def no_cards(canvas: Canvas, view: View, x: int, y: int) -> None:
    for index, card_x in enumerate(centres(view.allowance, x, 41)):
        canvas.paste_centred(art("no-card" if index < view.vetoes else "spent-card", 36), card_x, y)


def _style(castle: Castle, seat: int, winners: tuple[int, ...] | None) -> _Style:
    if winners is not None:
        return _WINNER if seat in winners else _WAITING
    # During an election `to_move` is whoever called it, but it is not their turn: everyone votes.
    if castle.candidate is None and seat == castle.to_move:
        return _TO_MOVE
    return _WAITING


def _named_plaque(canvas: Canvas, top: int, height: int, name: str, style: _Style) -> None:
    left = RIGHT_TOWER_X - _PLAQUE_WIDTH // 2
    canvas.paste(plaque(_PLAQUE_WIDTH, height, style.fill, style.trim, radius=2), left, top)
    if height == STOREY_HEIGHT:
        name = wrapped(name, NARROWEST_NAME)
    y = top + (height - _SCORE_ROW_HEIGHT) // 2 + 1
    canvas.write(name, RIGHT_TOWER_X, y, style.text, max_width=NARROWEST_NAME)


def _no_card_count(canvas: Canvas, count: int, x: int, y: int) -> None:
    canvas.paste_centred(plaque(28, _SCORE_ROW_HEIGHT, "red", radius=6), x, y)
    canvas.write(count, x, y, "white")
