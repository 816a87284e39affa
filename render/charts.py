"""Line charts, in the boards' colours."""

from collections.abc import Sequence
from itertools import cycle
from math import ceil, floor, log10

import numpy as np
from msgspec import Struct
from PIL import Image, ImageDraw

from render.engine.canvas import CENTRE, Canvas
from render.engine.lettering import FINE, drawable
from render.engine.sprite import WIDTH, Sprite
from render.engine.svg import plaque
from render.signs import SEAT_INKS, emblem

LEFT, RIGHT, TOP, BOTTOM = 124, 956, 124, 524
THICKNESS = 5
DASHES = ((1e6, 0), (16, 10), (1, 9), (22, 9, 1, 9), (8, 9), (30, 10))  # by seat: drawn, skipped
LEGEND_ROW = 48


class Line(Struct, frozen=True):
    label: str
    values: tuple[float, ...]


class Mark(Struct, frozen=True):
    x: int
    label: str
    line: int | None = None


class _Scale(Struct, frozen=True):
    points: int
    ticks: list[float]

    def x(self, index: float) -> int:
        return round(LEFT + (RIGHT - LEFT) * (index / (self.points - 1) if self.points > 1 else 0.5))

    def y(self, value: float) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]))


def chart(
    title: str,
    lines: tuple[Line, ...],
    marks: tuple[Mark, ...] = (),
    breaks: tuple[int, ...] = (),
    percent: bool = False,
) -> bytes:
    """Up to six lines of at least one value each. `breaks` are the indices at which rounds begin."""
    values = [value for line in lines for value in line.values]
    ticks = [0, 0.25, 0.5, 0.75, 1] if percent else _ticks(min(values), max(values))
    scale = _Scale(max(len(line.values) for line in lines), ticks)
    columns = len(lines) if len(lines) <= 3 else ceil(len(lines) / 2)
    height = BOTTOM + 54 + LEGEND_ROW * ceil(len(lines) / columns)
    canvas = Canvas(height, "night")
    for top in (0, height - 6):
        canvas.fill("gold", 0, top, WIDTH, 6)
    canvas.write(drawable(title), CENTRE, 58, "lemon", size=40)
    _grid(canvas, scale, breaks, percent)
    for seat, line in enumerate(lines):
        _curve(canvas, seat, line, scale, shaded=len(lines) == 1)
    for seat, line in enumerate(lines):
        canvas.put(emblem(seat, 30), scale.x(len(line.values) - 1), scale.y(line.values[-1]))
        room = (WIDTH - 40) // columns
        _key(canvas, seat, line, 30 + seat % columns * room, BOTTOM + 60 + seat // columns * LEGEND_ROW, room)
    for mark in marks:
        y = TOP if mark.line is None else scale.y(lines[mark.line].values[mark.x])
        if mark.line is None:
            canvas.fill("cream", scale.x(mark.x) - 1, TOP, 2, BOTTOM - TOP)
        side, ink = 38 if mark.label.isalnum() else 26, "cream" if mark.line is None else SEAT_INKS[mark.line]
        canvas.put(plaque(side, side, ink, radius=side // 2), scale.x(mark.x), y)
        canvas.write(drawable(mark.label), scale.x(mark.x), y, "ink", room=side)
    return canvas.png()


def rises(rounds: Sequence[int]) -> tuple[int, ...]:
    """The breaks of a chart whose steps lie in these rounds."""
    return tuple(step for step in range(1, len(rounds)) if rounds[step] > rounds[step - 1])


def _ticks(low: float, high: float) -> list[float]:
    """A few round whole numbers that span the values."""
    rough = max((high - low) / 5, 1)
    power = 10 ** floor(log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first, last = floor(low / step), ceil(high / step)
    flat = first == last
    return [index * step for index in range(first - flat, last + flat + 1)]


def _grid(canvas: Canvas, scale: _Scale, breaks: Sequence[int], percent: bool) -> None:
    edges = sorted({LEFT, RIGHT, *map(scale.x, breaks)})
    for left, right in zip(edges[::2], edges[1::2], strict=False):
        canvas.fill("indigo", left, TOP, right - left, BOTTOM - TOP)
    for x in edges[1:-1]:
        canvas.fill("steel", x - 1, TOP, 2, BOTTOM - TOP)
    for tick in scale.ticks:
        y = scale.y(tick)
        canvas.fill("steel" if percent and tick == 0.5 else "dusk", LEFT, y - 1, RIGHT - LEFT, 2)
        canvas.write(
            f"{tick:.0%}" if percent else f"{tick:.0f}", LEFT - 20, y, "silver", room=96, align="right"
        )


def _curve(canvas: Canvas, seat: int, line: Line, scale: _Scale, shaded: bool) -> None:
    points = [(scale.x(index), scale.y(value)) for index, value in enumerate(line.values)]
    if shaded:
        area = Image.new("L", (RIGHT, BOTTOM))
        ImageDraw.Draw(area).polygon([*points, (points[-1][0], BOTTOM), (points[0][0], BOTTOM)], 128)
        canvas.paste(Sprite.inked(area, "violet"), 0, 0)
    _stroke(canvas, seat, points)


def _key(canvas: Canvas, seat: int, line: Line, x: int, y: int, room: int) -> None:
    _stroke(canvas, seat, [(x + 4, y), (x + 76, y)])
    canvas.put(emblem(seat, 26), x + 76, y)
    canvas.write(drawable(line.label) or f"#{seat + 1}", x + 98, y, "cream", room=room - 116, align="left")


def _stroke(canvas: Canvas, seat: int, points: Sequence[tuple[int, int]]) -> None:
    """Pillow draws this ten times as fast as the SVG renderer, but has no dashes of its own."""
    corner = np.min(points, 0) - THICKNESS
    path = (np.array(points) - corner) * FINE
    along = np.cumsum([0, *np.hypot(*np.diff(path, axis=0).T)]) / FINE
    mask = Image.new("L", tuple(path.max(0) + THICKNESS * FINE))
    pen, start, dashes = ImageDraw.Draw(mask), 0.0, cycle(DASHES[seat])
    while start <= along[-1]:
        end = start + next(dashes)
        stops = [start, *along[(along > start) & (along < end)], end]
        dash = list(
            zip(np.interp(stops, along, path[:, 0]), np.interp(stops, along, path[:, 1]), strict=True)
        )
        pen.line(dash, 255, THICKNESS * FINE)
        for point in dash:
            pen.circle(point, (THICKNESS * FINE - 1) / 2, 255)
        start = end + next(dashes)
    canvas.paste(Sprite.inked(mask.reduce(FINE), SEAT_INKS[seat]), *corner)
