"""A table's public message: its lobby, then its board. Built from the spectator's view alone."""

from cogs.screens.scene import Scene, timestamp
from cogs.tap import MENU, Tap
from cogs.wire.screen import Button, Option, Picture, Row, Screen, Select, Style, lines
from data import lobby
from rules.ai import LEVELS

RECENT = 3


def board(scene: Scene) -> Screen:
    table = scene.table
    if table.phase == "lobby":
        return _lobby(scene)
    if table.state is None:
        return broken_up(scene)
    view = table.view(None)
    rows: list[Row] = [scene.after_buttons]
    if not table.ending:
        buttons = [
            scene.button("play", Style.PRIMARY, scene.game.emoji),
            scene.rules_button,
            *scene.late_buttons,
        ]
        if any(seat.away and not seat.resigned for seat in table.seats):
            buttons.append(scene.button("return", Style.GOOD))
        rows = [buttons, scene.menu("board", "words", "resign")]
    return scene.screen(
        f"### {scene.game.telling.heading(view, scene.say)}",
        scene.position(view),
        lines(*scene.recent(view, RECENT), scene.standing(view)),
        rows,
    )


def broken_up(scene: Scene) -> Screen:
    return scene.screen("", None, scene.say(f"lobby-{scene.table.phase}", game=scene.title))


def level_picker(scene: Scene) -> Screen:
    table, say = scene.table, scene.say
    computers = lobby.count_computers(table)
    buttons = [Button(say(f"level-{level}"), Tap("computer", table.id, computers, level)) for level in LEVELS]
    return scene.screen("", None, say("pick-level"), [buttons])


def lobby_buttons(scene: Scene) -> list[Button]:
    """For someone who has a seat."""
    table = scene.table
    ready = sum(not seat.invited for seat in table.seats) in table.game.players
    buttons = [] if lobby.full(table) else [scene.button("add-computer", emoji="🤖")]
    return [*buttons, scene.button("start", Style.GOOD if ready else Style.PLAIN)]


def host_menus(scene: Scene, host: int) -> list[Row]:
    table, say = scene.table, scene.say
    menus: list[Row] = []
    others = [
        Option(name, Tap("remove", table.id, table.version, str(index)).id)
        for index, name in enumerate(scene.names)
        if table.seats[index].user != host
    ]
    if others:
        menus.append(Select(say("pick-removal"), others))
    for name, (current, values) in lobby.terms(table).items():
        options = [
            Option(
                say(f"{name}-{value}"), Tap("term", table.id, 0, f"{name} {value}").id, "", value == current
            )
            for value in values
        ]
        menus.append(Select(say(f"option-{name}"), options, Tap(MENU.verb, text=name)))
    return menus


def invitation_buttons(scene: Scene) -> list[Button]:
    return [scene.button("accept", Style.GOOD), scene.button("decline")]


def _lobby(scene: Scene) -> Screen:
    table, say = scene.table, scene.say
    players = table.game.players
    seats = [
        say("lobby-invited" if seat.invited else "lobby-seated", name=name)
        for seat, name in zip(table.seats, scene.written, strict=True)
    ]
    terms = [
        say(f"pace-{table.pace}-means"),
        *(say(f"{key}-{value}-means") for key, value in table.options.items()),
    ]
    invited = any(seat.invited for seat in table.seats)
    last_row = [scene.button("manage"), scene.button("cancel"), scene.rules_button]
    rows: list[Row] = [invitation_buttons(scene)] if invited else []
    if not (invited and len(players) == 1):
        rows.append([scene.button("join", Style.PRIMARY), scene.button("leave"), *lobby_buttons(scene)])
    return scene.screen(
        f"### {say('lobby-rematch' if table.rematch_of else 'lobby-heading', game=scene.title)}",
        Picture(scene.game.pictures.cover, (say,), say(f"{table.game.name}-pitch")),
        lines(
            say(
                "lobby-seats", taken=len(table.seats), fewest=players[0], most=players[-1], range=len(players)
            ),
            *seats,
            f"-# {' '.join(terms)} {say('lobby-lapses', when=timestamp(table.expiry(scene.now) or 0))}",
        ),
        [*rows, last_row],
    )
