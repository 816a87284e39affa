"""Line charts, in the boards' colours."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from math import ceil, floor, inf, log10

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from render.engine.canvas import Canvas
from render.engine.layout import CENTRE, WIDTH
from render.engine.lettering import fits
from render.engine.sprite import Sprite
from render.engine.svg import plaque
from render.signs import SEAT_COLOURS, emblem

# These are the edges of the plotting area.
LEFT, RIGHT = 124, 956
TOP, BOTTOM = 124, 524

BORDER_HEIGHT = 6
LEGEND_ROW_HEIGHT = 48
MAX_LEGEND_COLUMNS = 3
PERCENT_TICKS = (0, 0.25, 0.5, 0.75, 1)

LINE_THICKNESS = 5
SUPERSAMPLING = 2  # Pillow does not smooth lines, so they are drawn this many times too large and reduced
# Each seat's line has its own pattern: the length of a dash, of a gap, of the next dash and so on.
DASH_PATTERNS = ((inf, 0), (16, 10), (1, 9), (22, 9, 1, 9), (8, 9), (30, 10))

Point = tuple[int, int]


class Line(Struct, frozen=True):
    label: str
    values: tuple[float, ...]


class Mark(Struct, frozen=True):
    """A small badge at one step of a chart."""

    x: int  # an index into the lines' values
    label: str
    line: int | None = None  # the line that it sits on, or None to mark the chart's whole height


class _Scale(Struct, frozen=True):
    """Turns an index and a value into a position in the picture."""

    steps: int
    ticks: Sequence[float]

    def x(self, index: int) -> int:
        share = index / (self.steps - 1) if self.steps > 1 else 0.5
        return round(LEFT + (RIGHT - LEFT) * share)

    def y(self, value: float) -> int:
        lowest, highest = self.ticks[0], self.ticks[-1]
        return round(BOTTOM - (BOTTOM - TOP) * (value - lowest) / (highest - lowest))

    def points(self, line: Line) -> list[Point]:
        return [(self.x(index), self.y(value)) for index, value in enumerate(line.values)]


def chart(
    title: str,
    lines: tuple[Line, ...],
    marks: tuple[Mark, ...] = (),
    breaks: tuple[int, ...] = (),
    percent: bool = False,
) -> bytes:
    """Up to six lines of at least one value each. `breaks` are the indices at which rounds begin."""
    values = [value for line in lines for value in line.values]
    ticks = PERCENT_TICKS if percent else _ticks(min(values), max(values))
    scale = _Scale(max(len(line.values) for line in lines), ticks)
    legend_rows = ceil(len(lines) / _legend_columns(lines))
    height = BOTTOM + 54 + legend_rows * LEGEND_ROW_HEIGHT
    canvas = Canvas(height, "night")
    for top in (0, height - BORDER_HEIGHT):
        canvas.fill("gold", 0, top, WIDTH, BORDER_HEIGHT)
    canvas.write(title, CENTRE, 58, "lemon", size=40)
    round_edges = sorted({LEFT, RIGHT, *map(scale.x, breaks)})
    _shade_alternate_rounds(canvas, round_edges)
    if len(lines) == 1:
        _shade_below(canvas, scale.points(lines[0]))
    for x in round_edges[1:-1]:
        _vertical_line(canvas, x, "steel")
    _value_axis(canvas, scale, percent)
    _curves(canvas, scale, lines)
    _legend(canvas, lines, legend_rows)
    for mark in marks:
        _mark(canvas, scale, mark, lines)
    return canvas.to_png()


def rises(rounds: Sequence[int]) -> tuple[int, ...]:
    """The steps at which a new round begins, given each step's round. They are a chart's `breaks`."""
    return tuple(step for step in range(1, len(rounds)) if rounds[step] > rounds[step - 1])


def _ticks(low: float, high: float) -> list[float]:
    """A few round whole numbers that span the values."""
    smallest_step = max((high - low) / 5, 1)
    power = 10 ** floor(log10(smallest_step))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= smallest_step)
    first, last = floor(low / step), ceil(high / step)
    if first == last:  # a single tick would leave the axis without height
        first -= 1
        last += 1
    return [index * step for index in range(first, last + 1)]


def _shade_alternate_rounds(canvas: Canvas, edges: Sequence[int]) -> None:
    for left, right in zip(edges[::2], edges[1::2], strict=False):
        canvas.fill("indigo", left, TOP, right - left, BOTTOM - TOP)


def _vertical_line(canvas: Canvas, x: int, colour: str) -> None:
    canvas.fill(colour, x - 1, TOP, 2, BOTTOM - TOP)


def _value_axis(canvas: Canvas, scale: _Scale, percent: bool) -> None:
    for tick in scale.ticks:
        y = scale.y(tick)
        even_odds = percent and tick == 0.5
        canvas.fill("steel" if even_odds else "dusk", LEFT, y - 1, RIGHT - LEFT, 2)
        label = f"{tick:.0%}" if percent else f"{tick:.0f}"
        canvas.write(label, LEFT - 20, y, "silver", max_width=96, align="right")


def _curves(canvas: Canvas, scale: _Scale, lines: Sequence[Line]) -> None:
    ends = []
    for seat, line in enumerate(lines):
        points = scale.points(line)
        _stroke(canvas, seat, points)
        ends.append(points[-1])
    # The emblems come last, so that no line is drawn over one.
    for seat, (x, y) in enumerate(ends):
        canvas.paste_centred(emblem(seat, 30), x, y)


def _shade_below(canvas: Canvas, points: Sequence[Point]) -> None:
    left, right = points[0][0], points[-1][0]
    mask = Image.new("L", (RIGHT, BOTTOM))
    ImageDraw.Draw(mask).polygon([*points, (right, BOTTOM), (left, BOTTOM)], fill=255)
    canvas.paste(Sprite.from_mask(mask, "grape"), 0, 0)


def has_room(label: str, columns: int = 1) -> bool:
    return fits(label, _label_width(columns))


def _label_width(columns: int) -> int:
    return (WIDTH - 40) // columns - 116


def _legend_columns(lines: Sequence[Line]) -> int:
    """As many as leave every label whole."""
    counts = range(MAX_LEGEND_COLUMNS, 1, -1)
    return next((count for count in counts if all(has_room(line.label, count) for line in lines)), 1)


def _legend(canvas: Canvas, lines: Sequence[Line], rows: int) -> None:
    columns = ceil(len(lines) / rows)
    column_width = (WIDTH - 40) // columns
    for seat, line in enumerate(lines):
        row, column = divmod(seat, columns)
        left = 30 + column * column_width
        y = BOTTOM + 60 + row * LEGEND_ROW_HEIGHT
        sample_end = left + 76
        _stroke(canvas, seat, [(left + 4, y), (sample_end, y)])
        canvas.paste_centred(emblem(seat, 26), sample_end, y)
        canvas.write(line.label, sample_end + 22, y, "cream", max_width=_label_width(columns), align="left")


def _mark(canvas: Canvas, scale: _Scale, mark: Mark, lines: Sequence[Line]) -> None:
    x = scale.x(mark.x)
    if mark.line is None:
        y = TOP
        colour = "cream"
        _vertical_line(canvas, x, colour)
    else:
        y = scale.y(lines[mark.line].values[mark.x])
        colour = SEAT_COLOURS[mark.line]
    diameter = 38 if mark.label.isalnum() else 26
    canvas.paste_centred(plaque(diameter, diameter, colour, radius=diameter // 2), x, y)
    canvas.write(mark.label, x, y, "ink", max_width=diameter)


def _stroke(canvas: Canvas, seat: int, points: Sequence[Point]) -> None:
    """Draw a line in a seat's colour and pattern. Pillow is ten times as fast at this as the SVG renderer."""
    top_left = np.min(points, axis=0) - LINE_THICKNESS
    path = (np.array(points) - top_left) * SUPERSAMPLING
    thickness = LINE_THICKNESS * SUPERSAMPLING
    mask = Image.new("L", tuple(path.max(axis=0) + thickness))
    pen = ImageDraw.Draw(mask)
    for dash in _dashes(path, DASH_PATTERNS[seat]):
        pen.line(dash, fill=255, width=thickness)
        for point in dash:  # a disc at each point rounds the ends and the corners
            pen.circle(point, radius=(thickness - 1) / 2, fill=255)
    canvas.paste(Sprite.from_mask(mask.reduce(SUPERSAMPLING), SEAT_COLOURS[seat]), *top_left)


def _dashes(path: NDArray[np.int64], pattern: Sequence[float]) -> Iterator[list[tuple[float, float]]]:
    """Cut a supersampled path into dashes, each a list of points. Pillow cannot draw dashed lines."""
    xs, ys = path.T
    segment_lengths = np.hypot(np.diff(xs), np.diff(ys))
    distances = np.cumsum([0, *segment_lengths]) / SUPERSAMPLING  # of each point, along the path
    lengths = cycle(pattern)
    start = 0.0
    while start <= distances[-1]:
        end = start + next(lengths)
        corners = distances[(distances > start) & (distances < end)]
        stops = [start, *corners, end]
        yield list(zip(np.interp(stops, distances, xs), np.interp(stops, distances, ys), strict=True))
        start = end + next(lengths)
