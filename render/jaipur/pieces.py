"""Jaipur's cards, tokens and seals."""

from collections.abc import Sequence

from render.catalogue import Say
from render.engine.canvas import Canvas
from render.engine.sprite import Sprite
from render.engine.svg import ART_CACHE, art, rasterise
from render.signs import title
from rules.jaipur.cards import Card
from rules.jaipur.match import SEALS_TO_WIN

# By card: its wall, its window, its tokens and their figures.
WALLS = ("wine", "amber", "slate", "grape", "pine", "umber", "teal")
WINDOWS = ("red", "lemon", "sky", "lilac", "lime", "tan", "aqua")
TOKEN_INKS = ("red", "gold", "silver", "violet", "green", "brown", "teal")
FIGURES = ("white", "ink", "ink", "white", "white", "white", "white")
PITCH = 47  # of tokens in a pile
BONUS_SALES = ("3", "4", "5+")


@ART_CACHE.memoize
def small_card(card: Card, width: int) -> Sprite:
    return _framed(card, "small-card", (88, 120), (4, 27, 80), width)


@ART_CACHE.memoize
def tile(card: Card, width: int) -> Sprite:
    return _framed(card, "tile", (60, 60), (4, 4, 52), width)


def large_card(canvas: Canvas, card: Card, x: int, y: int, say: Say) -> None:
    canvas.put(_large_card(card), x, y)
    canvas.write(title(card.word, say), x, y + 95, "ink", size=32, room=160)


def tokens(canvas: Canvas, card: Card, values: Sequence[int], x: int, y: int, pitch: int = PITCH) -> None:
    """A pile fanned out to the right, its top token at `x`."""
    for index, value in reversed(list(enumerate(values))):
        canvas.put(art("token", 56, TOKEN_INKS[card]), x + index * pitch, y)
        canvas.write(value, x + index * pitch, y, FIGURES[card], size=32)


@ART_CACHE.memoize
def pile(good: Card, values: tuple[int, ...]) -> Sprite:
    """A good's sign and the tokens left for it, on the market's dark cloth."""
    canvas = Canvas(60, "night")
    canvas.put(tile(good, 60), 30, 30)
    tokens(canvas, good, values, 94, 30)
    return canvas.sprite(76 + PITCH * len(values))


def bonus(canvas: Canvas, face: str | int, x: int, y: int, width: int = 52) -> None:
    canvas.put(art("bonus", width), x, y)
    canvas.write(face, x, y, "wine", room=max(width * 3 // 5, 32))


def seals(canvas: Canvas, won: int, x: int, y: int, width: int) -> None:
    for index in range(SEALS_TO_WIN):
        canvas.put(art("seal" if index < won else "no-seal", width, "tan"), x + index * (width + 2), y)


@ART_CACHE.memoize
def _large_card(card: Card) -> Sprite:
    return _framed(card, "card", (176, 240), (18, 47, 140), 176)


def _framed(card: Card, frame: str, size: tuple[int, int], spot: tuple[int, int, int], width: int) -> Sprite:
    scale, (x, y, side) = width / size[0], spot
    return rasterise(
        f'<g transform="scale({scale})"><use href="#{frame}" color="{WALLS[card]}" fill="{WINDOWS[card]}"/>'
        f'<use href="#{card.word}" x="{x}" y="{y}" width="{side}" height="{side}"/></g>',
        width,
        round(size[1] * scale),
    )
