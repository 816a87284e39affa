"""A scored round: where everyone ended, and each list added up."""

from collections.abc import Sequence

from render.catalogue import Say
from render.engine.canvas import CENTRE, Canvas, centres
from render.engine.lettering import folded
from render.engine.sprite import WIDTH
from render.engine.svg import art, plaque
from render.tsar.castle import FRAMES, cameo
from rules.tsar.castle import Castle
from rules.tsar.court import COURTIERS, OUT, POINTS, THRONE, Courtier
from rules.tsar.match import Result

STAIRS, HEADINGS, ROW = 162, 44, 86


def stairs(canvas: Canvas, top: int, castle: Castle) -> None:
    """Everyone below the throne, on a step as high as their floor."""
    canvas.fill("dusk", 0, top, WIDTH, STAIRS)
    below = [one for one in ranked(COURTIERS, castle) if castle.floors[one] != THRONE]
    for x, courtier in zip(centres(len(below), CENTRE, 82), below, strict=True):
        floor = castle.floors[courtier]
        height = 40 + 10 * POINTS[floor]
        y = top + STAIRS - height
        canvas.put(art(courtier.word, 80, faded=floor == OUT), x, y - 32)
        canvas.paste(plaque(82, height, "slate" if floor == OUT else FRAMES[floor], radius=6), x - 41, y)
        if floor == OUT:
            canvas.put(art("no", 30), x, y + 20)
        else:
            canvas.write(POINTS[floor], x, y + 21, "ink", size=32)


def table(
    canvas: Canvas, top: int, result: Result, names: Sequence[str], winners: tuple[int, ...] | None, say: Say
) -> None:
    canvas.write(say("picture-favourites"), 500, top + 24, "silver", room=400)
    canvas.write(say("picture-this-round"), 826, top + 24, "silver", room=104)
    canvas.write(say("picture-total"), 938, top + 24, "silver", room=104)
    richest = tuple(seat for seat, total in enumerate(result.totals) if total == max(result.totals))
    leaders, badge = (richest, "points") if winners is None else (winners, "crown")
    for seat, name in enumerate(names):
        y, leads = top + HEADINGS + seat * ROW + ROW // 2, seat in leaders
        canvas.put(plaque(984, ROW - 2, "indigo", "gold" if leads else "indigo"), CENTRE, y)
        if leads:
            canvas.put(art(badge, 34), 35, y)
        canvas.write(folded(name, 168), 56, y, "cream", room=168, align="left")
        favourites(canvas, 500, y, result.lists[seat], result.castle)
        score = result.scores[seat]
        zero = score != result.castle.points(result.lists[seat])
        canvas.write(f"0→{score}" if zero else f"+{score}", 826, y, "cream", size=38, room=100)
        canvas.write(result.totals[seat], 938, y, "gold" if leads else "cream", size=48)


def favourites(canvas: Canvas, x: int, y: int, listed: Sequence[Courtier], castle: Castle) -> None:
    for spot, courtier in zip(centres(len(listed), x, 90), ranked(listed, castle), strict=True):
        floor = castle.floors[courtier]
        canvas.put(cameo(courtier, 74, 74, "steel" if floor == OUT else "cream", floor == OUT), spot - 4, y)
        if floor == OUT:
            canvas.put(art("no", 30), spot + 25, y + 21)
        else:
            canvas.put(plaque(44 if floor == THRONE else 32, 34, "ink", radius=9), spot + 24, y + 20)
            canvas.write(POINTS[floor], spot + 24, y + 20, "lemon")


def ranked(courtiers: Sequence[Courtier], castle: Castle) -> list[Courtier]:
    return sorted(courtiers, key=lambda one: (castle.floors[one] == OUT, -castle.floors[one]))
