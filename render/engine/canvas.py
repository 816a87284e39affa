"""A picture being drawn, held as the rows of an indexed PNG."""

from typing import Literal

import numpy as np

from render.engine import png
from render.engine.layout import WIDTH
from render.engine.lettering import MIN_SIZE, lettering
from render.engine.palette import COLOUR_INDEX
from render.engine.png import FIRST_PIXEL, NO_FILTER, STRIDE
from render.engine.sprite import Sprite

LINE_GAP = 3

Align = Literal["left", "centre", "right"]


class Canvas:
    def __init__(self, height: int, background: str = "ink") -> None:
        self._rows = np.full((height, STRIDE), COLOUR_INDEX[background], np.uint8)
        self._rows[:, 0] = NO_FILTER
        self._band_edges: list[int] = []

    def add_band_edges(self, *rows: int) -> None:
        """Tell the encoder where bands that recur in other pictures begin and end. No pixel changes."""
        self._band_edges += rows

    def paste(self, sprite: Sprite, left: int, top: int) -> None:
        sprite.paste(self._rows, left, top)

    def paste_centred(self, sprite: Sprite, x: int, y: int) -> None:
        sprite.paste(self._rows, x - sprite.width // 2, y - sprite.height // 2)

    def fill(self, colour: str, left: int, top: int, width: int, height: int) -> None:
        column = FIRST_PIXEL + left
        self._rows[top : top + height, column : column + width] = COLOUR_INDEX[colour]

    def write(
        self,
        text: str | int,
        x: int,
        y: int,
        colour: str,
        *,
        size: int = MIN_SIZE,
        max_width: int = WIDTH - 40,
        align: Align = "centre",
        outline: str = "",
    ) -> None:
        """Draw one or more lines of text, centred vertically on `y`. `outline` is a colour."""
        lines = str(text).split("\n")
        line_height = size + LINE_GAP
        y -= line_height * (len(lines) - 1) // 2
        for line in lines:
            letters = lettering(line, size, colour, max_width)
            centre = _aligned_centre(x, letters.width, align)
            if outline:
                stroke = 2 + size // 24
                self.paste_centred(lettering(line, size, outline, max_width, stroke), centre, y)
            self.paste_centred(letters, centre, y)
            y += line_height

    def to_sprite(self, width: int, inset: int = 0) -> Sprite:
        """The leftmost `width` pixels, less `inset` on every side, as one opaque sprite.

        Pasting that sprite is quicker than drawing its parts again.
        """
        pixels = self._rows[:, FIRST_PIXEL:]
        cropped = pixels[inset : len(pixels) - inset, inset : width - inset]
        return Sprite.without_alpha(np.ascontiguousarray(cropped))

    def cut_off_top(self, height: int) -> None:
        self._rows = self._rows[height:]
        self._band_edges = [edge - height for edge in self._band_edges if edge > height]

    def to_png(self) -> bytes:
        return png.encode(self._rows, self._band_edges)


def _aligned_centre(x: int, width: int, align: Align) -> int:
    if align == "left":
        return x + width // 2
    if align == "right":
        return x - width + width // 2
    return x
