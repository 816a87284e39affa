"""A piece of a picture, in the form that is quickest to paste."""

from functools import lru_cache
from itertools import count
from typing import Self

import numpy as np
from msgspec import Struct, field
from numpy.typing import NDArray
from PIL.Image import Image

from render.engine.palette import COLOUR_INDEX, OPAQUE, ByteArray, blend_rows, blend_table, opacity_steps
from render.engine.png import FIRST_PIXEL, STRIDE

NOT_COPIED = 255  # in place of a palette index, for a pixel that is not opaque

_NO_EDGES = np.empty(0, np.int32)
_serials = count()


class Sprite(Struct, frozen=True):
    """Opaque pixels are copied. Only the partly transparent ones, at the edges, need blending."""

    pixels: ByteArray  # palette indices
    is_solid: bool  # All of its pixels are copied, which is faster.
    visible_rows: range
    edge_offsets: NDArray[np.int32]  # from the sprite's top left corner, in a picture's flattened rows
    edge_blend_rows: NDArray[np.int32]  # each edge pixel's row of the palette's blend table
    serial: int = field(default_factory=lambda: next(_serials))  # No two sprites ever have the same.

    @classmethod
    def with_alpha(cls, pixels: ByteArray, alpha: ByteArray) -> Self:
        opacity = opacity_steps(alpha)
        opaque = opacity == OPAQUE
        rows, columns = np.nonzero((opacity > 0) & ~opaque)
        visible = np.flatnonzero(opacity.any(axis=1)).tolist()
        return cls(
            pixels=np.where(opaque, pixels, NOT_COPIED),
            is_solid=bool(opaque.all()),
            visible_rows=range(visible[0], visible[-1] + 1) if visible else range(0),
            edge_offsets=(rows * STRIDE + columns).astype(np.int32),
            edge_blend_rows=blend_rows(opacity[rows, columns], pixels[rows, columns]),
        )

    @classmethod
    def without_alpha(cls, pixels: ByteArray) -> Self:
        return cls(pixels, True, range(len(pixels)), _NO_EDGES, _NO_EDGES)

    @classmethod
    def from_mask(cls, mask: Image, colour: str) -> Self:
        """A sprite of one colour, whose alpha is a greyscale image."""
        alpha = np.asarray(mask)
        return cls.with_alpha(np.full_like(alpha, COLOUR_INDEX[colour]), alpha)

    @property
    def width(self) -> int:
        return int(self.pixels.shape[1])

    @property
    def height(self) -> int:
        return len(self.pixels)

    def size_in_bytes(self) -> int:
        return self.pixels.nbytes + self.edge_offsets.nbytes + self.edge_blend_rows.nbytes

    def paste(self, rows: ByteArray, left: int, top: int) -> None:
        """Draw on a picture's PNG rows. This raises if the sprite does not lie within them."""
        height, width = self.pixels.shape
        column = FIRST_PIXEL + left
        covered = rows[top : top + height, column : column + width]
        if self.is_solid:
            covered[:] = self.pixels
            return
        np.copyto(covered, self.pixels, where=self.pixels != NOT_COPIED)
        from_corner = rows.ravel()[top * STRIDE + column :]
        edges = self.edge_offsets.astype(np.intp)  # converted once here, or each indexing would do it
        under = from_corner.take(edges)
        from_corner[edges] = blend_table().take(self.edge_blend_rows + under)


@lru_cache(256)
def rectangle(colour: str, width: int, height: int) -> Sprite:
    return Sprite.without_alpha(np.broadcast_to(np.uint8(COLOUR_INDEX[colour]), (height, width)))
