"""Words made into sprites that fit their room."""

import re
import unicodedata
from bisect import bisect_right
from functools import cache, lru_cache
from math import ceil
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from render.catalogue import Say
from render.engine.cache import SizedCache
from render.engine.sprite import WIDTH, Sprite

FONT = Path(__file__).parents[1] / "font" / "MPLUSRounded1c-Bold.ttf"
SMALLEST = ceil(WIDTH * 0.03)  # still readable on a phone
NARROWEST = 0.8  # how far letters are condensed before any is cut
FINE = 2  # letters are set this much too large, since hinting spaces small ones unevenly
LONGEST = 80  # more characters than any room holds
ELLIPSIS = "..."  # the font's own floats in the middle of the line
LETTERING_CACHE = SizedCache(megabytes=8, size_of=Sprite.size_in_bytes)

_RIGHT_TO_LEFT = re.compile("[א-ת](?:[^\\w]*[א-ת])*")  # Hebrew is the font's only such script
_FANCY_LETTER = re.compile(r"LATIN (?:LETTER SMALL CAPITAL|CAPITAL LETTER) ([A-Z])$")


@LETTERING_CACHE.memoize
def lettering(text: str, size: int, ink: str, room: int, swell: int = 0) -> Sprite:
    """One line, its capitals centred from top to bottom. `swell` thickens it into an outline."""
    while size > SMALLEST and length(text, size) > room:
        size -= 1
    if length(text, size) * NARROWEST > room:
        text = shortened(text, room)
    text = _RIGHT_TO_LEFT.sub(lambda run: run[0][::-1], text)
    margin, natural = 1 + swell, ceil(length(text, size))
    height = 2 * (round(size * 0.68) + swell)
    image = Image.new("L", ((natural + 2 * margin) * FINE, height * FINE))
    start = (margin * FINE, (height // 2 + round(size * 0.365)) * FINE)
    ImageDraw.Draw(image).text(start, text, 255, _font(size), "ls", stroke_width=swell * FINE)
    image = image.reduce(FINE)
    if natural > room:
        image = image.resize((room + 2 * margin, height), Image.Resampling.HAMMING)
    return Sprite.inked(image, ink)


def length(text: str, size: int = SMALLEST) -> float:
    return sum(_advance(character, size) for character in text)


def shortened(text: str, room: int) -> str:
    return text[: _fitting(text, room / NARROWEST - length(ELLIPSIS))].rstrip() + ELLIPSIS


@lru_cache(1024)
def folded(text: str, room: int) -> str:
    """A name on two lines if one is too short for it, broken between words where it can be."""
    if length(text) * NARROWEST <= room:
        return text
    end = _fitting(text, room / NARROWEST)
    space = text.rfind(" ", end // 3, end + 1)
    end = space if space > 0 else _fitting(text, room)
    return f"{text[:end]}\n{text[end:].lstrip()}"


def player_names(names: tuple[str, ...], say: Say) -> list[str]:
    return [drawable(name) or say("picture-player", number=seat + 1) for seat, name in enumerate(names)]


@lru_cache(1024)
def drawable(text: str) -> str:
    """What the font can show of someone's text; nothing, if only stray punctuation would be left."""
    plain = unicodedata.normalize("NFKC", text)[:LONGEST]
    shown = [_stand_in(character) for character in plain]
    kept = " ".join("".join(shown).split())
    return kept if all(shown) or any(map(str.isalnum, kept)) else ""


@cache
def repertoire() -> frozenset[str]:
    from fontTools.ttLib import TTFont  # slow to import

    with TTFont(FONT, lazy=True) as font:
        return frozenset(map(chr, font.getBestCmap()))


def _stand_in(character: str) -> str:
    if character.isspace():
        return " "
    if unicodedata.category(character)[0] in "CM":  # controls, and marks that pile up
        return ""
    for candidate in (character, unicodedata.normalize("NFD", character)[0]):
        if candidate in repertoire():
            return candidate
    fancy = _FANCY_LETTER.search(unicodedata.name(character, ""))
    return fancy[1] if fancy else ""


def _fitting(text: str, room: float) -> int:
    """How many of the first characters fit."""
    return bisect_right(range(1, len(text) + 1), room, key=lambda count: length(text[:count]))


@lru_cache(4096)
def _advance(character: str, size: int) -> float:
    return _font(size).getlength(character) / FINE  # the basic layout finds no kerning in this font


@lru_cache(32)
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is the same on every host; the other depends on the system's libraries.
    return ImageFont.truetype(FONT, size * FINE, layout_engine=ImageFont.Layout.BASIC)
