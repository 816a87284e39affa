"""The two signs on the castle's roof, which say how the round stands."""

from render.catalogue import Say
from render.engine.canvas import Canvas
from render.labels import piece_name
from render.signs import sign
from rules.tsar.castle import Castle
from rules.tsar.court import ROUNDS
from rules.tsar.match import Result, View

_LEFT_X = 284
_RIGHT_X = 704


def for_position(canvas: Canvas, view: View, ended: bool, say: Say) -> None:
    heading = say("picture-round-of", number=view.number, rounds=ROUNDS)
    _notice(canvas, _LEFT_X, f"{heading}\n{_phase(view.castle, ended, say)}")
    news = _election_news(view, ended, say)
    if news is not None:
        _notice(canvas, _RIGHT_X, news)


def for_result(canvas: Canvas, result: Result, say: Say) -> None:
    _notice(canvas, _LEFT_X, say("picture-round-of", number=result.number, rounds=ROUNDS))
    _notice(canvas, _RIGHT_X, say("picture-long-live"))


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
