"""A scored round: each trader's takings added up, what decided it, and what was left in the market."""

from collections.abc import Sequence

from render.catalogue import Say
from render.engine.canvas import Canvas
from render.engine.layout import CENTRE, WIDTH, centres
from render.engine.svg import art
from render.jaipur.hands import open_hand
from render.jaipur.pieces import BONUS_WIDTH, bonus_row, seals, tile
from render.jaipur.traders import PLAQUE_WIDTH, SEAT_X, text_colour, trader_plaque
from render.signs import sign
from rules.jaipur.cards import CAMEL, MARKET_SIZE, Cards, spread
from rules.jaipur.match import Result

HEIGHT = 666

_TEXT_WIDTH = 440  # within a trader's plaque


def band(
    canvas: Canvas, top: int, result: Result, names: Sequence[str], winners: tuple[int, ...] | None, say: Say
) -> None:
    canvas.paste(art("awning", WIDTH), 0, top)
    for seat, name in enumerate(names):
        _score_plaque(canvas, top + 64, result, seat, name, say)
        if winners and seat in winners:
            canvas.paste_centred(art("crown", 60), SEAT_X[seat] - 190, top + 66)
    sign(canvas, say(f"picture-by-{result.score.by}"), CENTRE, top + 550, 720)
    _final_market(canvas, top + 624, result.bazaar.market, say)


def _score_plaque(canvas: Canvas, top: int, result: Result, seat: int, name: str, say: Say) -> None:
    won = seat == result.score.winner
    colour = text_colour(highlighted=won)
    x = SEAT_X[seat]
    left = x - _TEXT_WIDTH // 2
    canvas.paste(trader_plaque(452, highlighted=won), x - PLAQUE_WIDTH // 2, top)

    name_y = top + 48
    canvas.paste_centred(art(f"trader-{seat}", 72), left + 30, name_y)
    canvas.write(name, left + 76, name_y, colour, size=38, max_width=250, align="left")
    seals(canvas, result.seals[seat], result.goal, left + 364, name_y, 52)

    open_hand(canvas, x, top + 132, result.hands[seat], say)
    _takings(canvas, left, top + 208, result, seat, colour, say)
    canvas.fill("tan" if won else "dusk", left, top + 358, _TEXT_WIDTH, 3)
    _total(canvas, left, top + 402, result.score.takings[seat].rupees, won, say)


def _takings(canvas: Canvas, left: int, y: int, result: Result, seat: int, colour: str, say: Say) -> None:
    """Three lines, the first at `y`: goods tokens, bonus tokens and the camel token."""
    takings = result.score.takings[seat]
    line_height = 58

    def label(y: int, icon: str, words: str) -> None:
        canvas.paste_centred(art(icon, 50), left + 24, y)
        canvas.write(words, left + 60, y, colour, max_width=280, align="left")

    def amount(y: int, rupees: str) -> None:
        canvas.write(rupees, left + _TEXT_WIDTH, y, colour, size=38, align="right")

    label(y, "rupees", say("picture-goods-tokens", count=len(takings.tokens)))
    amount(y, str(sum(takings.tokens)))

    y += line_height
    if takings.bonuses:
        row_width = min((BONUS_WIDTH + 2) * len(takings.bonuses), 350)
        bonus_row(canvas, takings.bonuses, left - 2 + row_width // 2, y, row_width)
    else:
        label(y, "bonus", say("picture-bonuses"))
    amount(y, f"+{sum(takings.bonuses)}")

    y += line_height
    label(y, "camel", say("picture-herd", count=result.hands[seat][CAMEL]))
    amount(y, f"+{takings.camel_token}")


def _total(canvas: Canvas, left: int, y: int, rupees: int, won: bool, say: Say) -> None:
    colour = "wine" if won else "cream"
    if won:
        canvas.paste_centred(art("seal", 72), left + 34, y)
        canvas.write(say("picture-wins-seal"), left + 78, y, colour, max_width=230, align="left")
    canvas.write(rupees, left + _TEXT_WIDTH, y, colour, size=64, align="right")


def _final_market(canvas: Canvas, y: int, cards: Cards, say: Say) -> None:
    canvas.write(say("picture-market"), 300, y, "blush", size=32, max_width=240, align="right")
    for x, card in zip(centres(MARKET_SIZE, CENTRE, 74), spread(cards), strict=False):
        canvas.paste_centred(tile(card, 68), x, y)
