"""Descriptions and choices of commands, from the catalogues. Names stay English."""

from collections.abc import Iterable

import discord
from discord import app_commands

from render.catalogue import ENGLISH, language_of, voice


def text(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(voice(ENGLISH)(key), key=key)


def choices(prefix: str, values: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=text(f"{prefix}-{value}"), value=value) for value in values]


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = language_of(locale.value)
        return (
            voice(language)(string.extras["key"]) if "key" in string.extras and language != ENGLISH else None
        )
