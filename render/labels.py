"""The names of players, cards and courtiers, as the pictures show them."""

from render.catalogue import Say
from render.engine.font import drawable
from render.user_text import capitalised


def drawn_name(name: str, username: str, seat: int, say: Say) -> str:
    """A person's display name if the font can show it whole, or else their username, or else their seat."""
    return drawable(name) or drawable(username) or say("picture-player", number=seat + 1)


def piece_name(word: str, say: Say) -> str:
    """A card's or courtier's name, as it is written outside a sentence."""
    return capitalised(say.name(word))
