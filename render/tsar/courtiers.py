"""A courtier, in a window or in a small portrait, and the marks on them."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from render.catalogue import Say
from render.engine.canvas import Canvas
from render.engine.sprite import Sprite
from render.engine.svg import ART_CACHE, art, fade_attribute, plaque, rasterise
from render.labels import piece_name
from render.signs import emblem
from rules.tsar.court import Courtier
from rules.tsar.round import Moved

WINDOW_WIDTH = 155  # of "lit-window" in art/castle.svg, and the distance between a floor's windows there
WIDTH_IN_WINDOW = 104  # of the courtier
NAMEPLATE_Y = 99  # Any lower, and a change on one floor would touch the band of the next.
FLOOR_COLOURS = ("steel", "tan", "lime", "sky", "lilac", "gold")  # from the cellar up, without the throne

_ART_WIDTH, _ART_HEIGHT = 120, 100  # of every symbol in art/courtiers.svg
_EMBLEMS_PER_LINE = 3


class Marks(Struct, frozen=True):
    """What to mark on the courtiers."""

    favourites: Sequence[Courtier] = ()  # the viewer's own
    last: Moved | None = None
    backers: Mapping[Courtier, Sequence[int]] = {}  # in a replay, the seats whose favourite each one is


def window(canvas: Canvas, courtier: Courtier, floor: int, x: int, top: int, marks: Marks, say: Say) -> None:
    symbol = "golden-window" if courtier in marks.favourites else "lit-window"
    canvas.paste(art(symbol, WINDOW_WIDTH, FLOOR_COLOURS[floor]), x - WINDOW_WIDTH // 2, top)
    canvas.paste_centred(art(courtier.word, WIDTH_IN_WINDOW), x, top + 43)
    nameplate(canvas, courtier, x, top + NAMEPLATE_Y, marks, say)
    marks_beside(canvas, courtier, x, top + 42, marks, distance=57)


def nameplate(canvas: Canvas, courtier: Courtier, x: int, y: int, marks: Marks, say: Say) -> None:
    favourite = courtier in marks.favourites
    canvas.paste_centred(plaque(152, 36, "gold" if favourite else "ink", radius=9), x, y)
    canvas.write(piece_name(courtier.word, say), x, y - 1, "ink" if favourite else "cream", max_width=140)


def marks_beside(canvas: Canvas, courtier: Courtier, x: int, y: int, marks: Marks, distance: int) -> None:
    """Emblems and the heart go `distance` to the left of a courtier, and the last move's arrow right."""
    left, right = x - distance, x + distance
    for index, seat in enumerate(marks.backers.get(courtier, ())):
        column, row = divmod(index, _EMBLEMS_PER_LINE)
        canvas.paste_centred(emblem(seat, 28), left - 4 + column * 26, y + 28 - row * 27)
    if courtier in marks.favourites:
        canvas.paste_centred(art("heart", 40), left + 2, y - 22)
    if marks.last is not None and marks.last.courtier is courtier:
        canvas.paste_centred(art("placed" if marks.last.placed else "risen", 44), right, y - 16)


@ART_CACHE.memoize
def portrait(courtier: Courtier, width: int, height: int, background: str, faded: bool = False) -> Sprite:
    return rasterise(portrait_svg(courtier, width, height, background, faded), width, height)


def portrait_svg(courtier: Courtier, width: int, height: int, background: str, faded: bool = False) -> str:
    """A courtier scaled to the height of a small frame. A narrow frame crops the sides, never the face."""
    frame = f'x="1" y="1" width="{width - 2}" height="{height - 2}" rx="9"'
    scale = height * (0.95 / _ART_HEIGHT)
    left = (width - _ART_WIDTH * scale) / 2
    placing = f'transform="translate({left} 3) scale({scale})" width="{_ART_WIDTH}" height="{_ART_HEIGHT}"'
    return (
        f'<clipPath id="frame"><rect {frame}/></clipPath>'
        f'<rect {frame} fill="{background}" stroke="none"/>'
        f'<g clip-path="url(#frame)"><use href="#{courtier.word}" {placing} {fade_attribute(faded)}/></g>'
        f'<rect {frame} fill="none" stroke-width="2"/>'
    )


def marks_on_portrait(canvas: Canvas, courtier: Courtier, x: int, y: int, marks: Marks, size: int) -> None:
    """Emblems fill a portrait of about `size` from the bottom left. The heart goes at the bottom right."""
    pitch = size // _EMBLEMS_PER_LINE + 2
    for index, seat in enumerate(marks.backers.get(courtier, ())):
        row, column = divmod(index, _EMBLEMS_PER_LINE)
        canvas.paste_centred(emblem(seat, pitch), x + (column - 1) * pitch, y + (1 - row) * pitch)
    if courtier in marks.favourites:
        canvas.paste_centred(art("heart", pitch + 6), x + size // 3, y + size // 3)
