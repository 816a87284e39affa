"""Tsar's pictures, as PNG bytes."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from render.catalogue import Say
from render.engine.canvas import Canvas
from render.pages import blank_rule_page, cover_page
from render.tsar import castle, cellar, notices, rule_pages, scores, seats, verdict
from render.tsar.courtiers import Marks
from rules.tsar import TSAR
from rules.tsar.castle import Castle
from rules.tsar.court import CELLAR, COURTIERS, OUT, THRONE
from rules.tsar.match import Result, View
from rules.tsar.round import Election

# Each line gives the floor of every courtier. Between them they need every size of window and portrait.
_WARM_UP_FLOORS = (
    (THRONE, *[CELLAR] * 12),  # a crowded cellar
    (CELLAR, 1, 2, 3, 4, 5, OUT, CELLAR, 1, 2, 3, 4, 5),  # every floor, and the voted out in windows' places
    (1, *[OUT] * 12),  # a crowd of the voted out
)


def position(view: View, names: tuple[str, ...], winners: tuple[int, ...] | None, say: Say) -> bytes:
    """The public board, or a seat's panel. `winners` is None while the game runs."""
    marks, is_panel = Marks(view.favourites, view.last), view.seat is not None
    ended = winners is not None
    # A panel must fit on a phone with thirteen buttons. While the throne is taken, it has two at most.
    has_roof = not is_panel or bool(view.castle.crowds[THRONE])
    canvas = _floors(view.castle, marks, say)
    known_ballots = [view.ballot if seat == view.seat else None for seat in range(view.castle.players)]
    seats.plaques(canvas, view, names, winners, _ballots_to_show(view, known_ballots))
    if has_roof:
        castle.roof(canvas, view.castle, marks, say)
        notices.for_position(canvas, view, ended, say)
        if is_panel:
            seats.own_no_cards(canvas, view, say)
    else:
        notices.in_place_of_roof(canvas, view, ended, say)
    return canvas.to_png()


def turning_point(view: View, names: tuple[str, ...], say: Say) -> bytes:
    """The election that has just been decided."""
    assert view.verdict
    return verdict.picture(view.verdict, names, say).to_png()


def revealed(views: tuple[View, ...], names: tuple[str, ...], say: Say) -> bytes:
    """One step of a replay, from every seat's view. A courtier wears the emblem of each who favours them."""
    view = views[0]
    backers = {
        courtier: [seat for seat, own in enumerate(views) if courtier in own.favourites]
        for courtier in COURTIERS
    }
    marks = Marks(last=view.last, backers=backers)
    canvas = _floors(view.castle, marks, say)
    castle.roof(canvas, view.castle, marks, say)
    notices.for_position(canvas, view, ended=False, say=say)
    ballots = _ballots_to_show(view, [own.ballot for own in views])
    vetoes = [own.vetoes for own in views]
    seats.plaques(canvas, view, names, None, ballots, vetoes)
    return canvas.to_png()


def result(result: Result, names: tuple[str, ...], winners: tuple[int, ...] | None, say: Say) -> bytes:
    """A scored round. `winners` are those of the game, if this round ended it."""
    table_top = castle.ROOF_HEIGHT + scores.STAIRS_HEIGHT
    canvas = Canvas(table_top + scores.table_height(len(names)), "night")
    scores.stairs(canvas, castle.ROOF_HEIGHT, result.castle)
    castle.roof(canvas, result.castle, Marks(), say)
    notices.for_result(canvas, result, say)
    scores.table(canvas, table_top, result, names, winners, say)
    return canvas.to_png()


def has_room(name: str, players: int) -> bool:
    return seats.has_room(name, players)


def cover(say: Say) -> bytes:
    return cover_page("castle-cover", say("game-tsar"))


def rule_page(page: int, say: Say) -> bytes:
    canvas = blank_rule_page("castle-border")
    rule_pages.PAGES[page](canvas, say)
    return canvas.to_png()


def warm(say: Say) -> Iterator[None]:
    """Fill the caches with every courtier's sprites. It yields often, so that real pictures need not wait."""
    view = TSAR.view(TSAR.start(3, 0, {}), 0)
    position(view, ("", "", ""), None, say)
    yield
    cover(say)
    for floors in _WARM_UP_FLOORS:
        # Rotating the floors puts each courtier in each place.
        for shift in range(len(COURTIERS)):
            rotated = replace(view.castle, floors=floors[-shift:] + floors[:-shift])
            every_other_courtier = COURTIERS[shift % 2 :: 2]
            marks = Marks(favourites=every_other_courtier)
            castle.roof(_floors(rotated, marks, say), rotated, marks, say)
            yield
            canvas = Canvas(castle.HEIGHT)
            scores.stairs(canvas, castle.ROOF_HEIGHT, rotated)
            scores.favourites(canvas, castle.HEIGHT // 2, every_other_courtier, rotated)
            yield
    for courtier in COURTIERS:
        verdict.picture(Election(courtier, (True, False)), ("", ""), say)
        yield


def _floors(state: Castle, marks: Marks, say: Say) -> Canvas:
    """The castle from the cellar up, without its roof and its seats."""
    canvas = Canvas(castle.HEIGHT)
    canvas.add_band_edges(*castle.BAND_EDGES)
    castle.storeys(canvas, state, marks, say)
    cellar.band(canvas, state, marks, say)
    return canvas


def _ballots_to_show(view: View, known_ballots: Sequence[bool | None]) -> Sequence[bool | None]:
    """The last election's ballots stay on show until the next opens. Then only the known ones are shown."""
    voting = view.castle.candidate is not None
    if voting or view.election is None:
        return known_ballots
    return view.election.ballots
