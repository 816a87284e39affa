"""Tsar's pictures, as PNG bytes."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from render.catalogue import Say
from render.engine.canvas import Canvas
from render.labels import player_names
from render.pages import blank_rule_page, cover_page
from render.tsar import castle, cellar, notices, rule_pages, scores, seats
from render.tsar.courtiers import Marks
from rules.tsar import TSAR
from rules.tsar.castle import Castle
from rules.tsar.court import CELLAR, COURTIERS, OUT, THRONE
from rules.tsar.match import Result, View

# Each line gives the floor of every courtier. Between them they need every size of window and portrait.
_WARM_UP_FLOORS = (
    (THRONE, *[CELLAR] * 12),  # a crowded cellar
    (CELLAR, 1, 2, 3, 4, 5, OUT, CELLAR, 1, 2, 3, 4, 5),  # every floor, and wide portraits of the voted out
    (1, OUT, 2, OUT, 3, 1, OUT, 2, OUT, 3, 1, OUT, 2),  # narrow portraits of the voted out
    (1, *[OUT] * 12),  # two rows of them
)


def position(view: View, names: tuple[str, ...], winners: tuple[int, ...] | None, say: Say) -> bytes:
    """The public board, or a seat's panel. `winners` is None while the game runs."""
    canvas = _board(view, Marks(view.favourites, view.last), ended=winners is not None, say=say)
    known_ballots = [view.ballot if seat == view.seat else None for seat in range(view.castle.players)]
    seats.plaques(canvas, view, player_names(names, say), winners, _ballots_to_show(view, known_ballots))
    if view.seat is not None:
        seats.own_no_cards(canvas, view, say)
    return canvas.to_png()


def revealed(views: tuple[View, ...], names: tuple[str, ...], say: Say) -> bytes:
    """One step of a replay, from every seat's view. A courtier wears the emblem of each who favours them."""
    view = views[0]
    backers = {
        courtier: [seat for seat, own in enumerate(views) if courtier in own.favourites]
        for courtier in COURTIERS
    }
    canvas = _board(view, Marks(last=view.last, backers=backers), ended=False, say=say)
    ballots = _ballots_to_show(view, [own.ballot for own in views])
    vetoes = [own.vetoes for own in views]
    seats.plaques(canvas, view, player_names(names, say), None, ballots, vetoes)
    return canvas.to_png()


def result(result: Result, names: tuple[str, ...], winners: tuple[int, ...] | None, say: Say) -> bytes:
    """A scored round. `winners` are those of the game, if this round ended it."""
    table_top = castle.ROOF_HEIGHT + scores.STAIRS_HEIGHT
    canvas = Canvas(table_top + scores.table_height(len(names)), "night")
    scores.stairs(canvas, castle.ROOF_HEIGHT, result.castle)
    castle.roof(canvas, result.castle, Marks(), say)
    notices.for_result(canvas, result, say)
    scores.table(canvas, table_top, result, player_names(names, say), winners, say)
    return canvas.to_png()


def cover(say: Say) -> bytes:
    return cover_page("castle-cover", say("game-tsar"))


def rule_page(page: int, say: Say) -> bytes:
    canvas = blank_rule_page("castle-border")
    rule_pages.PAGES[page](canvas, say)
    return canvas.to_png()


def warm(say: Say) -> Iterator[None]:
    """Fill the caches with every courtier's sprites. It yields often, so that real pictures need not wait."""
    view = TSAR.view(TSAR.start(3, 0, {}), 0)
    canvas = Canvas(castle.HEIGHT)
    position(view, ("", "", ""), None, say)
    yield
    cover(say)
    for floors in _WARM_UP_FLOORS:
        # Rotating the floors puts each courtier in each place.
        for shift in range(len(COURTIERS)):
            rotated = replace(view.castle, floors=floors[-shift:] + floors[:-shift])
            every_other_courtier = COURTIERS[shift % 2 :: 2]
            _whole_castle(canvas, rotated, Marks(favourites=every_other_courtier), say)
            yield
            scores.stairs(canvas, castle.ROOF_HEIGHT, rotated)
            scores.favourites(canvas, castle.HEIGHT // 2, every_other_courtier, rotated)
            yield


def _board(view: View, marks: Marks, ended: bool, say: Say) -> Canvas:
    """Everything but the seats."""
    canvas = Canvas(castle.HEIGHT)
    canvas.add_band_edges(*castle.BAND_EDGES)
    _whole_castle(canvas, view.castle, marks, say)
    notices.for_position(canvas, view, ended, say)
    return canvas


def _whole_castle(canvas: Canvas, state: Castle, marks: Marks, say: Say) -> None:
    castle.storeys(canvas, state, marks, say)
    cellar.band(canvas, state, marks, say)
    castle.roof(canvas, state, marks, say)


def _ballots_to_show(view: View, known_ballots: Sequence[bool | None]) -> Sequence[bool | None]:
    """The last election's ballots stay on show until the next opens. Then only the known ones are shown."""
    voting = view.castle.candidate is not None
    if voting or view.election is None:
        return known_ballots
    return view.election.ballots
