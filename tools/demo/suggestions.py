"""What is offered above the message box while a command is typed: commands, then options and values."""

import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Struct

from tools.demo import typed_command
from tools.demo.refusal import Refused
from tools.demo.typed_command import Field, TypedCommand
from tools.standin import Json
from tools.standin.protocol import OptionType
from tools.standin.world import User

LONGEST_LISTED_RANGE = 25

# It is given a command's name, the values so far, and the option that is being typed. It gives choices.
Autocomplete = Callable[[str, Json, str], Awaitable[list[Json]]]


class Suggestion(Struct, frozen=True):
    label: str
    detail: str
    line: str  # all that the message box holds once this is picked


class Suggestions(Struct, frozen=True):
    heading: str
    items: list[Suggestion]


class Value(NamedTuple):
    label: str
    text: str


@dataclass
class Suggester:
    offered: dict[str, Json]
    people: list[User]
    locale: str
    autocomplete: Autocomplete

    async def suggest(self, line: str) -> Suggestions:
        command = typed_command.split(line, self.offered)
        if command is None:
            return self._commands(line)
        if command.fields and _is_being_typed(command.fields[-1]):
            field = command.fields[-1]
            values = [
                Suggestion(
                    value.label, "", _with_next_label(line[: field.start] + value.text, command.unused)
                )
                for value in await self._values(command, field)
            ]
            heading = f"{field.option['name']}: {self._described(field.option)}"
            return Suggestions(heading, [*values, *self._begun_options(line, command)])
        if (completed := _with_next_label(line, command.unused)).endswith(":"):
            return await self.suggest(completed)
        options = self._begun_options(line, command) if command.stray else self._options(line, command.unused)
        return Suggestions(self._described(self.offered[command.name]), options)

    def _commands(self, line: str) -> Suggestions:
        words = line.removeprefix("/").lower().split()
        items = [
            Suggestion(f"/{name}", self._described(one), _with_next_label(f"/{name}", one.get("options", [])))
            for name, one in self.offered.items()
            if all(word in name for word in words)
        ]
        return Suggestions("Commands" if items else "No command matches.", items)

    def _options(self, line: str, options: list[Json]) -> list[Suggestion]:
        return [
            Suggestion(f"{option['name']}:", self._described(option), f"{line.rstrip()} {option['name']}:")
            for option in options
        ]

    def _begun_options(self, line: str, command: TypedCommand) -> list[Suggestion]:
        """The last word may be the beginning of an option's name."""
        word = re.search(r"(?<=\s)[\w-]+$", line)
        if not word:
            return []
        begun = [option for option in command.unused if option["name"].startswith(word[0].lower())]
        return self._options(line[: word.start()], begun)

    async def _values(self, command: TypedCommand, field: Field) -> list[Value]:
        name, typed = field.option["name"], field.text.strip()
        if not field.option.get("autocomplete"):
            wanted = typed.casefold()
            known = self._known_values(field.option)
            return [one for one in known if wanted in one.label.casefold() or wanted in one.text.casefold()]
        values = {}
        for earlier in command.fields[:-1]:
            with suppress(Refused):  # It is refused when the command is sent.
                values[earlier.option["name"]] = typed_command.value_of(earlier, self.people)
        choices = await self.autocomplete(command.name, values | {name: typed}, name)
        return [Value(choice["name"], str(choice["value"])) for choice in choices]

    def _known_values(self, option: Json) -> list[Value]:
        if choices := option.get("choices"):
            return [Value(self._translated(choice, "name"), str(choice["value"])) for choice in choices]
        if option["type"] == OptionType.BOOLEAN:
            return [Value("True", "True"), Value("False", "False")]
        if option["type"] == OptionType.USER:
            return [Value(user.global_name or user.username, f"@{user.username}") for user in self.people]
        if "min_value" in option and "max_value" in option:
            numbers = range(option["min_value"], option["max_value"] + 1)
            return [Value(str(number), str(number)) for number in numbers[:LONGEST_LISTED_RANGE]]
        return []

    def _described(self, node: Json) -> str:
        return self._translated(node, "description")

    def _translated(self, node: Json, field: str) -> str:
        return str(node.get(f"{field}_localizations", {}).get(self.locale, node[field]))


def _is_being_typed(field: Field) -> bool:
    """A space after a value ends it, until more is typed."""
    return not field.text.strip() or not field.text[-1].isspace()


def _with_next_label(line: str, unused: list[Json]) -> str:
    """The line made ready for what must come next: a required option's value, or else anything."""
    required = [option["name"] for option in unused if option.get("required")]
    return f"{line.rstrip()} {required[0]}:" if required else f"{line.rstrip()} "
