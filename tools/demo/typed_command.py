"""Reading a command as the docs print it: `/jaipur exchange take:gold, silver give:2 camels`."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from tools.demo.refusal import Refused
from tools.standin import Json
from tools.standin.protocol import OptionType
from tools.standin.world import User

BOOLEANS = {"true": True, "false": False, "yes": True, "no": False}


class Field(NamedTuple):
    option: Json
    text: str  # as typed, with any spaces around it
    start: int  # where its text begins in the whole line


class TypedCommand(NamedTuple):
    name: str
    options: list[Json]  # all that the command has
    fields: list[Field]  # those that have been typed, in that order
    stray: str  # text after the name that belongs to no option

    @property
    def unused(self) -> list[Json]:
        used = [field.option for field in self.fields]
        return [option for option in self.options if option not in used]


def split(line: str, offered: dict[str, Json]) -> TypedCommand | None:
    """None unless the line begins with the whole name of a command that is offered."""
    for name, command in offered.items():
        words = r"\s+".join(map(re.escape, name.split()))
        if found := re.match(rf"/{words}(?=\s|$)", line, re.IGNORECASE):
            return _split_options(line, found.end(), name, command.get("options", []))
    return None


def values_of(command: TypedCommand, people: Iterable[User]) -> Json:
    """The options to send. Raises Refused with the first thing that is wrong."""
    if command.stray:
        raise Refused(f"/{command.name} cannot use “{command.stray}”. {_usage(command)}")
    values = {}
    for field in command.fields:
        name = field.option["name"]
        if name in values:
            raise Refused(f"{name} is given twice.")
        if field.text.strip():
            values[name] = value_of(field, people)
    for option in command.options:
        if option.get("required") and option["name"] not in values:
            raise Refused(f"/{command.name} needs {option['name']}.")
    return values


def value_of(field: Field, people: Iterable[User]) -> Any:
    option, text = field.option, field.text.strip()
    if choices := option.get("choices"):
        for choice in choices:
            names = [str(choice["value"]), choice["name"], *choice.get("name_localizations", {}).values()]
            if text.casefold() in map(str.casefold, names):
                return choice["value"]
        raise _not_valid(field, "one of " + ", ".join(str(choice["value"]) for choice in choices))
    match option["type"]:
        case OptionType.INTEGER:
            return _integer(field)
        case OptionType.BOOLEAN if text.casefold() in BOOLEANS:
            return BOOLEANS[text.casefold()]
        case OptionType.BOOLEAN:
            raise _not_valid(field, "True or False")
        case OptionType.USER:
            return _user(field, people)
        case _:
            return text


def _split_options(line: str, start: int, name: str, options: list[Json]) -> TypedCommand:
    by_name = {option["name"]: option for option in options}
    labels = [one for one in re.finditer(r"(?<=\s)([\w-]+):", line) if one[1].lower() in by_name]
    bounds = [*(label.start() for label in labels), len(line)]
    fields = [
        Field(by_name[label[1].lower()], line[label.end() : end], label.end())
        for label, end in zip(labels, bounds[1:], strict=True)
    ]
    command = TypedCommand(name, options, fields, stray=line[start : bounds[0]].strip())
    required = [option for option in command.unused if option.get("required")]
    if not (command.stray and required):
        return command
    # As in Discord's app, text without a label fills the first required option.
    text = line[start : bounds[0]].lstrip()
    return TypedCommand(name, options, [Field(required[0], text, bounds[0] - len(text)), *fields], stray="")


def _integer(field: Field) -> int:
    if not re.fullmatch(r"-?\d{1,15}", field.text.strip()):
        raise _not_valid(field, "a whole number")
    number = int(field.text)
    if number < field.option.get("min_value", number):
        raise _not_valid(field, f"at least {field.option['min_value']}")
    if number > field.option.get("max_value", number):
        raise _not_valid(field, f"at most {field.option['max_value']}")
    return number


def _user(field: Field, people: Iterable[User]) -> int:
    """A username goes first, since a display name may be the same as someone else's."""
    by_name = {(user.global_name or "").casefold(): user.id for user in people}
    by_name |= {user.username: user.id for user in people}
    name = field.text.strip().removeprefix("@").casefold()
    if name not in by_name:
        raise _not_valid(field, "someone on this server")
    return by_name[name]


def _not_valid(field: Field, wanted: str) -> Refused:
    return Refused(f"{field.option['name']} must be {wanted}, not “{field.text.strip()}”.")


def _usage(command: TypedCommand) -> str:
    if not command.options:
        return "It has no options."
    return "Its options are " + " ".join(f"{option['name']}:" for option in command.options)
