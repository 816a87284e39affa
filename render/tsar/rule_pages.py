"""The illustrations of Tsar's rule pages."""

from collections.abc import Sequence

from render.catalogue import Say
from render.engine.canvas import Canvas
from render.engine.layout import CENTRE, centres
from render.engine.svg import art, plaque
from render.pages import CAPTION_WIDTH, COLUMN_WIDTH, FULL_WIDTH, LEFT_COLUMN, RIGHT_COLUMN, RULE_PAGE_MIDDLE
from render.tsar.courtiers import FLOOR_COLOURS, WIDTH_IN_WINDOW, Marks, window
from render.tsar.scores import ranked
from rules.tsar.castle import Castle
from rules.tsar.court import BEST_SCORE, CELLAR, COURTIERS, OPEN_FLOORS, OUT, POINTS, ROOM, THRONE, Courtier
from rules.tsar.round import Moved

# The first page shows these favourites, and the last scores them on these floors.
_EXAMPLE_FLOORS = {
    Courtier.ARTIST: 4,
    Courtier.COOK: 5,
    Courtier.DUCHESS: THRONE,
    Courtier.GUARD: OUT,
    Courtier.INVENTOR: 2,
    Courtier.MONK: CELLAR,
}
_EXAMPLE_FAVOURITES = tuple(_EXAMPLE_FLOORS)


def _castle_page(canvas: Canvas, say: Say) -> None:
    _floors_and_points(canvas, 240, say)
    _secret_favourites(canvas, 732, say)


def _floors_and_points(canvas: Canvas, x: int, say: Say) -> None:
    for floor in range(CELLAR, THRONE + 1):
        y = 446 - floor * 56
        width = 440 - floor * 22
        colour = "cream" if floor == THRONE else FLOOR_COLOURS[floor]
        canvas.paste_centred(plaque(width, 58, colour, radius=8), x, y)
        canvas.write(POINTS[floor], x - width // 2 + 40, y, "ink", size=40)
        canvas.write(say(f"floor-{floor}"), x + 26, y, "ink", max_width=210)
    canvas.paste_centred(art("crown", 66), x, 55)


def _secret_favourites(canvas: Canvas, x: int, say: Say) -> None:
    canvas.paste_centred(plaque(500, 430, "indigo"), x, RULE_PAGE_MIDDLE)
    canvas.write(say("picture-secret-list"), x, 82, "cream", size=34, max_width=460)
    marks = Marks(favourites=_EXAMPLE_FAVOURITES)
    golden_floor = FLOOR_COLOURS.index("gold")
    cells = [(window_x, top) for top in (140, 300) for window_x in centres(3, x, 160)]
    for courtier, (window_x, top) in zip(_EXAMPLE_FAVOURITES, cells, strict=True):
        window(canvas, courtier, golden_floor, window_x, top, marks, say)


def _climbing_page(canvas: Canvas, say: Say) -> None:
    for x, heading in ((LEFT_COLUMN, say("picture-placement")), (RIGHT_COLUMN, say("picture-ascent"))):
        _column(canvas, x, "indigo")
        canvas.write(heading, x, 72, "lemon", size=38, max_width=CAPTION_WIDTH)
    _placement(canvas, say)
    _ascent(canvas, say)


def _column(canvas: Canvas, x: int, fill: str, trim: str = "") -> None:
    canvas.paste_centred(plaque(COLUMN_WIDTH, 436, fill, trim), x, RULE_PAGE_MIDDLE)


def _placement(canvas: Canvas, say: Say) -> None:
    """A courtier, with an arrow to each floor on which they may be placed."""
    floors_x = 396
    for floor in OPEN_FLOORS:
        y = 490 - floor * 84
        canvas.paste_centred(plaque(150, 72, FLOOR_COLOURS[floor], radius=8), floors_x, y)
        canvas.write(floor, floors_x, y, "ink", size=44)
        canvas.paste_centred(art("arrow", 54), 272, y)
    move = Moved(seat=0, courtier=Courtier.FARMER, floor=1, placed=True)
    window(canvas, move.courtier, CELLAR, 134, 220, Marks(last=move), say)


def _ascent(canvas: Canvas, say: Say) -> None:
    """The knight rises by one floor. A bystander stands on each of the two floors."""
    upper_floor = 4
    upper_top = 130
    bystanders = ((Courtier.BANKER, upper_floor, upper_top), (Courtier.HUNTER, upper_floor - 1, 320))
    for courtier, floor, top in bystanders:
        canvas.write(floor, 562, top + 52, FLOOR_COLOURS[floor], size=52)
        window(canvas, courtier, floor, 690, top, Marks(), say)
    x = 860
    window(canvas, Courtier.KNIGHT, upper_floor, x, upper_top, Marks(), say)
    canvas.paste_centred(art("risen", 60), x, 296)
    canvas.paste_centred(art(Courtier.KNIGHT.word, WIDTH_IN_WINDOW, faded=True), x, 384)


def _election_page(canvas: Canvas, say: Say) -> None:
    _election(canvas, LEFT_COLUMN, Courtier.DUCHESS, (True, True, True, True), say("picture-all-yes"))
    _election(canvas, RIGHT_COLUMN, Courtier.BANKER, (True, True, False, True), say("picture-any-no"))


def _election(canvas: Canvas, x: int, candidate: Courtier, ballots: Sequence[bool], caption: str) -> None:
    crowned = all(ballots)
    trim = "gold" if crowned else "steel"
    _column(canvas, x, "wine" if crowned else "dusk", trim)
    canvas.paste_centred(art(candidate.word, 216, faded=not crowned), x, 200)
    canvas.fill(trim, x - 130, 288, 260, 8)
    if crowned:
        canvas.paste_centred(art("crown", 84), x, 86)
    else:
        canvas.paste_centred(art("no", 84), x + 120, 130)
    for ballot_x, yes in zip(centres(len(ballots), x, 84), ballots, strict=True):
        canvas.paste_centred(art("yes" if yes else "no", 68), ballot_x, 350)
    canvas.write(caption, x, 424, "white", size=34, max_width=CAPTION_WIDTH)


def _scoring_page(canvas: Canvas, say: Say) -> None:
    floors = tuple(_EXAMPLE_FLOORS.get(courtier, CELLAR) for courtier in COURTIERS)
    # Scoring looks only at the floors, so the other fields are placeholders.
    castle = Castle(floors, crowds=(0,) * len(ROOM), players=3, to_move=0, placements=0)
    _scored_favourites(canvas, castle, say)
    y = 400
    height = 130
    total_x = 170
    canvas.paste_centred(plaque(300, height, "cream", "gold"), total_x, y)
    canvas.write(f"= {castle.points(_EXAMPLE_FAVOURITES)}", total_x, y, "wine", size=72)
    canvas.paste_centred(plaque(648, height, "indigo"), 656, y)
    canvas.write(say("picture-last-zero"), 360, y, "cream", max_width=350, align="left")
    canvas.write(f"0→{BEST_SCORE}", 954, y, "lemon", size=64, align="right")


def _scored_favourites(canvas: Canvas, castle: Castle, say: Say) -> None:
    canvas.paste_centred(plaque(FULL_WIDTH, 290, "indigo"), CENTRE, 178)
    canvas.write(say("picture-each-scores"), CENTRE, 74, "cream", size=34, max_width=900)
    favourites = ranked(_EXAMPLE_FAVOURITES, castle)
    badges = {THRONE: "crown", OUT: "no"}
    for x, courtier in zip(centres(len(favourites), CENTRE, 156), favourites, strict=True):
        floor = castle.floors[courtier]
        # The Tsar and the voted out have no window of their own, so they get the cellar's and a badge.
        window(canvas, courtier, CELLAR if floor in badges else floor, x, 116, Marks(), say)
        if floor in badges:
            canvas.paste_centred(art(badges[floor], 48), x + 50, 130)
        canvas.write(f"+{POINTS[floor]}", x, 276, "lemon", size=48)


PAGES = (_castle_page, _climbing_page, _election_page, _scoring_page)
