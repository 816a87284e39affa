"""Jaipur's pictures, as PNG bytes. A picture of a table is a stack of horizontal bands."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from render.catalogue import Say
from render.engine.canvas import Canvas
from render.engine.layout import WIDTH
from render.engine.lettering import fits
from render.engine.svg import art
from render.jaipur import bazaar, hands, last_move, rule_pages, scores, seal, traders
from render.pages import blank_rule_page, cover_page
from rules.jaipur import JAIPUR
from rules.jaipur.match import Result, View

BACKGROUND = "plum"

# The bands of the table are measured from the foot of the skyline, where the market begins.
_PILES_TOP = bazaar.MARKET_HEIGHT
_LAST_MOVE_TOP = _PILES_TOP + bazaar.PILES_HEIGHT
_TRADERS_TOP = _LAST_MOVE_TOP + last_move.HEIGHT
_TABLE_HEIGHT = _TRADERS_TOP + traders.HEIGHT
_PANEL_TRADERS_TOP = bazaar.PLAIN_MARKET_HEIGHT + bazaar.PILES_HEIGHT


def position(view: View, names: tuple[str, ...], winners: tuple[int, ...] | None, say: Say) -> bytes:
    """The public board, or a seat's panel. `winners` is None while the game runs."""
    if view.seat is not None:
        return _panel(view, names, winners, say).to_png()
    canvas, footer_top = _table("skyline", bazaar.BORDER_HEIGHT, view, names, winners, say)
    bazaar.border(canvas, footer_top)
    return canvas.to_png()


def turning_point(view: View, names: tuple[str, ...], say: Say) -> bytes:
    """The seal of the round that has just been scored."""
    canvas = Canvas(seal.HEIGHT, BACKGROUND)
    seal.draw(canvas, view.results[-1], names, say)
    return canvas.to_png()


def revealed(views: tuple[View, ...], names: tuple[str, ...], say: Say) -> bytes:
    """One step of a replay, from every seat's view."""
    public = replace(views[0], seat=None)
    canvas, footer_top = _table("low-skyline", hands.HEIGHT, public, names, None, say)
    hands.revealed_band(canvas, footer_top, views, say)
    return canvas.to_png()


def result(result: Result, names: tuple[str, ...], winners: tuple[int, ...] | None, say: Say) -> bytes:
    """A scored round. `winners` are those of the match, if this round ended it."""
    scene = art("low-skyline", WIDTH)
    piles_top = scene.height + scores.HEIGHT
    canvas = Canvas(piles_top + bazaar.PILES_HEIGHT, BACKGROUND)
    bazaar.skyline(canvas, scene, result.number, result.bazaar.deck, say)
    scores.band(canvas, scene.height, result, names, winners, say)
    bazaar.piles(canvas, piles_top, result.bazaar, say)
    return canvas.to_png()


def has_room(name: str, players: int) -> bool:
    return fits(name, traders.NAME_WIDTH)


def cover(say: Say) -> bytes:
    return cover_page("bazaar-cover", say("game-jaipur"))


def rule_page(page: int, say: Say) -> bytes:
    canvas = blank_rule_page("bazaar-border")
    rule_pages.PAGES[page](canvas, say)
    return canvas.to_png()


def warm(say: Say) -> Iterator[None]:
    """Fill the caches by drawing a random round. It yields often, so that real pictures need not wait."""
    match, rng = JAIPUR.start(2, 0, {}), Random(0)
    cover(say)
    names = ("A", "B")
    while not match.results:
        seat = match.round.bazaar.to_move
        view = JAIPUR.view(match, seat)
        position(view, names, None, say)
        position(replace(view, seat=None), names, None, say)
        match, _ = JAIPUR.play(match, seat, rng.choice(JAIPUR.moves(view)))
        yield
    turning_point(JAIPUR.view(match, None), names, say)
    result(match.results[0], names, None, say)


def _table(
    skyline: str,
    footer_height: int,
    view: View,
    names: tuple[str, ...],
    winners: tuple[int, ...] | None,
    say: Say,
) -> tuple[Canvas, int]:
    """Draw everything that is public. Return the canvas, and the top of the empty footer left on it."""
    scene = art(skyline, WIDTH)
    top = scene.height
    footer_top = top + _TABLE_HEIGHT
    canvas = Canvas(footer_top + footer_height, BACKGROUND)
    bazaar.skyline(canvas, scene, view.number, view.bazaar.deck, say)
    bazaar.market(canvas, top, view.bazaar.market, view.last, say)
    bazaar.piles(canvas, top + _PILES_TOP, view.bazaar, say)
    last_move.band(canvas, top + _LAST_MOVE_TOP, view.last, say)
    traders.band(canvas, top + _TRADERS_TOP, view, names, winners)
    canvas.add_band_edges(top, top + _PILES_TOP, top + _LAST_MOVE_TOP, top + _TRADERS_TOP, footer_top)
    return canvas, footer_top


def _panel(view: View, names: tuple[str, ...], winners: tuple[int, ...] | None, say: Say) -> Canvas:
    """It has no scenery, so that it fits on a phone's screen together with its buttons."""
    hand_top = _PANEL_TRADERS_TOP + traders.HEIGHT
    canvas = Canvas(hand_top + hands.HEIGHT, BACKGROUND)
    bazaar.plain_market(canvas, view.bazaar, view.last, say)
    bazaar.piles(canvas, bazaar.PLAIN_MARKET_HEIGHT, view.bazaar, say)
    traders.band(canvas, _PANEL_TRADERS_TOP, view, names, winners)
    hands.own_band(canvas, hand_top, view, say)
    canvas.add_band_edges(bazaar.PLAIN_MARKET_HEIGHT, _PANEL_TRADERS_TOP, hand_top)
    return canvas
