"""A table's public message: its lobby, then its board. It is built from the spectator's view alone."""

from cogs.core.screen import Option, Row, Screen, Select, Style, lines, rows_of
from cogs.core.tap import Tap
from cogs.screens import lobby
from cogs.screens.scene import Scene
from data.model.acts import RECENT

RECENT_ON_BOARD = 3
MENU_VERBS = ("board", "words", "resign")


def board(scene: Scene) -> Screen:
    table = scene.table
    if table.state is None:
        return lobby.public(scene)
    view = table.view(None)
    body = lines(*scene.recent(view, RECENT_ON_BOARD), scene.status(view))
    head = lines(scene.heading(view), f"-# {' · '.join(scene.names.markdown)}")
    return scene.screen(head, scene.turning_point or scene.position(view), body, _rows(scene))


def in_words(scene: Scene) -> Screen:
    """What the board shows, for a screen reader."""
    view = scene.table.view(None)
    body = lines(*scene.recent(view, RECENT), scene.status(view))
    return scene.screen("", scene.position(view), body).in_words()


def _rows(scene: Scene) -> list[Row]:
    table, say = scene.table, scene.say
    if table.ending:
        return [scene.after_game_buttons]
    buttons = [scene.play_button, scene.button("history"), scene.rules_button, *scene.remedy_buttons]
    if any(seat.away for seat in table.seats):
        buttons.append(scene.button("return", Style.GOOD))
    options = [Option(say(f"button-{verb}"), Tap(verb, table.id).id) for verb in MENU_VERBS]
    return [*rows_of(buttons), Select(say("menu-more"), options)]
