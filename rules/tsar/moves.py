"""Tsar's three moves and their notation, which stored games depend on."""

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


Move = Place | Promote | Vote


def write(move: Move) -> str:
    match move:
        case Place(courtier, floor):
            return f"place {courtier.word} {floor}"
        case Promote(courtier):
            return f"promote {courtier.word}"
        case Vote(yes):
            return "vote yes" if yes else "vote no"


def read(text: str) -> Move:
    match text.split(" "):
        case ["place", courtier, floor] if courtier in BY_WORD and floor.isdecimal():
            return Place(BY_WORD[courtier], int(floor))
        case ["promote", courtier] if courtier in BY_WORD:
            return Promote(BY_WORD[courtier])
        case ["vote", "yes" | "no" as choice]:
            return Vote(choice == "yes")
    raise Refusal("no-such-move")
