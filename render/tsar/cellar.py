"""The foot of the castle: the courtiers in the cellar, and those who were voted out."""

from collections.abc import Sequence
from math import ceil

from render.catalogue import Say
from render.engine.canvas import Canvas
from render.engine.layout import CENTRE, WIDTH, centres
from render.engine.svg import art, plaque
from render.labels import piece_name
from render.tsar.castle import CELLAR_HEIGHT, CELLAR_TOP, LEFT_TOWER_X, RIGHT_TOWER_X, floor_label, windows
from render.tsar.courtiers import Marks, marks_on_portrait, portrait
from rules.tsar.castle import Castle
from rules.tsar.court import CELLAR, OUT, Courtier

_MAX_WINDOWS = 5
_MIDDLE = CELLAR_TOP + 74
_VOTED_OUT_X = 824


def band(canvas: Canvas, castle: Castle, marks: Marks, say: Say) -> None:
    waiting = castle.on(CELLAR)
    if len(waiting) > _MAX_WINDOWS:
        _crowd(canvas, waiting, marks, say)
        return
    label_x = LEFT_TOWER_X + 2
    canvas.paste_centred(plaque(168, 104, "cream"), label_x, _MIDDLE)
    floor_label(canvas, CELLAR, label_x, _MIDDLE, say)
    windows(canvas, castle, CELLAR, CELLAR_TOP + 16, marks, say)
    voted_out = castle.on(OUT)
    if voted_out:
        _voted_out(canvas, voted_out, marks, say)
    elif len(waiting) < _MAX_WINDOWS:  # the barrels stand where the last window would be
        canvas.paste_centred(art("stores", 180), RIGHT_TOWER_X, CELLAR_TOP + 83)


def _crowd(canvas: Canvas, waiting: Sequence[Courtier], marks: Marks, say: Say) -> None:
    """A row of portraits, for more courtiers than windows. Their names alternate above and below."""
    row_width = 930 if len(waiting) > 7 else WIDTH  # a long row leaves margins for its outermost names
    xs = centres(len(waiting), CENTRE, 150, row_width)
    pitch = xs[1] - xs[0]
    name_width = min(2 * pitch - 8, 144)
    width, height = 70, 78
    y = CELLAR_TOP + 72
    canvas.fill("coal", 0, CELLAR_TOP, WIDTH, CELLAR_HEIGHT)
    for index, (x, courtier) in enumerate(zip(xs, waiting, strict=True)):
        colour = "gold" if courtier in marks.favourites else "cream"
        direction = -1 if index % 2 == 0 else 1
        canvas.paste_centred(portrait(courtier, width, height, colour), x, y)
        edge_y = y + direction * (height // 2)
        canvas.fill(colour, x - 2, edge_y - 3, 4, 6)  # a tick that points from the portrait to its name
        canvas.write(piece_name(courtier.word, say), x, edge_y + direction * 16, colour, max_width=name_width)
    # The marks come last, so that no neighbour's portrait covers them.
    for x, courtier in zip(xs, waiting, strict=True):
        marks_on_portrait(canvas, courtier, x, y + 4, marks, size=width)


def _voted_out(canvas: Canvas, courtiers: Sequence[Courtier], marks: Marks, say: Say) -> None:
    canvas.paste_centred(plaque(340, 141, "night", "slate"), _VOTED_OUT_X, _MIDDLE)
    heading_y = CELLAR_TOP + 27
    canvas.paste_centred(art("no", 28), 682, heading_y)
    canvas.write(say("picture-voted-out"), 702, heading_y, "white", max_width=270, align="left")
    # The portraits get narrower, and then take two rows, as there are more of them.
    width = 80 if len(courtiers) <= 4 else 54
    if len(courtiers) <= 6:
        _faded_row(canvas, courtiers, CELLAR_TOP + 92, width, 80, marks)
    else:
        half = ceil(len(courtiers) / 2)
        height = 46
        upper_y = CELLAR_TOP + 68
        _faded_row(canvas, courtiers[:half], upper_y, width, height, marks)
        _faded_row(canvas, courtiers[half:], upper_y + height, width, height, marks)


def _faded_row(
    canvas: Canvas, row: Sequence[Courtier], y: int, width: int, height: int, marks: Marks
) -> None:
    for x, courtier in zip(centres(len(row), _VOTED_OUT_X, width), row, strict=True):
        canvas.paste_centred(portrait(courtier, width, height, "steel", faded=True), x, y)
        marks_on_portrait(canvas, courtier, x, y, marks, size=min(width, height))
