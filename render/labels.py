"""The names of players, cards and courtiers, as the pictures show them."""

from collections.abc import Callable

from render.catalogue import Say
from render.engine.font import drawable
from render.engine.lettering import fits
from render.user_text import capitalised

NARROWEST_NAME = 164  # px. Every picture has at least this much room for a name.

HasRoom = Callable[[str], bool]  # whether some pictures can all show a name whole


def drawn_name(name: str, username: str, seat: int, say: Say, has_room: HasRoom) -> str:
    """A person's display name if it can be shown whole, or else their username, or else their seat."""
    whole = (one for one in (drawable(name), drawable(username)) if one and has_room(one))
    return next(whole, say("picture-player", number=seat + 1))


def suits_every_picture(name: str) -> bool:
    return bool(drawable(name)) and fits(drawable(name), NARROWEST_NAME)


def piece_name(word: str, say: Say) -> str:
    """A card's or courtier's name, as it is written outside a sentence."""
    return capitalised(say.name(word))
