"""Looking back on a game of Tsar: how the scores moved, and every veto."""

from cogs.hosted import History, Names
from cogs.upkeep.thinkers import Thinkers
from cogs.wire.screen import Picture, lines
from data.standings import standings
from render.catalogue import Say
from render.charts import Line, Mark, chart, rises
from render.text import escaped
from rules.tsar import TSAR
from rules.tsar.court import ROUNDS
from rules.tsar.match import Match
from rules.tsar.round import Election


async def review(
    history: History, seat: int | None, names: Names, say: Say, thinkers: Thinkers
) -> tuple[Picture, str]:
    table, result = history[-1][0], standings(history[-1][0])
    by_turn: dict[int, Match] = {}
    resignations = []
    for before, act in history:
        by_turn.setdefault(before.state.turn, before.state)
        if act and act.seat is not None and table.seats[act.seat].resigned_at == before.acts + 1:
            resignations.append(Mark(len(by_turn) - 1, "!", act.seat))
    matches = list(by_turn.values())
    points = TSAR.scores(table.state)
    curves = []
    for one, name in enumerate(names):
        values = [_score(match, one) for match in matches]
        if table.ending != "played":  # A round that was not scored does not count.
            values.append(points[one])
        curves.append(Line(name, tuple(values)))
    vetoes = [
        Mark(step, "×", one)
        for step, match in enumerate(matches)
        for event in match.round.history[-1:]
        if isinstance(event, Election)
        for one, yes in enumerate(event.ballots)
        if not yes
    ]
    told = [say("tsar-review-legend"), say("tsar-review-resigned") if resignations else ""]
    for one in result.order or range(len(names)):
        played = sum(mark.line == one for mark in vetoes)
        line = say("tsar-review-seat", name=escaped(names[one]), points=points[one], vetoes=played)
        forfeit = result.forfeits[one]
        told.append(f"{line} · {say(f'placed-{forfeit}')}" if forfeit else line)
    breaks = rises([match.number for match in matches])
    arguments = (say("tsar-review-title"), tuple(curves), (*vetoes, *resignations), breaks)
    return Picture(chart, arguments, say("tsar-review-alt")), lines(*told)


def _score(match: Match, seat: int) -> float:
    """Scored rounds, and what the favourites stand on in this one."""
    scored = match.results[-1].totals[seat] if match.results else 0
    return (
        scored
        if len(match.results) == ROUNDS
        else scored + match.round.castle.points(match.round.lists[seat])
    )
