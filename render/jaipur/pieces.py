"""Jaipur's cards, tokens and seals."""

from collections.abc import Sequence

from msgspec import Struct

from render.catalogue import Say
from render.emoji import SIZE, Emoji
from render.engine.canvas import Canvas
from render.engine.layout import centres
from render.engine.sprite import Sprite
from render.engine.svg import ART_CACHE, art, rasterise
from render.labels import piece_name
from rules.jaipur.cards import CARDS, Card

TOKEN_PITCH = 47  # between the tokens of a pile
BONUS_WIDTH = 52
BONUS_SALES = ("3", "4", "5+")  # how many cards must be sold for a token from each bonus pile


class _Colours(Struct, frozen=True):
    """A card shows its good in a window, with a wall around it."""

    wall: str
    window: str
    token: str
    token_value: str


_COLOURS = {
    Card.DIAMOND: _Colours(wall="wine", window="red", token="red", token_value="white"),
    Card.GOLD: _Colours(wall="amber", window="lemon", token="gold", token_value="ink"),
    Card.SILVER: _Colours(wall="slate", window="sky", token="silver", token_value="ink"),
    Card.CLOTH: _Colours(wall="grape", window="lilac", token="violet", token_value="white"),
    Card.SPICE: _Colours(wall="pine", window="lime", token="green", token_value="white"),
    Card.LEATHER: _Colours(wall="umber", window="tan", token="brown", token_value="white"),
    Card.CAMEL: _Colours(wall="teal", window="aqua", token="teal", token_value="white"),
}


class _Frame(Struct, frozen=True):
    """A card's frame in art/bazaar.svg: its id, its size there, and the square that the good fills."""

    name: str
    width: int
    height: int
    good_left: int
    good_top: int
    good_size: int


_LARGE_CARD = _Frame("card", width=176, height=240, good_left=18, good_top=47, good_size=140)
_SMALL_CARD = _Frame("small-card", width=88, height=120, good_left=4, good_top=27, good_size=80)
_TILE = _Frame("tile", width=60, height=60, good_left=4, good_top=4, good_size=52)


def large_card(canvas: Canvas, card: Card, x: int, y: int, say: Say) -> None:
    canvas.paste_centred(_unnamed_large_card(card), x, y)
    canvas.write(piece_name(card.word, say), x, y + 95, "ink", size=32, max_width=160)


@ART_CACHE.memoize
def small_card(card: Card, width: int) -> Sprite:
    return _framed(card, _SMALL_CARD, width)


@ART_CACHE.memoize
def tile(card: Card, width: int) -> Sprite:
    """A square icon, for places where a card would be too tall."""
    return _framed(card, _TILE, width)


def token(canvas: Canvas, card: Card, value: int, x: int, y: int) -> None:
    colours = _COLOURS[card]
    canvas.paste_centred(art("token", 56, colours.token), x, y)
    canvas.write(value, x, y, colours.token_value, size=32)


def token_pile(
    canvas: Canvas, card: Card, values: Sequence[int], x: int, y: int, pitch: int = TOKEN_PITCH
) -> None:
    """A pile fanned out to the right. Its top token is at `x`, and is drawn last to cover the others."""
    for index in reversed(range(len(values))):
        token(canvas, card, values[index], x + index * pitch, y)


def bonus_token(canvas: Canvas, label: str | int, x: int, y: int, width: int = BONUS_WIDTH) -> None:
    canvas.paste_centred(art("bonus", width), x, y)
    canvas.write(label, x, y, "wine", max_width=max(width * 3 // 5, 32))


def bonus_row(
    canvas: Canvas, values: Sequence[int], x: int, y: int, max_width: int, token_width: int = BONUS_WIDTH
) -> None:
    for token_x, value in zip(centres(len(values), x, token_width + 2, max_width), values, strict=True):
        bonus_token(canvas, value, token_x, y, token_width)


def seals(canvas: Canvas, won: int, goal: int, x: int, y: int, width: int) -> None:
    """The seals that a trader has won, and an empty ring for each that is still needed."""
    for index in range(goal):
        symbol = "seal" if index < won else "no-seal"
        canvas.paste_centred(art(symbol, width, "tan"), x + index * (width + 2), y)


@ART_CACHE.memoize
def _unnamed_large_card(card: Card) -> Sprite:
    return _framed(card, _LARGE_CARD, _LARGE_CARD.width)


def _framed(card: Card, frame: _Frame, width: int) -> Sprite:
    return rasterise(_framed_svg(card, frame, width), width, round(frame.height * width / frame.width))


def _framed_svg(card: Card, frame: _Frame, width: int) -> str:
    colours = _COLOURS[card]
    scale = width / frame.width
    return (
        f'<g transform="scale({scale})">'
        f'<use href="#{frame.name}" color="{colours.wall}" fill="{colours.window}"/>'
        f'<use href="#{card.word}" x="{frame.good_left}" y="{frame.good_top}" '
        f'width="{frame.good_size}" height="{frame.good_size}"/></g>'
    )


CARD_EMOJI = tuple(Emoji(card.word, _framed_svg(card, _TILE, SIZE)) for card in CARDS)
