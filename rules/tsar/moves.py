"""Tsar's moves and their notation, which stored games depend on."""

from msgspec import Struct

from rules.game import Refusal
from rules.tsar.court import BY_WORD, Courtier


class Place(Struct, frozen=True, gc=False):
    courtier: Courtier
    floor: int


class Promote(Struct, frozen=True, gc=False):
    courtier: Courtier


class Vote(Struct, frozen=True, gc=False):
    yes: bool


class Nominate(Struct, frozen=True, gc=False):
    """A step to the throne, and with it the mover's vote."""

    courtier: Courtier
    yes: bool


class AdvanceBallot(Struct, frozen=True, gc=False):
    """It may be left at any time, and is cast when that courtier's election opens."""

    courtier: Courtier | None  # None for all
    yes: bool | None  # None takes it back


Move = Place | Promote | Vote
Order = Move | Nominate | AdvanceBallot  # The last two save waiting, and are never among the legal moves.

EVERYONE = "all"
CHOICES = {"yes": True, "no": False, "none": None}
WORDS = {choice: word for word, choice in CHOICES.items()}


def write(move: Order) -> str:
    match move:
        case Place(courtier, floor):
            return f"place {courtier.word} {floor}"
        case Promote(courtier):
            return f"promote {courtier.word}"
        case Vote(yes):
            return "vote yes" if yes else "vote no"
        case Nominate(courtier, yes):
            return f"promote {courtier.word} {WORDS[yes]}"
        case AdvanceBallot(courtier, yes):
            return f"ballot {EVERYONE if courtier is None else courtier.word} {WORDS[yes]}"


def read(text: str) -> Order:
    match text.split(" "):
        case ["place", courtier, floor] if courtier in BY_WORD and floor.isdecimal():
            return Place(BY_WORD[courtier], int(floor))
        case ["promote", courtier] if courtier in BY_WORD:
            return Promote(BY_WORD[courtier])
        case ["vote", "yes" | "no" as choice]:
            return Vote(choice == "yes")
        case ["promote", courtier, "yes" | "no" as choice] if courtier in BY_WORD:
            return Nominate(BY_WORD[courtier], choice == "yes")
        case ["ballot", courtier, choice] if courtier in (*BY_WORD, EVERYONE) and choice in CHOICES:
            return AdvanceBallot(BY_WORD.get(courtier), CHOICES[choice])
    raise Refusal("no-such-move")
