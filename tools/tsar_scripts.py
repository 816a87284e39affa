"""A family of simple fixed styles for Tsar, such as a person might hit upon and repeat in every game."""

from random import Random
from typing import Any, Literal, NamedTuple

from rules.tsar.court import COURTIERS, FAVOURITES, POINTS, THRONE, Courtier
from rules.tsar.match import View, moves
from rules.tsar.moves import Move, Place, Vote
from rules.tsar.round import Election, Moved

ANY_LEAD = -99
# The ranks of promotions, from the last resort to the first choice.
UNWANTED_ELECTION, OTHER_STEP, USUAL_STEP, TOWARDS_THE_THRONE = range(4)


class Script(NamedTuple):
    """A lead is this seat's points less those of an average list, with the candidate on the throne."""

    places_favourites: bool  # while there are any, rather than other courtiers
    favourite_floor: int
    other_floor: int
    # When it sends another courtier to the throne, to veto them itself: "never", "once" in a round,
    # or until it has cast the only No in this "round" or "game".
    baits: Literal["never", "once", "round", "game"]
    hides: bool  # It nominates only a favourite whom it did not place.
    lead_to_nominate: int
    # Whom it promotes otherwise: its highest or lowest favourite, or the highest other courtier.
    climbs: Literal["highest", "lowest", "other"]
    # Whom it vetoes at a rival's nomination: nobody, all but its favourites, or anyone while it is behind.
    vetoes: Literal["never", "others", "behind"]
    keeps_a_veto: bool  # Its last No card stays in its hand, as a threat.

    def choose(self, view: View, rng: Random) -> Move:
        return max(moves(view), key=lambda move: (self._priority(view, move), rng.random()))

    def _priority(self, view: View, move: Move) -> tuple[int, int]:
        if isinstance(move, Vote):
            return move.yes != self._wants_to_veto(view), 0
        is_favourite = move.courtier in view.favourites
        if isinstance(move, Place):
            floor = self.favourite_floor if is_favourite else self.other_floor
            return is_favourite == self.places_favourites, -abs(move.floor - floor)
        floor = view.castle.floors[move.courtier]
        if self._is_for_the_throne(view, move.courtier):
            return TOWARDS_THE_THRONE, floor
        if floor == THRONE - 1:
            return UNWANTED_ELECTION, not is_favourite
        climbs_favourites = self.climbs != "other"
        if is_favourite != climbs_favourites:
            return OTHER_STEP, -floor
        return USUAL_STEP, -floor if self.climbs == "lowest" else floor

    def _is_for_the_throne(self, view: View, courtier: Courtier) -> bool:
        if self._is_baiting(view):
            return courtier not in view.favourites
        is_exposed = self.hides and courtier in _placed_by_me(view)
        is_ahead = _lead(view, courtier) >= self.lead_to_nominate
        return courtier in view.favourites and is_ahead and not is_exposed

    def _is_baiting(self, view: View) -> bool:
        assert view.seat is not None
        if self.baits == "never" or view.vetoes <= self.keeps_a_veto:
            return False
        if self.baits == "once":
            return view.vetoes == view.allowance
        events = list(view.memory)
        if self.baits == "game":
            events += [event for result in view.results for event in result.history]
        ballots = [event.ballots for event in events if isinstance(event, Election)]
        return not any(cast.count(False) == 1 and not cast[view.seat] for cast in ballots)

    def _wants_to_veto(self, view: View) -> bool:
        candidate = view.castle.candidate
        assert candidate is not None
        if view.castle.to_move == view.seat:
            return candidate not in view.favourites
        if self.vetoes == "never" or view.vetoes <= self.keeps_a_veto:
            return False
        if self.vetoes == "others":
            return candidate not in view.favourites
        return _lead(view, candidate) < 0


CHOICES: dict[str, tuple[Any, ...]] = {
    "places_favourites": (True, False),
    "favourite_floor": (2, 3, 4),
    "other_floor": (1, 4),
    "baits": ("never", "once", "round", "game"),
    "hides": (True, False),
    "lead_to_nominate": (ANY_LEAD, 3, 6),
    "climbs": ("highest", "lowest", "other"),
    "vetoes": ("never", "others", "behind"),
    "keeps_a_veto": (True, False),
}


def _placed_by_me(view: View) -> list[Courtier]:
    moved = [event for event in view.memory if isinstance(event, Moved)]
    return [event.courtier for event in moved if event.placed and event.seat == view.seat]


def _lead(view: View, tsar: Courtier) -> float:
    points = [POINTS[floor] for floor in view.castle.floors]
    points[tsar] = POINTS[THRONE]
    return sum(points[one] for one in view.favourites) - sum(points) * FAVOURITES / len(COURTIERS)
