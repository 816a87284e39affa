"""A seat's private control. Built from that seat's view alone."""

from cogs.hosted import Taps
from cogs.screens import board, result
from cogs.screens.scene import Scene
from cogs.wire.screen import Row, Screen, Style, lines, rows_of
from data import lobby


def panel(scene: Scene, user: int, draft: str = "") -> Screen:
    table, say, game = scene.table, scene.say, scene.game
    index = table.seat_of(user)
    if table.state is None or index is None:
        return _before_the_deal(scene, user)
    seat = table.seats[index]
    # Whoever has resigned is a spectator: later deals are not theirs to know.
    view = table.view(None if seat.resigned else index)
    head = f"### {game.telling.heading(view, say)}" + (scene.place and f" · {scene.place}")
    rounds = len(table.scorings)
    scored = result.round_text(scene, rounds - 1) if rounds > seat.results_seen else ""
    if table.ending:
        played_out = table.ending == "played"
        body = lines(scored if played_out else "", result.game_text(scene))
        return scene.screen(head, scene.position(view), body, [scene.after_buttons])

    prompt = ""
    rows: list[Row] = []
    buttons = [scene.rules_button]
    if index in table.awaited:
        prompt, rows = game.controls(view, draft, Taps(table.id, table.waiting.turn), say)
    elif seat.away:
        buttons.insert(0, scene.button("return", Style.GOOD))
    else:
        buttons = [
            *(scene.late_buttons if seat.present else ()),
            scene.button("refresh", emoji="🔄"),
            *buttons,
        ]
    if not draft:
        rows += rows_of(buttons if seat.resigned else [*buttons, scene.button("resign")])
    body = lines(
        *scene.recent(view, table.events - seat.events_seen),
        *(() if seat.resigned else game.telling.private(view, say)),
        scene.standing(view, index),
        prompt,
    )
    return scene.screen(lines(head, scored), scene.position(view), body, rows)


def _before_the_deal(scene: Scene, user: int) -> Screen:
    table, index = scene.table, scene.table.seat_of(user)
    if table.state is None and table.phase != "lobby":
        return board.broken_up(scene)
    if index is None:
        return scene.screen(
            "", None, scene.say("you-were-removed" if lobby.was_removed(table, user) else "you-left")
        )
    if table.seats[index].invited:
        return scene.screen("", None, scene.say("you-are-invited"), [board.invitation_buttons(scene)])
    text = scene.say("you-are-seated", game=scene.title, place=scene.place)
    buttons = board.lobby_buttons(scene) if len(table.game.players) > 1 else []
    rows = rows_of(buttons)
    if table.phase == "lobby" and user == lobby.seated(table)[0]:
        rows += board.host_menus(scene, user)
    return scene.screen("", None, text, rows)
