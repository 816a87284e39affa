"""Filling in a command's options: from its choices, from autocomplete, and sometimes with junk."""

from typing import Any

from tools.monkey.actor import Actor
from tools.monkey.commands import Command
from tools.monkey.community import ODD_NAMES, Person
from tools.monkey.context import Context
from tools.standin import BOT_USER, Json
from tools.standin.protocol import OptionType

OPTIONAL_SHARE = 0.35
JUNK_SHARE = 0.15
BOT_SHARE = 0.12  # of user options
JUNK_TEXT = (
    *ODD_NAMES,
    "gold",
    "2 camels",
    "1 camel",
    "the artist",
    "0",
    "-1",
    "9" * 30,
    "x" * 6000,
    "%",
    "'",
    ",",
)
JUNK_NUMBERS = (0, 1, 2, 3, 4, 5, 7, -1, 100, 2**53 - 1, 1 - 2**53)


class Typist:
    def __init__(self, context: Context, actor: Actor) -> None:
        self._rng, self._community, self._actor = context.rng, context.community, actor

    async def anything(self, person: Person, channel: int, command: Command) -> Json:
        values: Json = {}
        for option in command.options:
            if option.get("required") or self._rng.random() < OPTIONAL_SHARE:
                suggested = []
                if option.get("autocomplete"):
                    begun = self._rng.choice(JUNK_TEXT) if self._is_junk() else ""
                    suggested = await self._suggested(person, channel, command, option, values, begun)
                use_it = suggested and not self._is_junk()
                values[option["name"]] = self._rng.choice(suggested) if use_it else self._made_up(option)
        return values

    async def as_suggested(self, person: Person, channel: int, command: Command) -> Json | None:
        """The required options alone, or None if autocomplete has nothing to offer for one of them."""
        values: Json = {}
        for option in command.options:
            if option.get("required") and option.get("autocomplete"):
                if not (suggested := await self._suggested(person, channel, command, option, values)):
                    return None
                values[option["name"]] = self._rng.choice(suggested)
            elif option.get("required"):
                values[option["name"]] = self._made_up(option)
        return values

    async def _suggested(
        self, person: Person, channel: int, command: Command, option: Json, values: Json, begun: str = ""
    ) -> list[str | int]:
        name = option["name"]
        return await self._actor.suggestions(person, channel, command, name, values | {name: begun})

    def _made_up(self, option: Json) -> Any:
        """A value that Discord's app would accept for this option."""
        rng = self._rng
        if option.get("choices"):
            return rng.choice(option["choices"])["value"]
        match option["type"]:
            case OptionType.BOOLEAN:
                return rng.random() < 0.5
            case OptionType.USER if rng.random() < BOT_SHARE:
                return rng.choice((BOT_USER, self._community.other_bot))
            case OptionType.USER:
                return rng.choice(self._community.people).id
            case OptionType.INTEGER if "min_value" in option and "max_value" in option:
                return rng.randint(option["min_value"], option["max_value"])
            case OptionType.INTEGER:
                number = rng.choice(JUNK_NUMBERS)
                return min(max(number, option.get("min_value", number)), option.get("max_value", number))
            case OptionType.STRING:
                text = rng.choice(JUNK_TEXT).ljust(option.get("min_length", 0), "x")
                return text[: option.get("max_length")]
        raise NotImplementedError(f"The monkey cannot fill in an option of type {option['type']}")

    def _is_junk(self) -> bool:
        return self._rng.random() < JUNK_SHARE
