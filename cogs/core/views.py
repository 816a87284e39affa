"""Turning a screen into what discord.py sends."""

import io
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import discord
from discord import ui

from cogs.core.screen import Button, Row, Screen, Select
from render.user_text import clipped

FILENAME = "durbar.png"
ALT_LIMIT = 1024

OwnEmoji = Mapping[str, discord.PartialEmoji]  # those that are uploaded, by the key that a button asks for


@contextmanager
def message_arguments(
    screen: Screen, png: bytes | None, own: OwnEmoji, *, editing: bool
) -> Iterator[dict[str, Any]]:
    """The keyword arguments for any of the library's methods that send or edit a message."""
    if png is None:
        screen = screen.in_words()
    users = [discord.Object(user) for user in screen.mentions]
    view = build_view(screen, own)
    arguments: dict[str, Any] = {
        "view": view,
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=False, users=users, replied_user=False
        ),
    }
    if screen.is_plain:
        arguments["content"] = screen.body
    files = []
    if screen.picture and png:
        files.append(discord.File(io.BytesIO(png), FILENAME, description=_alt(screen)))
    if screen.file:
        files.append(discord.File(io.BytesIO(screen.file.content), screen.file.name))
    if editing or files:
        arguments["attachments" if editing else "files"] = files
    try:
        yield arguments
    finally:
        _take_apart(view)
        for file in files:
            file.close()
            # The library leaves the stream in a reference cycle, where a burst's pictures would pile up.
            file.fp.close()


def build_view(screen: Screen, own: OwnEmoji) -> ui.View | ui.LayoutView:
    view = _plain_view(screen, own) if screen.is_plain else _layout_view(screen, own)
    view.stop()  # The library does not store a finished view. Its taps reach the router instead.
    return view


def _take_apart(view: ui.View | ui.LayoutView) -> None:
    """Its items refer back to it, so whole views would pile up until a full garbage collection."""
    for item in list(view.walk_children()):
        if isinstance(item, ui.Container | ui.ActionRow):
            item.clear_items()
    view.clear_items()


def _plain_view(screen: Screen, own: OwnEmoji) -> ui.View:
    view = ui.View(timeout=None)
    for row in screen.rows:
        for item in _items(row, own):
            view.add_item(item)
    return view


def _layout_view(screen: Screen, own: OwnEmoji) -> ui.LayoutView:
    parts: list[ui.Item[Any]] = []
    if screen.head:
        parts.append(ui.TextDisplay(screen.head))
    if screen.picture:
        image = discord.MediaGalleryItem(f"attachment://{FILENAME}", description=_alt(screen))
        parts.append(ui.MediaGallery(image))
    if screen.body:
        parts.append(ui.TextDisplay(screen.body))
    parts += [ui.ActionRow(*_items(row, own)) for row in screen.rows]
    return ui.LayoutView(timeout=None).add_item(ui.Container(*parts, accent_colour=screen.accent))


def _items(row: Row, own: OwnEmoji) -> list[ui.Item[Any]]:
    return [_select(row)] if isinstance(row, Select) else [_button(button, own) for button in row]


def _button(button: Button, own: OwnEmoji) -> ui.Button[Any]:
    return ui.Button(
        style=discord.ButtonStyle(button.style),
        label=button.label,
        custom_id=button.tap.id,
        emoji=own.get(button.art) or _emoji(button.emoji),
        disabled=button.disabled,
    )


def _select(select: Select) -> ui.Item[Any]:
    if select.members:
        return ui.UserSelect(
            custom_id=select.tap.id, placeholder=select.placeholder, max_values=select.members
        )
    options = [
        discord.SelectOption(
            label=one.label,
            value=one.value,
            description=one.detail or None,
            emoji=_emoji(one.emoji),
            default=one.chosen,
        )
        for one in select.options
    ]
    return ui.Select(
        custom_id=select.tap.id,
        placeholder=select.placeholder,
        options=options,
    )


def _emoji(emoji: str) -> discord.PartialEmoji | None:
    return discord.PartialEmoji(name=emoji) if emoji else None


def _alt(screen: Screen) -> str:
    assert screen.picture
    return clipped(screen.picture.alt, ALT_LIMIT)
