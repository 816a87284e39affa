"""A cup's pictures: its standings, the tables of one round, or the last rounds of a bracket."""

from collections.abc import Sequence
from math import ceil

from msgspec import Struct

from render.engine.canvas import Canvas
from render.engine.layout import CENTRE, WIDTH
from render.engine.lettering import fits
from render.engine.svg import art, plaque
from render.labels import NARROWEST_NAME

_HEAD_HEIGHT = 96
_BORDER = 6
_MARGIN = 12
_BODY_HEIGHT = 870  # at most, since a chat shrinks a picture that is taller than it is wide
_TALLEST_LINE = 76
_CARD_GAP = 10
_NAME_WIDTH = NARROWEST_NAME + 16
_MOST_COLUMNS = 4
_ROWS_BY_COLUMNS = {1: 12, 2: 36, 3: 66}  # the most that standings of so many columns hold


class Row(Struct, frozen=True):
    entrant: int
    points: int
    is_in: bool


class Card(Struct, frozen=True):
    """One fixture."""

    entrants: tuple[int | None, ...]  # None where it is not yet known who will play
    through: tuple[int, ...] = ()  # once it is decided


def has_room(name: str, players: int) -> bool:
    return fits(name, _NAME_WIDTH)


def standings(title: str, names: Sequence[str], rows: Sequence[Row], champion: int | None) -> bytes:
    columns = next(count for count, most in _ROWS_BY_COLUMNS.items() if len(rows) <= most)
    lines = ceil(len(rows) / columns)
    height, width = min(_BODY_HEIGHT // lines, _TALLEST_LINE), (WIDTH - 2 * _MARGIN) // columns
    canvas = _sheet(title, lines * height)
    for index, row in enumerate(rows):
        column, line = divmod(index, lines)
        left, top = _MARGIN + column * width, _HEAD_HEIGHT + line * height
        _standing(
            canvas, _Box(left + 3, top, width - 6, height - 3), index + 1, names[row.entrant], row, champion
        )
    return canvas.to_png()


def tables(title: str, names: Sequence[str], cards: Sequence[Card], champion: int | None) -> bytes:
    seats = max(len(card.entrants) for card in cards)
    columns = min(ceil(len(cards) ** 0.5), _MOST_COLUMNS)
    rows = ceil(len(cards) / columns)
    line = min((_BODY_HEIGHT // rows - _CARD_GAP) // seats, _TALLEST_LINE)
    pitch, width = line * seats + _CARD_GAP, (WIDTH - 2 * _MARGIN) // columns
    canvas = _sheet(title, rows * pitch)
    for index, card in enumerate(cards):
        row, column = divmod(index, columns)
        box = _Box(_MARGIN + column * width + 4, _HEAD_HEIGHT + row * pitch, width - 8, line)
        _card(canvas, box, card, names, champion)
    return canvas.to_png()


def bracket(
    title: str, names: Sequence[str], rounds: Sequence[Sequence[Card]], champion: int | None
) -> bytes:
    """Two or three rounds of duels, from left to right."""
    line, elbow = 66, 18
    height = len(rounds[0]) * (2 * line + 2 * _CARD_GAP)
    pitch = (WIDTH - 2 * _MARGIN + 2 * elbow) // len(rounds)
    width, canvas = pitch - 2 * elbow, _sheet(title, height)
    for column, cards in enumerate(rounds):
        left, share = _MARGIN + column * pitch, height // len(cards)
        for index, card in enumerate(cards):
            y = _HEAD_HEIGHT + index * share + share // 2
            if column:  # Lines lead here from the two cards before.
                canvas.fill("steel", left - elbow - 2, y - share // 4 - 2, 4, share // 2 + 4)
                canvas.fill("steel", left - elbow, y - 2, elbow, 4)
            if len(cards) > 1:
                canvas.fill("steel", left + width, y - 2, elbow, 4)
            _card(canvas, _Box(left, y - line * len(card.entrants) // 2, width, line), card, names, champion)
    return canvas.to_png()


class _Box(Struct, frozen=True):
    """One line's place."""

    left: int
    top: int
    width: int
    height: int

    @property
    def text_size(self) -> int:
        return max(30, min(self.height * 2 // 3, 44))


def _sheet(title: str, body_height: int) -> Canvas:
    height = _HEAD_HEIGHT + body_height + _MARGIN + _BORDER
    canvas = Canvas(height, "night")
    for top in (0, height - _BORDER):
        canvas.fill("gold", 0, top, WIDTH, _BORDER)
    canvas.write(title, CENTRE, _HEAD_HEIGHT // 2, "lemon", size=48)
    return canvas


def _standing(canvas: Canvas, box: _Box, place: int, name: str, row: Row, champion: int | None) -> None:
    won, size, y = row.entrant == champion, box.text_size, box.top + box.height // 2
    canvas.fill("lemon" if won else "indigo", box.left, box.top, box.width, box.height)
    colour, figure = "ink" if won else "cream", size * 5 // 4
    if won:
        canvas.paste_centred(art("crown", figure), box.left + 8 + figure // 2, y)
    elif row.is_in:
        canvas.write(place, box.left + 8 + figure, y, "silver", size=size, align="right")
    else:
        canvas.paste_centred(art("no", size - 4), box.left + 8 + figure // 2, y)
    left, right = box.left + figure + 20, box.left + box.width - 10
    canvas.write(name, left, y, colour, size=size, max_width=right - left - figure - 10, align="left")
    canvas.write(row.points, right, y, "ink" if won else "lemon", size=size, align="right")


def _card(canvas: Canvas, box: _Box, card: Card, names: Sequence[str], champion: int | None) -> None:
    """`box` is that of its first line. Whoever goes on has a mark as well as a colour."""
    canvas.paste(plaque(box.width, box.height * len(card.entrants), "indigo", "dusk"), box.left, box.top)
    mark, right = box.text_size, box.left + box.width - 10
    for index, entrant in enumerate(card.entrants):
        y = box.top + index * box.height + box.height // 2
        if entrant is None:
            canvas.write("?", box.left + 14, y, "steel", size=box.text_size, align="left")
            continue
        colour = "steel" if card.through else "cream"
        if entrant in card.through:
            colour = "lemon"
            canvas.paste_centred(
                art("crown" if entrant == champion else "yes", mark - 2), right - mark // 2, y
            )
        width = box.width - mark - 20
        canvas.write(
            names[entrant], box.left + 11, y, colour, size=box.text_size, max_width=width, align="left"
        )
