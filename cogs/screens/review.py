"""A review's advice, and the positions of its costly moves."""

from collections.abc import Sequence
from typing import NamedTuple

from cogs.core.screen import Button, Picture, Row, Screen, Style, lines, rows_of
from cogs.core.tap import Tap
from cogs.screens.advice import comparison, recommendation
from cogs.screens.game_ui import AnyGameUI, Taps
from cogs.screens.scene import Scene
from rules.ai.appraisal import Appraisal, accuracy

MISTAKES_SHOWN = 3
SMALL_LUCK = 0.02  # Less than this is within the estimate's noise.


class Judged(NamedTuple):
    """One of a player's moves, where they had a choice."""

    decision: int  # its number among all of theirs
    step: int  # in the game's history
    round: int
    appraisal: Appraisal


class Coaching(NamedTuple):
    moves: list[Judged]
    luck: dict[int, float]  # by round

    def accuracy(self, game: AnyGameUI) -> float:
        assert game.coach
        return accuracy([one.appraisal for one in self.moves], game.coach.worst_loss)

    @property
    def mistakes(self) -> list[Judged]:
        found = [one for one in self.moves if one.appraisal.loss]
        return sorted(found, key=lambda one: -one.appraisal.gap)[:MISTAKES_SHOWN]


def summary(scene: Scene, coaching: Coaching, head: str, picture: Picture | None, lead: str) -> Screen:
    say, game = scene.say, scene.game
    if not (coaching.moves and game.coach):
        return scene.screen(head, picture, lead or say("review-no-choices"))
    told = [say("review-accuracy", percent=round(100 * coaching.accuracy(game)), moves=len(coaching.moves))]
    told += [_luck(scene, number, luck) for number, luck in coaching.luck.items()]
    told.append(say("review-mistakes" if coaching.mistakes else "review-clean"))
    buttons = []
    for number, (decision, _, round_number, appraisal) in enumerate(coaching.mistakes, 1):
        move = game.coach.advice(appraisal.move, say)
        told.append(
            say("review-mistake", number=number, round=round_number, move=move, percent=appraisal.percent)
        )
        buttons.append(Button(say("button-mistake", number=number), Tap("mistake", scene.table.id, decision)))
    told.append(say(f"{game.name}-review-means"))
    return scene.screen(head, picture, lines(lead, *told), rows_of(buttons))


def mistake(scene: Scene, decision: int, view: object, played: Appraisal) -> Screen:
    """Here and below, the scene is the table as it stood before the move."""
    told = lines(scene.say("review-you-chose"), comparison(scene.game, view, played, scene.say))
    return _position(scene, view, told, [_ways_on(scene, decision)])


def retry(scene: Scene, decision: int, view: object, draft: str) -> Screen:
    taps = Taps(scene.table.id, decision, verb_prefix="retry-")
    prompt, rows = scene.game.controls(view, draft, taps, scene.say)
    return _position(scene, view, lines(*scene.game.text.private(view, scene.say), prompt), rows)


def verdict(
    scene: Scene, decision: int, view: object, tried: Appraisal, played: Appraisal, is_best: bool
) -> Screen:
    game, say = scene.game, scene.say
    assert game.coach
    if is_best:
        told = f"{say('review-found-it')} {game.coach.reason(tried.move, view, say)}"
    else:
        told = comparison(game, view, tried, say)
    before = f"-# {say('review-you-chose')} {comparison(game, view, played, say)}"
    return _position(
        scene, view, lines(told, "" if tried.move == played.move else before), [_ways_on(scene, decision)]
    )


def answer(scene: Scene, decision: int, view: object, appraisals: Sequence[Appraisal]) -> Screen:
    told = recommendation(scene.game, view, appraisals, scene.say)
    return _position(scene, view, told, [_ways_on(scene, decision)[:1]])


def _position(scene: Scene, view: object, body: str, rows: Sequence[Row]) -> Screen:
    return scene.screen(lines(scene.heading(view), scene.latest(view)), scene.position(view), body, rows)


def _ways_on(scene: Scene, decision: int) -> list[Button]:
    again = Button(scene.say("button-try-again"), Tap("retry-draft", scene.table.id, decision), Style.PRIMARY)
    return [again, scene.button("best-move", turn=decision)]


def _luck(scene: Scene, number: int, luck: float) -> str:
    if abs(luck) < SMALL_LUCK:
        return scene.say("review-luck-even", round=number)
    key = "review-luck-good" if luck > 0 else "review-luck-bad"
    return scene.say(key, round=number, percent=min(round(100 * abs(luck)), 99))
