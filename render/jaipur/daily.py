"""The small card of a daily round. It shows nothing of the deal."""

from render.catalogue import Say
from render.engine.canvas import Canvas
from render.engine.layout import WIDTH
from render.engine.svg import art
from render.jaipur import bazaar

_HEIGHT = 330


def card(date: str, margin: int, won: bool, streak: int, say: Say) -> bytes:
    canvas = Canvas(_HEIGHT, "plum")
    canvas.paste(art("awning", WIDTH), 0, 0)
    canvas.paste_centred(art("seal" if won else "camel", 190), 150, 186)
    canvas.write(f"{margin:+}", 410, 186, "lemon" if won else "cream", size=130, max_width=270)
    canvas.write(date, 780, 140, "cream", size=54, max_width=390)
    canvas.write(say("picture-streak", count=streak), 780, 230, "blush", size=54, max_width=390)
    bazaar.border(canvas, _HEIGHT - bazaar.BORDER_HEIGHT)
    return canvas.to_png()
