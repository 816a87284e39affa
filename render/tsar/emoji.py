"""The courtiers as emoji: each as everyone sees them, and as a favourite."""

from render.emoji import SIZE, Emoji
from render.tsar.courtiers import portrait_svg
from rules.tsar.court import COURTIERS, Courtier

_HEART = '<use href="#heart" x="-2" y="-2" width="62" height="62"/>'


def emoji_key(courtier: Courtier, is_favourite: bool) -> str:
    return f"{courtier.word}_favourite" if is_favourite else courtier.word


def _both(courtier: Courtier) -> tuple[Emoji, Emoji]:
    return (
        Emoji(emoji_key(courtier, False), portrait_svg(courtier, SIZE, SIZE, "cream")),
        Emoji(emoji_key(courtier, True), portrait_svg(courtier, SIZE, SIZE, "gold") + _HEART),
    )


COURTIER_EMOJI = tuple(emoji for courtier in COURTIERS for emoji in _both(courtier))
