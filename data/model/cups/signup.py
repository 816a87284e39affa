"""Entering a cup, leaving it, and starting or ending it by hand."""

from math import ceil, log2

from msgspec.structs import replace

from data.model.cups.cup import FEWEST, MOST, Cup, Entrant, Phase
from data.model.table import Seat
from rules.chance import shuffled
from rules.game import Refusal, put

ROUNDS_BEFORE_A_FINAL = 2


def check_terms(cup: Cup) -> None:
    if cup.format == "league" and not cup.is_of_duels:
        raise Refusal("cup-no-league")
    if cup.rounds and cup.format != "swiss":
        raise Refusal("cup-rounds-swiss")


def join(cup: Cup, seat: Seat) -> Cup:
    if cup.entrant_of(seat.user) in cup.remaining and cup.is_open:
        return cup
    _check_signup(cup)
    if len(cup.entrants) >= MOST:
        raise Refusal("cup-full", limit=MOST)
    return replace(cup, entrants=(*cup.entrants, Entrant(seat)))


def leave(cup: Cup, user: int) -> Cup:
    """Before the start only, so that a late tap on Leave is no withdrawal."""
    _check_signup(cup)
    return withdraw(cup, user)


def withdraw(cup: Cup, user: int) -> Cup:
    _check_open(cup)
    index = cup.entrant_of(user)
    if index is None or cup.entrants[index].withdrawn:
        raise Refusal("cup-not-in")
    if cup.phase == "signup":
        return replace(cup, entrants=cup.entrants[:index] + cup.entrants[index + 1 :])
    return replace(cup, entrants=put(cup.entrants, index, replace(cup.entrants[index], withdrawn=True)))


def start(cup: Cup, seed: int) -> Cup:
    """Make the draw."""
    _check_signup(cup)
    if len(cup.entrants) < FEWEST:
        raise Refusal("cup-too-few", count=FEWEST)
    return replace(cup, phase="running", rounds=_rounds(cup), entrants=shuffled(cup.entrants, seed, "cup"))


def close(cup: Cup, why: Phase) -> Cup:
    """Nothing is kept of who signed up for a cup that never started."""
    _check_open(cup)
    return replace(cup, phase=why, organiser=Seat(), entrants=cup.entrants if cup.fixtures else ())


def _rounds(cup: Cup) -> int:
    if cup.format != "swiss":
        return 0
    if not cup.is_of_duels:
        return cup.rounds or ROUNDS_BEFORE_A_FINAL
    # The default is enough to leave one player unbeaten, and nobody has more rivals than the limit.
    return min(cup.rounds or ceil(log2(len(cup.entrants))), len(cup.entrants) - 1)


def _check_open(cup: Cup) -> None:
    if not cup.is_open:
        raise Refusal("cup-ended")


def _check_signup(cup: Cup) -> None:
    _check_open(cup)
    if cup.phase != "signup":
        raise Refusal("cup-started")
