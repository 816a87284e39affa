"""The chart of a Jaipur match: a trader's chances, move by move."""

from collections.abc import Sequence

from cogs.core.analyses import Analyses
from cogs.core.screen import Picture
from cogs.screens.game_ui import FinishedGame, Review, Step
from data.model.standings import standings
from render.catalogue import Say
from render.charts import Line, Mark, chart, rises
from rules.jaipur.match import Match


async def review(game: FinishedGame[Match], say: Say, analyses: Analyses) -> Review:
    table, seat, names = game.table, game.seat, game.names
    moves = [
        index
        for index, step in enumerate(game.steps)
        if not step.act or step.act.kind in ("move", "computer")
    ]
    steps = [game.steps[index] for index in moves]
    chances = await analyses.once((table.id, "chances"), lambda: _chances(steps, analyses))

    side = seat or 0  # One line tells all, since the rival's chances are its mirror image.
    chances = [1 - chance for chance in chances] if side else chances
    in_play = chances[:-1] or chances
    alt = say(
        "jaipur-review-alt",
        name=names.short[side],
        lowest=round(100 * min(in_play)),
        highest=round(100 * max(in_play)),
    )
    if winners := standings(table).winners:  # A resignation or a forfeit may differ from the position.
        before_the_end = chances[:-1] if table.ending == "played" else chances
        chances = [*before_the_end, 1.0 if side in winners else 0.0]
    curves = (Line(names.drawn[side], tuple(chances)),)
    marks = tuple(
        Mark(moves.index(step), str(number), line=0) for number, step in enumerate(game.mistakes, 1)
    )
    new_rounds, as_percent = rises([step.state.number for step in steps]), True
    picture = Picture(chart, (say("jaipur-review-title"), curves, marks, new_rounds, as_percent), alt)
    return Review(picture, "")


async def _chances(steps: Sequence[Step[Match]], analyses: Analyses) -> list[float]:
    return [await _chance(step.state, analyses) for step in steps]


async def _chance(match: Match, analyses: Analyses) -> float:
    """The first seat's chance of the match, if the rounds to come are even."""
    mine, theirs = match.seals
    if match.goal in match.seals:
        return float(mine > theirs)
    this_round: float = await analyses.call("rules.ai.jaipur:chances", match)
    won, lost = _from_seals(mine + 1, theirs, match.goal), _from_seals(mine, theirs + 1, match.goal)
    return this_round * won + (1 - this_round) * lost


def _from_seals(mine: int, theirs: int, goal: int) -> float:
    if goal in (mine, theirs):
        return float(mine > theirs)
    return (_from_seals(mine + 1, theirs, goal) + _from_seals(mine, theirs + 1, goal)) / 2
