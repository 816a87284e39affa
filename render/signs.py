"""The signs and the seats' emblems, which look the same in every game and in the charts."""

from render.engine.canvas import Canvas
from render.engine.sprite import Sprite
from render.engine.svg import art, plaque

SEAT_COLOURS = ("coral", "sky", "lime", "lilac", "gold", "white")


def emblem(seat: int, width: int) -> Sprite:
    """Each seat has its own shape as well as its own colour."""
    return art(f"seat-{seat}", width, SEAT_COLOURS[seat])


def sign(canvas: Canvas, text: str, x: int, y: int, width: int, height: int = 52) -> None:
    canvas.paste_centred(plaque(width, height, "night", "gold"), x, y)
    canvas.write(text, x, y, "cream", max_width=width - 22)
