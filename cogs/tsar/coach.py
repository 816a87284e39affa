"""Tsar's moves as advice, with reasons that are true of the view."""

from pathlib import Path

from msgspec.structs import replace

from render.catalogue import Say
from rules.game import put
from rules.tsar import TSAR
from rules.tsar.court import ROOM, THRONE, Courtier
from rules.tsar.match import Match, View
from rules.tsar.moves import Nominate, Order, Place, Promote, Vote
from rules.tsar.round import advance


class TsarCoach:
    package = "rules.ai.tsar"
    worst_loss = 0.02  # One move among several players, in one of three rounds, decides little.
    lesson = Path(__file__).with_name("lesson.toml")

    def decisions(self, match: Match, seat: int, move: Order) -> list[tuple[View, Order]]:
        """An advance ballot is none of them, since it was left before its election could be known."""
        if not isinstance(move, Nominate):
            return [(TSAR.view(match, seat), move)]
        step = Promote(move.courtier)
        election = replace(match, round=advance(match.round, seat, step))
        return [(TSAR.view(match, seat), step), (TSAR.view(election, seat), Vote(move.yes))]

    def advice(self, move: Order, say: Say) -> str:
        match move:
            case Place(courtier, floor):
                return say("tsar-move-place", courtier=courtier.word, floor=floor)
            case Promote(courtier):
                return say("tsar-move-promote", courtier=courtier.word)
        return say("tsar-move-yes" if move.yes else "tsar-move-no")

    def reason(self, move: Order, view: View, say: Say) -> str:
        match move:
            case Place(courtier, floor):
                return _for_step(courtier, floor, view, say)
            case Promote(courtier):
                return _for_step(courtier, view.castle.floors[courtier] + 1, view, say)
        points = view.castle.score(view.favourites, view.number)
        if move == Vote(True):
            return say("tsar-why-yes", points=points)
        return say("tsar-why-no", points=points, vetoes=view.vetoes - 1)

    def drawback(self, move: Order, view: View, say: Say) -> str:
        return say("tsar-against-last-no") if move == Vote(False) and view.vetoes == 1 else ""


def _for_step(who: Courtier, floor: int, view: View, say: Say) -> str:
    castle, stands = view.castle, view.castle.floors[who]
    moved = replace(castle, floors=put(castle.floors, who, floor))
    if floor == THRONE:
        return say("tsar-why-throne", points=moved.score(view.favourites, view.number))
    if who in view.favourites:
        return say(
            "tsar-why-favourite", before=castle.points(view.favourites), after=moved.points(view.favourites)
        )
    favourite_waits_below = any(castle.floors[one] == stands - 1 for one in view.favourites)
    if castle.crowds[stands] == ROOM[stands] and favourite_waits_below:
        return say("tsar-why-room", floor=stands)
    if castle.crowds[floor] + 1 == ROOM[floor]:
        return say("tsar-why-fills", floor=floor)
    return say("tsar-why-other")
