"""Keeping users' text as text."""

import re
import unicodedata

# Markdown's signs anywhere, and the dash and the "1." that would begin a list.
_MARKUP = re.compile(r"[\\*_~|`<>\[\]#:/@]|^-|(?<=\d)\.(?= )", re.MULTILINE)
_JOINERS = "\u200c\u200d"  # Persian spelling needs the first, and emoji the second.
_ZERO_WIDTH_SPACE = "\u200b"


def cleaned(name: str) -> str:
    """One line, without the invisible characters that could reverse the text around it."""
    return " ".join("".join(map(_visible, name)).split())


def escaped(text: str) -> str:
    """Text that Discord shows as it is: no markdown, link or mention."""
    return _MARKUP.sub(r"\\\g<0>", text).replace("@", f"@{_ZERO_WIDTH_SPACE}")


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _visible(character: str) -> str:
    if character in _JOINERS or character.isprintable():
        return character
    return "" if unicodedata.category(character) in ("Cf", "Cs") else " "
