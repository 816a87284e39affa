"""Jaipur's pictures, as PNG bytes. A picture of a table is a stack of horizontal bands."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from render.catalogue import Say
from render.engine.canvas import Canvas
from render.engine.layout import WIDTH
from render.engine.sprite import Sprite
from render.engine.svg import art
from render.jaipur import bazaar, hands, last_move, rule_pages, scores, traders
from render.labels import player_names
from render.pages import blank_rule_page, cover_page
from rules.jaipur import JAIPUR
from rules.jaipur.bazaar import Bazaar
from rules.jaipur.match import Played, Result, View

BACKGROUND = "plum"

# The bands of the table are measured from the foot of the skyline, where the market begins.
_PILES_TOP = bazaar.MARKET_HEIGHT
_LAST_MOVE_TOP = _PILES_TOP + bazaar.PILES_HEIGHT
_TRADERS_TOP = _LAST_MOVE_TOP + last_move.HEIGHT
_TABLE_HEIGHT = _TRADERS_TOP + traders.HEIGHT


def position(view: View, names: tuple[str, ...], winners: tuple[int, ...] | None, say: Say) -> bytes:
    """The public board, or a seat's panel. `winners` is None while the game runs."""
    if view.seat is None:
        canvas, footer_top = _table("skyline", bazaar.BORDER_HEIGHT, view, names, winners, say)
        bazaar.border(canvas, footer_top)
    else:
        canvas, footer_top = _table("low-skyline", hands.HEIGHT, view, names, winners, say)
        hands.own_band(canvas, footer_top, view, say)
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
    scores.band(canvas, scene.height, result, player_names(names, say), winners, say)
    bazaar.piles(canvas, piles_top, result.bazaar, say)
    return canvas.to_png()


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
        match, _ = JAIPUR.play(match, seat, rng.choice(JAIPUR.moves(view)))
        yield
    position(JAIPUR.view(match, None), names, None, say)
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
    canvas.paste(_shared_bands(view.bazaar, view.last, say), 0, top)
    traders.band(canvas, top + _TRADERS_TOP, view, player_names(names, say), winners)
    canvas.add_band_edges(top, top + _PILES_TOP, top + _LAST_MOVE_TOP, top + _TRADERS_TOP, footer_top)
    return canvas, footer_top


@lru_cache(2)
def _shared_bands(public: Bazaar, last: Played | None, say: Say) -> Sprite:
    """The market, the piles and the last move, cached because a move's board and panels all show them."""
    canvas = Canvas(_TRADERS_TOP + last_move.TAIL_OVERHANG, BACKGROUND)
    bazaar.market(canvas, 0, public.market, last, say)
    bazaar.piles(canvas, _PILES_TOP, public, say)
    last_move.band(canvas, _LAST_MOVE_TOP, last, say)
    return canvas.to_sprite(WIDTH)
