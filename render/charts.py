"""Line charts."""

from msgspec import Struct

from render.canvas import plain


class Line(Struct, frozen=True):
    label: str
    values: tuple[float, ...]


class Mark(Struct, frozen=True):
    x: int
    label: str
    line: int | None = None


def chart(
    title: str,
    lines: tuple[Line, ...],
    marks: tuple[Mark, ...] = (),
    breaks: tuple[int, ...] = (),
    percent: bool = False,
) -> bytes:
    return plain(title, lines, marks, breaks, percent)
