"""The pages that teach a game's rules."""

from cogs.core.screen import Button, Picture, Screen, Style, rows_of
from cogs.core.tap import Tap
from cogs.screens.game_ui import AnyGameUI
from render.catalogue import Say


def rule_page(game: AnyGameUI, page: int, say: Say) -> Screen:
    """Pages count from 0. One with a picture has a sentence `-alt`."""
    key = f"{game.name}-rules-{page + 1}"
    buttons = []
    if page:
        buttons.append(Button(say("button-back"), Tap("page", 0, page - 1, game.name)))
    if page + 1 < game.rule_pages:
        buttons.append(Button(say("button-next"), Tap("page", 0, page + 1, game.name), Style.PRIMARY))
    picture = None
    if say.has(f"{key}-alt"):
        picture = Picture(game.pictures.rule_page, (page, say), say(f"{key}-alt"))
    head = f"### {say(f'game-{game.name}')} {page + 1}/{game.rule_pages} · {say(f'{key}-title')}"
    return Screen(head, picture, say(key), rows_of(buttons), game.accent)
