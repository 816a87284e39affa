"""The rule pages."""

from cogs.hosted import Hosted
from cogs.tap import Tap
from cogs.wire.screen import Button, Picture, Screen, Style
from render.catalogue import Say
from rules.game import Refusal

PAGES = 4


def lesson(game: Hosted, page: int, say: Say) -> Screen:
    if page >= PAGES:
        raise Refusal("no-such-button")
    name = game.rules.name
    key = f"{name}-rules-{page + 1}"
    buttons = [Button(say("button-back"), Tap("page", 0, page - 1, name))] if page else []
    if page + 1 < PAGES:
        buttons.append(Button(say("button-next"), Tap("page", 0, page + 1, name), Style.PRIMARY))
    return Screen(
        f"### {say(f'game-{name}')} {page + 1}/{PAGES} · {say(f'{key}-title')}",
        Picture(game.pictures.rule_page, (page, say), say(f"{key}-alt")),
        say(key),
        [buttons],
        game.accent,
    )
