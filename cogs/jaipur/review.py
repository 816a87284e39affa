"""Looking back on a Jaipur match with the computer's eyes."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from cogs.core.analyses import Analyses
from cogs.core.screen import Picture, lines
from cogs.screens.game_ui import FinishedGame, Review, Step
from data.model.standings import standings
from render.catalogue import Say
from render.charts import Line, Mark, chart, rises
from render.jaipur.text import advice, cards_text
from rules.jaipur import JAIPUR
from rules.jaipur.match import Match, View
from rules.jaipur.moves import Move

MISTAKES_SHOWN = 3
SMALLEST_MISTAKE = 0.005


class Mistake(Struct, frozen=True):
    cost: float  # in chances of winning the round
    step: int
    view: View
    played: Move
    better: Move


async def review(game: FinishedGame[Match], say: Say, analyses: Analyses) -> Review:
    table, seat, names = game.table, game.seat, game.names
    steps = [step for step in game.steps if step.act is None or step.act.kind in ("move", "computer")]
    chances = await analyses.once((table.id, "chances"), lambda: _chances(steps, analyses))
    mistakes = await analyses.once((table.id, "mistakes", seat), lambda: _mistakes(steps, seat, analyses))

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
    marks = tuple(Mark(mistake.step, str(number), line=0) for number, mistake in enumerate(mistakes, 1))
    new_rounds, as_percent = rises([step.state.number for step in steps]), True
    picture = Picture(chart, (say("jaipur-review-title"), curves, marks, new_rounds, as_percent), alt)

    if seat is None or not table.seats[seat].moves:
        return Review(picture, "")
    told = [_told(number, mistake, say) for number, mistake in enumerate(mistakes, 1)]
    return Review(picture, lines(say("jaipur-review-slips" if mistakes else "jaipur-review-clean"), *told))


async def _mistakes(steps: Sequence[Step[Match]], seat: int | None, analyses: Analyses) -> list[Mistake]:
    """A seat's costliest moves, judged by its own view."""
    found = []
    for number, step in enumerate(steps):
        if step.act and step.act.kind == "move" and step.act.seat == seat:
            view, played = JAIPUR.view(step.state, seat), JAIPUR.read(step.act.text)
            worth: dict[Move, float] = await analyses.call("rules.ai.jaipur:appraise", view, Random(number))
            best = next(iter(worth))
            found.append(Mistake(worth[best] - worth[played], number, view, played, best))
    found.sort(key=lambda mistake: -mistake.cost)
    return [mistake for mistake in found[:MISTAKES_SHOWN] if mistake.cost > SMALLEST_MISTAKE]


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


def _told(number: int, mistake: Mistake, say: Say) -> str:
    return say(
        "jaipur-review-slip",
        number=number,
        round=mistake.view.number,
        played=advice(mistake.played, say),
        better=advice(mistake.better, say),
        cost=max(1, round(100 * mistake.cost)),
        hand=cards_text(mistake.view.hand, say),
        market=cards_text(mistake.view.bazaar.market, say),
    )
