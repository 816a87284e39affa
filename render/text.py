"""Keeping users' text as text."""

import re
import unicodedata

_MARKUP = re.compile(r"[\\*_~|`<>\[\]#:/@]|^-|(?<=\d)\.(?= )", re.MULTILINE)  # the last two begin lists
_JOINER = "\u200d"  # holds emoji together


def cleaned(name: str) -> str:
    """One line, without the controls that would turn the text around it."""
    kept = (char for char in name if char == _JOINER or unicodedata.category(char) not in ("Cf", "Cs"))
    return " ".join("".join(char if char.isprintable() or char == _JOINER else " " for char in kept).split())


def escaped(text: str) -> str:
    """Text that Discord shows as it is: no markdown, link or mention."""
    return _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\u200b")


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
