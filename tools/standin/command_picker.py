"""Which commands Discord's app offers to a user, and which options it lets them send."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from tools.standin import permissions
from tools.standin.protocol import Json, OptionType
from tools.standin.world import Channel

IN_A_GUILD, IN_THE_BOTS_DM = 0, 1  # the contexts of a command, and of an interaction
LARGEST_INTEGER = 2**53 - 1
LONGEST_STRING = 6000
VALUE_TYPES = {
    OptionType.STRING: str,
    OptionType.INTEGER: int,
    OptionType.BOOLEAN: bool,
    OptionType.USER: int,
}


def offered(registered: Iterable[Json], place: Channel, user: int) -> dict[str, Json]:
    """By full name, such as "jaipur take"."""
    found: dict[str, Json] = {}
    for command in registered:
        if _may_use(command, place, user):
            found.update(leaves(command, command["name"]))
    return found


def leaves(node: Json, name: str) -> Iterator[tuple[str, Json]]:
    """The commands that can be sent under this name, each with its full name."""
    options = node.get("options", ())
    children = [one for one in options if one["type"] in (OptionType.SUBCOMMAND, OptionType.GROUP)]
    if not children:
        yield name, node
    for child in children:
        yield from leaves(child, f"{name} {child['name']}")


def contexts_of(command: Json) -> Sequence[int]:
    return command.get("contexts") or (IN_A_GUILD, IN_THE_BOTS_DM)


def complaint(command: Json, values: Json, focused: str | None = None) -> str | None:
    """Why the app would not send these options. While one is being typed, others may still be missing."""
    options = {option["name"]: option for option in command.get("options", ())}
    for name, value in values.items():
        if name not in options:
            return f"there is no option {name}"
        if name != focused and not _accepts(options[name], value):
            return f"{name} cannot be {value!r}"
    if focused:
        return None if options[focused].get("autocomplete") else f"{focused} has no suggestions"
    for name, option in options.items():
        if option.get("required") and name not in values:
            return f"{name} is required"
    return None


def _may_use(command: Json, place: Channel, user: int) -> bool:
    contexts = contexts_of(command)
    if place.guild is None:
        return IN_THE_BOTS_DM in contexts
    needed = permissions.USE_COMMANDS | int(command.get("default_member_permissions") or 0)
    return IN_A_GUILD in contexts and permissions.held(place, user) & needed == needed


def _accepts(option: Json, value: Any) -> bool:
    if type(value) is not VALUE_TYPES[option["type"]]:
        return False
    if option.get("choices"):
        return value in [choice["value"] for choice in option["choices"]]
    if isinstance(value, str):
        return bool(option.get("min_length", 0) <= len(value) <= option.get("max_length", LONGEST_STRING))
    if option["type"] == OptionType.INTEGER:
        lowest, highest = option.get("min_value", -LARGEST_INTEGER), option.get("max_value", LARGEST_INTEGER)
        return bool(lowest <= value <= highest)
    return True
