"""A seat's private control. It is built from that seat's view alone.

On a phone, all from the top of the picture to the last move button must be in view at once. So between
them stand only the last move and a prompt; `tools/panel_height.py` measures it.
"""

from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from cogs.core.screen import Button, Picture, Row, Screen, Select, Style, lines, rows_of
from cogs.core.tap import Tap
from cogs.screens import lobby, result
from cogs.screens.game_ui import Controls, Taps
from cogs.screens.scene import Scene
from data.store.people import Person
from rules.game import Refusal


class Draft(NamedTuple):
    """How far a player has got with a move."""

    turn: int
    text: str = ""
    is_whole: bool = False  # The text is then an order, which waits for their confirmation.
    hint: str = ""  # It takes the place of the question.


class Seen(NamedTuple):
    """The latest turning point at which a player has tapped Continue."""

    turn: int | None = None
    rounds: int = 0  # that had been scored by then


def panel(scene: Scene, person: Person, seen: Seen, draft: Draft | None = None) -> Screen:
    table, index = scene.table, scene.table.seat_of(person.user)
    if table.state is None or index is None:
        return lobby.private(scene, person.user)
    view = table.view_of(person.user)
    head = " · ".join(filter(None, (scene.heading(view), scene.channel_mention)))
    if table.ending:
        return _final(scene, head, view)
    if draft and (draft.turn != table.waiting.turn or index not in table.awaited):
        draft = None
    if not draft and (screen := _turning_point(scene, index, head, seen)):
        return screen

    controls = _controls(scene, person, view, draft) if index in table.awaited else None
    status = scene.status(view, index)
    if controls and not table.waiting.secret:
        head, status = lines(head, status), ""
    if person.words:
        moves = scene.recent(view, table.events - table.seats[index].events_seen)
    else:
        moves = [] if draft else [scene.latest(view)]
    private = [] if table.seats[index].resigned else scene.game.text.private(view, scene.say)
    prompt, rows = controls or Controls("", [])
    # A chat keeps a message's foot in place. So the second half of a double tap lands on something harmless
    # if the last row is either a confirmation or the other buttons, and Back stands just above those.
    if not (draft and _has_confirmation(rows[-1])):
        others = [*_other_buttons(scene, index), *_lesson_offer(scene, person)]
        rows = [*rows, *rows_of(_help_buttons(scene, index)), *rows_of(others)]
    return scene.screen(head, scene.position(view), lines(*moves, status, *private, prompt), rows)


def _final(scene: Scene, head: str, view: object) -> Screen:
    last, picture = len(scene.table.scorings) - 1, scene.position(view)
    if result.ends_game(scene.table, last) and not scene.table.results_above_panel:
        head, picture = lines(head, result.round_text(scene, last)), result.round_picture(scene, last)
    return scene.screen(head, picture, result.game_text(scene), [scene.after_game_buttons])


def _turning_point(scene: Scene, index: int, head: str, seen: Seen) -> Screen | None:
    """A scored round stays until its player has seen it, and any other turning point until play goes on."""
    table, seat, rounds = scene.table, scene.table.seats[index], len(scene.table.scorings)
    picture: Picture | None = None if seen.turn == table.waiting.turn else scene.turning_point
    round_is_unseen = rounds > max(seat.results_seen, seen.rounds)
    # Whoever is gone makes no move that would count as having seen it.
    if round_is_unseen and (seat.present or (picture and not table.recent)):
        if not table.results_above_panel:
            head = lines(head, result.round_text(scene, rounds - 1))
        if not (table.results_above_panel and picture):
            picture = result.round_picture(scene, rounds - 1)
    if not picture:
        return None
    tap = Tap("continue", table.id, table.waiting.turn, str(rounds))
    go_on = Button(scene.say("button-continue"), tap, Style.PRIMARY)
    view = table.view(None)
    body = lines(*scene.recent(view, 1), scene.status(view, index))
    last_row = [go_on]
    if round_is_unseen and table.is_solo and scene.game.coach:
        last_row.append(scene.round_review_button(rounds))
    return scene.screen(head, picture, body, [*rows_of(_other_buttons(scene, index)), last_row])


def _controls(scene: Scene, person: Person, view: object, draft: Draft | None) -> Controls:
    table, game, say = scene.table, scene.game, scene.say
    taps = Taps(table.id, table.waiting.turn, person.confirms_moves(table.pace), table.pace == "slow")
    if draft and not draft.is_whole:
        return game.controls(view, draft.text, taps, say)
    with suppress(Refusal):  # An order that is no legal move leads back to those that are.
        if draft and (move := game.read_order(draft.text, view)) in table.game.moves(view):
            return Controls(
                draft.hint or game.question(move, view, say), [taps.confirm_or_back(draft.text, say)]
            )
    return game.controls(view, "", taps, say)


def _has_confirmation(row: Row) -> bool:
    return not isinstance(row, Select) and any(button.tap.verb == "move" for button in row)


def _help_buttons(scene: Scene, index: int) -> list[Button]:
    table = scene.table
    if not (table.allows_help and scene.game.coach):
        return []
    hint = scene.button("hint", emoji="💡", turn=table.waiting.turn)
    undo = scene.button("undo", emoji="↩️", turn=table.seats[index].moves)
    return [replace(hint, disabled=index not in table.awaited), replace(undo, disabled=not table.before_move)]


def _lesson_offer(scene: Scene, person: Person) -> list[Button]:
    if not scene.game.coach or scene.game.name in person.knows:
        return []
    return [Button(scene.say("button-learn"), Tap("learn", text=scene.game.name), Style.GOOD, "🎓")]


def _other_buttons(scene: Scene, index: int) -> list[Button]:
    seat, refresh = scene.table.seats[index], scene.button("refresh")
    always = [scene.button("history"), scene.rules_button]
    if seat.resigned:
        return [*always, refresh]
    always.append(scene.button("resign"))
    if seat.away:
        return [scene.button("return", Style.GOOD), *always]
    if len(scene.table.present) > 1:
        always = [*scene.game.side_buttons(scene.table.id, scene.say), *always]
    if index in scene.table.awaited:
        return always
    return [*scene.remedy_buttons, *always, refresh]
