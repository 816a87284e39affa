"""Declaring slash commands on cogs, and registering them with Discord.

Several cogs share one group, such as /games, which discord.py's own decorators do not allow.
Names are English. The description of `/games stats` is the sentence `command-games-stats`, or else
`command-stats`, and that of its option `member` is the same sentence's attribute `.member`.
"""

import logging
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from functools import partial, wraps
from types import MethodType
from typing import Any, NamedTuple

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from cogs.core.api import DiscordApi
from cogs.core.background import BackgroundTasks
from cogs.core.declarations import marked
from cogs.core.errors import ApiError, Code
from cogs.core.interactions import InteractionHandler, Kind
from cogs.core.reply import Reply
from data.model.moment import HOUR
from data.model.table import TURN_SECONDS
from render.catalogue import ENGLISH, LANGUAGES, Catalogue, Say, language_name, language_of
from rules.game import Refusal

log = logging.getLogger(__name__)


GAMES, GAMES_ADMIN, CUP = "games", "games-admin", "cup"
AUTOMATIC = "auto"  # the choice of no fixed language
FIRST_RETRY_SECONDS = 10


class Choices(NamedTuple):
    """An option's fixed values."""

    label: Callable[[Say, str], str]
    values: Sequence[str] | None  # None stands for the names of the games that are hosted.
    more: Sequence[str] = ()  # further values, after those


def choices(prefix: str, values: Iterable[str]) -> Choices:
    """Each is labelled by the sentence `prefix-value`."""
    return Choices(lambda say, value: say(f"{prefix}-{value}"), tuple(values))


def language_label(say: Say, value: str) -> str:
    return say("language-auto") if value == AUTOMATIC else language_name(value)


GAME_CHOICES = Choices(lambda say, name: say(f"game-{name}"), None)
PACE_CHOICES = choices("pace", TURN_SECONDS)
LANGUAGE_CHOICES = Choices(language_label, (AUTOMATIC, *LANGUAGES))


class _Declaration(NamedTuple):
    group: str | None
    name: str
    kind: Kind
    choices: Mapping[str, Choices]


def command[Method: Callable[..., Awaitable[None]]](
    group: str | None = None, *, name: str = "", kind: Kind = "other", **choices: Choices
) -> Callable[[Method], Method]:
    """Declare a cog's method `(self, reply, *options)` as a subcommand. A game's cog leaves the group out."""

    def declare(method: Method) -> Method:
        vars(method)["command"] = _Declaration(group, name or method.__name__, kind, choices)
        return method

    return declare


def given(**options: Any) -> dict[str, Any]:
    """Those of a command's options that the person filled in."""
    return {name: value for name, value in options.items() if value is not None}


def stored_language(choice: str | None) -> str | None:
    return "" if choice == AUTOMATIC else choice


class CommandRegistry:
    def __init__(
        self,
        tree: app_commands.CommandTree[Any],
        handler: InteractionHandler,
        catalogue: Catalogue,
        games: Iterable[str],
    ) -> None:
        self._tree, self._handler, self._catalogue, self._games = tree, handler, catalogue, tuple(games)
        self._groups: dict[str, app_commands.Group] = {}
        self._registered: dict[str, app_commands.AppCommand] = {}
        tree.error(self._on_error)
        logging.getLogger("discord.app_commands.tree").addFilter(_is_not_a_lost_suggestion)

    def add_commands(self, cog: commands.Cog, default_group: str = "") -> None:
        """A subclass's command replaces an inherited one of the same name. `start` is listed first."""
        found: dict[tuple[str, str], Callable[..., Awaitable[None]]] = {}
        for method, declared in marked(cog, "command"):
            found.setdefault((declared.group or default_group, declared.name), method)
        for group, name in sorted(found, key=lambda command: command[1] != "start"):
            self._group(group).add_command(self._build(cog, found[group, name], group))

    async def register(
        self, api: DiscordApi, tasks: BackgroundTasks, retry_seconds: float = FIRST_RETRY_SECONDS
    ) -> None:
        await self._tree.set_translator(_Translator(self._catalogue))
        try:
            self._registered = {command.name: command for command in await api.register(self._tree)}
        except ApiError as error:
            log.warning("The commands could not be registered (%s); next try in %d s", error, retry_seconds)
            tasks.later(retry_seconds, partial(self.register, api, tasks, min(2 * retry_seconds, HOUR)))

    @property
    def is_registered(self) -> bool:
        return bool(self._registered)

    def mentions(self, group: str) -> str:
        """A group's subcommands, each clickable."""
        if group not in self._registered:
            return f"/{group}"
        command = self._registered[group]
        return " ".join(f"</{group} {option.name}:{command.id}>" for option in command.options)

    def _group(self, name: str) -> app_commands.Group:
        if name not in self._groups:
            group = app_commands.Group(name=name, description=self._sentence(f"command-{name}"))
            if name in (GAMES_ADMIN, CUP):
                group.allowed_contexts = app_commands.AppCommandContext(
                    guild=True, dm_channel=False, private_channel=False
                )
                group.guild_only = True
            if name == GAMES_ADMIN:
                group.default_permissions = discord.Permissions(manage_guild=True)
            self._tree.add_command(self._groups.setdefault(name, group))
        return self._groups[name]

    def _build(
        self, cog: commands.Cog, method: Callable[..., Awaitable[None]], group: str
    ) -> app_commands.Command[Any, ..., None]:
        declared: _Declaration = vars(method)["command"]

        @wraps(method)  # The library reads the options from the method's signature.
        async def callback(cog: commands.Cog, interaction: discord.Interaction, **options: Any) -> None:
            work = partial(method, cog, **options)
            await self._handler.handle(interaction, work, declared.kind)

        keys = (f"command-{group}-{declared.name}", f"command-{declared.name}")
        built: app_commands.Command[Any, ..., None] = app_commands.Command(
            name=declared.name, description=self._sentence(*keys), callback=MethodType(callback, cog)
        )
        descriptions = {
            option.name: self._sentence(*(f"{key}.{option.name}" for key in keys))
            for option in built.parameters
        }
        app_commands.describe(**descriptions)(built)
        app_commands.choices(**{name: self._choices(one) for name, one in declared.choices.items()})(built)
        return built

    def _choices(self, choices: Choices) -> list[app_commands.Choice[str]]:
        def choice(value: str) -> app_commands.Choice[str]:
            return app_commands.Choice(
                name=self._translatable(lambda say: choices.label(say, value)), value=value
            )

        return [choice(value) for value in (*(choices.values or self._games), *choices.more)]

    def _sentence(self, *keys: str) -> app_commands.locale_str:
        """The first of these that the catalogue has."""
        key = next(filter(self._catalogue[ENGLISH].has, keys), None)
        if key is None:
            raise LookupError(f"The English catalogue has no sentence {keys[0]}.")
        return self._translatable(lambda say: say(key))

    def _translatable(self, text: Callable[[Say], str]) -> app_commands.locale_str:
        return app_commands.locale_str(text(self._catalogue[ENGLISH]), text=text)

    async def _on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """The library could not even call a command. It may be one from another release."""

        async def refuse(reply: Reply) -> None:
            raise Refusal("no-such-command")

        if interaction.type is discord.InteractionType.application_command:
            await self._handler.handle(interaction, refuse)


def _is_not_a_lost_suggestion(record: logging.LogRecord) -> bool:
    """The library logs an error when suggestions come late or twice, but the next keystroke asks again."""
    error = record.exc_info and record.exc_info[1]
    if isinstance(error, discord.HTTPException):
        return error.code == Code.INVALID_BODY
    return not isinstance(error, aiohttp.ClientError | OSError)


class _Translator(app_commands.Translator):
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = language_of(locale.value)
        if language == ENGLISH or "text" not in string.extras:
            return None
        return str(string.extras["text"](self._catalogue[language]))
