"""The layout that every game's cover and rule pages share."""

from render.engine.canvas import Canvas
from render.engine.layout import CENTRE, WIDTH
from render.engine.svg import art

RULE_PAGE_HEIGHT = 500
RULE_PAGE_MIDDLE = RULE_PAGE_HEIGHT // 2

# A plaque on a rule page either spans the page or stands in one of two columns.
FULL_WIDTH = 960
COLUMN_WIDTH = 474
LEFT_COLUMN = 257
RIGHT_COLUMN = WIDTH - LEFT_COLUMN
CAPTION_WIDTH = 440  # within a column


def cover_page(scene: str, game_name: str) -> bytes:
    sprite = art(scene, WIDTH)
    canvas = Canvas(sprite.height)
    canvas.paste(sprite, 0, 0)
    canvas.write(game_name, CENTRE, 260, "lemon", size=96, max_width=370, outline="ink")
    return canvas.to_png()


def blank_rule_page(border: str) -> Canvas:
    canvas = Canvas(RULE_PAGE_HEIGHT, "night")
    sprite = art(border, WIDTH)
    canvas.paste(sprite, 0, 0)
    canvas.paste(sprite, 0, RULE_PAGE_HEIGHT - sprite.height)
    return canvas
