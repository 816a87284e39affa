"""The moment at the end of a round: who has won its seal, and by how much."""

from collections.abc import Sequence

from render.catalogue import Say
from render.engine.canvas import Canvas
from render.engine.layout import CENTRE, WIDTH
from render.engine.svg import art
from render.jaipur import bazaar
from render.jaipur.pieces import seals
from render.jaipur.traders import PLAQUE_WIDTH, SEAT_X, text_colour, trader_plaque
from rules.jaipur.match import Result

_STAGE_HEIGHT = 330
_PLAQUE_HEIGHT = 130
HEIGHT = _STAGE_HEIGHT + _PLAQUE_HEIGHT + 12 + bazaar.BORDER_HEIGHT


def draw(canvas: Canvas, result: Result, names: Sequence[str], say: Say) -> None:
    winner, x, y = result.score.winner, 240, 190
    canvas.paste_centred(art("rays", 480, "wine"), x, y)
    canvas.paste(art("awning", WIDTH), 0, 0)
    canvas.paste_centred(art(f"trader-{winner}", 220), x - 30, y)
    canvas.paste_centred(art("seal", 150), x + 100, y + 50)
    text_x = CENTRE + 230
    canvas.write(say("picture-round", number=result.number), text_x, y - 76, "blush", size=38)
    canvas.write(names[winner], text_x, y, "lemon", size=64, max_width=480)
    canvas.write(say("picture-wins-seal"), text_x, y + 76, "cream", size=46, max_width=480)
    for seat, name in enumerate(names):
        _score(canvas, result, seat, name)
    bazaar.border(canvas, HEIGHT - bazaar.BORDER_HEIGHT)


def _score(canvas: Canvas, result: Result, seat: int, name: str) -> None:
    won = seat == result.score.winner
    left, colour = SEAT_X[seat] - PLAQUE_WIDTH // 2, text_colour(highlighted=won)
    canvas.paste(trader_plaque(_PLAQUE_HEIGHT, highlighted=won), left, _STAGE_HEIGHT)
    canvas.write(name, left + 24, _STAGE_HEIGHT + 38, colour, size=36, max_width=270, align="left")
    seals(canvas, result.seals[seat], result.goal, left + 48, _STAGE_HEIGHT + 90, 48)
    y = _STAGE_HEIGHT + _PLAQUE_HEIGHT // 2
    canvas.paste_centred(art("rupees", 50), left + 324, y)
    canvas.write(
        result.score.takings[seat].rupees, left + 354, y, colour, size=64, max_width=116, align="left"
    )
