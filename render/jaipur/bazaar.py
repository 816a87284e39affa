"""The bands of Jaipur's pictures. Each is drawn at `top` and returns where the next begins."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from render.catalogue import Say
from render.engine.canvas import CENTRE, Canvas, centres
from render.engine.sprite import WIDTH, Sprite
from render.engine.svg import art, plaque
from render.jaipur.pieces import BONUS_SALES, bonus, large_card, pile, seals, small_card, tile, tokens
from render.signs import sign
from rules.jaipur.bazaar import Bazaar, Trader
from rules.jaipur.cards import CAMEL, GOODS, HAND_LIMIT, MARKET_SIZE, Card, Cards, spread
from rules.jaipur.match import Played, View
from rules.jaipur.moves import Exchange, Sell, Take

SIDES = (253, 747)  # the middle of each seat's half
HAND_CARD = 84
_RIM = 7  # of a trader's plaque: it holds the round corners, through which the table shows


def skyline(canvas: Canvas, scene: str, number: int, deck: int, say: Say) -> int:
    sprite = art(scene, WIDTH)
    canvas.paste(sprite, 0, 0)
    sign(canvas, say("picture-round", number=number), 112, 40, 200)
    sign(canvas, say("picture-deck", count=deck), 888, 40, 200)
    return sprite.height


def market(canvas: Canvas, top: int, cards: Cards, last: Played | None, say: Say) -> int:
    canvas.paste(art("stalls", WIDTH), 0, top)
    fresh = Counter(_arrivals(last))
    for x, card in zip(centres(MARKET_SIZE, CENTRE, 196), spread(cards), strict=False):
        large_card(canvas, card, x, top + 178, say)
        if fresh[card]:
            fresh[card] -= 1
            canvas.put(plaque(108, 40, "gold", radius=20), x, top + 58)
            canvas.write(say("picture-new"), x, top + 58, "ink", room=88)
    return top + 320


def piles(canvas: Canvas, top: int, bazaar: Bazaar, say: Say) -> int:
    canvas.fill("night", 0, top, WIDTH, 210)
    for good, values in zip(GOODS, bazaar.piles, strict=True):
        x, y = (44, 366)[good // 3], top + 39 + good % 3 * 66
        canvas.paste(pile(good, values), x - 30, y - 30)
        if not values:
            canvas.put(art("no", 32), x + 56, y)
            canvas.write(say("picture-sold-out"), x + 80, y, "silver", room=190, align="left")
    canvas.fill("dusk", 852, top + 12, 2, 186)
    for index, (sale, left) in enumerate(zip(BONUS_SALES, bazaar.bonuses_left, strict=True)):
        y = top + 39 + index * 66
        bonus(canvas, sale, 898, y, 60)
        canvas.write(f"×{left}", 934, y, "cream" if left else "steel", size=32, align="left")
    return border(canvas, top + 210)


def border(canvas: Canvas, top: int) -> int:
    canvas.paste(art("bazaar-border", WIDTH), 0, top)
    return top + 20


def last_move(canvas: Canvas, top: int, last: Played | None, say: Say) -> int:
    """A speech bubble over whoever moved."""
    y = top + 38
    canvas.paste(art("hanging", WIDTH), 0, top)
    if last is None:
        sign(canvas, say("picture-market-opens"), CENTRE, y, 400)
        return top + 78
    given, got = _trade(last)
    count = len(given) + len(got) + len(last.tokens) + last.bonus + bool(given)
    width = 200 + 54 * min(count, 14)
    left = WIDTH - 12 - width if last.seat else 12
    canvas.paste(plaque(width, 66, "cream", radius=24), left, top + 5)
    canvas.put(art("tail", 36), SIDES[last.seat] + (150 if last.seat else -182), top + 74)
    verb = "picture-sold" if isinstance(last.move, Sell) else "picture-swapped" if given else "picture-took"
    canvas.write(say(verb), left + 96, y, "ink", size=32, room=156)
    spots = iter(centres(count, left + 82 + width // 2, 54, width - 200))
    for card in given:
        canvas.put(tile(card, 54), next(spots), y)
    if given:
        canvas.put(art("arrow", 42, "coral"), next(spots), y)
    for card in got:
        canvas.put(tile(card, 54), next(spots), y)
    for value in last.tokens:
        tokens(canvas, given[0], (value,), next(spots), y)
    if last.bonus:
        bonus(canvas, "?", next(spots), y)
    return top + 78


def traders(
    canvas: Canvas, top: int, view: View, names: Sequence[str], winners: tuple[int, ...] | None
) -> int:
    for seat, trader in enumerate(view.bazaar.traders):
        awaited = winners is None and seat == view.bazaar.to_move
        won = winners is not None and seat in winners
        left, lit = SIDES[seat] - 241, awaited or won
        if seat == view.seat:  # a tab that joins my board to my hand
            canvas.fill("deep", seat * CENTRE, top + 70, CENTRE, 68)
        canvas.paste(_plaque(lit), left, top + 6)
        mark = "crown" if won else "pointer" if awaited else ""
        face = _face(trader, seat, names[seat], view.seals[seat], view.rupees(seat), mark)
        canvas.paste(face, left + _RIM, top + 6 + _RIM)
    return top + 138


def _plaque(lit: bool) -> Sprite:
    return plaque(482, 126, *(("cream", "gold") if lit else ("indigo", "dusk")), 20)


@lru_cache(4)
def _face(trader: Trader, seat: int, name: str, won: int, rupees: int, mark: str) -> Sprite:
    """A trader's plaque inside its rim, which a move's board and both its panels have in common."""
    canvas, ink, indent = Canvas(126), "ink" if mark else "cream", 36 * bool(mark)
    canvas.paste(_plaque(bool(mark)), 0, 0)
    canvas.put(art(f"trader-{seat}", 92), 58, 63)
    if mark:
        canvas.put(art(mark, 36), 124, 34)
    canvas.write(name, 110 + indent, 34, ink, size=36, room=264 - indent, align="left")
    seals(canvas, won, 402, 34, 44)
    counts = (rupees, len(trader.bonuses), trader.held, trader.herd)
    icons = (art("rupees", 44), art("bonus", 44), art("cards", 46), art("camel", 50))
    for x, icon, count in zip((130, 228, 320, 404), icons, counts, strict=True):
        canvas.put(icon, x, 90)
        canvas.write(count, x + 25, 90, ink, size=34, room=50, align="left")
    canvas.write("?", 228, 90, "wine")
    return canvas.sprite(482, _RIM)


def own_hand(canvas: Canvas, top: int, view: View, say: Say) -> None:
    canvas.fill("deep", 0, top, WIDTH, 130)
    y, goods = top + 66, _goods(view.hand)
    x = -38
    for index, card in enumerate(goods):
        # Cards of a kind overlap, which shows at a glance what can be sold together.
        x += 66 if card in goods[:index] else 92
        canvas.put(small_card(card, HAND_CARD), x, y)
    for slot in range(HAND_LIMIT - len(goods)):
        canvas.put(art("free-slot", 76), x + 86 + slot * 78, y)
    canvas.put(small_card(CAMEL, HAND_CARD), 696, y)
    canvas.put(plaque(76, 38, "ink", radius=12), 696, y + 41)
    canvas.write(f"×{view.hand[CAMEL]}", 696, y + 41, "cream", size=32)
    canvas.fill("teal", 754, top + 12, 2, 108)
    if len(view.bonuses) <= 4:
        canvas.write(say("picture-bonuses"), 878, y - 32, "aqua", room=220)
        bonuses(canvas, view.bonuses, 878, y + 24, 230)
        if not view.bonuses:
            canvas.put(art("no-bonus", 52), 878, y + 24)
    else:
        half = len(view.bonuses) // 2
        bonuses(canvas, view.bonuses[:half], 878, y - 28, 226)
        bonuses(canvas, view.bonuses[half:], 878, y + 28, 226)


def open_hand(canvas: Canvas, x: int, y: int, hand: Cards, say: Say, width: int = 62) -> None:
    goods = _goods(hand)
    for spot, card in zip(centres(len(goods), x, width + 3, HAND_LIMIT * 65), goods, strict=True):
        canvas.put(small_card(card, width), spot, y)
    if not goods:
        canvas.write(say("picture-no-goods"), x, y, "steel", room=440)


def bonuses(canvas: Canvas, values: Sequence[int], x: int, y: int, room: int, width: int = 52) -> None:
    for spot, value in zip(centres(len(values), x, width + 2, room), values, strict=True):
        bonus(canvas, value, spot, y, width)


def _arrivals(last: Played | None) -> Sequence[Card]:
    if last is None:
        return ()
    return spread(last.move.give) if isinstance(last.move, Exchange) else last.drawn


def _trade(last: Played) -> tuple[list[Card], list[Card]]:
    """The cards that the mover gave, and those got."""
    match last.move:
        case Take(good):
            return [], [good]
        case Exchange(take, give):
            return spread(give), spread(take)
        case Sell(good, count):
            return [good] * count, []
    return [], [CAMEL] * last.camels


def _goods(hand: Cards) -> list[Card]:
    return [card for card in spread(hand) if card is not CAMEL]
