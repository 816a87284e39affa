"""A picture being drawn, held as the rows of an indexed PNG."""

from typing import Literal

import numpy as np

from render.engine import png
from render.engine.lettering import SMALLEST, lettering
from render.engine.palette import INDEX
from render.engine.sprite import STRIDE, WIDTH, Sprite

CENTRE = WIDTH // 2

Align = Literal["left", "centre", "right"]
_HALVES = {"left": 0, "centre": 1, "right": 2}


class Canvas:
    def __init__(self, height: int, ink: str = "ink") -> None:
        self._rows = np.full((height, STRIDE), INDEX[ink], np.uint8)
        self._rows[:, 0] = 0  # no filter: differences between indices mean nothing
        self._seams: list[int] = []

    def seam(self, *rows: int) -> None:
        """Say where a band that other pictures may share begins or ends. It changes no pixel."""
        self._seams += rows

    def paste(self, sprite: Sprite, left: int, top: int) -> None:
        sprite.paste(self._rows, left, top)

    def put(self, sprite: Sprite, x: int, y: int) -> None:
        """Paste by the centre."""
        sprite.paste(self._rows, x - sprite.width // 2, y - sprite.height // 2)

    def fill(self, ink: str, left: int, top: int, width: int, height: int) -> None:
        self._rows[top : top + height, left + 1 : left + 1 + width] = INDEX[ink]

    def write(
        self,
        text: str | int,
        x: int,
        y: int,
        ink: str,
        *,
        size: int = SMALLEST,
        room: int = WIDTH - 40,
        align: Align = "centre",
        outline: str = "",
    ) -> int:
        """Set lines of text with their middle at `y`, and return the width of the widest."""
        lines = str(text).split("\n")
        leading, widest = size + 3, 0
        y -= leading * (len(lines) - 1) // 2
        for line in lines:
            letters = lettering(line, size, ink, room)
            middle = x + letters.width // 2 - letters.width * _HALVES[align] // 2
            if outline:
                self.put(lettering(line, size, outline, room, 2 + size // 24), middle, y)
            self.put(letters, middle, y)
            y, widest = y + leading, max(widest, letters.width)
        return widest

    def sprite(self, width: int, rim: int = 0) -> Sprite:
        """The left of this canvas less a rim, to be pasted whole where its parts would be many."""
        inside = self._rows[rim : len(self._rows) - rim, 1 + rim : 1 + width - rim]
        return Sprite.opaque(np.ascontiguousarray(inside))

    def png(self) -> bytes:
        return png.encode(self._rows, self._seams)


def centres(count: int, x: int, pitch: int, room: int = WIDTH) -> list[int]:
    """Where things stand in a row centred on `x`: `pitch` apart, or closer if `room` demands it."""
    pitch = min(pitch, room // max(count, 1))
    return [x + pitch * (2 * index + 1 - count) // 2 for index in range(count)]
