"""A scored round: where every courtier ended, and each player's favourites added up."""

from collections.abc import Sequence

from render.catalogue import Say
from render.engine.canvas import Canvas
from render.engine.layout import CENTRE, WIDTH, centres
from render.engine.lettering import wrapped
from render.engine.svg import art, plaque
from render.labels import NARROWEST_NAME
from render.tsar.courtiers import FLOOR_COLOURS, portrait
from rules.tsar.castle import Castle
from rules.tsar.court import COURTIERS, OUT, POINTS, THRONE, Courtier
from rules.tsar.match import Result

STAIRS_HEIGHT = 162
_STEP_WIDTH = 82
_CROSS_WIDTH = 30  # shown instead of points, for a courtier who was voted out

_HEADINGS_HEIGHT = 44
_ROW_HEIGHT = 86
_MARGIN = 8  # beside and below the table
_FAVOURITES_X = CENTRE
_ROUND_X = 826
_TOTAL_X = 938


def stairs(canvas: Canvas, top: int, castle: Castle) -> None:
    """Every courtier but the Tsar, on a step as high as their floor."""
    canvas.fill("dusk", 0, top, WIDTH, STAIRS_HEIGHT)
    courtiers = [courtier for courtier in ranked(COURTIERS, castle) if castle.floors[courtier] != THRONE]
    for x, courtier in zip(centres(len(courtiers), CENTRE, _STEP_WIDTH), courtiers, strict=True):
        _step(canvas, x, top + STAIRS_HEIGHT, courtier, castle.floors[courtier])


def table_height(players: int) -> int:
    return _HEADINGS_HEIGHT + players * _ROW_HEIGHT + _MARGIN


def table(
    canvas: Canvas, top: int, result: Result, names: Sequence[str], winners: tuple[int, ...] | None, say: Say
) -> None:
    """A row for each seat. The game's winners are highlighted, or until it ends, whoever leads."""
    _headings(canvas, top + 24, say)
    highlighted = _leaders(result) if winners is None else winners
    badge = "points" if winners is None else "crown"
    for seat, name in enumerate(names):
        y = top + _HEADINGS_HEIGHT + seat * _ROW_HEIGHT + _ROW_HEIGHT // 2
        _row(canvas, y, result, seat, name, badge if seat in highlighted else None)


def favourites(canvas: Canvas, y: int, courtiers: Sequence[Courtier], castle: Castle) -> None:
    """A row of portraits, best first, each with its points."""
    size = 74
    for x, courtier in zip(
        centres(len(courtiers), _FAVOURITES_X, 90), ranked(courtiers, castle), strict=True
    ):
        floor = castle.floors[courtier]
        if floor == OUT:
            canvas.paste_centred(portrait(courtier, size, size, "steel", faded=True), x - 4, y)
            canvas.paste_centred(art("no", _CROSS_WIDTH), x + 25, y + 21)
        else:
            canvas.paste_centred(portrait(courtier, size, size, "cream"), x - 4, y)
            _points_tag(canvas, POINTS[floor], x + 24, y + 20)


def ranked(courtiers: Sequence[Courtier], castle: Castle) -> list[Courtier]:
    """From the highest floor down, and then those who were voted out."""

    def height(courtier: Courtier) -> int:
        floor = castle.floors[courtier]
        return -1 if floor == OUT else floor

    return sorted(courtiers, key=height, reverse=True)


def _step(canvas: Canvas, x: int, bottom: int, courtier: Courtier, floor: int) -> None:
    voted_out = floor == OUT
    height = 40 + 10 * POINTS[floor]
    top = bottom - height
    colour = "slate" if voted_out else FLOOR_COLOURS[floor]
    canvas.paste_centred(art(courtier.word, 80, faded=voted_out), x, top - 32)
    canvas.paste(plaque(_STEP_WIDTH, height, colour, radius=6), x - _STEP_WIDTH // 2, top)
    if voted_out:
        canvas.paste_centred(art("no", _CROSS_WIDTH), x, top + 20)
    else:
        canvas.write(POINTS[floor], x, top + 21, "ink", size=32)


def _headings(canvas: Canvas, y: int, say: Say) -> None:
    number_width = 104
    canvas.write(say("picture-favourites"), _FAVOURITES_X, y, "silver", max_width=400)
    canvas.write(say("picture-this-round"), _ROUND_X, y, "silver", max_width=number_width)
    canvas.write(say("picture-total"), _TOTAL_X, y, "silver", max_width=number_width)


def _leaders(result: Result) -> tuple[int, ...]:
    best = max(result.totals)
    return tuple(seat for seat, total in enumerate(result.totals) if total == best)


def _row(canvas: Canvas, y: int, result: Result, seat: int, name: str, badge: str | None) -> None:
    trim = "gold" if badge else "indigo"
    canvas.paste_centred(plaque(WIDTH - 2 * _MARGIN, _ROW_HEIGHT - 2, "indigo", trim), CENTRE, y)
    if badge:
        canvas.paste_centred(art(badge, 34), 35, y)
    canvas.write(wrapped(name, NARROWEST_NAME), 56, y, "cream", max_width=NARROWEST_NAME, align="left")
    favourites(canvas, y, result.lists[seat], result.castle)
    canvas.write(_round_score(result, seat), _ROUND_X, y, "cream", size=38, max_width=100)
    canvas.write(result.totals[seat], _TOTAL_X, y, "gold" if badge else "cream", size=48)


def _round_score(result: Result, seat: int) -> str:
    """A score differs from the favourites' points only in the last round, where 0 earns the best score."""
    score = result.scores[seat]
    if score != result.castle.points(result.lists[seat]):
        return f"0→{score}"
    return f"+{score}"


def _points_tag(canvas: Canvas, points: int, x: int, y: int) -> None:
    width = 32 if points < 10 else 44
    canvas.paste_centred(plaque(width, 34, "ink", radius=9), x, y)
    canvas.write(points, x, y, "lemon")
