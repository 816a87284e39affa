"""Looking back on a Jaipur match with the computer's eyes."""

from random import Random

from msgspec import Struct

from cogs.hosted import History, Names
from cogs.upkeep.thinkers import Thinkers
from cogs.wire.screen import Picture, lines
from data.standings import standings
from render.catalogue import Say
from render.charts import Line, Mark, chart, rises
from render.jaipur import telling
from rules.jaipur import JAIPUR
from rules.jaipur.match import SEALS_TO_WIN, Match, View
from rules.jaipur.moves import Move

SLIPS = 3
NOTICEABLE = 0.005


class Slip(Struct, frozen=True):
    cost: float  # in chances of winning the round
    step: int
    view: View
    played: Move
    better: Move


async def review(
    history: History, seat: int | None, names: Names, say: Say, thinkers: Thinkers
) -> tuple[Picture, str]:
    table = history[-1][0]
    steps = [(before, act) for before, act in history if act is None or act.kind in ("move", "computer")]
    matches: list[Match] = [before.state for before, _ in steps]
    chances = await thinkers.once((table.id, "chances"), lambda: _chances(matches, thinkers))
    slips = await thinkers.once((table.id, "slips", seat), lambda: _slips(steps, seat, thinkers))
    lowest, highest = round(100 * min(chances[:-1] or chances)), round(100 * max(chances[:-1] or chances))
    if winners := standings(table).winners:  # A resignation, or a forfeit, may differ from the position.
        played_out = table.ending == "played"
        chances = [*(chances[:-1] if played_out else chances), float(0 in winners)]

    curves = (Line(names[0], tuple(chances)), Line(names[1], tuple(1 - chance for chance in chances)))
    marks = tuple(Mark(slip.step, str(number), seat) for number, slip in enumerate(slips, 1))
    breaks = rises([match.number for match in matches])
    alt = say("jaipur-review-alt", name=names[0], lowest=lowest, highest=highest)
    told = [_told(number, slip, say) for number, slip in enumerate(slips, 1)]
    text = ""
    if seat is not None and table.seats[seat].moves:
        text = lines(say("jaipur-review-slips" if slips else "jaipur-review-clean"), *told)
    return Picture(chart, (say("jaipur-review-title"), curves, marks, breaks, True), alt), text


async def _slips(steps: History, seat: int | None, thinkers: Thinkers) -> list[Slip]:
    slips = []
    for step, (table, act) in enumerate(steps):
        if act and act.kind == "move" and act.seat == seat:
            view, played = table.view(seat), JAIPUR.read(act.text)
            worth = await thinkers.call("rules.ai.jaipur:appraise", view, Random(step))
            better = next(iter(worth))
            slips.append(Slip(worth[better] - worth[played], step, view, played, better))
    return sorted((slip for slip in slips if slip.cost > NOTICEABLE), key=lambda slip: -slip.cost)[:SLIPS]


async def _chances(matches: list[Match], thinkers: Thinkers) -> list[float]:
    return [await _chance(match, thinkers) for match in matches]


async def _chance(match: Match, thinkers: Thinkers) -> float:
    """The first seat's chance of the match, if the rounds to come are even."""
    mine, theirs = match.seals
    if SEALS_TO_WIN in match.seals:
        return _from_seals(mine, theirs)
    round: float = await thinkers.call("rules.ai.jaipur:chances", match)
    return round * _from_seals(mine + 1, theirs) + (1 - round) * _from_seals(mine, theirs + 1)


def _from_seals(mine: int, theirs: int) -> float:
    if SEALS_TO_WIN in (mine, theirs):
        return float(mine > theirs)
    return (_from_seals(mine + 1, theirs) + _from_seals(mine, theirs + 1)) / 2


def _told(number: int, slip: Slip, say: Say) -> str:
    return say(
        "jaipur-review-slip",
        number=number,
        round=slip.view.number,
        played=telling.move(slip.played, say),
        better=telling.move(slip.better, say),
        cost=max(1, round(100 * slip.cost)),
        hand=telling.cards_text(slip.view.hand, say),
        market=telling.cards_text(slip.view.bazaar.market, say),
    )
