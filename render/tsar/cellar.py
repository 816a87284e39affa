"""The foot of the castle: the courtiers in the cellar, and those who were voted out."""

from collections.abc import Sequence

from render.catalogue import Say
from render.engine.canvas import Canvas
from render.engine.layout import CENTRE, WIDTH, centres
from render.engine.svg import art, plaque
from render.labels import piece_name
from render.tsar.castle import (
    CELLAR_HEIGHT,
    CELLAR_TOP,
    FIRST_WINDOW_X,
    LEFT_TOWER_X,
    RIGHT_TOWER_X,
    floor_label,
    windows,
)
from render.tsar.courtiers import NAMEPLATE_Y, WINDOW_WIDTH, Marks, marks_on_portrait, nameplate, portrait
from rules.tsar.castle import Castle
from rules.tsar.court import CELLAR, OUT, Courtier

_PLACES = 5  # each as wide as a window
_MIDDLE = CELLAR_TOP + 74
_WINDOWS_TOP = CELLAR_TOP + 16


def band(canvas: Canvas, castle: Castle, marks: Marks, say: Say) -> None:
    waiting, voted_out = castle.on(CELLAR), castle.on(OUT)
    if len(waiting) + len(voted_out) > _PLACES:
        _crowd(canvas, waiting, voted_out, marks, say)
        return
    label_x = LEFT_TOWER_X + 2
    canvas.paste_centred(plaque(168, 104, "cream"), label_x, _MIDDLE)
    floor_label(canvas, CELLAR, label_x, _MIDDLE, say)
    windows(canvas, castle, CELLAR, _WINDOWS_TOP, marks, say)
    for place, courtier in enumerate(voted_out, _PLACES - len(voted_out)):
        _voted_out(canvas, courtier, FIRST_WINDOW_X + place * WINDOW_WIDTH, marks, say)
    if not voted_out and len(waiting) < _PLACES:  # the barrels stand where the last window would be
        canvas.paste_centred(art("stores", 180), RIGHT_TOWER_X, CELLAR_TOP + 83)


def _voted_out(canvas: Canvas, courtier: Courtier, x: int, marks: Marks, say: Say) -> None:
    y, height = _WINDOWS_TOP + 42, 88
    canvas.paste_centred(portrait(courtier, WINDOW_WIDTH - 6, height, "slate", faded=True), x, y)
    nameplate(canvas, courtier, x, _WINDOWS_TOP + NAMEPLATE_Y, marks, say)
    canvas.paste_centred(art("no", 44), x - 52, y - 22)
    marks_on_portrait(canvas, courtier, x + 20, y - 10, marks, size=height)


def _crowd(
    canvas: Canvas, waiting: Sequence[Courtier], voted_out: Sequence[Courtier], marks: Marks, say: Say
) -> None:
    """A row of portraits, for more courtiers than places. Their names alternate above and below."""
    everyone = [*waiting, *voted_out]
    row_width = 930 if len(everyone) > 7 else WIDTH  # a long row leaves margins for its outermost names
    xs = centres(len(everyone), CENTRE, 150, row_width)
    pitch = xs[1] - xs[0]
    name_width = min(2 * pitch - 8, 144)
    width, height = 70, 78
    y = CELLAR_TOP + 72
    canvas.fill("coal", 0, CELLAR_TOP, WIDTH, CELLAR_HEIGHT)
    for index, (x, courtier) in enumerate(zip(xs, everyone, strict=True)):
        colour = "gold" if courtier in marks.favourites else "cream"
        is_out, direction = courtier in voted_out, -1 if index % 2 == 0 else 1
        canvas.paste_centred(portrait(courtier, width, height, "slate" if is_out else colour, is_out), x, y)
        edge_y = y + direction * (height // 2)
        canvas.fill(colour, x - 2, edge_y - 3, 4, 6)  # a tick that points from the portrait to its name
        canvas.write(piece_name(courtier.word, say), x, edge_y + direction * 16, colour, max_width=name_width)
    # The marks come last, so that no neighbour's portrait covers them.
    for x, courtier in zip(xs, everyone, strict=True):
        if courtier in voted_out:
            canvas.paste_centred(art("no", 30), x - 20, y - 24)
        marks_on_portrait(canvas, courtier, x, y + 4, marks, size=width)
