"""Every registered game, and the example. The tests that any game must pass run for each of them."""

import pytest

from bot import games
from render.catalogue import Catalogue
from tests.support.nim.cog import NimCog

COGS = list(dict.fromkeys([*games(), NimCog]))
GAMES = [cog.game for cog in COGS]
CATALOGUE = Catalogue(*(game.sentences for game in GAMES))

every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
