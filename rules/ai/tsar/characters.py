"""How the named computers differ. Each leans towards some kinds of move, which decides its close choices."""

from typing import NamedTuple

from rules.ai import Name
from rules.tsar.court import THRONE
from rules.tsar.match import View
from rules.tsar.moves import Move, Promote, Vote


class Character(NamedTuple):
    """What is added to the logit of each kind of move."""

    veto: float = 0
    favourite: float = 0  # placing or promoting one, short of the throne
    nominate_favourite: float = 0
    nominate_other: float = 0

    def bias(self, view: View, move: Move) -> float:
        if isinstance(move, Vote):
            return 0 if move.yes else self.veto
        is_favourite = move.courtier in view.favourites
        if isinstance(move, Promote) and view.castle.floors[move.courtier] + 1 == THRONE:
            return self.nominate_favourite if is_favourite else self.nominate_other
        return self.favourite if is_favourite else 0


CHARACTERS: dict[Name | None, Character] = {
    None: Character(),  # one that stands in for a person
    "Pip": Character(nominate_favourite=2),
    "Zed": Character(veto=2),
    "Kit": Character(favourite=-1.5),
    "Bix": Character(nominate_other=2),
    "Dot": Character(veto=-2.5),
    "Jot": Character(favourite=2),
}
