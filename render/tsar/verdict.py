"""The outcome of an election: the courtier crowned or falling, and every ballot turned over."""

from collections.abc import Sequence
from itertools import islice
from math import ceil

from render.catalogue import Say
from render.engine.canvas import Canvas
from render.engine.layout import CENTRE, WIDTH, centres
from render.engine.lettering import MIN_SIZE, wrapped
from render.engine.sprite import Sprite
from render.engine.svg import ART_CACHE, art, fade_attribute, plaque, rasterise
from render.labels import piece_name
from rules.tsar.court import Courtier
from rules.tsar.round import Election

_STAGE_HEIGHT = 400
_STAGE_X, _STAGE_Y = 250, 210
_BALLOT_HEIGHT = 124
_BORDER_HEIGHT = 20  # of "castle-border" in art/castle.svg
_MOST_IN_A_ROW = 3


def picture(election: Election, names: Sequence[str], say: Say) -> Canvas:
    crowned, rows = all(election.ballots), ceil(len(names) / _MOST_IN_A_ROW)
    height = _STAGE_HEIGHT + rows * _BALLOT_HEIGHT + 8 + _BORDER_HEIGHT
    canvas = Canvas(height, "wine" if crowned else "night")
    if crowned:
        _crowning(canvas, election.candidate)
    else:
        _fall(canvas, election.candidate)
    text_x, text_width = 740, 480
    name = piece_name(election.candidate.word, say)
    canvas.write(name, text_x, _STAGE_Y - 80, "lemon", size=76, max_width=text_width)
    outcome = say("picture-long-live" if crowned else "picture-is-out")
    canvas.write(outcome, text_x, _STAGE_Y + 50, "cream", size=54, max_width=text_width)
    _ballots(canvas, election.ballots, names, rows)
    for top in (0, height - _BORDER_HEIGHT):
        canvas.paste(art("castle-border", WIDTH), 0, top)
    return canvas


def _crowning(canvas: Canvas, courtier: Courtier) -> None:
    canvas.paste_centred(art("rays", 490, "amber"), _STAGE_X, _STAGE_Y)
    canvas.paste_centred(art(courtier.word, 320), _STAGE_X, _STAGE_Y + 36)
    canvas.fill("gold", _STAGE_X - 190, _STAGE_Y + 166, 380, 12)
    canvas.paste_centred(art("crown", 140), _STAGE_X, _STAGE_Y - 116)


def _fall(canvas: Canvas, courtier: Courtier) -> None:
    canvas.paste_centred(art("throne", 130), 84, 96)
    canvas.paste_centred(_falling(courtier), _STAGE_X + 50, _STAGE_Y)
    canvas.paste_centred(art("no", 96), _STAGE_X - 130, _STAGE_Y + 110)


@ART_CACHE.memoize
def _falling(courtier: Courtier) -> Sprite:
    body = (
        '<path d="M14 60Q60 20 120 34M20 110Q50 78 92 80M70 14Q130 0 190 40" '
        'fill="none" stroke="steel" stroke-width="7"/>'
        f'<use href="#{courtier.word}" x="60" y="90" width="280" height="233" '
        f'transform="rotate(125 200 206)" {fade_attribute(True)}/>'
    )
    return rasterise(body, 380, 370)


def _ballots(canvas: Canvas, ballots: Sequence[bool], names: Sequence[str], rows: int) -> None:
    columns = ceil(len(names) / rows)
    width, voters = (WIDTH - 16) // columns, zip(ballots, names, strict=True)
    for row in range(rows):
        y = _STAGE_HEIGHT + row * _BALLOT_HEIGHT + _BALLOT_HEIGHT // 2
        in_row = list(islice(voters, columns))
        for x, (yes, name) in zip(centres(len(in_row), CENTRE, width), in_row, strict=True):
            left = x - width // 2
            canvas.paste_centred(plaque(width - 8, _BALLOT_HEIGHT - 8, "indigo" if yes else "cream"), x, y)
            canvas.paste_centred(art("yes-card" if yes else "no-card", 68), left + 50, y)
            colour = "cream" if yes else "ink"
            lines = wrapped(name, width - 110)
            size = 38 if lines == name else MIN_SIZE
            canvas.write(lines, left + 94, y, colour, size=size, max_width=width - 110, align="left")
