"""What a table shows before the deal."""

from cogs.core.screen import Button, Option, Picture, Row, Screen, Select, Style, lines, rows_of
from cogs.core.tap import MENU, Tap
from cogs.screens.game_ui import AnyGameUI
from cogs.screens.scene import Scene, timestamp
from data.model import lobby
from data.model.table import Table
from render.catalogue import Say
from rules.ai import LEVELS
from rules.game import Options


def public(scene: Scene) -> Screen:
    table, say, players = scene.table, scene.say, scene.table.game.players
    if table.phase != "lobby":
        return _broken_up(scene)
    taken = len(table.seats) - len(lobby.invited(table))
    count = say("lobby-seats", taken=taken, fewest=players[0], most=players[-1], range=len(players))
    seats = [
        say("lobby-invited" if seat.invited else "lobby-seated", name=name)
        for seat, name in zip(table.seats, scene.names.markdown, strict=True)
    ]
    small_print = [*_terms(scene), say("lobby-lapses", when=timestamp(table.expiry(scene.now) or 0))]
    return scene.screen(
        f"### {say(_heading_key(table), game=scene.title)}",
        Picture(scene.game.pictures.cover, (say,), say(f"{scene.game.name}-pitch")),
        lines(count, *seats, f"-# {' '.join(small_print)}"),
        _public_rows(scene),
    )


def private(scene: Scene, user: int) -> Screen:
    """A person's panel before the deal, or after it if they have no seat."""
    table, say = scene.table, scene.say
    if table.state is None and table.phase != "lobby":
        return _broken_up(scene)
    if user in lobby.invited(table):
        return scene.screen("", None, say("you-are-invited"), [invitation_buttons(scene)])
    if user not in lobby.seated(table):
        return scene.screen(
            "", None, say("you-were-removed" if lobby.was_removed(table, user) else "you-left")
        )
    buttons = [*_start_buttons(scene), scene.button("leave")] if len(table.game.players) > 1 else []
    rows = rows_of(buttons)
    if user == lobby.seated(table)[0]:
        rows = [*rows_of([*buttons, *_invite_buttons(scene)]), *_host_menus(scene, user)]
    return scene.screen("", None, say("you-are-seated", game=scene.title, place=scene.channel_mention), rows)


def level_picker(scene: Scene) -> Screen:
    table, say = scene.table, scene.say
    computers = lobby.count_computers(table)
    buttons = [Button(say(f"level-{level}"), Tap("computer", table.id, computers, level)) for level in LEVELS]
    return scene.screen("", None, say("pick-level"), [buttons])


def guest_picker(scene: Scene) -> Screen:
    table = scene.table
    menu = Select(scene.say("pick-guests"), (), Tap("guests", table.id), members=lobby.free_seats(table))
    return scene.screen("", None, scene.say("invite-whom", count=lobby.free_seats(table)), [menu])


def computer_offer(game: AnyGameUI, pace: str | None, options: Options, say: Say) -> Screen:
    """For someone who has challenged the bot itself."""
    buttons = [
        Button(
            say(f"level-{level}"),
            Tap.with_words("versus", 0, game.name, level, pace or "", *options.values()),
        )
        for level in LEVELS
    ]
    return Screen(body=say("challenge-me"), rows=[buttons], accent=game.accent)


def invitation_buttons(scene: Scene) -> list[Button]:
    return [scene.button("accept", Style.GOOD), scene.button("decline")]


def _broken_up(scene: Scene) -> Screen:
    return scene.screen("", None, scene.say(f"lobby-{scene.table.phase}", game=scene.title))


def _heading_key(table: Table) -> str:
    if table.rematch_of:
        return "lobby-rematch"
    return "lobby-challenge" if lobby.is_by_invitation(table) else "lobby-heading"


def _terms(scene: Scene) -> list[str]:
    table = scene.table
    keys = {name: f"{name}-{value}-means" for name, (value, _) in lobby.terms(table).items()}
    if len(table.seats) > 1 and lobby.count_computers(table) == len(table.seats) - 1:
        keys["pace"] = "lobby-no-clock"
    return [*(scene.say(key) for key in keys.values()), *_length(scene)]


def _length(scene: Scene) -> list[str]:
    table = scene.table
    length = scene.game.usual_length(table.options)
    if not length:
        return []
    if table.pace == "live":
        return [scene.say("lobby-minutes", count=length.live_minutes)]
    return [scene.say("lobby-days", count=length.slow_days)]


def _public_rows(scene: Scene) -> list[Row]:
    """While anyone is invited, those who have sat down find their other buttons on their panels."""
    table, hosts = scene.table, [scene.button("manage"), scene.button("cancel")]
    if lobby.invited(table):
        rules = [] if table.rematch_of else [scene.rules_button]
        return [[*invitation_buttons(scene), *_join_buttons(scene)], [*hosts, *rules]]
    return [
        [*_join_buttons(scene), scene.button("leave"), *_start_buttons(scene)],
        [*_invite_buttons(scene), *hosts, scene.rules_button],
    ]


def _invite_buttons(scene: Scene) -> list[Button]:
    return [] if lobby.full(scene.table) else [scene.button("invite")]


def _join_buttons(scene: Scene) -> list[Button]:
    table = scene.table
    style = Style.PLAIN if lobby.is_by_invitation(table) else Style.PRIMARY
    if not lobby.full(table):
        return [scene.button("join", style)]
    if table.has_computers:
        return [Button(scene.say("button-replace-computer"), Tap("join", table.id), style)]
    return []


def _start_buttons(scene: Scene) -> list[Button]:
    table = scene.table
    enough = len(table.seats) - len(lobby.invited(table)) in table.game.players
    start = scene.button("start", Style.GOOD if enough else Style.PLAIN)
    return [start] if lobby.full(table) else [scene.button("add-computer", emoji="🤖"), start]


def _host_menus(scene: Scene, host: int) -> list[Row]:
    table, say = scene.table, scene.say
    others = [
        Option(name, Tap("remove", table.id, table.version, str(index)).id)
        for index, name in enumerate(scene.names.full)
        if table.seats[index].user != host
    ]
    menus: list[Row] = [Select(say("pick-removal"), others)] if others else []
    for name, (current, values) in lobby.terms(table).items():
        options = [
            Option(
                say(f"{name}-{one}"), Tap.with_words("term", table.id, name, one).id, chosen=one == current
            )
            for one in values
        ]
        # Each menu needs an id of its own, although only its options' taps are read.
        menus.append(Select(say(f"pick-{name}"), options, Tap(MENU.verb, text=name)))
    return menus
