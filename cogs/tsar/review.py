"""Looking back on a game of Tsar: how the scores moved, and every veto."""

from cogs.hosted import History, Names
from cogs.upkeep.thinkers import Thinkers
from cogs.wire.screen import Picture, lines
from render.catalogue import Say
from render.charts import Line, Mark, chart, rises
from render.text import escaped
from rules.tsar.court import ROUNDS
from rules.tsar.match import Match
from rules.tsar.round import Election


async def review(
    history: History, seat: int | None, names: Names, say: Say, thinkers: Thinkers
) -> tuple[Picture, str]:
    by_turn: dict[int, Match] = {}
    for table, _ in history:
        by_turn.setdefault(table.state.turn, table.state)
    matches = list(by_turn.values())
    curves = tuple(
        Line(name, tuple(_score(match, one) for match in matches)) for one, name in enumerate(names)
    )
    vetoes = [
        Mark(step, "×", one)
        for step, match in enumerate(matches)
        for event in match.round.history[-1:]
        if isinstance(event, Election)
        for one, yes in enumerate(event.ballots)
        if not yes
    ]
    breaks = rises([match.number for match in matches])
    told = [
        say(
            "tsar-review-seat",
            name=escaped(line.label),
            points=int(line.values[-1]),
            vetoes=sum(mark.line == one for mark in vetoes),
        )
        for one, line in enumerate(curves)
    ]
    picture = Picture(
        chart, (say("tsar-review-title"), curves, tuple(vetoes), breaks), say("tsar-review-alt")
    )
    return picture, lines(say("tsar-review-legend"), *told)


def _score(match: Match, seat: int) -> float:
    """Scored rounds, and what the favourites stand on in this one."""
    scored = match.results[-1].totals[seat] if match.results else 0
    return (
        scored
        if len(match.results) == ROUNDS
        else scored + match.round.castle.points(match.round.lists[seat])
    )
