"""A lesson: a prepared game, played by the real rules on the real panel. Nothing of it is stored.

A game's lesson is a TOML file of the shape of `Lesson`. Step 3 is told by the sentence `GAME-lesson-3`,
or without a picture by `GAME-lesson-3-words`, if there is one.
"""

from collections import deque
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct, toml
from msgspec.structs import replace

from cogs.core.screen import Button, Picture, Row, Screen, Select, Style, lines
from cogs.core.tap import Tap
from cogs.screens import result
from cogs.screens.game_ui import AnyGameUI, Controls, Taps
from cogs.screens.scene import Scene
from data.model import acts
from data.model.moment import Moment
from data.model.table import Seat, Table
from render.catalogue import ENGLISH
from render.user_text import capitalised

LEARNER = 0  # the seat
MARK = "👉"
MOST_ROWS = 3  # of buttons that fit on a phone below a picture and a step's text


class LessonStep(Struct, frozen=True, forbid_unknown_fields=True):
    move: str = ""  # for the learner to try. Without one, they tap Next.
    then: tuple[str, ...] = ()  # the moves up to the next step, each by the last of the awaited seats
    shows: Literal["position", "turning-point", "result"] = "position"


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    seed: int
    players: int
    steps: tuple[LessonStep, ...]


@cache
def load(path: Path) -> Lesson:
    return toml.decode(path.read_bytes(), type=Lesson)


def table_at(game: AnyGameUI, lesson: Lesson, number: int, learner: Seat) -> Table:
    """The game as it stands when step `number`, counted from 0, begins."""
    seats, never = (learner, *[Seat(level="easy")] * (lesson.players - 1)), Moment(0, 0)
    table = acts.dealt(Table(0, game.rules, 0, 0, ENGLISH, "live", {}, seats, never, never), lesson.seed)
    for step in lesson.steps[:number]:
        for move in filter(None, (step.move, *step.then)):
            seat = table.waiting.seats[-1]
            table = acts.apply(table, acts.Act("move" if seat == LEARNER else "computer", seat, move))
    return table


class Progress(NamedTuple):
    """Where a learner is in a lesson."""

    step: int
    draft: str = ""
    strayed: bool = False  # They have just tried another move.


def screen(scene: Scene, lesson: Lesson, progress: Progress, in_words: bool, own_table: int | None) -> Screen:
    """`own_table` is a real game that the learner has running here, to which the last step leads back."""
    number, draft = progress.step, progress.draft
    game, say, step, view = scene.game, scene.say, lesson.steps[number], scene.table.view(LEARNER)
    assert game.coach
    heading = say("lesson-heading", game=scene.title, step=number + 1, steps=len(lesson.steps))
    head = lines(f"### 🎓 {heading}", scene.latest(view) if step.shows == "position" else "")
    key = f"{game.name}-lesson-{number + 1}"
    idea = say(f"{key}-words" if in_words and say.has(f"{key}-words") else key)
    if not step.move:
        return scene.screen(head, _picture(scene, step), idea, [_ways_on(scene, lesson, number, own_table)])
    move = game.rules.read(step.move)
    taps = Taps(0, number, verb_prefix="lesson-", text_prefix=f"{game.name} ")
    prompt, rows = _marked(scene, game.controls(view, draft, taps, say), taps, move)
    task = f"{MARK} **{capitalised(game.coach.advice(move, say))}**"
    if draft:
        return scene.screen(head, scene.position(view), lines(task, prompt), rows)
    if len(rows) > MOST_ROWS and not in_words:
        rows = [row for row in rows if _has_mark(row)]
    told = say("lesson-strayed") if progress.strayed else idea
    return scene.screen(head, scene.position(view), lines(told, task), rows)


def _picture(scene: Scene, step: LessonStep) -> Picture | None:
    if step.shows == "result":
        picture = result.round_picture(scene, 0)
        told = scene.game.text.result(scene.table.results[0], scene.names.short, scene.names.short, scene.say)
        return replace(picture, alt=lines(*told).replace("**", "").replace("-# ", ""))
    return scene.turning_point if step.shows == "turning-point" else scene.position(scene.table.view(LEARNER))


def _ways_on(scene: Scene, lesson: Lesson, number: int, own_table: int | None) -> list[Button]:
    say, name = scene.say, scene.game.name
    if number + 1 < len(lesson.steps):
        return [
            Button(
                f"{MARK} {say('button-next')}", Tap("lesson-draft", 0, number + 1, f"{name} "), Style.PRIMARY
            )
        ]
    if own_table:
        return [Button(say("button-to-panel"), Tap("play", own_table), Style.PRIMARY), scene.rules_button]
    play = Button(say("button-play-easy"), Tap.with_words("versus", 0, name, "easy", "live"), Style.PRIMARY)
    return [play, scene.rules_button]


def _marked(scene: Scene, controls: Controls, taps: Taps, move: object) -> Controls:
    wanted = _first_tap(scene, controls, taps, move)

    def mark(row: Row) -> Row:
        return row if isinstance(row, Select) else [_mark(one) if one.tap == wanted else one for one in row]

    return Controls(controls.prompt, list(map(mark, controls.rows)))


def _mark(button: Button) -> Button:
    in_words = button.in_words and f"{MARK} {button.in_words}"
    style = button.style if button.style is Style.DANGER else Style.GOOD
    return replace(button, label=f"{MARK} {button.label}", in_words=in_words, style=style)


def _has_mark(row: Row) -> bool:
    return not isinstance(row, Select) and any(button.label.startswith(MARK) for button in row)


def _first_tap(scene: Scene, controls: Controls, taps: Taps, move: object) -> Tap | None:
    """The first on the shortest way to the move, by a breadth-first search through the game's drafts."""
    game, view = scene.game, scene.table.view(LEARNER)
    queue, seen = deque((tap, tap) for tap in _offered(controls)), set[Tap]()
    while queue:
        first, tap = queue.popleft()
        text = tap.text.removeprefix(taps.text_prefix)
        if tap == taps.move(text):
            if game.read_order(text, view) == move:
                return first
        elif tap not in seen:
            seen.add(tap)
            queue.extend(
                (first, following) for following in _offered(game.controls(view, text, taps, scene.say))
            )
    return None


def _offered(controls: Controls) -> list[Tap]:
    return [
        one.tap for row in controls.rows if not isinstance(row, Select) for one in row if not one.disabled
    ]
