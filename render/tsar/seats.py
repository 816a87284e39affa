"""The players' boards on the castle's right tower, and the signs on its roof."""

from collections.abc import Sequence

from render.catalogue import Say
from render.engine.canvas import Canvas, centres
from render.engine.lettering import folded
from render.engine.svg import art, plaque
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
    """`vetoes` is for a replay, which also shows the emblems that key the lists."""
    castle = view.castle
    pitch = min(STOREY, (CELLAR_TOP - ROOF) // len(names))
    for seat, name in enumerate(names):
        awaited = winners is None and castle.candidate is None and seat == castle.to_move
        won = winners is not None and seat in winners
        top, lit = ROOF + seat * pitch, awaited or won
        ink, y = "ink" if awaited else "cream", top + pitch - 27
        inks = ("wine", "gold") if won else ("lemon", "red") if awaited else ("night", "dusk")
        canvas.paste(plaque(190, pitch, *inks, 2), TOWER - 95, top)
        lines = folded(name, NAME_ROOM) if pitch == STOREY else name
        canvas.write(lines, TOWER, top + (pitch - 38) // 2 + 1, ink, room=NAME_ROOM)
        if lit:
            canvas.put(art("crown" if won else "pointer", 34), TOWER - 71, y)
        canvas.put(emblem(seat, 28) if vetoes else art("points", 28), TOWER - 39, y)
        canvas.write(view.totals[seat], TOWER - 23, y, ink, size=34, align="left")
        if vetoes:
            canvas.put(plaque(28, 38, "red", radius=6), TOWER + 38, y)
            canvas.write(vetoes[seat], TOWER + 38, y, "white")
        if ballots[seat] is not None:
            canvas.put(art("yes" if ballots[seat] else "no", 36), TOWER + 70, y)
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
    elif voting and not ended:
        notice(canvas, 1, say("picture-voted", count=view.voted, players=castle.players))
    elif view.election is not None and not voting:
        notice(canvas, 1, say("picture-vetoed", name=title(view.election.candidate.word, say)))


def notice(canvas: Canvas, side: int, text: str) -> None:
    sign(canvas, text, SIGNS[side], 220, 192, 84)


def no_cards(canvas: Canvas, view: View, say: Say) -> None:
    canvas.put(plaque(188, 104, "night", "gold"), TOWER, 216)
    canvas.write(say("picture-no-cards"), TOWER, 189, "cream", room=166)
    for index, x in enumerate(centres(view.allowance, TOWER, 41)):
        canvas.put(art("no-card" if index < view.vetoes else "spent-card", 36), x, 233)
