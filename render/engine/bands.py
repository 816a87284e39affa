"""From pasted sprites to a PNG, painting and compressing only the bands that are new.

A move's board and panels are mostly alike, and much like those of the move before. A horizontal band is
known by the sprites that show in it, so one that is in the cache costs no pixel work at all.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np

from render.engine import png
from render.engine.cache import SizedCache
from render.engine.palette import ByteArray
from render.engine.sprite import Sprite

type Paste = tuple[Sprite, int, int]  # with its left and its top

BAND_CACHE = SizedCache[png.Band](megabytes=4, size_of=lambda band: len(band.deflated))


def encode(pastes: Sequence[Paste], background: int, edges: Sequence[int]) -> bytes:
    """The picture from the first of the `edges` to the last. They are rows, in order."""
    touched = [(paste, _bands_touched(paste, edges)) for paste in pastes]
    keys = _keys(touched, background, edges)
    with BAND_CACHE.lock:
        bands = {key: BAND_CACHE[key] for key in keys if key in BAND_CACHE}
    if new := {index for index, key in enumerate(keys) if key not in bands}:
        needed = [paste for paste, indices in touched if not new.isdisjoint(indices)]
        rows = paint(needed, background, edges[-1])
        for index in new:
            bands[keys[index]] = png.compress(rows[edges[index] : edges[index + 1]])
        with BAND_CACHE.lock:
            BAND_CACHE.update({keys[index]: bands[keys[index]] for index in new})
    return png.join([bands[key] for key in keys])


def paint(pastes: Iterable[Paste], background: int, height: int) -> ByteArray:
    """The rows of a PNG. `background` is a palette index."""
    rows = np.full((height, png.STRIDE), background, np.uint8)
    rows[:, 0] = png.NO_FILTER
    for sprite, left, top in pastes:
        sprite.paste(rows, left, top)
    return rows


def _keys(touched: Iterable[tuple[Paste, range]], background: int, edges: Sequence[int]) -> list[bytes]:
    """For each band, all that decides its pixels. Where it lies in the picture is no part of that."""
    keys = [array("q", (background, bottom - top)) for top, bottom in pairwise(edges)]
    for (sprite, left, top), indices in touched:
        for index in indices:
            keys[index].extend((sprite.serial, left, top - edges[index]))
    return [key.tobytes() for key in keys]


def _bands_touched(paste: Paste, edges: Sequence[int]) -> range:
    sprite, _, top = paste
    first = bisect_right(edges, top + sprite.visible_rows.start, lo=1) - 1
    return range(first, bisect_left(edges, top + sprite.visible_rows.stop, hi=len(edges) - 1))
