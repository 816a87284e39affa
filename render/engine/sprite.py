"""A piece of a picture, in the form that is quickest to paste."""

from typing import Self

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from PIL.Image import Image

from render.engine.palette import COLOUR_INDEX, OPAQUE, ByteArray, blend_rows, blend_table, opacity_steps
from render.engine.png import FIRST_PIXEL, STRIDE


class Sprite(Struct, frozen=True):
    """Opaque pixels are copied. Only the partly transparent ones, at the edges, need blending."""

    pixels: ByteArray  # palette indices
    opaque: NDArray[np.bool_] | bool  # which pixels to copy; True for all of them, which is faster
    edge_offsets: NDArray[np.int32]  # from the sprite's top left corner, in a picture's flattened rows
    edge_blend_rows: NDArray[np.int32]  # each edge pixel's row of the palette's blend table

    @classmethod
    def with_alpha(cls, pixels: ByteArray, alpha: ByteArray) -> Self:
        opacity = opacity_steps(alpha)
        opaque = opacity == OPAQUE
        rows, columns = np.nonzero((opacity > 0) & ~opaque)
        return cls(
            pixels=pixels,
            opaque=True if opaque.all() else opaque,
            edge_offsets=(rows * STRIDE + columns).astype(np.int32),
            edge_blend_rows=blend_rows(opacity[rows, columns], pixels[rows, columns]),
        )

    @classmethod
    def without_alpha(cls, pixels: ByteArray) -> Self:
        no_edges = np.empty(0, np.int32)
        return cls(pixels, opaque=True, edge_offsets=no_edges, edge_blend_rows=no_edges)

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
        return int(self.pixels.shape[0])

    def size_in_bytes(self) -> int:
        edges = self.edge_offsets.nbytes + self.edge_blend_rows.nbytes
        return self.pixels.nbytes + np.size(self.opaque) + edges

    def paste(self, rows: ByteArray, left: int, top: int) -> None:
        """Draw on a picture's PNG rows. This raises if the sprite does not lie within them."""
        height, width = self.pixels.shape
        column = FIRST_PIXEL + left
        np.copyto(rows[top : top + height, column : column + width], self.pixels, where=self.opaque)
        from_corner = rows.ravel()[top * STRIDE + column :]
        edges = self.edge_offsets.astype(np.intp)  # converted once here, or each indexing would do it
        under = from_corner.take(edges)
        from_corner[edges] = blend_table().take(self.edge_blend_rows + under)
