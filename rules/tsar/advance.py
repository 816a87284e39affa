"""Ballots that are left in advance."""

from rules.game import Refusal, put
from rules.tsar.court import COURTIERS, OUT
from rules.tsar.moves import AdvanceBallot, Vote
from rules.tsar.round import Round, advance

Ballots = tuple[bool | None, ...]  # one seat's, by courtier

NO_BALLOTS: Ballots = (None,) * len(COURTIERS)


def leave(round: Round, seat: int, left: Ballots, ballot: AdvanceBallot) -> Ballots:
    if ballot.yes is False and not round.vetoes[seat]:
        raise Refusal("tsar-no-vetoes")
    if ballot.courtier is None:
        return (ballot.yes,) * len(COURTIERS)
    if ballot.courtier == round.castle.candidate:
        raise Refusal("tsar-election-open", courtier=ballot.courtier.word)
    if round.castle.floors[ballot.courtier] == OUT:
        raise Refusal("tsar-voted-out", courtier=ballot.courtier.word)
    return put(left, ballot.courtier, ballot.yes)


def cast(round: Round, left: tuple[Ballots, ...]) -> Round:
    """Cast those for the election that has just opened.

    A No for which no card is left counts as Yes. Waiting for its owner would show that they have run out.
    """
    candidate = round.castle.candidate
    assert candidate is not None
    for seat, ballots in enumerate(left):
        if (yes := ballots[candidate]) is not None:
            round = advance(round, seat, Vote(yes or not round.vetoes[seat]))
    return round
