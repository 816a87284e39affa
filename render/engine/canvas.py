"""A picture being drawn. It is only a list of pasted sprites until it is encoded."""

from typing import Literal

import numpy as np

from render.engine import bands
from render.engine.layout import WIDTH
from render.engine.lettering import MIN_SIZE, lettering
from render.engine.palette import COLOUR_INDEX
from render.engine.png import FIRST_PIXEL
from render.engine.sprite import Sprite, rectangle

LINE_GAP = 3

Align = Literal["left", "centre", "right"]


class Canvas:
    def __init__(self, height: int, background: str = "ink") -> None:
        self._height, self._background = height, COLOUR_INDEX[background]
        self._pastes: list[bands.Paste] = []
        self._band_edges = {0, height}

    def add_band_edges(self, *rows: int) -> None:
        """Tell the encoder where bands that recur in other pictures begin and end. No pixel changes."""
        self._band_edges.update(rows)

    def paste(self, sprite: Sprite, left: int, top: int) -> None:
        self._pastes.append((sprite, left, top))

    def paste_centred(self, sprite: Sprite, x: int, y: int) -> None:
        height, width = sprite.pixels.shape
        self._pastes.append((sprite, x - width // 2, y - height // 2))

    def fill(self, colour: str, left: int, top: int, width: int, height: int) -> None:
        self.paste(rectangle(colour, width, height), left, top)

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

    def to_sprite(self, width: int) -> Sprite:
        """The leftmost `width` pixels as one opaque sprite, which is quicker to paste than its parts."""
        rows = bands.paint(self._pastes, self._background, self._height)
        return Sprite.without_alpha(np.ascontiguousarray(rows[:, FIRST_PIXEL : FIRST_PIXEL + width]))

    def cut_off_top(self, height: int) -> None:
        """Leave so many rows out of the PNG."""
        self._band_edges = {max(edge, height) for edge in self._band_edges}

    def to_png(self) -> bytes:
        return bands.encode(self._pastes, self._background, sorted(self._band_edges))


def _aligned_centre(x: int, width: int, align: Align) -> int:
    if align == "left":
        return x + width // 2
    if align == "right":
        return x - width + width // 2
    return x
