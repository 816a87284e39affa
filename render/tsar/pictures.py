"""Tsar's pictures, as PNG bytes."""

from render.canvas import plain
from render.catalogue import Say
from rules.tsar.match import Result, View


def position(view: View, names: tuple[str, ...], winners: tuple[int, ...] | None, say: Say) -> bytes:
    return plain(view.castle, view.favourites, view.voted, names, winners, say.language)


def revealed(views: tuple[View, ...], names: tuple[str, ...], say: Say) -> bytes:
    return plain(views[0].turn, names, say.language)


def result(result: Result, names: tuple[str, ...], say: Say) -> bytes:
    return plain(result, names, say.language)


def cover(say: Say) -> bytes:
    return plain(say("game-tsar"))


def lesson(page: int, say: Say) -> bytes:
    return plain(page, say("game-tsar"))


def warm() -> None:
    pass
