"""The signs at the top of the castle, which say how the round stands."""

from render.catalogue import Say
from render.engine.canvas import Canvas
from render.engine.layout import WIDTH, centres
from render.engine.svg import art, plaque
from render.labels import piece_name
from render.signs import sign
from render.tsar.castle import RIGHT_TOWER_X, ROOF_HEIGHT
from render.tsar.seats import no_cards
from rules.tsar.castle import Castle
from rules.tsar.court import POINTS, ROUNDS, THRONE
from rules.tsar.match import Result, View

_LEFT_X = 284
_RIGHT_X = 704
_STRIP_HEIGHT = 66


def for_position(canvas: Canvas, view: View, ended: bool, say: Say) -> None:
    heading = say("picture-round-of", number=view.number, rounds=ROUNDS)
    _notice(canvas, _LEFT_X, f"{heading}\n{_phase(view.castle, ended, say)}")
    news = _election_news(view, ended, say)
    if news is not None:
        _notice(canvas, _RIGHT_X, news)


def for_result(canvas: Canvas, result: Result, say: Say) -> None:
    _notice(canvas, _LEFT_X, say("picture-round-of", number=result.number, rounds=ROUNDS))
    _notice(canvas, _RIGHT_X, say("picture-long-live"))
    canvas.paste_centred(plaque(188, 104, "night", "gold"), RIGHT_TOWER_X, 216)
    canvas.write(say("picture-everyone-yes"), RIGHT_TOWER_X, 189, "cream", max_width=166)
    for x in centres(result.castle.players, RIGHT_TOWER_X, 41, max_width=156):
        canvas.paste_centred(art("yes-card", 36), x, 233)


def in_place_of_roof(canvas: Canvas, view: View, ended: bool, say: Say) -> None:
    """One low strip, with the throne's points, the round and the viewer's No cards. Draw this last."""
    top = ROOF_HEIGHT - _STRIP_HEIGHT
    y = top + _STRIP_HEIGHT // 2
    canvas.fill("night", 0, top, WIDTH, _STRIP_HEIGHT)
    canvas.paste(plaque(244, _STRIP_HEIGHT, "cream", radius=2), 0, top)
    canvas.write(POINTS[THRONE], 42, y, "red", size=46)
    canvas.write(say(f"floor-{THRONE}"), 76, y, "ink", max_width=160, align="left")
    heading = say("picture-round-of", number=view.number, rounds=ROUNDS)
    canvas.write(f"{heading} · {_phase(view.castle, ended, say)}", 437, y, "cream", size=34, max_width=366)
    canvas.paste(plaque(370, _STRIP_HEIGHT, "night", "gold", radius=2), 630, top)
    canvas.write(say("picture-no-cards"), 646, y, "cream", max_width=170, align="left")
    no_cards(canvas, view, 906, y)
    canvas.cut_off_top(top)


def _notice(canvas: Canvas, x: int, text: str) -> None:
    sign(canvas, text, x, 220, width=192, height=84)


def _phase(castle: Castle, ended: bool, say: Say) -> str:
    if ended:
        return say("picture-over")
    if castle.candidate is not None:
        return say("picture-election")
    if castle.placements:
        return say("picture-placement")
    return say("picture-ascent")


def _election_news(view: View, ended: bool, say: Say) -> str | None:
    castle = view.castle
    voting = castle.candidate is not None
    if castle.tsar is not None:
        return say("picture-long-live")
    if voting and not ended:
        return say("picture-voted", count=view.voted, players=castle.players)
    if view.election is not None and not voting:
        return say("picture-vetoed", name=piece_name(view.election.candidate.word, say))
    return None
