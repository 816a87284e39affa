"""Tsar in sentences."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from render.catalogue import Say
from render.game_text import GameText, Names
from rules.tsar.court import CELLAR, OUT, POINTS, ROUNDS, THRONE, Courtier
from rules.tsar.match import Event, Result, View
from rules.tsar.round import Election, Moved

SENTENCES = Path(__file__).parent / "catalogues"
EMOJI = ("🎨", "🏦", "🍳", "👸", "✉️", "🌾", "💂", "🏹", "⚙️", "🧹", "🛡️", "⚖️", "🕯️")  # by courtier


class TsarText(GameText[View, Event, Result]):
    def describe(self, view: View, names: Names, say: Say) -> list[str]:
        castle = view.castle
        lines = [] if view.seat is None else [self.secrets(view, names, say)]
        for floor in range(THRONE, CELLAR - 1, -1):
            courtiers = _listed(tuple(castle.on(floor)), say)
            if floor == CELLAR and castle.placements:
                lines.append(say("tsar-alt-unplaced", courtiers=courtiers))
            else:
                name = say(f"floor-{floor}")
                lines.append(say("tsar-alt-floor", floor=name, points=POINTS[floor], courtiers=courtiers))
        if castle.on(OUT):
            lines.append(say("tsar-alt-out", courtiers=_listed(tuple(castle.on(OUT)), say)))
        points = [f"{name} {total}" for name, total in zip(names, view.totals, strict=True)]
        lines.append(say("tsar-alt-totals", totals=say("list-comma").join(points)))
        if view.election and castle.candidate is None:
            lines.append(_election(view.election, names, say))
        return lines

    def event(self, event: Event, view: View, movers: Names, say: Say) -> str:
        if isinstance(event, Moved):
            return _moved(event, movers, say)
        # Only the latest election is told: the players must remember the others.
        return _election(event, movers, say) if event == view.election else ""

    def latest_event(self, event: Event, view: View, movers: Names, say: Say) -> str:
        if isinstance(event, Election):
            return say("tsar-latest-veto", courtier=event.candidate.word)
        floor = say(f"floor-{THRONE}") if event.floor == THRONE else str(event.floor)
        return say("tsar-latest-move", name=movers[event.seat], courtier=event.courtier.word, floor=floor)

    def past_event(self, event: Event, view: View, movers: Names, say: Say) -> str:
        """Never the ballots, which the rules leave to memory."""
        if isinstance(event, Election):
            return say("tsar-past-veto", courtier=event.candidate.word)
        return _moved(event, movers, say)

    def turning_point(self, view: View, names: Names, say: Say) -> str:
        return _election(view.verdict, names, say) if view.verdict else ""

    def heading(self, view: View, say: Say) -> str:
        return say("tsar-heading", round=view.number, rounds=ROUNDS)

    def news(self, view: View, movers: Names, say: Say) -> str:
        """Never the ballots, since a ping may outlast the next election."""
        if view.last is None:
            return say("round-begins", round=view.number)
        if view.castle.floors[view.last.courtier] == OUT:
            return say("tsar-voted-out", courtier=view.last.courtier.word)
        return _moved(view.last, movers, say)

    def ballot(self, view: View, say: Say) -> str:
        candidate = view.castle.candidate
        if candidate is None:
            return ""
        return say("tsar-ballot", courtier=candidate.word, voted=view.voted, players=view.castle.players)

    def private(self, view: View, say: Say) -> list[str]:
        lines = []
        if view.castle.candidate is not None:
            points = view.castle.score(view.favourites, view.number)
            lines.append(say("tsar-if-crowned", courtier=view.castle.candidate.word, points=points))
        if view.ballot is not None:
            lines.append(say("tsar-you-voted", choice="yes" if view.ballot else "no"))
        return lines

    def secrets(self, view: View, names: Names, say: Say) -> str:
        assert view.seat is not None
        favourites = [
            say("tsar-alt-out-favourite", courtier=one.word)
            if view.castle.floors[one] == OUT
            else say.name(one.word)
            for one in view.favourites
        ]
        courtiers = say("list-comma").join(favourites)
        return say("tsar-alt-list", name=names[view.seat], courtiers=courtiers, vetoes=view.vetoes)

    def result(self, result: Result, names: Names, movers: Names, say: Say) -> list[str]:
        castle = result.castle
        assert castle.tsar is not None
        lines = [say("tsar-crowned", courtier=castle.tsar.word)]
        for seat, favourites in enumerate(result.lists):
            parts = sorted(
                ((POINTS[castle.floors[one]], say.name(one.word)) for one in favourites), reverse=True
            )
            lines.append(
                say(
                    "tsar-score" if castle.points(favourites) == result.scores[seat] else "tsar-score-zero",
                    name=names[seat],
                    sum=" + ".join(f"{name} {points}" for points, name in parts),
                    score=result.scores[seat],
                    total=result.totals[seat],
                )
            )
        return lines

    def totals(self, results: Sequence[Result], seat: int, say: Say) -> str:
        last = results[-1]
        if len(results) == 1:
            return f"**{last.totals[seat]}**"
        rounds = " + ".join(str(one.scores[seat]) for one in results)
        if last.number == ROUNDS and last.totals.count(last.totals[seat]) > 1:
            return say("tsar-totals-tied", rounds=rounds, total=last.totals[seat], kept=last.survivors[seat])
        return say("tsar-totals", rounds=rounds, total=last.totals[seat])


def _moved(event: Moved, names: Names, say: Say) -> str:
    name, courtier = names[event.seat], event.courtier.word
    if event.floor == THRONE:
        return say("tsar-enthroned", name=name, courtier=courtier)
    return say(
        "tsar-placed" if event.placed else "tsar-promoted", name=name, courtier=courtier, floor=event.floor
    )


def _election(election: Election, names: Names, say: Say) -> str:
    against = [name for name, yes in zip(names, election.ballots, strict=True) if not yes]
    if not against:
        return say("tsar-crowned", courtier=election.candidate.word)
    key = "tsar-vetoed-by-all" if len(against) == len(names) else "tsar-vetoed"
    return say(key, courtier=election.candidate.word, names=say.listed(against))


@lru_cache(256)  # A move names the same floors in every seat's alt text.
def _listed(courtiers: tuple[Courtier, ...], say: Say) -> str:
    return say("list-comma").join(say.name(courtier.word) for courtier in courtiers) or say("nobody")
