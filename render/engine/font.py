"""The font: which characters it can show, and how wide they are."""

import re
import unicodedata
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

FILE = Path(__file__).parents[1] / "font" / "MPLUSRounded1c-Bold.ttf"
# Letters are drawn this many times too large and then reduced, because hinting spaces small ones unevenly.
SUPERSAMPLING = 2
MAX_CHARACTERS = 80  # more than fit anywhere in a picture
ROBOT = "🤖"  # The font lacks it, so at the start of a line the lettering draws one of its own.

_NO_CHARACTER = "\uffff"  # The font draws it as it draws everything that it lacks.
_GLYPH_SIZE = 30

# This matches the Unicode names of decorative letters, such as NEGATIVE SQUARED LATIN CAPITAL LETTER A.
_DECORATIVE_LETTER = re.compile(r"LATIN (?:LETTER SMALL CAPITAL|CAPITAL LETTER) ([A-Z])$")


@lru_cache(32)
def supersampled_font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout engine is the same on every host, whereas Raqm depends on the system's libraries.
    return ImageFont.truetype(FILE, size * SUPERSAMPLING, layout_engine=ImageFont.Layout.BASIC)


def text_width(text: str, size: int) -> float:
    # The characters' widths simply add up, because the basic layout engine finds no kerning in this font.
    return sum(_character_width(character, size) for character in text)


@lru_cache(4096)
def is_supported(character: str) -> bool:
    return _glyph(character) != _glyph(_NO_CHARACTER)


@lru_cache(1024)
def drawable(text: str) -> str:
    """A user's text as the font shows it, which is without emoji. It is empty if a letter would be lost."""
    normalised = unicodedata.normalize("NFKC", text)[:MAX_CHARACTERS]
    kept = " ".join("".join(map(_substitute, normalised)).split())
    lost = [character for character in normalised if not _substitute(character)]
    if any(map(str.isalnum, lost)) or (lost and not any(map(str.isalpha, kept))):
        return ""
    return kept


def _substitute(character: str) -> str:
    """The character itself, or a plainer one that the font has, or nothing."""
    if character.isspace():
        return " "
    # Control characters (C) show nothing, and combining marks (M) can be stacked to cover other text.
    if unicodedata.category(character).startswith(("C", "M")):
        return ""
    if is_supported(character):
        return character
    unaccented = unicodedata.normalize("NFD", character)[0]
    if is_supported(unaccented):
        return unaccented
    decorative = _DECORATIVE_LETTER.search(unicodedata.name(character, ""))
    return decorative[1] if decorative else ""


def _glyph(character: str) -> tuple[float, bytes]:
    font, image = supersampled_font(_GLYPH_SIZE), Image.new("L", (_GLYPH_SIZE * SUPERSAMPLING,) * 2)
    ImageDraw.Draw(image).text((0, 0), character, fill=255, font=font)
    return font.getlength(character), image.tobytes()


@lru_cache(4096)
def _character_width(character: str, size: int) -> float:
    if character == ROBOT:
        return size
    return supersampled_font(size).getlength(character) / SUPERSAMPLING
