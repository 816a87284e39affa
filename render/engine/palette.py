"""The one palette of all pictures.

Because sprites and pictures share it, pasting a sprite copies bytes, and saving a picture needs no search
for its colours.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

ByteArray = NDArray[np.uint8]

# The code and the SVG files both refer to colours by these names.
NAMED_COLOURS = {
    "ink": "#2a1630", "coal": "#3b3550", "slate": "#566080", "steel": "#8996b0", "silver": "#c8d1de",
    "white": "#ffffff", "cream": "#fff4dc", "sand": "#f3d9a8", "tan": "#dfa864", "oak": "#b8733a",
    "brown": "#8a4c2c", "umber": "#5a2f26", "skin": "#ffd0a8", "peach": "#f2a678",
    "blush": "#f8bba6", "rose": "#e88d7d", "brick": "#c4625f", "coral": "#f2705a", "red": "#d4343c",
    "wine": "#8a2040", "plum": "#4c1c44", "magenta": "#d8438b", "pink": "#f79ac0",
    "lilac": "#c9a0e8", "violet": "#8846b8", "grape": "#5c2a86",
    "night": "#1f1d4a", "indigo": "#2f2f74", "dusk": "#4b4a9e",
    "navy": "#1f428c", "blue": "#3274d2", "sky": "#8fc8f2", "ice": "#dcf0fb",
    "deep": "#0f4c58", "teal": "#17888a", "aqua": "#6fd0c8",
    "pine": "#1f6444", "green": "#3f9c4f", "lime": "#a4d05c",
    "lemon": "#ffe48a", "gold": "#f9c234", "amber": "#e0901c", "orange": "#ee7226",
}  # fmt: skip
COLOUR_INDEX = {name: index for index, name in enumerate(NAMED_COLOURS)}

# More colours, or more steps of opacity, make the files larger and the edges no smoother.
PALETTE_SIZE = 104
OPAQUE = 3  # opacity runs in whole steps from 0 to this

_LUMA_WEIGHTS = (0.3, 0.55, 0.15)  # of red, green and blue
_VISIBLE_DIFFERENCE = 40  # of 255, in a single pixel

# The nearest colour is looked up in a table that ignores the lowest bits of red, green and blue.
_IGNORED_BITS = 2
_LEVELS = 256 >> _IGNORED_BITS


@cache
def colours() -> ByteArray:
    """The palette as RGB rows: the named colours, then mixtures of them for smooth edges.

    Each mixture that is added is the one farthest from all the colours chosen before it.
    """
    named = np.array([list(bytes.fromhex(code[1:])) for code in NAMED_COLOURS.values()], np.int32)
    first, second = np.triu_indices(len(named), 1)  # every pair
    mixtures = np.concatenate([_mix(named[first], named[second], step) for step in range(1, OPAQUE)])
    chosen = list(named)
    distances = np.min([_squared_distances(mixtures, colour) for colour in named], axis=0)
    while len(chosen) < PALETTE_SIZE:
        farthest = mixtures[distances.argmax()]
        chosen.append(farthest)
        distances = np.minimum(distances, _squared_distances(mixtures, farthest))
    return np.array(chosen, np.uint8)


def nearest(rgb: ByteArray) -> ByteArray:
    """The palette index for each colour. The last axis holds the channels."""
    return _nearest_table()[_table_position(rgb)]


@cache
def look_alike() -> NDArray[np.bool_]:
    """For two palette indices, whether one pixel of either colour would pass for the other."""
    rgb = colours().astype(np.int32)
    return np.asarray(np.abs(rgb[:, None] - rgb) @ _LUMA_WEIGHTS < _VISIBLE_DIFFERENCE)


def opacity_steps(alpha: ByteArray) -> ByteArray:
    """Alpha from 0 to 255, rounded to steps from 0 to OPAQUE."""
    return ((alpha.astype(np.uint16) * OPAQUE + 127) // 255).astype(np.uint8)


@cache
def blend_table() -> ByteArray:
    """The palette index that results from laying one colour over another, partly transparent.

    The table is flat. A result is at `blend_rows(opacity, over) + under`.
    """
    under = colours().astype(np.int32)
    over = under[:, None]
    mixed = [_mix(over, under, opacity) for opacity in range(OPAQUE)]
    return nearest(np.array(mixed, np.uint8)).ravel()


def blend_rows(opacity: ByteArray, over: ByteArray) -> NDArray[np.int32]:
    """Where each pixel's row of `blend_table` starts, given its opacity and its palette index."""
    rows: NDArray[np.int32] = (opacity.astype(np.int32) * PALETTE_SIZE + over) * PALETTE_SIZE
    return rows


def _mix(over: NDArray[np.int32], under: NDArray[np.int32], opacity: int) -> NDArray[np.int32]:
    return (over * opacity + under * (OPAQUE - opacity)) // OPAQUE


def _squared_distances(rgb: NDArray[np.int32], colour: NDArray[np.int32]) -> NDArray[np.int64]:
    return np.asarray(((rgb - colour) ** 2).sum(axis=1))


def _table_position(rgb: ByteArray) -> NDArray[np.int32]:
    position = np.zeros(rgb.shape[:-1], np.int32)
    # This works in place, because a large sprite's temporaries would stay in memory.
    for channel in range(3):
        position *= _LEVELS
        position += rgb[..., channel] >> _IGNORED_BITS
    return position


@cache
def _nearest_table() -> ByteArray:
    """Pillow does the searching, by quantising an image that has one pixel for each entry of the table."""
    palette = Image.new("P", (1, 1))
    palette.putpalette(colours().tobytes())
    levels = np.indices((_LEVELS, _LEVELS, _LEVELS), np.uint8).reshape(3, _LEVELS, -1)
    every_colour = Image.fromarray(np.moveaxis(levels, 0, -1) << _IGNORED_BITS)
    table = np.array(every_colour.quantize(palette=palette, dither=Image.Dither.NONE)).ravel()
    # A named colour must map to itself, even where the ignored bits bring a mixture nearer.
    named = colours()[: len(NAMED_COLOURS)]
    table[_table_position(named)] = range(len(named))
    return table
