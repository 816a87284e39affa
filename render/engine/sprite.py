"""A piece of a picture, in the form that is quickest to paste."""

from typing import Self

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from PIL.Image import Image

from render.engine.palette import INDEX, OPAQUE, SIZE, Bytes, blends, coverage

WIDTH = 1000  # of every picture
STRIDE = WIDTH + 1  # a PNG row begins with a filter byte


class Sprite(Struct, frozen=True):
    """Solid pixels are copied. Only the thin fringe is blended, by table, with whatever lies under it."""

    pixels: Bytes
    solid: NDArray[np.bool_] | bool
    fringe: NDArray[np.int32]  # offsets into a picture
    codes: NDArray[np.int32]  # the fringe's rows in `blends`

    @classmethod
    def of(cls, pixels: Bytes, alpha: Bytes) -> Self:
        steps = coverage(alpha)
        solid = steps == OPAQUE
        rows, columns = np.nonzero((steps > 0) & ~solid)
        codes = (steps[rows, columns].astype(np.int32) * SIZE + pixels[rows, columns]) * SIZE
        return cls(pixels, bool(solid.all()) or solid, (rows * STRIDE + columns).astype(np.int32), codes)

    @classmethod
    def inked(cls, mask: Image, ink: str) -> Self:
        alpha = np.asarray(mask)
        return cls.of(np.full_like(alpha, INDEX[ink]), alpha)

    @classmethod
    def opaque(cls, pixels: Bytes) -> Self:
        return cls(pixels, True, np.empty(0, np.int32), np.empty(0, np.int32))

    @property
    def width(self) -> int:
        return int(self.pixels.shape[1])

    @property
    def height(self) -> int:
        return int(self.pixels.shape[0])

    def size_in_bytes(self) -> int:
        return self.pixels.nbytes + np.size(self.solid) + self.fringe.nbytes + self.codes.nbytes

    def paste(self, rows: Bytes, left: int, top: int) -> None:
        """Draw on a picture's PNG rows. A sprite that sticks out of them is a mistake, and raises."""
        height, width = self.pixels.shape
        np.copyto(rows[top : top + height, left + 1 : left + 1 + width], self.pixels, where=self.solid)
        flat = rows.ravel()[top * STRIDE + left + 1 :]
        fringe = self.fringe.astype(np.intp)
        flat[fringe] = blends().take(self.codes + flat.take(fringe))
