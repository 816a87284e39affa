"""Tsar's pictures, as PNG bytes."""

from collections.abc import Iterator, Sequence
from itertools import product

from msgspec.structs import replace

from render.catalogue import ENGLISH, Say, voice
from render.engine.canvas import CENTRE, Canvas
from render.engine.lettering import player_names
from render.engine.sprite import WIDTH
from render.signs import blank_rule_page, title_page
from render.tsar import castle, rule_pages, scores, seats
from render.tsar.castle import Notes
from rules.tsar import TSAR
from rules.tsar.court import CELLAR, COURTIERS, OUT, ROUNDS, THRONE
from rules.tsar.match import Result, View


def position(view: View, names: tuple[str, ...], winners: tuple[int, ...] | None, say: Say) -> bytes:
    """The public board, or a seat's panel. `winners` is None while the game runs."""
    canvas = _castle(view, Notes(view.favourites, view.last), winners, say)
    cast = [view.ballot if seat == view.seat else None for seat in range(view.castle.players)]
    seats.players(canvas, view, player_names(names, say), winners, _ballots(view, cast))
    if view.seat is not None:
        seats.no_cards(canvas, view, say)
    return canvas.png()


def revealed(views: tuple[View, ...], names: tuple[str, ...], say: Say) -> bytes:
    """One step of a replay, from every seat's view. Courtiers wear the emblems of those who list them."""
    view = views[0]
    backers = {one: [seat for seat, own in enumerate(views) if one in own.favourites] for one in COURTIERS}
    canvas = _castle(view, Notes(last=view.last, backers=backers), None, say)
    ballots = _ballots(view, [own.ballot for own in views])
    seats.players(canvas, view, player_names(names, say), None, ballots, [own.vetoes for own in views])
    return canvas.png()


def result(result: Result, names: tuple[str, ...], winners: tuple[int, ...] | None, say: Say) -> bytes:
    """`winners` are those of the game, if this round ended it."""
    top = castle.ROOF + scores.STAIRS
    canvas = Canvas(top + scores.HEADINGS + scores.ROW * len(names) + 8, "night")
    scores.stairs(canvas, castle.ROOF, result.castle)
    castle.roof(canvas, result.castle, Notes(), say)
    seats.notice(canvas, 0, say("picture-round-of", number=result.number, rounds=ROUNDS))
    seats.notice(canvas, 1, say("picture-long-live"))
    scores.table(canvas, top, result, player_names(names, say), winners, say)
    return canvas.png()


def cover(say: Say) -> bytes:
    return title_page("castle-cover", say("game-tsar"))


def rule_page(page: int, say: Say) -> bytes:
    canvas = blank_rule_page("castle-border")
    rule_pages.PAGES[page](canvas, say)
    return canvas.png()


def warm() -> Iterator[None]:
    """Make the sprites that a first table will want, a few at each step."""
    say, view = voice(ENGLISH), TSAR.view(TSAR.start(3, 0, {}), 0)
    canvas = Canvas(WIDTH)
    position(view, ("", "", ""), None, say)
    yield
    cover(say)
    # Each courtier takes each place in these, and so is drawn at every size.
    courts = ((THRONE, *[CELLAR] * 12), (*range(THRONE), OUT) * 2, (1, OUT, 2, OUT, 3) * 3, (1, *[OUT] * 12))
    for places, turn in product(courts, range(len(COURTIERS))):
        shown = replace(view.castle, floors=tuple(places[one - turn] for one in COURTIERS))
        notes = Notes(COURTIERS[turn % 2 :: 2])
        castle.floors(canvas, shown, notes, say)
        castle.roof(canvas, shown, notes, say)
        yield
        scores.stairs(canvas, castle.ROOF, shown)
        scores.favourites(canvas, CENTRE, CENTRE, notes.favourites, shown)
        yield


def _castle(view: View, notes: Notes, winners: tuple[int, ...] | None, say: Say) -> Canvas:
    canvas = Canvas(WIDTH)
    canvas.seam(castle.SKY, *range(castle.ROOF, castle.CELLAR_TOP + 1, castle.STOREY))
    castle.floors(canvas, view.castle, notes, say)
    castle.roof(canvas, view.castle, notes, say)
    seats.signs(canvas, view, winners is not None, say)
    return canvas


def _ballots(view: View, cast: Sequence[bool | None]) -> Sequence[bool | None]:
    """Those of the latest election, until another opens; then only those that the viewer knows are cast."""
    return cast if view.election is None or view.castle.candidate is not None else view.election.ballots
