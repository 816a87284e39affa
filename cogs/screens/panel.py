"""A seat's private control. It is built from that seat's view alone."""

from cogs.core.screen import Button, Screen, Style, lines, rows_of
from cogs.screens import lobby, result
from cogs.screens.game_ui import Controls, Taps
from cogs.screens.scene import Scene


def panel(scene: Scene, user: int, draft: str = "") -> Screen:
    table, index = scene.table, scene.table.seat_of(user)
    if table.state is None or index is None:
        return lobby.private(scene, user)
    seat = table.seats[index]
    # Whoever has resigned is a spectator: later deals are not theirs to know.
    view = table.view(None if seat.resigned else index)
    head = " · ".join(filter(None, (scene.heading(view), scene.channel_mention)))
    rounds = len(table.scorings)
    unseen_round = result.round_text(scene, rounds - 1) if rounds > seat.results_seen else ""
    if table.ending:
        body = lines(unseen_round if table.ending == "played" else "", result.game_text(scene))
        return scene.screen(head, scene.position(view), body, [scene.after_game_buttons])

    controls = Controls("", [])
    if index in table.awaited:
        controls = scene.game.controls(view, draft, Taps(table.id, table.waiting.turn), scene.say)
    body = lines(
        *scene.recent(view, table.events - seat.events_seen),
        *([] if seat.resigned else scene.game.text.private(view, scene.say)),
        scene.status(view, index),
        controls.prompt,
    )
    rows = controls.rows if draft else [*controls.rows, *rows_of(_other_buttons(scene, index))]
    return scene.screen(lines(head, unseen_round), scene.position(view), body, rows)


def _other_buttons(scene: Scene, index: int) -> list[Button]:
    seat, refresh = scene.table.seats[index], scene.button("refresh", emoji="🔄")
    if seat.resigned:
        return [refresh, scene.rules_button]
    always = [scene.rules_button, scene.button("resign")]
    if seat.away:
        return [scene.button("return", Style.GOOD), *always]
    if index in scene.table.awaited:
        return always
    return [*scene.remedy_buttons, refresh, *always]
