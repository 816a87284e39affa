"""The players' boards on the castle's right tower, and the signs on its roof."""

from collections.abc import Sequence

from render.artwork import art, plaque
from render.canvas import Canvas, centres
from render.catalogue import Say
from render.lettering import folded
from render.signs import emblem, sign, title
from render.tsar.castle import CELLAR_TOP, ROOF, STOREY, TOWER
from rules.tsar.court import ROUNDS
from rules.tsar.match import View

SIGNS = (284, 704)
NAME_ROOM = 164


def players(
    canvas: Canvas,
    view: View,
    names: Sequence[str],
    winners: tuple[int, ...] | None,
    ballots: Sequence[bool | None],
    vetoes: Sequence[int] = (),
) -> None:
    castle = view.castle
    pitch = min(STOREY, (CELLAR_TOP - ROOF) // len(names))
    for seat, name in enumerate(names):
        awaited = winners is None and castle.candidate is None and seat == castle.to_move
        won = winners is not None and seat in winners
        top, ink = ROOF + seat * pitch, "ink" if awaited or won else "cream"
        inks = ("gold", "lemon") if awaited or won else ("indigo", "indigo")
        canvas.paste(plaque(188, pitch, *inks, 10), TOWER - 94, top)
        lines = folded(name, NAME_ROOM) if pitch == STOREY else name
        y = top + pitch - 27
        canvas.write(lines, TOWER, top + (pitch - 38) // 2 + 2, ink, room=NAME_ROOM)
        canvas.put(emblem(seat, 28), TOWER - 68, y)
        canvas.write(view.totals[seat], TOWER - 50, y, ink, size=34, align="left")
        if awaited or won:
            canvas.put(art("crown" if won else "pointer", 38), TOWER + 18, y)
        elif vetoes:
            for x in centres(vetoes[seat], TOWER + 20, 16, 40):
                canvas.put(art("no-card", 22), x, y)
        if ballots[seat] is not None:
            canvas.put(art("yes" if ballots[seat] else "no", 38), TOWER + 64, y)
    for storey in range(len(names), 5):
        canvas.put(art("tower-window", 100), TOWER, ROOF + storey * STOREY + 52)


def signs(canvas: Canvas, view: View, ended: bool, say: Say) -> None:
    castle = view.castle
    voting = castle.candidate is not None
    phase = "over" if ended else "election" if voting else "placement" if castle.placements else "ascent"
    heading = say("picture-round-of", number=view.number, rounds=ROUNDS)
    notice(canvas, 0, f"{heading}\n{say(f'picture-{phase}')}")
    if castle.tsar is not None:
        notice(canvas, 1, say("picture-long-live"))
    elif voting:
        notice(canvas, 1, say("picture-voted", count=view.voted, players=castle.players))
    elif view.election is not None:
        notice(canvas, 1, say("picture-vetoed", name=title(view.election.candidate.word, say)))


def notice(canvas: Canvas, side: int, text: str) -> None:
    sign(canvas, text, SIGNS[side], 220, 192, 84)


def no_cards(canvas: Canvas, view: View, say: Say) -> None:
    canvas.put(plaque(188, 104, "night", "gold"), TOWER, 216)
    canvas.write(say("picture-no-cards"), TOWER, 189, "cream", room=166)
    for index, x in enumerate(centres(view.allowance, TOWER, 41)):
        canvas.put(art("no-card" if index < view.vetoes else "spent-card", 36), x, 233)
