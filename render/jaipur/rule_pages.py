"""The illustrations of Jaipur's rule pages."""

from collections.abc import Sequence

from render.catalogue import Say
from render.engine.canvas import Canvas
from render.engine.layout import CENTRE, centres
from render.engine.svg import art, plaque
from render.jaipur.pieces import BONUS_SALES, bonus_token, small_card, tile, token, token_pile
from render.labels import piece_name
from render.pages import CAPTION_WIDTH, COLUMN_WIDTH, FULL_WIDTH, LEFT_COLUMN, RIGHT_COLUMN, RULE_PAGE_MIDDLE
from rules.jaipur.cards import BONUSES, CAMEL, CAMEL_TOKEN, CARDS, MARKET_SIZE, PACK, TOKENS, Card
from rules.jaipur.match import SEALS_TO_WIN


def _cards_page(canvas: Canvas, say: Say) -> None:
    """A grid of each card with its count and its best token. The last cell shows the goal."""
    cells = [(x, y) for y in (112, 336) for x in centres(4, CENTRE, 244)]
    goal_x, goal_y = cells.pop()
    canvas.paste_centred(art("seal", 130), goal_x, goal_y)
    canvas.write(say("picture-goal"), goal_x, goal_y + 102, "lemon", max_width=230)
    for card, (x, y) in zip(CARDS, cells, strict=True):
        card_x = x - 40
        canvas.paste_centred(small_card(card, 118), card_x, y + 4)
        canvas.write(piece_name(card.word, say), card_x, y + 110, "cream", max_width=156)
        facts_x = x + 62
        canvas.write(f"×{PACK[card]}", facts_x, y - 36, "sand", size=36)
        best_token = CAMEL_TOKEN if card is CAMEL else TOKENS[card][0]
        token(canvas, card, best_token, facts_x, y + 36)


def _taking_page(canvas: Canvas, say: Say) -> None:
    _way_to_take(canvas, 100, say("picture-take-one"), taken=[Card.GOLD])
    _way_to_take(canvas, 250, say("picture-take-camels"), taken=[CAMEL] * 3)
    _way_to_take(
        canvas, 400, say("picture-exchange"), taken=[Card.DIAMOND, Card.SILVER], given=[Card.LEATHER, CAMEL]
    )


def _way_to_take(
    canvas: Canvas, y: int, caption: str, taken: Sequence[Card], given: Sequence[Card] = ()
) -> None:
    canvas.paste_centred(plaque(FULL_WIDTH, 140, "indigo"), CENTRE, y)
    canvas.write(caption, 44, y, "cream", size=36, max_width=350, align="left")
    _card_row(canvas, taken, 550, y)
    canvas.paste_centred(art("swap" if given else "arrow", 60), 728, y)
    trader_x = 870
    if given:
        _card_row(canvas, given, trader_x, y)
    else:
        herd_or_hand = "camel" if CAMEL in taken else "cards"
        canvas.paste_centred(art(herd_or_hand, 110), trader_x, y)


def _card_row(canvas: Canvas, cards: Sequence[Card], x: int, y: int) -> None:
    for card_x, card in zip(centres(len(cards), x, 94), cards, strict=True):
        canvas.paste_centred(small_card(card, 88), card_x, y)


def _selling_page(canvas: Canvas, say: Say) -> None:
    _example_sale(canvas, 134)
    y = 356
    height = 222
    _bonus_values(canvas, y, height, say)
    _goods_sold_in_twos(canvas, y, height, say)


def _example_sale(canvas: Canvas, y: int) -> None:
    good = Card.CLOTH
    count = 3
    canvas.paste_centred(plaque(FULL_WIDTH, 200, "indigo"), CENTRE, y)
    for x in centres(count, 230, 122):
        canvas.paste_centred(small_card(good, 118), x, y)
    canvas.paste_centred(art("arrow", 76), 480, y)
    token_pile(canvas, good, TOKENS[good][:count], 586, y, pitch=62)
    canvas.write("+", 780, y, "cream", size=48)
    bonus_token(canvas, "?", 866, y, 84)


def _bonus_values(canvas: Canvas, y: int, height: int, say: Say) -> None:
    canvas.paste_centred(plaque(560, height, "indigo"), 300, y)
    for row_y, sale, values in zip(centres(len(BONUSES), y, 68), BONUS_SALES, BONUSES, strict=True):
        bonus_token(canvas, sale, 74, row_y, 60)
        canvas.write(say("picture-cards-sold", count=sale), 120, row_y, "cream", max_width=230, align="left")
        canvas.write(f"+{min(values)}–{max(values)}", 552, row_y, "lemon", size=40, align="right")


def _goods_sold_in_twos(canvas: Canvas, y: int, height: int, say: Say) -> None:
    x = 786
    goods = (Card.DIAMOND, Card.GOLD, Card.SILVER)
    canvas.paste_centred(plaque(388, height, "indigo"), x, y)
    for tile_x, good in zip(centres(len(goods), x, 104), goods, strict=True):
        canvas.paste_centred(tile(good, 92), tile_x, y - 40)
    canvas.write(say("picture-in-twos"), x, y + 56, "cream", max_width=356)


def _ending_page(canvas: Canvas, say: Say) -> None:
    upper_y, lower_y = 138, 362
    quarters = (
        (LEFT_COLUMN, upper_y, say("picture-piles-empty"), _sold_out_piles),
        (RIGHT_COLUMN, upper_y, say("picture-deck-empty"), _short_market),
        (LEFT_COLUMN, lower_y, say("picture-larger-herd"), _larger_herd),
        (RIGHT_COLUMN, lower_y, say("picture-two-seals"), _winning_seals),
    )
    for x, y, caption, illustrate in quarters:
        canvas.paste_centred(plaque(COLUMN_WIDTH, 212, "indigo"), x, y)
        canvas.write(caption, x, y + 72, "cream", max_width=CAPTION_WIDTH)
        illustrate(canvas, x, y - 26)


def _sold_out_piles(canvas: Canvas, x: int, y: int) -> None:
    goods = (Card.DIAMOND, Card.SILVER, Card.SPICE)
    for tile_x, good in zip(centres(len(goods), x, 124), goods, strict=True):
        canvas.paste_centred(tile(good, 100), tile_x, y - 4)
        canvas.paste_centred(art("no", 44), tile_x + 38, y + 34)


def _short_market(canvas: Canvas, x: int, y: int) -> None:
    cards = (Card.SILVER, Card.CLOTH, Card.SPICE, Card.LEATHER)
    *card_xs, gap_x = centres(MARKET_SIZE, x, 88)
    row_y = y - 2
    for card_x, card in zip(card_xs, cards, strict=True):
        canvas.paste_centred(small_card(card, 84), card_x, row_y)
    canvas.paste_centred(art("spent-card", 82), gap_x, row_y)


def _larger_herd(canvas: Canvas, x: int, y: int) -> None:
    canvas.paste_centred(art("camel", 130), x - 87, y)
    canvas.paste_centred(art("arrow", 60), x + 33, y)
    token(canvas, CAMEL, CAMEL_TOKEN, x + 115, y)


def _winning_seals(canvas: Canvas, x: int, y: int) -> None:
    for seal_x in centres(SEALS_TO_WIN, x - 63, 112):
        canvas.paste_centred(art("seal", 108), seal_x, y)
    canvas.write("=", x + 77, y, "cream", size=48)
    canvas.paste_centred(art("crown", 96), x + 157, y - 4)


def _plaque_page(canvas: Canvas, say: Say) -> None:
    """What each icon on a trader's plaque counts."""
    meanings = (
        ("rupees", say("picture-means-rupees")),
        ("bonus", say("picture-means-bonuses")),
        ("cards", say("picture-means-cards")),
        ("camel", say("picture-means-camels")),
        ("seal", say("picture-means-seals")),
    )
    icon_x = 76
    for y, (icon, meaning) in zip(centres(len(meanings), RULE_PAGE_MIDDLE, 88), meanings, strict=True):
        canvas.paste_centred(plaque(FULL_WIDTH, 84, "indigo"), CENTRE, y)
        canvas.paste_centred(art(icon, 68), icon_x, y)
        if icon == "bonus":
            canvas.write("?", icon_x, y, "wine", size=40)
        canvas.write(meaning, 130, y, "cream", size=42, max_width=830, align="left")


PAGES = (_cards_page, _taking_page, _selling_page, _ending_page, _plaque_page)
