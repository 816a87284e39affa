"""Small devices that every game's pictures share."""

from render.catalogue import Say
from render.engine.canvas import CENTRE, Canvas
from render.engine.sprite import WIDTH, Sprite
from render.engine.svg import art, plaque
from render.text import capitalised

SEAT_INKS = ("coral", "sky", "lime", "lilac", "gold", "white")
RULE_PAGE_HEIGHT = 500


def emblem(seat: int, width: int) -> Sprite:
    return art(f"seat-{seat}", width, SEAT_INKS[seat])


def title(word: str, say: Say) -> str:
    """A card's or courtier's name, standing alone."""
    return capitalised(say.name(word))


def sign(canvas: Canvas, text: str, x: int, y: int, width: int, height: int = 52, size: int = 30) -> None:
    canvas.put(plaque(width, height, "night", "gold"), x, y)
    canvas.write(text, x, y, "cream", size=size, room=width - 22)


def title_page(scene: str, name: str) -> bytes:
    sprite = art(scene, WIDTH)
    canvas = Canvas(sprite.height)
    canvas.paste(sprite, 0, 0)
    canvas.write(name, CENTRE, 260, "lemon", size=96, room=370, outline="ink")
    return canvas.png()


def blank_rule_page(border: str) -> Canvas:
    canvas = Canvas(RULE_PAGE_HEIGHT, "night")
    sprite = art(border, WIDTH)
    canvas.paste(sprite, 0, 0)
    canvas.paste(sprite, 0, RULE_PAGE_HEIGHT - sprite.height)
    return canvas
