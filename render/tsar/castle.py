"""The castle above ground: its five storeys, and the roof with the throne."""

from render.catalogue import Say
from render.engine.canvas import Canvas
from render.engine.layout import WIDTH
from render.engine.svg import art
from render.tsar.courtiers import WINDOW_WIDTH, Marks, marks_beside, nameplate, window
from rules.tsar.castle import Castle
from rules.tsar.court import CELLAR, POINTS, THRONE

# These measures must agree with art/castle.svg.
ROOF_HEIGHT = 268  # with the sky
STOREYS = 5
STOREY_HEIGHT = 117
CELLAR_HEIGHT = 147
LEFT_TOWER_X = 92
FIRST_WINDOW_X = 261
THRONE_X = 494
RIGHT_TOWER_X = 900

CELLAR_TOP = ROOF_HEIGHT + STOREYS * STOREY_HEIGHT
HEIGHT = CELLAR_TOP + CELLAR_HEIGHT
TOWER_ROOM_Y = 52  # the middle of a tower's room, from the top of its storey

# The picture is compressed in bands: the sky, which seldom changes, the rest of the roof, and each floor.
_SKY_HEIGHT = 160
BAND_EDGES = (_SKY_HEIGHT, *range(ROOF_HEIGHT, CELLAR_TOP + 1, STOREY_HEIGHT))


def roof(canvas: Canvas, castle: Castle, marks: Marks, say: Say) -> None:
    canvas.paste(art("castle-top", WIDTH), 0, 0)
    towers_y = 226
    floor_label(canvas, THRONE, LEFT_TOWER_X, towers_y, say)
    canvas.paste_centred(art("tower-window", 92), RIGHT_TOWER_X, towers_y)
    if not castle.crowds[THRONE]:
        canvas.paste_centred(art("throne", 120), THRONE_X, 176)
    for courtier in castle.on(THRONE):
        canvas.paste_centred(art("limelight", 168), THRONE_X, 167)
        canvas.paste_centred(art(courtier.word, 144), THRONE_X, 177)
        if castle.tsar is not None:
            canvas.paste_centred(art("crown", 80), THRONE_X, 108)
        nameplate(canvas, courtier, THRONE_X, 250, marks, say)
        marks_beside(canvas, courtier, THRONE_X, 190, marks, distance=74)


def storeys(canvas: Canvas, castle: Castle, marks: Marks, say: Say) -> None:
    """Draw this before the cellar, because the art includes the cellar's walls."""
    canvas.paste(art("castle-body", WIDTH), 0, ROOF_HEIGHT)
    for floor in range(CELLAR + 1, THRONE):
        top = CELLAR_TOP - floor * STOREY_HEIGHT
        floor_label(canvas, floor, LEFT_TOWER_X, top + TOWER_ROOM_Y, say)
        windows(canvas, castle, floor, top, marks, say)


def floor_label(canvas: Canvas, floor: int, x: int, y: int, say: Say) -> None:
    """A floor's points above its name. The throne's label is smaller, to fit under the tower's dome."""
    points_size = 42 if floor == THRONE else 52
    name_y = y + 20 if floor == THRONE else y + 26
    canvas.write(POINTS[floor], x, y - 18, "red", size=points_size)
    canvas.write(say(f"floor-{floor}"), x, name_y, "ink", max_width=154)


def windows(canvas: Canvas, castle: Castle, floor: int, top: int, marks: Marks, say: Say) -> None:
    for index, courtier in enumerate(castle.on(floor)):
        window(canvas, courtier, floor, FIRST_WINDOW_X + index * WINDOW_WIDTH, top, marks, say)
