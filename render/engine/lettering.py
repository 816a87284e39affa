"""Text made into sprites that fit a given width."""

import re
from bisect import bisect_right
from functools import lru_cache
from math import ceil

from PIL import Image, ImageDraw

from render.engine.cache import SizedCache
from render.engine.font import ROBOT, SUPERSAMPLING, supersampled_font, text_width
from render.engine.layout import WIDTH
from render.engine.sprite import Sprite

MIN_SIZE = ceil(WIDTH * 0.03)  # the smallest that can be read on a phone
MIN_SQUEEZE = 0.8  # text is squeezed to this share of its width before any of it is cut off
ELLIPSIS = "..."  # three full stops, because the font's own ellipsis floats at mid-height

LETTERING_CACHE = SizedCache(megabytes=8, size_of=Sprite.size_in_bytes)

# Both are measured from the middle of a capital letter, as shares of the font's size.
_TO_BASELINE = 0.365
_TO_SPRITE_EDGE = 0.68

_HEBREW_RUN = re.compile("[א-ת](?:[^\\w]*[א-ת])*")


@LETTERING_CACHE.memoize
def lettering(text: str, size: int, colour: str, max_width: int, stroke: int = 0) -> Sprite:
    """One line, with its capitals centred vertically. `stroke` thickens the letters, to make an outline.

    Text that is too wide is first made smaller, then squeezed, and only then cut short.
    """
    while size > MIN_SIZE and text_width(text, size) > max_width:
        size -= 1
    if not fits(text, max_width):
        text = _shortened(text, max_width)
    return Sprite.from_mask(_mask(_in_visual_order(text), size, max_width, stroke), colour)


def fits(text: str, max_width: int) -> bool:
    """Whether a line can be drawn whole, if need be at the smallest size and squeezed."""
    return text_width(text, MIN_SIZE) * MIN_SQUEEZE <= max_width


def fits_wrapped(text: str, max_width: int) -> bool:
    return all(fits(line, max_width) for line in wrapped(text, max_width).split("\n"))


@lru_cache(1024)
def wrapped(text: str, max_width: int) -> str:
    """The text on two lines if it does not fit on one, broken between words where possible."""
    if fits(text, max_width):
        return text
    longest = _count_fitting(text, max_width / MIN_SQUEEZE)
    # A space in the first third is passed over, because it would leave the first line nearly empty.
    space = text.rfind(" ", longest // 3, longest + 1)
    end = space if space > 0 else _count_fitting(text, max_width)
    return f"{text[:end]}\n{text[end:].lstrip()}"


def _shortened(text: str, max_width: int) -> str:
    count = _count_fitting(text, max_width / MIN_SQUEEZE - text_width(ELLIPSIS, MIN_SIZE))
    return text[:count].rstrip() + ELLIPSIS


def _count_fitting(text: str, max_width: float) -> int:
    """How many of the first characters fit at the smallest size, without squeezing."""
    counts = range(1, len(text) + 1)
    return bisect_right(counts, max_width, key=lambda count: text_width(text[:count], MIN_SIZE))


def _in_visual_order(text: str) -> str:
    """Pillow's basic layout only runs left to right. Hebrew is the font's one script that does not."""
    return _HEBREW_RUN.sub(lambda run: run[0][::-1], text)


def _mask(text: str, size: int, max_width: int, stroke: int) -> Image.Image:
    margin = 1 + stroke
    width = ceil(text_width(text, size))
    height = 2 * (round(size * _TO_SPRITE_EDGE) + stroke)
    baseline = height // 2 + round(size * _TO_BASELINE)
    large = Image.new("L", ((width + 2 * margin) * SUPERSAMPLING, height * SUPERSAMPLING))
    pen, left = ImageDraw.Draw(large), margin * SUPERSAMPLING
    if text.startswith(ROBOT):
        _draw_robot(pen, left, baseline * SUPERSAMPLING, size * SUPERSAMPLING)
        text, left = text.removeprefix(ROBOT), left + size * SUPERSAMPLING
    pen.text(
        (left, baseline * SUPERSAMPLING),
        text,
        fill=255,
        font=supersampled_font(size),
        anchor="ls",  # left, baseline
        stroke_width=stroke * SUPERSAMPLING,
    )
    mask = large.reduce(SUPERSAMPLING)
    if width > max_width:
        return mask.resize((max_width + 2 * margin, height), Image.Resampling.HAMMING)
    return mask


def _draw_robot(pen: ImageDraw.ImageDraw, left: int, baseline: int, size: int) -> None:
    """A head with an aerial, two eyes and a mouth."""

    def box(*shares: float) -> list[float]:
        """Left, top, right and bottom, as shares of the size, from the start of the baseline."""
        return [origin + share * size for origin, share in zip((left, baseline) * 2, shares, strict=True)]

    pen.rounded_rectangle(box(0, -0.66, 0.86, 0.04), size * 0.16, fill=255)
    pen.rectangle(box(0.38, -0.8, 0.48, -0.6), fill=255)
    pen.ellipse(box(0.33, -0.94, 0.53, -0.74), fill=255)
    for eye in (0.13, 0.51):
        pen.ellipse(box(eye, -0.52, eye + 0.22, -0.3), fill=0)
    pen.rectangle(box(0.24, -0.18, 0.62, -0.1), fill=0)
