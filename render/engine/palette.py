"""The colours that every picture shares, so that drawing is copying bytes and saving needs no search."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Bytes = NDArray[np.uint8]

# The art names these in its fill, stroke and color attributes.
INKS = {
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
INDEX = {name: index for index, name in enumerate(INKS)}
# More colours, or more steps of coverage at an edge, cost bytes and look no smoother.
SIZE = 104
OPAQUE = 4


@cache
def colours() -> Bytes:
    """The inks, then those of their mixtures that lie farthest from all chosen so far, for smooth edges."""
    inks = np.array([list(bytes.fromhex(code[1:])) for code in INKS.values()], np.int32)
    one, other = np.triu_indices(len(inks), 1)
    mixtures = np.concatenate([(inks[one] * part + inks[other] * (4 - part)) // 4 for part in (1, 2, 3)])
    chosen = list(inks)
    gaps = ((mixtures[:, None] - inks) ** 2).sum(2).min(1)
    while len(chosen) < SIZE:
        chosen.append(mixtures[gaps.argmax()])
        gaps = np.minimum(gaps, ((mixtures - chosen[-1]) ** 2).sum(1))
    return np.array(chosen, np.uint8)


def nearest(rgb: Bytes) -> Bytes:
    """The palette index of each colour along the last axis."""
    return _cube().take(_cell(rgb))


def coverage(alpha: Bytes) -> Bytes:
    """Alpha in steps from 0 to OPAQUE."""
    return ((alpha.astype(np.uint16) * OPAQUE + 127) // 255).astype(np.uint8)


@cache
def blends() -> Bytes:
    """What one colour over another comes to, at `(coverage * SIZE + over) * SIZE + under`."""
    under = colours().astype(np.uint16)
    over = under[:, None]
    mixed = [(over * step + under * (OPAQUE - step)) // OPAQUE for step in range(OPAQUE)]
    return nearest(np.array(mixed, np.uint8)).ravel()


def _cell(rgb: Bytes) -> NDArray[np.int32]:
    red, green, blue = ((rgb[..., channel] >> 2).astype(np.int32) for channel in range(3))
    return red << 12 | green << 6 | blue


@cache
def _cube() -> Bytes:
    holder = Image.new("P", (1, 1))
    holder.putpalette(colours().tobytes())
    cells = np.indices((64, 64, 64), np.uint8).reshape(3, 512, 512).transpose(1, 2, 0) * 4
    cube = np.array(Image.fromarray(cells).quantize(palette=holder, dither=Image.Dither.NONE)).ravel()
    cube[_cell(colours()[: len(INKS)])] = range(len(INKS))
    return cube
