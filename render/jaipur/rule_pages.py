"""The illustrations of Jaipur's rule pages."""

from render.catalogue import Say
from render.engine.canvas import CENTRE, Canvas, centres
from render.engine.svg import art, plaque
from render.jaipur.pieces import BONUS_SALES, bonus, small_card, tile, tokens
from render.signs import title
from rules.jaipur.bazaar import SOLD_OUT_LIMIT
from rules.jaipur.cards import BONUSES, CAMEL, CAMEL_TOKEN, CARDS, PACK, TOKENS, Card


def _cards(canvas: Canvas, say: Say) -> None:
    *spots, goal = [(x, y) for y in (112, 336) for x in centres(4, CENTRE, 244)]
    canvas.put(art("seal", 130), *goal)
    canvas.write(say("picture-goal"), goal[0], goal[1] + 102, "lemon", room=230)
    for card, (x, y) in zip(CARDS, spots, strict=True):
        canvas.put(small_card(card, 118), x - 40, y + 4)
        canvas.write(title(card.word, say), x - 40, y + 110, "cream", room=156)
        canvas.write(f"×{PACK[card]}", x + 62, y - 36, "sand", size=36)
        tokens(canvas, card, (CAMEL_TOKEN,) if card is CAMEL else TOKENS[card][:1], x + 62, y + 36)


def _taking(canvas: Canvas, say: Say) -> None:
    rows: tuple[tuple[str, list[Card], list[Card]], ...] = (
        ("picture-take-one", [Card.GOLD], []),
        ("picture-take-camels", [CAMEL] * 3, []),
        ("picture-exchange", [Card.DIAMOND, Card.SILVER], [Card.LEATHER, CAMEL]),
    )
    for y, (key, taken, given) in zip((100, 250, 400), rows, strict=True):
        canvas.put(plaque(960, 140, "indigo"), CENTRE, y)
        canvas.write(say(key), 44, y, "cream", size=36, room=350, align="left")
        for x, card in zip(centres(len(taken), 550, 94), taken, strict=True):
            canvas.put(small_card(card, 88), x, y)
        canvas.put(art("swap" if given else "arrow", 60), 728, y)
        for x, card in zip(centres(len(given), 870, 94), given, strict=True):
            canvas.put(small_card(card, 88), x, y)
        if not given:
            canvas.put(art("camel" if CAMEL in taken else "cards", 110), 870, y)


def _selling(canvas: Canvas, say: Say) -> None:
    canvas.put(plaque(960, 200, "indigo"), CENTRE, 134)
    for x in centres(3, 230, 122):
        canvas.put(small_card(Card.CLOTH, 118), x, 134)
    canvas.put(art("arrow", 76), 480, 134)
    tokens(canvas, Card.CLOTH, TOKENS[Card.CLOTH][:3], 586, 134, 62)
    canvas.write("+", 780, 134, "cream", size=48)
    bonus(canvas, "?", 866, 134, 84)
    canvas.put(plaque(560, 222, "indigo"), 300, 356)
    for y, sale, values in zip((288, 356, 424), BONUS_SALES, BONUSES, strict=True):
        bonus(canvas, sale, 74, y, 60)
        canvas.write(say("picture-cards-sold", count=sale), 120, y, "cream", room=230, align="left")
        canvas.write(f"+{values[0]}–{values[-1]}", 552, y, "lemon", size=40, align="right")
    canvas.put(plaque(388, 222, "indigo"), 786, 356)
    for x, card in zip(centres(3, 786, 104), CARDS, strict=False):
        canvas.put(tile(card, 92), x, 316)
    canvas.write(say("picture-in-twos"), 786, 412, "cream", room=356)


def _ending(canvas: Canvas, say: Say) -> None:
    captions = ("picture-piles-empty", "picture-deck-empty", "picture-larger-herd", "picture-two-seals")
    for index, key in enumerate(captions):
        x, y = (257, 743)[index % 2], (138, 362)[index // 2]
        canvas.put(plaque(474, 212, "indigo"), x, y)
        canvas.write(say(key), x, y + 72, "cream", room=440)
    for x, card in zip(centres(SOLD_OUT_LIMIT, 257, 124), CARDS[::2], strict=False):
        canvas.put(tile(card, 100), x, 108)
        canvas.put(art("no", 44), x + 38, 146)
    for x, card in zip(centres(5, 743, 88), CARDS[2:6], strict=False):
        canvas.put(small_card(card, 84), x, 110)
    canvas.put(art("spent-card", 82), 919, 110)
    canvas.put(art("camel", 130), 170, 336)
    canvas.put(art("arrow", 60), 290, 336)
    tokens(canvas, CAMEL, (CAMEL_TOKEN,), 372, 336)
    for x in centres(2, 680, 112):
        canvas.put(art("seal", 108), x, 336)
    canvas.write("=", 820, 336, "cream", size=48)
    canvas.put(art("crown", 96), 900, 332)


PAGES = (_cards, _taking, _selling, _ending)
