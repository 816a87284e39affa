"""The illustrations of Tsar's rule pages."""

from render.catalogue import Say
from render.engine.canvas import CENTRE, Canvas, centres
from render.engine.svg import art, plaque
from render.tsar import scores
from render.tsar.castle import FRAMES, Notes, window
from rules.tsar.castle import Castle
from rules.tsar.court import BEST_SCORE, OUT, POINTS, ROOM, THRONE, Courtier
from rules.tsar.round import Moved

LIST = (Courtier.ARTIST, Courtier.COOK, Courtier.DUCHESS, Courtier.GUARD, Courtier.INVENTOR, Courtier.MONK)
HALVES = (257, 743)


def _castle(canvas: Canvas, say: Say) -> None:
    for floor in range(THRONE + 1):
        y, width = 446 - floor * 56, 440 - floor * 22
        canvas.put(plaque(width, 58, (*FRAMES, "cream")[floor], radius=8), 240, y)
        canvas.write(POINTS[floor], 280 - width // 2, y, "ink", size=40)
        canvas.write(say(f"floor-{floor}"), 266, y, "ink", room=210)
    canvas.put(art("crown", 66), 240, 55)
    canvas.put(plaque(500, 430, "indigo"), 732, 250)
    canvas.write(say("picture-secret-list"), 732, 82, "cream", size=34, room=460)
    for index, courtier in enumerate(LIST):
        window(canvas, courtier, 5, 572 + index % 3 * 160, 140 + index // 3 * 160, Notes(LIST), say)


def _climbing(canvas: Canvas, say: Say) -> None:
    for x, key in zip(HALVES, ("picture-placement", "picture-ascent"), strict=True):
        canvas.put(plaque(474, 436, "indigo"), x, 250)
        canvas.write(say(key), x, 72, "lemon", size=38, room=440)
    for floor in range(1, 5):
        y = 490 - floor * 84
        canvas.put(plaque(150, 72, FRAMES[floor], radius=8), 396, y)
        canvas.write(floor, 396, y, "ink", size=44)
        canvas.put(art("arrow", 54), 272, y)
    window(canvas, Courtier.FARMER, 0, 134, 220, Notes(last=Moved(0, Courtier.FARMER, 1, True)), say)
    for floor, top, neighbour in ((4, 130, Courtier.BANKER), (3, 320, Courtier.HUNTER)):
        canvas.write(floor, 562, top + 52, FRAMES[floor], size=52)
        window(canvas, neighbour, floor, 690, top, Notes(), say)
    window(canvas, Courtier.KNIGHT, 4, 860, 130, Notes(), say)
    canvas.put(art("risen", 60), 860, 296)
    canvas.put(art(Courtier.KNIGHT.word, 104, faded=True), 860, 384)


def _election(canvas: Canvas, say: Say) -> None:
    cases = (("picture-all-yes", Courtier.DUCHESS, 4), ("picture-any-no", Courtier.BANKER, 2))
    for x, (key, courtier, against) in zip(HALVES, cases, strict=True):
        crowned = against == 4
        canvas.put(plaque(474, 436, "wine" if crowned else "dusk", "gold" if crowned else "steel"), x, 250)
        canvas.put(art(courtier.word, 216, faded=not crowned), x, 200)
        canvas.fill("gold" if crowned else "steel", x - 130, 288, 260, 8)
        canvas.put(art("crown" if crowned else "no", 84), x + (0 if crowned else 120), 86 if crowned else 130)
        for index, spot in enumerate(centres(4, x, 84)):
            canvas.put(art("no" if index == against else "yes", 68), spot, 350)
        canvas.write(say(key), x, 424, "white", size=34, room=440)


def _scoring(canvas: Canvas, say: Say) -> None:
    floors = dict(zip(LIST, (4, 5, THRONE, OUT, 2, 0), strict=True))
    castle = Castle(tuple(floors.get(one, 0) for one in Courtier), (0,) * len(ROOM), 3, 0, 0)
    canvas.put(plaque(960, 290, "indigo"), CENTRE, 178)
    canvas.write(say("picture-each-scores"), CENTRE, 74, "cream", size=34, room=900)
    for x, courtier in zip(centres(len(LIST), CENTRE, 156), scores.ranked(LIST, castle), strict=True):
        floor = floors[courtier]
        window(canvas, courtier, floor if floor < THRONE else 0, x, 116, Notes(), say)
        if floor in (THRONE, OUT):
            canvas.put(art("crown" if floor == THRONE else "no", 48), x + 50, 130)
        canvas.write(f"+{POINTS[floor]}", x, 276, "lemon", size=48)
    canvas.put(plaque(300, 130, "cream", "gold"), 170, 400)
    canvas.write(f"= {castle.points(LIST)}", 170, 400, "wine", size=72)
    canvas.put(plaque(648, 130, "indigo"), 656, 400)
    canvas.write(say("picture-last-zero"), 360, 400, "cream", room=350, align="left")
    canvas.write(f"0→{BEST_SCORE}", 954, 400, "lemon", size=64, align="right")


PAGES = (_castle, _climbing, _election, _scoring)
