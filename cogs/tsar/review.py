"""Looking back on a game of Tsar: how the scores moved, and every veto."""

from collections.abc import Iterator

from cogs.core.analyses import Analyses
from cogs.core.screen import Picture, lines
from cogs.screens.game_ui import FinishedGame, Review
from data.model.standings import standings
from render.catalogue import Say
from render.charts import Line, Mark, chart, rises
from rules.tsar import TSAR
from rules.tsar.court import ROUNDS
from rules.tsar.match import Match
from rules.tsar.round import Election


async def review(game: FinishedGame[Match], say: Say, analyses: Analyses) -> Review:
    """The chart has one point for each turn, so that a whole election is one step."""
    by_turn: dict[int, Match] = {}
    for step in game.steps:
        by_turn.setdefault(step.state.turn, step.state)
    matches = list(by_turn.values())
    points = TSAR.scores(game.steps[-1].state)
    curves = []
    for seat, name in enumerate(game.names.drawn):
        values = [_score_so_far(match, seat) for match in matches]
        if game.table.ending != "played":  # A round that was not scored does not count.
            values.append(points[seat])
        curves.append(Line(name, tuple(values)))
    vetoes, resignations = list(_vetoes(matches)), list(_resignations(game, list(by_turn)))
    new_rounds = rises([match.number for match in matches])
    arguments = (say("tsar-review-title"), tuple(curves), (*vetoes, *resignations), new_rounds)

    result = standings(game.table)
    told = [say("tsar-review-legend"), say("tsar-review-resigned") if resignations else ""]
    for seat in result.order or range(len(game.table.seats)):
        played = sum(mark.line == seat for mark in vetoes)
        line = say("tsar-review-seat", name=game.names.markdown[seat], points=points[seat], vetoes=played)
        forfeit = result.forfeits[seat]
        told.append(f"{line} · {say(f'placed-{forfeit}')}" if forfeit else line)
    return Review(Picture(chart, arguments, say("tsar-review-alt")), lines(*told))


def _vetoes(matches: list[Match]) -> Iterator[Mark]:
    for turn, match in enumerate(matches):
        if match.round.history and isinstance(election := match.round.history[-1], Election):
            yield from (Mark(turn, "×", seat) for seat, yes in enumerate(election.ballots) if not yes)


def _resignations(game: FinishedGame[Match], turns: list[int]) -> Iterator[Mark]:
    for step in game.steps:
        if step.act and step.act.kind in ("resign", "close") and step.act.seat is not None:
            yield Mark(turns.index(step.state.turn), "!", step.act.seat)


def _score_so_far(match: Match, seat: int) -> int:
    """The scored rounds, and what the favourites stand on in this one."""
    scored = TSAR.scores(match)[seat]
    if len(match.results) == ROUNDS:
        return scored
    return scored + match.round.castle.points(match.round.lists[seat])
