"""A picture being drawn, held as the rows of an indexed PNG."""

import struct
from typing import Literal

import numpy as np
from zlib_ng import zlib_ng

from render.lettering import SMALLEST, lettering
from render.palette import INDEX, colours
from render.sprite import STRIDE, WIDTH, Sprite

CENTRE = WIDTH // 2
BUDGET = 99_000  # bytes of packed pixels
QUICK, THOROUGH = 2, 6  # levels of compression

Align = Literal["left", "centre", "right"]
_HALVES = {"left": 0, "centre": 1, "right": 2}


class Canvas:
    def __init__(self, height: int, ink: str = "ink") -> None:
        self._rows = np.full((height, STRIDE), INDEX[ink], np.uint8)
        self._rows[:, 0] = 0  # no filter: differences between indices mean nothing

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

    def sprite(self, width: int) -> Sprite:
        """The left of this canvas, to be pasted whole where its parts would be many."""
        pixels = self._rows[:, 1 : 1 + width].copy()
        return Sprite.of(pixels, np.full_like(pixels, 255))

    def png(self) -> bytes:
        # Pillow's encoder would take most of a picture's time.
        packed = zlib_ng.compress(self._rows.data, QUICK)
        if len(packed) > BUDGET:
            packed = zlib_ng.compress(self._rows.data, THOROUGH)
        chunks = {
            b"IHDR": struct.pack(">IIBBBBB", WIDTH, len(self._rows), 8, 3, 0, 0, 0),
            b"PLTE": colours().tobytes(),
            b"IDAT": packed,
            b"IEND": b"",
        }
        return b"\x89PNG\r\n\x1a\n" + b"".join(
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib_ng.crc32(kind + body))
            for kind, body in chunks.items()
        )


def centres(count: int, x: int, pitch: int, room: int = WIDTH) -> list[int]:
    """Where things stand in a row centred on `x`: `pitch` apart, or closer if `room` demands it."""
    pitch = min(pitch, room // max(count, 1))
    return [x + pitch * (2 * index + 1 - count) // 2 for index in range(count)]
