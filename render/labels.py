"""The names of players, cards and courtiers, as the pictures show them."""

from render.catalogue import Say
from render.engine.font import drawable
from render.user_text import capitalised


def player_names(names: tuple[str, ...], say: Say) -> list[str]:
    """A player is called by their seat's number if the font can show nothing of their name."""
    return [drawable(name) or say("picture-player", number=seat + 1) for seat, name in enumerate(names)]


def piece_name(word: str, say: Say) -> str:
    """A card's or courtier's name, as it is written outside a sentence."""
    return capitalised(say.name(word))
