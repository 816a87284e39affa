"""Tsar's courtiers and floors."""

from enum import IntEnum
from functools import cached_property


class Courtier(IntEnum):
    ARTIST = 0
    BANKER = 1
    COOK = 2
    DUCHESS = 3
    ENVOY = 4
    FARMER = 5
    GUARD = 6
    HUNTER = 7
    INVENTOR = 8
    JANITOR = 9
    KNIGHT = 10
    LAWYER = 11
    MONK = 12

    @cached_property
    def word(self) -> str:
        """The courtier's name in notation, catalogue keys and art files."""
        return self.name.lower()


COURTIERS = tuple(Courtier)
BY_WORD = {courtier.word: courtier for courtier in COURTIERS}

CELLAR, THRONE, OUT = 0, 6, 7  # OUT is kept like a floor that nobody climbs to or from
OPEN_FLOORS = range(1, 5)  # where courtiers are placed
POINTS = (0, 1, 2, 3, 4, 5, 10, 0)
ROOM = (13, 4, 4, 4, 4, 4, 1, 0, 0)  # one longer, so that nobody rises from OUT

ROUNDS = 3
FAVOURITES = 6
BEST_SCORE = 33
PLACEMENTS = {3: 4, 4: 3, 5: 2, 6: 2}  # each, by the number of players
VETOES = 2
SCALED_VETOES = {3: 4, 4: 3, 5: 2, 6: 2}
