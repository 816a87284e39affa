"""The bands that show the bazaar: the skyline, the market and the piles of tokens."""

from collections import Counter
from collections.abc import Sequence

from render.catalogue import Say
from render.engine.canvas import Canvas
from render.engine.layout import CENTRE, WIDTH, centres
from render.engine.sprite import Sprite
from render.engine.svg import ART_CACHE, art, plaque
from render.jaipur.pieces import BONUS_SALES, TOKEN_PITCH, bonus_token, large_card, tile, token_pile
from render.signs import sign
from rules.jaipur.bazaar import Bazaar
from rules.jaipur.cards import CAMEL, GOODS, MARKET_SIZE, Card, Cards, spread
from rules.jaipur.match import Played
from rules.jaipur.moves import Exchange

# These two are the heights of "stalls" and "bazaar-border" in art/bazaar.svg.
MARKET_HEIGHT = 320
BORDER_HEIGHT = 20

PLAIN_MARKET_HEIGHT = 270

_CLOTH_HEIGHT = 210  # the dark cloth on which the tokens lie
_CLOTH_COLOUR = "night"
PILES_HEIGHT = _CLOTH_HEIGHT + BORDER_HEIGHT

_PILE_HEIGHT = 60
_PILES_PER_COLUMN = 3
_PILE_COLUMN_LEFTS = (14, 336)


def skyline(canvas: Canvas, scene: Sprite, round_number: int, deck: int, say: Say) -> None:
    canvas.paste(scene, 0, 0)
    inset = 112
    y = 40
    width = 200
    sign(canvas, say("picture-round", number=round_number), inset, y, width)
    sign(canvas, say("picture-deck", count=deck), WIDTH - inset, y, width)
    canvas.add_band_edges(2 * y)  # Below the signs, nothing changes.


def market(canvas: Canvas, top: int, cards: Cards, last: Played | None, say: Say) -> None:
    canvas.paste(art("stalls", WIDTH), 0, top)
    _market_cards(canvas, centres(MARKET_SIZE, CENTRE, 196), top + 178, cards, last, say)


def plain_market(canvas: Canvas, bazaar: Bazaar, last: Played | None, say: Say) -> None:
    """The top of a panel: the cards without their stalls, and the deck beside them."""
    y, deck_x = 142, 948
    _market_cards(canvas, centres(MARKET_SIZE, 450, 178), y, bazaar.market, last, say)
    canvas.write(say("picture-deck-name"), deck_x, y - 86, "blush", max_width=98)
    canvas.paste_centred(art("card-back", 84), deck_x, y)
    canvas.write(bazaar.deck, deck_x, y + 90, "cream", size=44)


def piles(canvas: Canvas, top: int, bazaar: Bazaar, say: Say) -> None:
    """The goods tokens in two columns, the bonus tokens in a third, and a border below."""
    canvas.fill(_CLOTH_COLOUR, 0, top, WIDTH, _CLOTH_HEIGHT)
    for good, values in zip(GOODS, bazaar.piles, strict=True):
        column, row = divmod(good, _PILES_PER_COLUMN)
        _goods_pile(canvas, good, values, _PILE_COLUMN_LEFTS[column], _row_y(top, row), say)
    canvas.fill("dusk", 852, top + 12, 2, _CLOTH_HEIGHT - 24)
    for row, (sale, count) in enumerate(zip(BONUS_SALES, bazaar.bonuses_left, strict=True)):
        y = _row_y(top, row)
        canvas.add_band_edges(y + _PILE_HEIGHT // 2)  # A sale changes one row.
        bonus_token(canvas, sale, 898, y, _PILE_HEIGHT)
        canvas.write(f"×{count}", 934, y, "cream" if count else "steel", size=32, align="left")
    border(canvas, top + _CLOTH_HEIGHT)


def border(canvas: Canvas, top: int) -> None:
    canvas.paste(art("bazaar-border", WIDTH), 0, top)


def _market_cards(
    canvas: Canvas, xs: Sequence[int], y: int, cards: Cards, last: Played | None, say: Say
) -> None:
    new_cards = Counter(_added_to_market(last))
    # The market is short of cards when the deck has run out.
    for x, card in zip(xs, spread(cards), strict=False):
        large_card(canvas, card, x, y, say)
        if new_cards[card]:
            new_cards[card] -= 1
            _new_tag(canvas, x, y - 120, say)


def _added_to_market(last: Played | None) -> Sequence[Card]:
    if last is None:
        return ()
    if isinstance(last.move, Exchange):
        return [card for card in spread(last.move.give) if card is not CAMEL]
    return last.drawn


def _new_tag(canvas: Canvas, x: int, y: int, say: Say) -> None:
    canvas.paste_centred(plaque(108, 40, "gold", radius=20), x, y)
    canvas.write(say("picture-new"), x, y, "ink", max_width=88)


def _row_y(top: int, row: int) -> int:
    return top + 39 + row * 66


def _goods_pile(canvas: Canvas, good: Card, values: tuple[int, ...], left: int, y: int, say: Say) -> None:
    canvas.paste(_tile_and_tokens(good, values), left, y - _PILE_HEIGHT // 2)
    if not values:
        canvas.paste_centred(art("no", 32), left + 86, y)
        canvas.write(say("picture-sold-out"), left + 110, y, "silver", max_width=190, align="left")


@ART_CACHE.memoize
def _tile_and_tokens(good: Card, values: tuple[int, ...]) -> Sprite:
    """A pile seldom changes, so it is kept as one sprite, with the cloth under it."""
    canvas = Canvas(_PILE_HEIGHT, _CLOTH_COLOUR)
    canvas.paste(tile(good, _PILE_HEIGHT), 0, 0)
    token_pile(canvas, good, values, 94, _PILE_HEIGHT // 2)
    return canvas.to_sprite(76 + TOKEN_PITCH * len(values))
