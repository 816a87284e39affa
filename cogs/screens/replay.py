"""One step of a finished game, with every secret shown."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from cogs.core.screen import Button, Picture, Screen, lines, rows_of
from cogs.core.tap import Tap
from cogs.screens import result
from cogs.screens.scene import Scene
from data.model.table import Table


class Frame(NamedTuple):
    table: Table
    scored: int | None = None  # A round's end is a frame of its own, before the next deal.


def replay(scene: Scene, history: Iterable[Table], step: int) -> Screen:
    frames = _frames(history)
    last = len(frames) - 1
    step = min(step, last)
    if (scored := frames[step].scored) is not None:
        picture, body = result.round_picture(scene, scored), result.round_text(scene, scored)
    else:
        picture, body = _position(replace(scene, table=frames[step].table))
    head = f"### {scene.say('replay-heading', game=scene.title, step=step, steps=last)}"
    results = [scene.button("daily-results", emoji="📅")] if scene.table.daily else []
    rows = [_step_buttons(scene, frames, step), *rows_of([*scene.review_buttons, *results])]
    return scene.screen(head, picture, lines(body, scene.outcome if step == last else ""), rows)


def _frames(history: Iterable[Table]) -> list[Frame]:
    """One for each turn, so that a whole election is one step."""
    frames: list[Frame] = []
    for table in history:
        shown = frames[-1].table if frames else None
        if shown and len(table.scorings) > len(shown.scorings):
            frames.append(Frame(table, len(table.scorings) - 1))
        elif shown and table.ending == "played":  # The last move of a game without rounds.
            frames.append(Frame(table))
        if not shown or (not table.ending and table.waiting.turn != shown.waiting.turn):
            frames.append(Frame(table))
    return frames


def _position(scene: Scene) -> tuple[Picture, str]:
    game, public = scene.game, scene.table.view(None)
    views = tuple(scene.table.view(seat) for seat in range(len(scene.table.seats)))
    secrets = [game.text.secrets(view, scene.names.markdown, scene.say) for view in views]
    picture = Picture(game.pictures.revealed, (views, scene.names.drawn, scene.say), scene.alt_text(public))
    return picture, lines(*scene.recent(public, 1), *(f"-# {one}" for one in secrets if one))


def _step_buttons(scene: Scene, frames: list[Frame], step: int) -> list[Button]:
    def button(name: str, emoji: str, target: int) -> Button:
        # The name keeps two buttons with the same target from having the same id.
        tap = Tap("step", scene.table.id, target, name)
        return Button(scene.say(f"button-{name}"), tap, emoji=emoji, disabled=target == step)

    last = len(frames) - 1
    round_ends = [index for index, frame in enumerate(frames) if frame.scored is not None]
    return [
        button("earlier", "⏮️", max((end + 1 for end in round_ends if end + 1 < step), default=0)),
        button("back", "◀️", max(step - 1, 0)),
        button("next", "▶️", min(step + 1, last)),
        button("later", "⏭️", min((end for end in round_ends if end > step), default=last)),
    ]
