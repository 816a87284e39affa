"""The castle and the courtiers in it, by the measures of art/castle.svg."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from render.catalogue import Say
from render.engine.canvas import CENTRE, Canvas, centres
from render.engine.sprite import WIDTH, Sprite
from render.engine.svg import ART_CACHE, FADED, art, plaque, rasterise
from render.signs import emblem, title
from rules.tsar.castle import Castle
from rules.tsar.court import CELLAR, OUT, POINTS, THRONE, Courtier
from rules.tsar.round import Moved

SKY, ROOF, STOREY, BAY = 160, 268, 117, 155
LABELS, FIRST_BAY, MIDDLE, TOWER = 92, 261, 494, 900  # centres, from the left
CELLAR_TOP = ROOF + 5 * STOREY
FRAMES = ("steel", "tan", "lime", "sky", "lilac", "gold")  # of each floor's windows


class Notes(Struct, frozen=True):
    """What is marked on the courtiers."""

    favourites: Sequence[Courtier] = ()
    last: Moved | None = None
    backers: Mapping[Courtier, Sequence[int]] = {}  # the seats that list each, in a replay


def roof(canvas: Canvas, castle: Castle, notes: Notes, say: Say) -> None:
    canvas.paste(art("castle-top", WIDTH), 0, 0)
    label(canvas, THRONE, LABELS, 226, say)
    canvas.put(art("tower-window", 92), TOWER, 226)
    if not castle.crowds[THRONE]:
        canvas.put(art("throne", 120), MIDDLE, 176)
    for courtier in castle.on(THRONE):
        canvas.put(art("limelight", 168), MIDDLE, 167)
        canvas.put(art(courtier.word, 144), MIDDLE, 177)
        if castle.tsar is not None:
            canvas.put(art("crown", 80), MIDDLE, 108)
        _nameplate(canvas, courtier, MIDDLE, 252, notes, say)
        _marks(canvas, courtier, MIDDLE, 190, 74, notes)


def floors(canvas: Canvas, castle: Castle, notes: Notes, say: Say) -> None:
    canvas.paste(art("castle-body", WIDTH), 0, ROOF)
    for floor in range(CELLAR + 1, THRONE):
        top = CELLAR_TOP - floor * STOREY
        label(canvas, floor, LABELS, top + 52, say)
        _row(canvas, castle.on(floor), floor, top, notes, say)
    waiting, out = castle.on(CELLAR), castle.on(OUT)
    if len(waiting) > 5:
        _crowd(canvas, waiting, notes, say)
        return
    canvas.put(plaque(168, 104, "cream"), LABELS + 2, CELLAR_TOP + 74)
    label(canvas, CELLAR, LABELS + 2, CELLAR_TOP + 74, say)
    _row(canvas, waiting, CELLAR, CELLAR_TOP + 16, notes, say)
    if out:
        _exiles(canvas, out, notes, say)
    elif len(waiting) < 5:
        canvas.put(art("stores", 180), TOWER, WIDTH - 64)


def label(canvas: Canvas, floor: int, x: int, y: int, say: Say) -> None:
    canvas.write(POINTS[floor], x, y - 18, "red", size=42 if floor == THRONE else 52)
    canvas.write(say(f"floor-{floor}"), x, y + (20 if floor == THRONE else 26), "ink", room=154)


def window(canvas: Canvas, courtier: Courtier, floor: int, x: int, top: int, notes: Notes, say: Say) -> None:
    scene = "golden-window" if courtier in notes.favourites else "lit-window"
    canvas.paste(art(scene, BAY, FRAMES[floor]), x - BAY // 2, top)
    canvas.put(art(courtier.word, 104), x, top + 43)
    _nameplate(canvas, courtier, x, top + 101, notes, say)
    _marks(canvas, courtier, x, top + 42, 57, notes)


@ART_CACHE.memoize
def cameo(courtier: Courtier, width: int, height: int, ground: str, faded: bool = False) -> Sprite:
    """A courtier in a small frame, which crops their props and not their face."""
    frame = f'x="1" y="1" width="{width - 2}" height="{height - 2}" rx="9"'
    scale = height * 0.0095
    spot = f'transform="translate({width / 2 - 60 * scale} 3) scale({scale})" width="120" height="100"'
    return rasterise(
        f'<clipPath id="frame"><rect {frame}/></clipPath><rect {frame} fill="{ground}" stroke="none"/>'
        f'<g clip-path="url(#frame)"><use href="#{courtier.word}" {spot} {FADED * faded}/></g>'
        f'<rect {frame} fill="none" stroke-width="2"/>',
        width,
        height,
    )


def _row(canvas: Canvas, row: Sequence[Courtier], floor: int, top: int, notes: Notes, say: Say) -> None:
    for index, courtier in enumerate(row):
        window(canvas, courtier, floor, FIRST_BAY + index * BAY, top, notes, say)


def _nameplate(canvas: Canvas, courtier: Courtier, x: int, y: int, notes: Notes, say: Say) -> None:
    favoured = courtier in notes.favourites
    canvas.put(plaque(152, 36, "gold" if favoured else "ink", radius=9), x, y)
    canvas.write(title(courtier.word, say), x, y - 1, "ink" if favoured else "cream", room=140)


def _marks(canvas: Canvas, courtier: Courtier, x: int, y: int, reach: int, notes: Notes) -> None:
    seats = notes.backers.get(courtier, ())
    for index, seat in enumerate(seats):
        canvas.put(emblem(seat, 28), x - reach - 4 + index // 3 * 26, y + 28 - index % 3 * 27)
    if courtier in notes.favourites:
        canvas.put(art("heart", 40), x - reach + 2, y - 22)
    if notes.last is not None and notes.last.courtier is courtier:
        canvas.put(art("placed" if notes.last.placed else "risen", 44), x + reach, y - 16)


def _crowd(canvas: Canvas, waiting: Sequence[Courtier], notes: Notes, say: Say) -> None:
    """Too many for windows: shoulder to shoulder, with names above and below by turns."""
    spots = centres(len(waiting), CENTRE, 150, 930 if len(waiting) > 7 else WIDTH)
    room = min(2 * (spots[1] - spots[0]) - 8, 144)
    canvas.fill("coal", 0, CELLAR_TOP, WIDTH, WIDTH - CELLAR_TOP)
    for index, (x, courtier) in enumerate(zip(spots, waiting, strict=True)):
        favoured, side = courtier in notes.favourites, 1 if index % 2 else -1
        y = CELLAR_TOP + 72
        canvas.put(cameo(courtier, 70, 78, "gold" if favoured else "cream"), x, y)
        canvas.fill("gold" if favoured else "cream", x - 2, y + side * 39 - 3, 4, 6)
        canvas.write(title(courtier.word, say), x, y + side * 55, "gold" if favoured else "cream", room=room)
    for x, courtier in zip(spots, waiting, strict=True):
        _small_marks(canvas, courtier, x, CELLAR_TOP + 76, 70, notes)


def _exiles(canvas: Canvas, out: Sequence[Courtier], notes: Notes, say: Say) -> None:
    canvas.put(plaque(340, 141, "night", "slate"), 824, CELLAR_TOP + 74)
    canvas.put(art("no", 28), 682, CELLAR_TOP + 27)
    canvas.write(say("picture-voted-out"), 702, CELLAR_TOP + 27, "white", room=270, align="left")
    half = (len(out) + 1) // 2
    rows = {92: out} if len(out) <= 6 else {68: out[:half], 114: out[half:]}
    width, height = 80 if len(out) <= 4 else 54, 80 if len(rows) == 1 else 46
    for y, row in rows.items():
        for x, courtier in zip(centres(len(row), 824, width), row, strict=True):
            canvas.put(cameo(courtier, width, height, "steel", True), x, CELLAR_TOP + y)
            _small_marks(canvas, courtier, x, CELLAR_TOP + y, min(width, height), notes)


def _small_marks(canvas: Canvas, courtier: Courtier, x: int, y: int, size: int, notes: Notes) -> None:
    step = size // 3 + 2
    for index, seat in enumerate(notes.backers.get(courtier, ())):
        canvas.put(emblem(seat, step), x + (index % 3 - 1) * step, y + step - index // 3 * step)
    if courtier in notes.favourites:
        canvas.put(art("heart", step + 6), x + size // 3, y + size // 3)
